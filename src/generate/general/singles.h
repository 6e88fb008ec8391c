/* A cheap answer to "can this given go?": yes, if singles in the houses put it back. Most givens
 * that go at all go this way, and it takes a small part of the time of any engine. */
#ifndef NONET_GENERATE_GENERAL_SINGLES_H
#define NONET_GENERATE_GENERAL_SINGLES_H

#include "core/shape.h"

/* Follows the givens of a puzzle as they come and go. */
typedef struct singles singles;

/* Starts with no givens. The result is from malloc, and NULL if memory runs out. */
singles *nonet_singles_create(const shape *s, const uint8_t *solution);

/* Gives the cell its digit, or takes that away. */
void nonet_singles_toggle(singles *tracker, int cell);

/* Whether hidden singles, and naked ones if allowed, fill all of the cells. */
bool nonet_singles_fill(const singles *tracker, const uint16_t *cells, int count, bool use_naked);

#endif
