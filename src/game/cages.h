/* The sets of digits that can fill a killer cage. */
#ifndef NONET_GAME_CAGES_H
#define NONET_GAME_CAGES_H

#include "game/board.h"

/* Finds those that have the cage's sum, hold the digits that are written in it, and give each of
 * its empty cells a legal digit. Returns their number, and stores the first `capacity` of them in
 * the order of a dictionary. */
int nonet_cage_combinations(const game_board *board, const nonet_constraint *cage,
                            nonet_candidates *combinations, int capacity);

#endif
