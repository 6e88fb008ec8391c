/* Between grids and boards, a lane at a time, for the kernels that have no quicker way. */
#ifndef NONET_SOLVE_KERNELS_CONVERT_H
#define NONET_SOLVE_KERNELS_CONVERT_H

#include "solve/kernels/layout.h"

enum { PART_LANES = sizeof(part) / sizeof(int16_t) };

INLINE void board_from_grid(board *b, const nonet_grid *grid)
{
    static const int16_t candidates[] = {ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256};
    EACH_SHEET (k) {
        EACH_PART (p) {
            part cells = lane_cells(k, p);
            part lanes = {0};
            UNROLLED
            for (int lane = 0; lane < PART_LANES; lane++)
                lanes[lane] = candidates[grid->cells[cells[lane]]];
            b->cells[k][p] = lanes;
        }
    }
}

INLINE void board_to_grid(const board *b, nonet_grid *grid)
{
    EACH_SHEET (k) {
        EACH_PART (p) {
            part cells = lane_cells(k, p);
            part bit = b->cells[k][p];
            part digits = 1 - ((bit & 0xaa) != 0) + (((bit & 0xcc) != 0) & 2) +
                          (((bit & 0xf0) != 0) & 4) + ((bit >> 5) & 8);
            UNROLLED
            for (int lane = 0; lane < PART_LANES; lane++)
                grid->cells[cells[lane]] = (uint8_t)digits[lane];
        }
    }
}

#endif
