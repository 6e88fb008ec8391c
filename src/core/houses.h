/* The geometry of the grid. A house is a row, a column or a box; a cell's peers are the 20 other
 * cells that share a house with it. */
#ifndef NONET_CORE_HOUSES_H
#define NONET_CORE_HOUSES_H

#include <nonet/grid.h>

/* Houses are numbered rows first, then columns, then boxes. */
enum {
    FIRST_ROW_HOUSE = 0,
    FIRST_COLUMN_HOUSE = 9,
    FIRST_BOX_HOUSE = 18,
    HOUSE_COUNT = 27,
    PEER_COUNT = 20,
    ALL_DIGITS = 0x1ff,
};

static inline int row_of(int cell)
{
    return cell / 9;
}

static inline int column_of(int cell)
{
    return cell % 9;
}

static inline int box_of(int cell)
{
    return cell / 27 * 3 + cell % 9 / 3;
}

/* The cell at `position`, from 0 to 8 in reading order, of a house. */
static inline int house_cell(int house, int position)
{
    if (house < FIRST_COLUMN_HOUSE)
        return house * 9 + position;
    if (house < FIRST_BOX_HOUSE)
        return position * 9 + house - FIRST_COLUMN_HOUSE;
    int box = house - FIRST_BOX_HOUSE;
    return box / 3 * 27 + box % 3 * 3 + position / 3 * 9 + position % 3;
}

static inline bool are_peers(int a, int b)
{
    return a != b &&
           (row_of(a) == row_of(b) || column_of(a) == column_of(b) || box_of(a) == box_of(b));
}

/* The set that holds `digit` alone, which is empty for the 0 of an empty cell. */
static inline nonet_digits digit_bit(int digit)
{
    return (nonet_digits)(1U << digit >> 1);
}

#endif
