/* Deduction on one board: naked and hidden singles, and locked candidates. */
#ifndef NONET_SOLVE_KERNELS_PROPAGATE_H
#define NONET_SOLVE_KERNELS_PROPAGATE_H

#include "solve/kernels/layout.h"

INLINE part singles_of(part cells)
{
    return where_disjoint(cells, cells - 1, cells);
}

/* A cell's last candidate leaves the rest of its box, and the band and stack rule then clears its
 * row and column. XOR rather than OR lets a cell spare itself, and makes two equal singles empty
 * each other. Three equal singles survive, but such a box never has a place for every digit once
 * its cells are all solved. */
INLINE void clear_around_singles(board *b, int p)
{
    part single[3];
    EACH_OF (k, PLANES)
        single[k] = singles_of(b->cells[k][p]);
    part in_triad = odd_one(single[0], single[1], single[2]);
    part in_box = odd_one(in_triad, rotate_lines(in_triad, 1), rotate_lines(in_triad, 2));
    EACH_OF (k, PLANES)
        b->cells[k][p] = drop_difference(b->cells[k][p], in_box, single[k]);
}

/* In a band, a digit takes one triad in each box, on three different lines. So a triad may keep
 * the digit only if the other two boxes can take it on the other two lines, one way round or the
 * other. The same holds for the columns of a stack. One of `bands` and `boxes` is 1: it names the
 * axis along which the other two boxes lie. */
INLINE part supported(const plane triads, int p, int bands, int boxes)
{
    return (rotate(triads, p, bands, boxes, 1) & rotate(triads, p, 2 * bands, 2 * boxes, 2)) |
           (rotate(triads, p, bands, boxes, 2) & rotate(triads, p, 2 * bands, 2 * boxes, 1));
}

/* A digit with one place left in its box takes that cell. The band and stack rule has by then made
 * the same of a digit with one place in a row or column. Returns the digits that the box has. */
INLINE part place_hidden_singles(board *b, int p)
{
    part x = b->cells[0][p], y = b->cells[1][p], z = b->cells[2][p];
    part here = either(x, y, z);
    part next = rotate_lines(here, 1), last = rotate_lines(here, 2);
    part repeated = either(next, last, majority(x, y, z));
    EACH_OF (k, PLANES)
        b->cells[k][p] = drop_unless_all(b->cells[k][p], repeated);
    return either(next, last, here);
}

/* Applies each rule once, each to what the one before left. Returns the digits that every box
 * still has a place for. */
INLINE part sweep(board *b)
{
    plane rows, columns;
    EACH_PART (p) {
        clear_around_singles(b, p);
        rows[p] = either(b->cells[0][p], b->cells[1][p], b->cells[2][p]);
    }
    EACH_PART (p) {
        part kept = supported(rows, p, 0, 1);
        EACH_OF (k, PLANES)
            b->cells[k][p] &= kept;
        columns[p] =
            b->cells[0][p] | rotate_lines(b->cells[1][p], 2) | rotate_lines(b->cells[2][p], 1);
    }
    part placeable = splat(ALL_DIGITS);
    EACH_PART (p) {
        part kept = supported(columns, p, 1, 0);
        EACH_OF (k, PLANES)
            b->cells[k][p] &= rotate_lines(kept, k);
        placeable &= place_hidden_singles(b, p);
    }
    return placeable;
}

/* Candidates only ever go, so a lane of this sum changes exactly if one of its cells does. */
INLINE part checksum(const board *b)
{
    part sum = {0};
    EACH_PART (p)
        sum += b->cells[0][p] + b->cells[1][p] + b->cells[2][p];
    return sum;
}

INLINE bool is_broken(const board *b, part placeable)
{
    part least = where_disjoint(~placeable, splat(ALL_DIGITS), placeable);
    EACH_PART (p)
        least = lesser(lesser(least, b->cells[0][p]), lesser(b->cells[1][p], b->cells[2][p]));
    return any_lane_zero(least);
}

INLINE bool is_solved(const board *b)
{
    part open = {0};
    EACH_PART (p)
        EACH_OF (k, PLANES)
            open |= without_lowest(b->cells[k][p]);
    return !any_bit(open);
}

/* Sweeps until nothing changes. Returns false if the board has no solution. A board that passes
 * with one candidate in every cell is a solution. */
INLINE bool propagate(board *b)
{
    for (part before = checksum(b);;) {
        if (is_broken(b, sweep(b)))
            return false;
        part after = checksum(b);
        if (!any_bit(before ^ after))
            return true;
        before = after;
    }
}

#endif
