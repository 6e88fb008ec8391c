/* Draws the board that a hint reasons from, with the labels that its sentences use. */
#ifndef NONET_CLI_HINT_BOARD_H
#define NONET_CLI_HINT_BOARD_H

#include <nonet/puzzle.h>

#include "chunk.h"

/* Without `candidates`, an empty cell is a dot. With them it is shown as its candidates, and a
 * filled cell as [5]. */
void draw_board(chunk *c, const nonet_puzzle *puzzle, const uint8_t *digits,
                const nonet_candidates *candidates);

#endif
