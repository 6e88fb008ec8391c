/* The step of the low-clue search. A stem is a minimal puzzle less one given, so it has many
 * solutions. A completion is another given that leaves it just one. */
#ifndef NONET_GENERATE_COMPLETIONS_H
#define NONET_GENERATE_COMPLETIONS_H

#include "generate/task.h"

enum { MAX_STEMS = 32 };

typedef struct stem {
    nonet_grid grid;
    nonet_digits undecided[NONET_CELLS];
    nonet_digits completions[NONET_CELLS];
    int next_cell; /* nothing before it is undecided */
} stem;

/* Takes the given at `cell` out of the puzzle. Returns the slack of the stem: how many candidates
 * simple logic leaves beyond one a cell. The less slack, the more completions to expect. */
int nonet_stem_start(stem *s, const nonet_grid *puzzle, int cell);

/* Finds all completions of at most MAX_STEMS stems, in lockstep. */
bool nonet_stems_complete(task *t, stem *stems, size_t count);

#endif
