/* The changes that turn a grid into an equivalent one. */
#ifndef NONET_CORE_TRANSFORM_H
#define NONET_CORE_TRANSFORM_H

#include <nonet/grid.h>

#include "core/random.h"

/* Row r and column c of the result come from rows[r] and columns[c] of the grid, which is
 * transposed first if `transposed` is set. */
typedef struct transform {
    bool transposed;
    uint8_t rows[9];
    uint8_t columns[9];
    uint8_t digits[10]; /* digits[0] is 0 */
} transform;

/* Every transform is equally likely. */
transform nonet_transform_random(random_stream *random);

nonet_grid nonet_transform_apply(const transform *change, const nonet_grid *grid);

#endif
