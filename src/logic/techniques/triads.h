/* Questions about all houses at once, in a few shifts of a cell_set. A triad is the three cells
 * that a line shares with a box, and its first cell stands for it. */
#ifndef NONET_LOGIC_TECHNIQUES_TRIADS_H
#define NONET_LOGIC_TECHNIQUES_TRIADS_H

#include "logic/sets.h"

/* In octal, three figures are one row. */
#define IN_EACH_BAND(band) ((cell_set)(band)*01000000001000000001)
#define ROW_TRIADS IN_EACH_BAND(0111111111)
#define COLUMN_TRIADS IN_EACH_BAND(0777)
#define BOX_CORNERS IN_EACH_BAND(0111)
#define FIRST_COLUMN IN_EACH_BAND(0001001001)
#define FIRST_ROW ((cell_set)0777)

/* These work on groups of three bits, `stride` apart, that start at `firsts`. */

static inline cell_set firsts_with_any(cell_set bits, cell_set firsts, int stride)
{
    return (bits | bits >> stride | bits >> 2 * stride) & firsts;
}

static inline cell_set whole_groups(cell_set firsts, int stride)
{
    return firsts | firsts << stride | firsts << 2 * stride;
}

static inline cell_set groups_with_several(cell_set bits, cell_set firsts, int stride)
{
    cell_set second = bits >> stride, third = bits >> 2 * stride;
    return whole_groups(((bits & second) | (third & (bits | second))) & firsts, stride);
}

/* The triads that a set of cells occupies, and of those the ones that share their line, or their
 * box, with another. */
typedef struct triads {
    cell_set occupied, share_line, share_box;
} triads;

static inline triads row_triads(cell_set cells)
{
    cell_set occupied = firsts_with_any(cells, ROW_TRIADS, 1);
    return (triads){occupied, occupied & groups_with_several(occupied, FIRST_COLUMN, 3),
                    occupied & groups_with_several(occupied, BOX_CORNERS, 9)};
}

static inline triads column_triads(cell_set cells)
{
    cell_set occupied = firsts_with_any(cells, COLUMN_TRIADS, 9);
    return (triads){occupied, occupied & groups_with_several(occupied, FIRST_ROW, 27),
                    occupied & groups_with_several(occupied, BOX_CORNERS, 1)};
}

/* The cells of a set that are its only one in a house of each kind. */
static inline cell_set alone_in_box(cell_set cells)
{
    return cells & ~groups_with_several(cells, ROW_TRIADS, 1) &
           ~whole_groups(row_triads(cells).share_box, 1);
}

static inline cell_set alone_in_row(cell_set cells)
{
    return cells & ~groups_with_several(cells, ROW_TRIADS, 1) &
           ~whole_groups(row_triads(cells).share_line, 1);
}

static inline cell_set alone_in_column(cell_set cells)
{
    return cells & ~groups_with_several(cells, COLUMN_TRIADS, 9) &
           ~whole_groups(column_triads(cells).share_line, 9);
}

#endif
