/* Where to branch when deduction stalls. The choice depends on the candidates alone, never on the
 * kernel's layout, so every kernel walks the same tree. */
#ifndef NONET_SOLVE_KERNELS_GUESS_H
#define NONET_SOLVE_KERNELS_GUESS_H

#include "solve/kernels/layout.h"

/* Cells compete by a key, and the lowest wins: a score above CELL_BITS, the cell itself below. */
enum {
    CELL_BITS = 7,
    CELL_MASK = (1 << CELL_BITS) - 1,
    SCORE_MASK = 31 << CELL_BITS,
    NO_CELL = INT16_MAX,
};

/* Scores each cell by its solved peers, since a guess among open cells has the most effect. */
INLINE void rank_cells(const board *b, board *keys)
{
    sheet rows, columns;
    EACH_PART (p) {
        part solved[3];
        EACH_SHEET (k)
            solved[k] = where_disjoint(b->cells[k][p], b->cells[k][p] - 1, splat(1 << CELL_BITS));
        rows[p] = solved[0] + solved[1] + solved[2];
        columns[p] = solved[0] + turn_lines(solved[1], 2) + turn_lines(solved[2], 1);
    }
    EACH_PART (p) {
        part box_and_row = rows[p] + turn_lines(rows[p], 1) + turn_lines(rows[p], 2) +
                           turn(rows, p, 0, 1, 0) + turn(rows, p, 0, 2, 0);
        part column = turn(columns, p, 1, 0, 0) + turn(columns, p, 2, 0, 0);
        EACH_SHEET (k)
            keys->cells[k][p] = box_and_row + turn_lines(column, k) + lane_cells(k, p);
    }
}

/* Splits the board on the digit that `offers` has for the cell: `b` takes it and `rest` loses it.
 * `b` gains a solved cell, so guesses nest fewer than 81 deep. */
INLINE void split(board *b, board *rest, const board *offers, int cell)
{
    EACH_PART (p) {
        EACH_SHEET (k) {
            part digit = where_equal(lane_cells(k, p), splat(cell), offers->cells[k][p]);
            rest->cells[k][p] = b->cells[k][p] ^ digit;
            b->cells[k][p] ^= where_equal(lane_cells(k, p), splat(cell), rest->cells[k][p]);
        }
    }
}

INLINE void offer_all_but_lowest(const board *b, board *offers)
{
    EACH_PART (p)
        EACH_SHEET (k)
            offers->cells[k][p] = without_lowest(b->cells[k][p]);
}

/* The key of the best cell with two candidates, or NO_CELL. */
INLINE int best_pair(const board *b)
{
    board keys;
    rank_cells(b, &keys);
    part best = splat(NO_CELL);
    EACH_PART (p) {
        EACH_SHEET (k) {
            part higher = without_lowest(b->cells[k][p]);
            part solved = where_disjoint(b->cells[k][p], b->cells[k][p] - 1, splat(NO_CELL));
            part crowded = where_overlapping(higher, higher - 1, splat(NO_CELL));
            best = lesser(best, keys.cells[k][p] | solved | crowded);
        }
    }
    return least_lane(best);
}

INLINE void guess_at_pair(board *b, board *rest, int key)
{
    board offers;
    offer_all_but_lowest(b, &offers);
    split(b, rest, &offers, key & CELL_MASK);
}

#endif
