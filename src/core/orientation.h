/* The eight ways to turn or mirror the grid. */
#ifndef NONET_CORE_ORIENTATION_H
#define NONET_CORE_ORIENTATION_H

#include <nonet/backtrack.h>

#include "core/houses.h"

/* The cell of the upright grid that an orientation shows in the place of `cell`. */
static inline int cell_shown_at(nonet_orientation orientation, int cell)
{
    const int row = row_of(cell);
    const int column = column_of(cell);
    switch (orientation) {
    case NONET_UPRIGHT:
        break;
    case NONET_TURNED_90:
        return 9 * (8 - column) + row;
    case NONET_TURNED_180:
        return 9 * (8 - row) + 8 - column;
    case NONET_TURNED_270:
        return 9 * column + 8 - row;
    case NONET_MIRRORED_LEFT_RIGHT:
        return 9 * row + 8 - column;
    case NONET_MIRRORED_TOP_BOTTOM:
        return 9 * (8 - row) + column;
    case NONET_MIRRORED_MAIN_DIAGONAL:
        return 9 * column + row;
    case NONET_MIRRORED_OTHER_DIAGONAL:
        return 9 * (8 - column) + 8 - row;
    }
    return cell;
}

#endif
