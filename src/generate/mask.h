/* The search for a classic puzzle whose givens stand exactly where a mask has them. */
#ifndef NONET_GENERATE_MASK_H
#define NONET_GENERATE_MASK_H

#include "generate/task.h"

bool nonet_fit_mask(task *t, random_stream *random, nonet_grid *puzzle);

#endif
