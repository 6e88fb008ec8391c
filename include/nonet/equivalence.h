/* Equivalent grids: disguising a puzzle, and seeing through a disguise.
 *
 * Relabelling the digits, reordering the bands, the stacks, the rows of a band or the columns of a
 * stack, and transposing all turn a puzzle into one that is essentially the same. The functions on
 * grids take any, solvable or not, and fail only with NONET_BAD_ARGUMENT. The result may be written
 * over the grid itself. */
#ifndef NONET_EQUIVALENCE_H
#define NONET_EQUIVALENCE_H

#include <nonet/puzzle.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Applies one of the 1,218,998,108,160 combinations of those changes, each equally likely. The
 * choice depends on `seed` and `index` alone, so a puzzle and its solution can be shuffled alike.
 */
NONET_API nonet_status nonet_shuffle(const nonet_grid *grid, uint64_t seed, uint64_t index,
                                     nonet_grid *shuffled);

/* The same for a puzzle of any side that has no constraints, since those would not survive it; one
 * that has gives NONET_BAD_ARGUMENT. The caller frees `shuffled`. May return NONET_OUT_OF_MEMORY.
 */
NONET_API nonet_status nonet_puzzle_shuffle(const nonet_puzzle *puzzle, uint64_t seed,
                                            uint64_t index, nonet_puzzle **shuffled);

/* Finds the equivalent grid that comes first in dictionary order, with an empty cell before 1. Two
 * grids are equivalent exactly if they have the same canonical form. */
NONET_API nonet_status nonet_canon(const nonet_grid *grid, nonet_grid *canonical);

#ifdef __cplusplus
}
#endif

#endif
