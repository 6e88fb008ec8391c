/* The search for puzzles that are common enough to meet by chance: fill a grid, dig it, and try
 * again until the result fits. */
#ifndef NONET_GENERATE_SAMPLE_H
#define NONET_GENERATE_SAMPLE_H

#include "generate/task.h"

/* Makes the `count` puzzles from number `first` on. `made` counts those at the start that are
 * complete. */
void nonet_sample(task *t, uint64_t first, size_t count, nonet_grid *puzzles, size_t *made);

#endif
