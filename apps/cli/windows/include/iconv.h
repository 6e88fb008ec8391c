/* Converts to UTF-8 only: from UTF-16, UTF-32 and Windows' code pages. */
#ifndef NONET_CLI_WINDOWS_ICONV_H
#define NONET_CLI_WINDOWS_ICONV_H

#include <stddef.h>

typedef struct converter *iconv_t;

iconv_t iconv_open(const char *to, const char *from);
size_t iconv(iconv_t converter, char **in, size_t *in_left, char **out, size_t *out_left);
int iconv_close(iconv_t converter);

#endif
