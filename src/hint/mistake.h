/* Where a player's board parts from the puzzle's one solution. */
#ifndef NONET_HINT_MISTAKE_H
#define NONET_HINT_MISTAKE_H

#include <nonet/hint.h>

typedef struct board_mistake {
    nonet_hint_kind kind; /* NONET_HINT_WRONG_DIGIT or NONET_HINT_WRONG_REMOVAL */
    int cell;
    int digit;        /* the wrong entry, or the candidate that belongs to the solution */
    bool has_company; /* whether the board has other mistakes */
} board_mistake;

/* Whether the cell has a wrong entry, or is empty and has lost its true candidate. */
bool nonet_cell_is_mistaken(const nonet_board *board, const uint8_t *solution, int cell);

/* Stores the earliest mistake, or else the first in reading order, and returns whether there is
 * one. */
bool nonet_find_mistake(const nonet_board *board, const uint8_t *solution, int cell_count,
                        board_mistake *found);

#endif
