/* The digits that a cell can still take: by the rules, and by what the player has ruled out. */
#ifndef NONET_GAME_CANDIDATES_H
#define NONET_GAME_CANDIDATES_H

#include "game/board.h"

/* The digits that could be written in a cell, in place of any that is there, without a violation
 * that involves it. */
nonet_candidates nonet_board_legal(const game_board *board, int cell);

/* What the board and its marks say about an empty cell. All is zero for a filled one. */
typedef struct cell_candidates {
    nonet_candidates legal;

    /* Centre marks may be a few reminders, or the full list of what the cell can be. They are that
     * list when each legal digit is marked, struck, or was marked and then rubbed out. */
    bool is_complete;

    /* They are also taken for it when they are complete in three quarters of the empty cells, since
     * that player is plainly listing everything. Corner marks are never a list. */
    bool is_listed;

    nonet_candidates ruled_out; /* struck, or missing from a list */
} cell_candidates;

/* Fills in one entry for each cell. */
void nonet_board_read_marks(const game_board *board, cell_candidates *cells);

static inline nonet_candidates remaining_in(cell_candidates cell)
{
    return cell.legal & ~cell.ruled_out;
}

#endif
