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
    nonet_grid *solutions;                         /* NULL unless asked for */
    uint8_t (*variant_solutions)[NONET_MAX_CELLS]; /* in the order of the chunk's variants */
} answers;

/* Counts each record's solutions up to `limit`, which is 1 or 2 `with_solutions`. The answers lie
 * in the chunk's scratch memory. If this fails the run is over. */
bool solve_chunk(chunk *c, uint64_t limit, bool with_solutions, answers *found);

/* A solution of a record, or NULL if it has none. */
static inline const uint8_t *solution_of(const chunk *c, size_t index, const answers *found)
{
    int variant = c->records[index].variant;
    if (!found->counts[index])
        return NULL;
    return variant ? found->variant_solutions[variant - 1] : found->solutions[index].cells;
}

/* "none", "unique" or "multiple"; or "solved" where the limit hid the difference. */
const char *verdict_name(uint64_t count, uint64_t limit);

/* Notes which rule a record's givens break, if any, and returns whether there is one. */
bool note_clash(chunk *c, size_t index);

/* Notes why a record has no solution, or that it has several. */
void note_no_solution(chunk *c, size_t index);
void note_multiple(chunk *c, size_t index);

#endif
