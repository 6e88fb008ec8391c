/* Runs the reader over some bytes, as the command line does, and writes down what it finds. */
#ifndef NONET_TESTS_TRANSCRIPT_H
#define NONET_TESTS_TRANSCRIPT_H

#include "format/reader.h"
#include "format/span.h"

typedef struct feeding {
    input_format from;
    size_t piece_size; /* the most bytes in one fill, or 0 for no bound */
    bool slowly;       /* whether to leave out the fast path */
    bool with_lines;   /* whether puzzles are written with their line */
} feeding;

/* One line a reading, for the caller to free: a puzzle's 81 cells, or else the kind, line, cause
 * and any count, as in "invalid 3 ROW_COUNT 8". */
char *transcript_of(span bytes, feeding how);

#endif
