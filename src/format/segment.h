/* What a run of neighbouring rows is, if taken as one piece, and how far-fetched that would be. */
#ifndef NONET_FORMAT_SEGMENT_H
#define NONET_FORMAT_SEGMENT_H

#include "format/stack.h"

enum {
    SEGMENT_MAX_ROWS = 25,
    SEGMENT_IMPOSSIBLE = 255, /* as a cost */
};

typedef struct segment {
    int cost; /* 0 for a sound grid, and more for each thing that must be wrong with the text */
    bool is_noise; /* no record at all */
    block content;
} segment;

/* Rows from `start` up to `end`. */
segment nonet_segment_judge(const stack *s, int start, int end);

/* A hollow row can be an empty one only if solid `rows` mark their empty cells in the same way. */
bool nonet_may_be_empty_row(const stacked_row *rows, int count, const row *r);

/* Whether a hollow row is likelier a row than not: it touches one with its mark, and that mark is
 * not what rules and padding are made of. */
bool nonet_is_firm_row(const stack *s, int index);

#endif
