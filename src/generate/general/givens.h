/* Takes givens out of a puzzle and puts them in, a symmetric group of cells at a time. */
#ifndef NONET_GENERATE_GENERAL_GIVENS_H
#define NONET_GENERATE_GENERAL_GIVENS_H

#include "generate/general/examiner.h"

typedef struct dig_goal {
    standard bar;      /* which the puzzle meets before and after */
    int givens;        /* stop at so few, */
    nonet_level level; /* once the puzzle has this level too */
} dig_goal;

/* Tries each given once, in random order. */
void nonet_remove_givens(examiner *e, dig_goal goal);

/* Goes up to `count` givens, passing over those that would make the puzzle too easy. */
void nonet_add_givens(examiner *e, int count);

#endif
