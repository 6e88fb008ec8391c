/* The step of the low-clue search. A stem is a minimal puzzle less one orbit of givens, so it has
 * many solutions. A completion fills an orbit again, so that just one is left. */
#ifndef NONET_GENERATE_STEM_H
#define NONET_GENERATE_STEM_H

#include "generate/task.h"

enum { MAX_STEMS = 32 };

typedef struct stem {
    nonet_grid grid;
    nonet_digits candidates[NONET_CELLS];
    orbit removed;
    uint8_t removed_digit; /* from its first cell */
} stem;

/* Returns the slack of the stem: how many candidates simple logic leaves beyond one a cell. The
 * less slack, the more completions to expect. */
int nonet_stem_cut(stem *s, const nonet_grid *puzzle, const orbit *removed);

typedef void completion_fn(const nonet_grid *puzzle, void *context);

/* Both pass all completions of at most MAX_STEMS stems to `visit`, in an order that the solver has
 * no say in. The first is for single cells, and the second for the orbits of a symmetry. */
void nonet_complete_by_cell(task *t, const stem *stems, size_t count, completion_fn *visit,
                            void *context);
void nonet_complete_by_orbit(task *t, const stem *stems, size_t count, completion_fn *visit,
                             void *context);

#endif
