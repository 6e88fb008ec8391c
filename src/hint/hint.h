/* The easiest next step from a player's position. hint/wording.h puts it into words, and
 * hint/drawing.h says what to show on the board. */
#ifndef NONET_HINT_HINT_H
#define NONET_HINT_HINT_H

#include "logic/search.h"

typedef struct player_board {
    nonet_grid givens;
    nonet_grid digits;                /* the givens and the player's entries */
    nonet_digits struck[NONET_CELLS]; /* candidates ruled out; ignored in a filled cell */

    /* When each cell last changed, in any unit, so that the earliest mistake can be named first.
     * All zero if that is not known. */
    uint32_t changed_at[NONET_CELLS];
} player_board;

typedef enum hint_kind {
    HINT_STEP,         /* apply `step`, which is TECHNIQUE_TRIAL where the rules run out */
    HINT_WRONG_DIGIT,  /* erase the entry `mistake` */
    HINT_WRONG_STRIKE, /* bring back the candidate `mistake` */
    HINT_SOLVED,
} hint_kind;

typedef struct mistake {
    int cell;
    int digit;
    cell_set clashes; /* correct cells that see a wrong entry and hold its digit */
    bool has_company; /* whether the board has other mistakes */
} mistake;

/* Start with zeros, use it for any number of positions, and finish with nonet_hint_end. */
typedef struct hint {
    hint_kind kind;
    mistake mistake;
    step step;
    position position; /* what `step` reasons from */

    nonet_grid solution;
    search search;
} hint;

/* Gives NONET_NO_SOLUTION or NONET_NOT_UNIQUE unless the givens are a proper puzzle, and
 * NONET_BAD_ARGUMENT if the digits contradict a given. It may also be cancelled or run out of
 * memory. `options` is NULL or complete, and must outlive the hint. */
nonet_status nonet_hint_find(hint *h, const player_board *board, const nonet_options *options);

/* Applies a HINT_STEP, and finds the hint after it. */
nonet_status nonet_hint_advance(hint *h);

void nonet_hint_end(hint *h);

/* The rules that hints use besides those of the scale, easiest first. */
extern const finder nonet_hint_finders[];
extern const int nonet_hint_finder_count;

#endif
