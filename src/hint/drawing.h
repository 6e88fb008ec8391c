/* What to show on the board for a hint. */
#ifndef NONET_HINT_DRAWING_H
#define NONET_HINT_DRAWING_H

#include "hint/hint.h"

/* A candidate with several roles takes the last. */
typedef enum candidate_role {
    ROLE_NONE,
    ROLE_PATTERN,    /* makes the pattern */
    ROLE_SPECIAL,    /* a fin, a unique loop's extra, or the digit on which a wing closes */
    ROLE_OFF,        /* false under a chain's assumption */
    ROLE_ON,         /* true under it */
    ROLE_ELIMINATED, /* what the step removes */
    ROLE_PLACED,     /* what the step places */
    ROLE_MISTAKE,    /* the wrong entry, or the candidate that was wrongly struck */
} candidate_role;

typedef struct hint_drawing {
    /* For the first two stages. */
    house_set look_houses;
    cell_set look_cells;

    /* For the reasoning: the pattern, and what supports it, such as cover lines, pincers, or the
     * placed digits that force a single. */
    house_set houses, other_houses;
    cell_set cells, other_cells;
    uint8_t roles[NONET_CELLS][9]; /* a candidate_role, by cell and digit - 1 */
} hint_drawing;

void nonet_hint_draw(const hint *h, hint_drawing *drawing);

/* An inference from one candidate to another, perhaps in the same cell. */
typedef struct hint_arrow {
    uint8_t from_cell, from_digit;
    uint8_t to_cell, to_digit;
    bool strong;    /* "if not this, then that", drawn solid; else "if this, then not that" */
    uint8_t branch; /* from 0: which case of a forcing chain */
} hint_arrow;

/* Returns the number of arrows, and stores the first `capacity` of them. Only dynamic chains have
 * more than a few dozen. */
size_t nonet_hint_arrows(const hint *h, hint_arrow *arrows, size_t capacity);

#endif
