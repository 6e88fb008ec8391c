/* Positions with the step that is expected there, in the line format of HoDoKu's test library:
 *
 *   :technique:digits:grid:struck candidates:eliminations:placements:
 *
 * A candidate is three figures: its digit, row and column. */
#ifndef NONET_TESTS_HINT_CASES_H
#define NONET_TESTS_HINT_CASES_H

#include <stdio.h>

#include "hint/hint.h"

typedef struct player_board {
    nonet_grid givens;
    nonet_grid digits; /* the givens and the player's entries */
    nonet_digits struck[NONET_CELLS];
    uint32_t changed_at[NONET_CELLS];
} player_board;

nonet_status find_hint(const player_board *board, nonet_hint **found, const nonet_options *options);

/* Candidates, by digit - 1. */
typedef struct outcome {
    cell_set eliminated[9];
    cell_set placed[9];
} outcome;

typedef struct test_case {
    int line;
    char technique[40];
    player_board board;
    outcome expected;
} test_case;

/* Reads on to the next case, and returns whether there is one. Start with zeros. */
bool read_case(FILE *file, test_case *next);

position position_of(const player_board *board);

outcome outcome_of(const step *s);

bool same_outcome(outcome a, outcome b);

/* Whether the step does something, and nothing that goes against the solution. */
bool is_sound(const step *s, const uint8_t *solution);

#endif
