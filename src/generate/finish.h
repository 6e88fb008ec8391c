/* The last stage of every method: bringing a draft up to its number of givens, and rating it. */
#ifndef NONET_GENERATE_FINISH_H
#define NONET_GENERATE_FINISH_H

#include "generate/task.h"

/* Whether adding givens, if the recipe allows that, could bring the draft to the wanted number. */
bool nonet_count_within_reach(const recipe *wanted, const draft *d);

/* Whether the puzzle is at least as hard as wanted. More givens hardly ever make one harder. */
bool nonet_hard_enough(task *t, const nonet_grid *puzzle);

typedef enum rating_fit { RATING_TOO_LOW, RATING_FITS, RATING_TOO_HIGH } rating_fit;

/* A rating that is only a lower bound never fits under a ceiling. The wrong technique counts as
 * too high, since more givens may bring the right one. */
rating_fit nonet_rating_fit(task *t, const nonet_grid *puzzle);

/* Adds digits of the solution as needed, and returns whether the draft then meets the recipe. If
 * that asks for a minimal puzzle, the draft must be one. */
bool nonet_finish(task *t, draft *d, random_stream *random);

#endif
