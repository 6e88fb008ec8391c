/* The moves with which a puzzle's constraints are set, during entry. */
#ifndef NONET_GAME_SETTING_H
#define NONET_GAME_SETTING_H

#include "game/board.h"

/* Applies MOVE_ADD, MOVE_REMOVE or MOVE_ALLOW. */
move_result nonet_board_change_rules(game_board *board, const game_move *move);

#endif
