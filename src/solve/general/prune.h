/* What one constraint says by itself, for hints and for showing the legal digits. */
#ifndef NONET_SOLVE_GENERAL_PRUNE_H
#define NONET_SOLVE_GENERAL_PRUNE_H

#include "core/shape.h"

/* Removes from `candidates`, which has an entry for each cell, digits that `c` rules out. `c` is
 * one of the shape's constraints. There is no search, and the rest of the shape only tells which of
 * the constraint's cells must differ. A digit that fits is never removed; on a long line, one that
 * does not fit may stay. Returns NONET_NO_SOLUTION if the constraint cannot be met, or
 * NONET_OUT_OF_MEMORY, and then leaves the candidates alone. */
nonet_status nonet_prune(const shape *s, const nonet_constraint *c, nonet_candidates *candidates);

/* Does the same many times faster, by keeping what it has prepared for each constraint. */
typedef struct pruner pruner;

/* Returns NULL if memory runs out. The shape must outlive the pruner. */
pruner *nonet_pruner_create(const shape *s);
void nonet_pruner_free(pruner *p);

/* Reads and writes the candidates of the constraint's own cells alone. */
nonet_status nonet_pruner_run(pruner *p, const nonet_constraint *c, nonet_candidates *candidates);

#endif
