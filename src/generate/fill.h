/* Random full grids. */
#ifndef NONET_GENERATE_FILL_H
#define NONET_GENERATE_FILL_H

#include <nonet/grid.h>

#include "core/random.h"

/* Every full grid can come out, though not with exactly the same chance. */
void nonet_fill(random_stream *random, nonet_grid *grid);

#endif
