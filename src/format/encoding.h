/* From bytes in any Unicode encoding to UTF-8. */
#ifndef NONET_FORMAT_ENCODING_H
#define NONET_FORMAT_ENCODING_H

#include <stdint.h>

#include "format/span.h"

enum { ENCODING_SIGNATURE_SIZE = 4 };

typedef struct encoding {
    uint8_t unit; /* bytes in a code unit: 1, 2 or 4 */
    bool big_endian;
} encoding;

/* These two judge by the first ENCODING_SIGNATURE_SIZE bytes. The second returns the kind of a
 * well-known binary file, or NULL. */
encoding nonet_encoding_detect(span start);
const char *nonet_binary_kind(span start);

/* Converts the whole code units of `bytes`, and returns the size of the result. That is at most
 * one and a half times as long, and may overlap the bytes if it starts half their size earlier. */
size_t nonet_encoding_to_utf8(encoding from, span bytes, char *out);

/* Replaces each byte that is not part of valid UTF-8 with '?'. */
void nonet_utf8_repair(char *text, size_t size);

#endif
