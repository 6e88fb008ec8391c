/* A quick upper bound on the digits that each cell can hold in any solution. */
#ifndef NONET_GENERATE_NARROW_H
#define NONET_GENERATE_NARROW_H

#include <nonet/grid.h>

/* Applies singles and locked candidates until nothing changes. The grid must be solvable. */
void nonet_narrow_candidates(const nonet_grid *grid, nonet_digits candidates[NONET_CELLS]);

#endif
