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

/* The lowest key of a cell that has any digit in `offers`, or NO_CELL. */
INLINE int best_key(const board *keys, const board *offers)
{
    part best = splat(NO_CELL);
    EACH_PART (p) {
        EACH_SHEET (k) {
            part offer = offers->cells[k][p];
            best = lesser(best, keys->cells[k][p] | where_disjoint(offer, offer, splat(NO_CELL)));
        }
    }
    return least_lane(best);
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

/* For each digit, whether a group of cells has it in at least one, two or three places. */
typedef struct places {
    sheet one, two, three;
} places;

INLINE void count_in_triads(places *in, int p, part x, part y, part z)
{
    in->one[p] = x | y | z;
    in->two[p] = (x & y) | (z & (x | y));
    in->three[p] = x & y & z;
}

/* The digits with exactly two places in the house made of the triads along the given axis. */
INLINE part paired_digits(const places *in, int p, int bands, int boxes, int lines)
{
    part one = in->one[p], two = in->two[p], three = in->three[p];
    UNROLLED
    for (int step = 1; step < 3; step++) {
        part next_one = turn(in->one, p, step * bands, step * boxes, step * lines);
        part next_two = turn(in->two, p, step * bands, step * boxes, step * lines);
        part next_three = turn(in->three, p, step * bands, step * boxes, step * lines);
        three |= next_three | (two & next_one) | (one & next_two);
        two |= next_two | (one & next_one);
        one |= next_one;
    }
    return two & ~three;
}

/* Offers the candidates that have one rival in their row, column or box. */
INLINE void offer_paired_digits(const board *b, board *offers)
{
    places rows, columns;
    EACH_PART (p) {
        part x = b->cells[0][p], y = b->cells[1][p], z = b->cells[2][p];
        count_in_triads(&rows, p, x, y, z);
        count_in_triads(&columns, p, x, turn_lines(y, 2), turn_lines(z, 1));
    }
    EACH_PART (p) {
        part by_row = paired_digits(&rows, p, 0, 1, 0) | paired_digits(&rows, p, 0, 0, 1);
        part by_column = paired_digits(&columns, p, 1, 0, 0);
        EACH_SHEET (k)
            offers->cells[k][p] = b->cells[k][p] & (by_row | turn_lines(by_column, k));
    }
}

/* A sparse grid often has no cell with two candidates. Guessing at a cell then wanders through
 * huge subtrees without meeting the contradiction; guessing at a digit with two places does not.
 * If there is none of those either, the grid is wide open, and its most hemmed-in cell will do. */
static __attribute__((noinline)) void guess_without_pairs(board *b, board *rest)
{
    board keys, offers;
    rank_cells(b, &keys);
    offer_paired_digits(b, &offers);
    int key = best_key(&keys, &offers);
    if (key == NO_CELL) {
        offer_all_but_lowest(b, &offers);
        EACH_PART (p)
            EACH_SHEET (k)
                keys.cells[k][p] ^= splat(SCORE_MASK);
        key = best_key(&keys, &offers);
    }
    EACH_PART (p)
        EACH_SHEET (k)
            offers.cells[k][p] &= -offers.cells[k][p];
    split(b, rest, &offers, key & CELL_MASK);
}

#endif
