/* The batch solver in full, for the layers that ask many related questions at once. */
#ifndef NONET_SOLVE_BATCH_H
#define NONET_SOLVE_BATCH_H

#include <nonet/solve.h>

/* Keeps `digit` out of the empty cell `cell`; digit 0 bans nothing. A given is redundant exactly
 * if the puzzle without it, and with its digit banned there, has no solution. */
typedef struct digit_ban {
    uint8_t cell;
    uint8_t digit;
} digit_ban;

typedef void batch_visit_fn(size_t index, const nonet_grid *solution, void *context);

typedef struct solve_batch {
    const nonet_grid *puzzles; /* well formed */
    const digit_ban *bans;     /* one for each puzzle, or NULL */
    size_t count;
    uint64_t limit;        /* at least 1 */
    uint64_t *counts;      /* as for nonet_solve_batch */
    nonet_grid *solutions; /* as for nonet_solve_batch */
    batch_visit_fn *visit; /* sees every counted solution, in no set order; may be NULL */
    void *context;
} solve_batch;

nonet_status nonet_batch_run(const solve_batch *batch, const nonet_options *options);

#endif
