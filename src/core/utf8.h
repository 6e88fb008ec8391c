/* Reads UTF-8 one character at a time. */
#ifndef NONET_CORE_UTF8_H
#define NONET_CORE_UTF8_H

#include <stdint.h>

enum { NOT_UTF8 = -1 };

/* Returns the character at *next, which must be before `end`, and moves past it. A byte that starts
 * no valid sequence is skipped alone, as NOT_UTF8. */
int32_t nonet_utf8_next(const char **next, const char *end);

#endif
