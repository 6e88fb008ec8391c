/* A cheap answer to "can this given go?": yes, if singles in the houses put it back. Most givens
 * that go at all go this way, and it takes a small part of the time of any engine. */
#ifndef NONET_GENERATE_GENERAL_SINGLES_H
#define NONET_GENERATE_GENERAL_SINGLES_H

#include "core/shape.h"

enum { CELL_WORDS = (NONET_MAX_CELLS + 63) / 64 };

typedef struct singles_board {
    uint64_t empty[CELL_WORDS];
    nonet_candidates candidates[NONET_MAX_CELLS]; /* none in a filled cell */
} singles_board;

/* Follows the givens of a puzzle as they come and go. */
typedef struct singles {
    const shape *shape;
    const uint8_t *solution;
    nonet_candidates allowed[NONET_MAX_CELLS];         /* by cell: what no given peer has */
    uint8_t blockers[NONET_MAX_CELLS][NONET_MAX_SIDE]; /* by cell and digit: how many have it */
    uint64_t empty[CELL_WORDS];
} singles;

/* Starts with no givens. */
void nonet_singles_start(singles *tracker, const shape *s, const uint8_t *solution);

/* Gives the cell its digit, or takes that away. */
void nonet_singles_toggle(singles *tracker, int cell);

/* Whether hidden singles, and naked ones if allowed, fill all of the cells. */
bool nonet_singles_fill(const singles *tracker, const uint16_t *cells, int count, bool use_naked);

#endif
