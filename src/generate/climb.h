/* The search for minimal puzzles with unusually many givens: within one full grid, exchange givens
 * and keep whatever comes no further from the goal. */
#ifndef NONET_GENERATE_CLIMB_H
#define NONET_GENERATE_CLIMB_H

#include "generate/task.h"

bool nonet_climb(task *t, random_stream *random, nonet_grid *puzzle);

#endif
