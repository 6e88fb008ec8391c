/* From text as people type and paste it to the ASCII that the formats are read in. */
#ifndef NONET_FORMAT_FOLD_H
#define NONET_FORMAT_FOLD_H

#include "format/span.h"

enum {
    FOLD_GROWTH = 3,       /* the most bytes that one becomes */
    FOLDED_FOREIGN = 0x7f, /* stands for a letter or sign that has no ASCII likeness */
};

/* Rewrites full-width and foreign digits, box drawing, typographic spaces, dots, dashes and quotes
 * as ASCII, and drops invisible characters, terminal colours and simple HTML. Bytes that are not
 * UTF-8 are taken as Windows-1252. Returns the size of the result. */
size_t nonet_fold_to_ascii(span text, char *out);

/* '#' starts a comment, except in folded text that is a row or a grid only if it marks the empty
 * cells. There it becomes '?'. */
void nonet_fold_hash_marks(char *text, size_t size);

#endif
