/* What is known to be impossible, and what is known to be quick, whatever the method. */
#ifndef NONET_GENERATE_OBSTACLES_H
#define NONET_GENERATE_OBSTACLES_H

#include "generate/task.h"

nonet_obstacle nonet_known_obstacle(const recipe *wanted);

/* Whether a search readily finds puzzles with the recipe's number of givens, if with any. */
bool nonet_count_comes_readily(const recipe *wanted);

#endif
