/* The search for puzzles with very few givens. */
#ifndef NONET_GENERATE_WALK_H
#define NONET_GENERATE_WALK_H

#include "generate/task.h"

bool nonet_walk(task *t, random_stream *random, nonet_grid *puzzle);

#endif
