/* Why a grid is not a proper puzzle, and why a player is stuck. */
#ifndef NONET_GAME_DIAGNOSIS_H
#define NONET_GAME_DIAGNOSIS_H

#include <nonet/solve.h>

#include "game/game.h"

typedef struct grid_diagnosis {
    nonet_verdict verdict;
    nonet_grid solution; /* one of them, or an empty grid */
    /* With no solution, the cells that clash, if any do. With several, the cells in which two of
     * them differ. */
    bool at_fault[NONET_CELLS];
} grid_diagnosis;

grid_diagnosis nonet_diagnose_grid(const nonet_grid *grid);

typedef enum mistake_kind {
    MISTAKE_NONE,
    MISTAKE_IN_PUZZLE, /* the givens alone have no solution */
    MISTAKE_DIGIT,     /* `digit` in `cell` leaves no solution */
    MISTAKE_STRUCK,    /* `digit` is struck out in `cell`, where the one solution has it */
} mistake_kind;

typedef struct game_mistake {
    mistake_kind kind;
    uint8_t cell;
    uint8_t digit;
    size_t move;          /* the index of the move that made it */
    size_t safe_position; /* the last one before that move at which the board could be solved */
    size_t steps_since;   /* how far back that position is, as the player would count */
} game_mistake;

/* The earliest mistake that still stands on the board of a game in play. A wrong digit comes
 * before a wrongly struck candidate, and pencil marks are never mistakes. */
game_mistake nonet_diagnose_game(const game_history *game);

#endif
