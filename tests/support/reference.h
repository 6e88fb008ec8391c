/* The oracle: a plain, slow solver that shares no code with the engine. */
#ifndef NONET_TESTS_REFERENCE_H
#define NONET_TESTS_REFERENCE_H

#include <nonet/grid.h>

/* Counts solutions up to `limit`, and stores the first in `solution` unless that is NULL. */
uint64_t reference_count(const nonet_grid *puzzle, uint64_t limit, nonet_grid *solution);

/* Whether `solution` is full, obeys the rules and keeps every given of `puzzle`. */
bool reference_solves(const nonet_grid *solution, const nonet_grid *puzzle);

#endif
