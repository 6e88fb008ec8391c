/* The pattern method: disguise a known puzzle, and add givens to it if need be. */
#ifndef NONET_GENERATE_PATTERNS_H
#define NONET_GENERATE_PATTERNS_H

#include "generate/finish.h"

typedef struct pattern {
    draft draft;  /* with as many more givens as it takes to have the symmetry */
    bool widened; /* whether that took any */
    bool minimal; /* found out only if the recipe cares */
    rating_fit rating;
} pattern;

typedef struct catalogue {
    pattern *patterns; /* from malloc */
    size_t count;
    bool fit_as_they_are; /* once narrowed */
} catalogue;

/* Studies `count` puzzles, or the stock if `puzzles` is NULL. If one of them lacks a unique
 * solution, the task fails with NONET_IMPOSSIBLE and `improper` receives its index. */
bool nonet_catalogue_load(task *t, const nonet_grid *puzzles, size_t count, catalogue *loaded,
                          size_t *improper);

/* `wanted` may differ from the recipe of the loading task in its number of givens. */
bool nonet_catalogue_serves(const catalogue *loaded, const recipe *wanted);

/* Keeps only the patterns that serve, and if some have just the right count, only those.
 * Puts them in an order that the seed decides. */
void nonet_catalogue_narrow(catalogue *loaded, const recipe *wanted);

/* Makes puzzle `index` from a narrowed catalogue that is not empty. The patterns take turns. */
bool nonet_disguise(task *t, const catalogue *narrowed, uint64_t index, random_stream *random,
                    nonet_grid *puzzle);

#endif
