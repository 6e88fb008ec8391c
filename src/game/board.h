/* The board at one moment of a game, and what each move does to it. Saves are replayed through
 * these rules, so the effect of an existing move never changes. */
#ifndef NONET_GAME_BOARD_H
#define NONET_GAME_BOARD_H

#include "game/move.h"

/* Who put a cell's digit there. What is typed during entry counts as given. */
typedef enum digit_source {
    SOURCE_NONE,
    SOURCE_GIVEN,
    SOURCE_PLAYER,
    SOURCE_SOLVER,
} digit_source;

/* All that is written on the board. */
typedef struct board_writing {
    nonet_grid digits;
    uint8_t sources[NONET_CELLS];     /* digit_source */
    nonet_digits marks[NONET_CELLS];  /* the player's pencil marks */
    nonet_digits struck[NONET_CELLS]; /* ruled out, whether or not they are legal */
} board_writing;

typedef struct game_board {
    bool entering;
    bool can_unsolve;
    board_writing now;
    board_writing before_solve; /* if `can_unsolve` */
} game_board;

typedef enum move_result {
    MOVE_MADE,
    MOVE_POINTLESS, /* it would change nothing */
    MOVE_ON_GIVEN,
    MOVE_REFUSED, /* it makes no sense on this board */
    MOVE_OUT_OF_MEMORY,
} move_result;

/* Changes the board only if the result is MOVE_MADE. A digit that clashes is allowed. */
move_result nonet_board_apply(game_board *board, const game_move *move);

nonet_grid nonet_board_givens(const game_board *board);

/* The legal digits of an empty cell that are not struck out; none for a filled cell. */
nonet_digits nonet_board_candidates(const game_board *board, int cell);

/* Whether every cell is filled and nothing clashes. */
bool nonet_board_complete(const game_board *board);

#endif
