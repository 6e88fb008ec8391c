/* A second opinion for a search that finds nothing. */
#ifndef NONET_SOLVE_REFUTE_H
#define NONET_SOLVE_REFUTE_H

#include "solve/candidates.h"

/* A solution meets 324 demands: one digit for each cell, and one place for each digit in each row,
 * column and box. */
enum { DEMANDS = 4 * NONET_CELLS };

/* How often each demand could not be met. Start from zero, and keep it between related grids. */
typedef struct conflict_counts {
    uint32_t of[DEMANDS];
} conflict_counts;

/* A search asks after so many guesses without a solution, which few proper puzzles need. A grid
 * that has misled it once tends to do so again, so it then asks sooner. */
enum { PATIENCE = 512, SHORT_PATIENCE = 128 };

/* Returns true if the grid has no solution, and false if it has one. */
bool nonet_refute(const candidate_grid *grid, conflict_counts *conflicts);

#endif
