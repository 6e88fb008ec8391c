/* Where to branch when deduction stalls. The choice depends on the candidates alone, never on the
 * kernel's layout, so every kernel walks the same tree. */
#ifndef NONET_SOLVE_KERNELS_GUESS_H
#define NONET_SOLVE_KERNELS_GUESS_H

#include "solve/kernels/layout.h"

/* The best guess is a cell with two candidates whose peers will feel it: open cells, and above all
 * those with two candidates themselves. If no cell has two, the grid is wide open, and the most
 * hemmed-in cell is the safest.
 *
 * So each cell has a weight, which is 0 with two candidates, 1 with more and 3 if it is solved, and
 * a score, which is the weight of its peers and itself. Cells compete by a key, and the lowest
 * wins. From the top it holds the weight, the score (inverted for weight 1) and the cell. */
enum {
    CELL_BITS = 7,
    CELL_MASK = (1 << CELL_BITS) - 1,
    SCORE_MASK = 63 << CELL_BITS,
    WEIGHT_SHIFT = CELL_BITS + 6,
};

/* What turns a cell's score and number into its key, by XOR. */
INLINE part key_pattern(part cells)
{
    part higher = without_lowest(cells), below = higher - 1; /* all ones in a solved cell */
    return where_overlapping(higher, below, splat(1 << WEIGHT_SHIFT | SCORE_MASK)) |
           (below & 3 << WEIGHT_SHIFT);
}

INLINE int choose_cell(const board *b)
{
    plane patterns[3], rows, columns;
    EACH_PART (p) {
        part weight[3];
        EACH_OF (k, PLANES) {
            patterns[k][p] = key_pattern(b->cells[k][p]);
            weight[k] = patterns[k][p] >> WEIGHT_SHIFT;
        }
        rows[p] = (weight[0] + weight[1] + weight[2]) << CELL_BITS;
        columns[p] = (weight[0] + rotate_lines(weight[1], 2) + rotate_lines(weight[2], 1))
                     << CELL_BITS;
    }
    part best = splat(INT16_MAX);
    EACH_PART (p) {
        part box_and_row = rows[p] + rotate_lines(rows[p], 1) + rotate_lines(rows[p], 2) +
                           rotate(rows, p, 0, 1, 0) + rotate(rows, p, 0, 2, 0);
        part column = rotate(columns, p, 1, 0, 0) + rotate(columns, p, 2, 0, 0);
        EACH_OF (k, PLANES) {
            part score = box_and_row + rotate_lines(column, k);
            best = lesser(best, (score + lane_cells(k, p)) ^ patterns[k][p]);
        }
    }
    return least_lane(best) & CELL_MASK;
}

/* Splits the board on the cell's lowest candidate: `b` takes it and `rest` loses it. `b` gains a
 * solved cell, so guesses nest fewer than 81 deep. */
INLINE void split(board *b, board *rest, int cell)
{
    EACH_PART (p) {
        EACH_OF (k, PLANES) {
            part here = where_equal(lane_cells(k, p), splat(cell), b->cells[k][p]);
            rest->cells[k][p] = b->cells[k][p] ^ (here & -here);
            b->cells[k][p] ^= without_lowest(here);
        }
    }
}

#endif
