/* The symmetries that the places of a puzzle's givens can have. */
#ifndef NONET_CORE_SYMMETRY_H
#define NONET_CORE_SYMMETRY_H

#include <nonet/generate.h>

/* Where a symmetry takes a cell. A quarter turn is clockwise. */
static inline int symmetric_cell(nonet_symmetry symmetry, int side, int cell)
{
    int row = cell / side, column = cell % side, last = side - 1;
    const int images[] = {
        [NONET_SYMMETRY_NONE] = cell,
        [NONET_SYMMETRY_ROTATE180] = (last - row) * side + last - column,
        [NONET_SYMMETRY_ROTATE90] = column * side + last - row,
        [NONET_SYMMETRY_MIRROR] = row * side + last - column,
        [NONET_SYMMETRY_DIAGONAL] = column * side + row,
    };
    return images[symmetry];
}

#endif
