/* Checks on grids that callers hand to the public API. */
#ifndef NONET_CORE_GRID_H
#define NONET_CORE_GRID_H

#include <nonet/grid.h>

/* Whether `grids` is not NULL and no cell in `count` grids is above 9. */
bool nonet_grids_well_formed(const nonet_grid *grids, size_t count);

#endif
