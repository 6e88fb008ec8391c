/* Cheap answers to "can this given go?". They only ever say what the solver would, so they change
 * the speed of digging and never its result. */
#ifndef NONET_GENERATE_SHORTCUTS_H
#define NONET_GENERATE_SHORTCUTS_H

#include "core/houses.h"

/* The givens of a puzzle, seen from each house and from each digit. */
typedef struct census {
    nonet_digits digits[HOUSE_COUNT];
    uint16_t empty[HOUSE_COUNT]; /* a bit for each position in the house */
    uint32_t houses[10];         /* for each digit, a bit for each house in which it is given */
} census;

/* Two parallel lines of a band or stack can trade the cells along a cycle of their digits. For each
 * row and column of a full grid, paired with the next in its band or stack, this has the positions
 * on the cycle through each position. */
typedef struct digit_cycles {
    uint16_t through[FIRST_BOX_HOUSE][9];
} digit_cycles;

void nonet_census_take(census *givens, const nonet_grid *puzzle, const nonet_grid *solution);

/* Removes a given, or puts it back. */
void nonet_census_toggle(census *givens, int cell, int digit);

/* The digits that no given in the houses of `cell` rules out. */
nonet_digits nonet_census_candidates(const census *givens, int cell);

/* Whether the givens force `digit` into the empty `cell` as a naked or hidden single. */
bool nonet_census_forces(const census *givens, int cell, int digit);

void nonet_cycles_find(digit_cycles *cycles, const nonet_grid *solution);

/* Whether a cycle runs through `cell` and misses all givens, which makes a second solution. */
bool nonet_lines_can_trade(const census *givens, const digit_cycles *cycles, int cell);

#endif
