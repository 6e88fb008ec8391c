/* What the commands that ask the solver have in common: a chunk's answers, and the words and
 * messages for them. */
#ifndef NONET_CLI_VERDICTS_H
#define NONET_CLI_VERDICTS_H

#include "chunk.h"

enum {
    SOLVER_CHUNK_SIZE = 2048, /* keeps the lanes full, and a chunk within the second-level cache */
    DEFAULT_SOLUTION_LIMIT = 1000000,
};

typedef struct answers {
    uint64_t *counts;
    nonet_grid *solutions; /* NULL unless asked for */
} answers;

/* Runs the batch solver on the chunk, in its scratch memory. If this fails the run is over. */
bool solve_chunk(chunk *c, uint64_t limit, bool with_solutions, answers *found);

/* "none", "unique" or "multiple"; or "solved" where the limit hid the difference. */
const char *verdict_name(uint64_t count, uint64_t limit);

/* Notes which givens of a record clash, if any do, and returns whether they do. */
bool note_clash(chunk *c, size_t index);

/* Notes why a record has no solution, or that it has several. */
void note_no_solution(chunk *c, size_t index);
void note_multiple(chunk *c, size_t index);

#endif
