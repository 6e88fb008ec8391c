/* What to do when deduction stalls and no cell has two candidates.
 *
 * Real puzzles seldom get here, but the sparse grids that people type do. Guessing at a cell then
 * wanders through huge subtrees without meeting the contradiction, which usually is too many or too
 * few digits for some triad. So this counts triads first, and then guesses at a digit with two
 * places. */
#ifndef NONET_SOLVE_KERNELS_SPARSE_H
#define NONET_SOLVE_KERNELS_SPARSE_H

#include "solve/kernels/guess.h"

INLINE part without_lowest_two(part digits)
{
    return without_lowest(without_lowest(digits));
}

/* A triad holds exactly three digits. Returns those that each may keep: none, if it cannot. */
INLINE part fitting_digits(part triads)
{
    part elsewhere = turn_lines(triads, 1) | turn_lines(triads, 2);
    part third_possible = without_lowest_two(triads);
    part third_required = without_lowest_two(triads & ~elsewhere);

    /* With three possible, the rest of the box loses them; with three required, no other fits. */
    part settled = where_disjoint(third_possible, third_possible - 1, triads);
    part kept = triads & ~(turn_lines(settled, 1) | turn_lines(settled, 2));
    kept &= ~where_overlapping(third_required, third_required, elsewhere);

    kept = where_overlapping(third_possible, third_possible, kept);
    return where_disjoint(third_required, third_required - 1, kept);
}

/* Returns whether any candidate went. */
INLINE bool count_triads(board *b)
{
    part removed = {0};
    EACH_PART (p) {
        part x = b->cells[0][p], y = b->cells[1][p], z = b->cells[2][p];
        part by_row = fitting_digits(x | y | z);
        part by_column = fitting_digits(x | turn_lines(y, 2) | turn_lines(z, 1));
        EACH_SHEET (k) {
            part kept = by_row & turn_lines(by_column, k);
            removed |= b->cells[k][p] & ~kept;
            b->cells[k][p] &= kept;
        }
    }
    return any_bit(removed);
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

/* If no digit has two places either, the grid is wide open, and its most hemmed-in cell will do. */
INLINE void guess_at_digit(board *b, board *rest)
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

/* Narrows `b`. Returns whether that was a guess, which leaves the alternative in `rest`. */
static __attribute__((noinline)) bool advance_sparse(board *b, board *rest)
{
    if (count_triads(b))
        return false;
    guess_at_digit(b, rest);
    return true;
}

#endif
