/* From bytes to UTF-8, and from there to the ASCII that the formats are read in. */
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

/* Stands for a letter or sign that has no ASCII likeness. */
enum { FOLDED_FOREIGN = 0x7f };

/* Rewrites full-width and foreign digits, box drawing, typographic spaces, dots, dashes and quotes
 * as ASCII, and drops invisible characters and terminal colours. Bytes that are not UTF-8 are taken
 * as Windows-1252. `out` needs FOLD_GROWTH times the size; returns the size used. */
enum { FOLD_GROWTH = 3 };
size_t nonet_fold_to_ascii(span text, char *out);

#endif
