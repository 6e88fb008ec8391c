/* The scale's solving path, taken plainly: every rule in order at every step, with none of the
 * shortcuts of nonet_rate. */
#ifndef NONET_TESTS_LOGIC_PATH_H
#define NONET_TESTS_LOGIC_PATH_H

#include "logic/search.h"

typedef struct path {
    position position;
    search search;
    step step; /* found in `position`, and not yet applied */
    int length;
} path;

void path_start(path *walk, const nonet_grid *puzzle);

/* Applies the last step and finds the next. Returns false at the solution, or if there is none. */
bool path_advance(path *walk);

void path_end(path *walk);

#endif
