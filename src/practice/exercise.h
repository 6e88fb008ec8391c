/* Exercises: positions of the classic grid in which a chosen technique is the next step. One is
 * kept as a grid, from which easier steps lead to the position. */
#ifndef NONET_PRACTICE_EXERCISE_H
#define NONET_PRACTICE_EXERCISE_H

#include "hint/hint.h"

/* Stores the example for a technique's lesson. Returns false if the technique is not offered; the
 * other functions need one that is. */
bool nonet_exercise_example(technique sought, nonet_grid *exercise);

/* One seed always gives the same exercise. May return NONET_OUT_OF_MEMORY. */
nonet_status nonet_exercise_find(technique sought, uint64_t seed, nonet_grid *exercise);

/* Makes the hint for the exercise's position, which the caller frees. Gives NONET_BAD_ARGUMENT if
 * the grid is no exercise of this technique. */
nonet_status nonet_exercise_open(technique sought, const nonet_grid *exercise, nonet_hint **hint);

typedef enum exercise_verdict {
    ANSWER_RIGHT,      /* some step of the technique gives it */
    ANSWER_IN_PATTERN, /* a candidate that the hint reasons from, rather than its result */
    ANSWER_UNPROVED,   /* true, but not by this technique */
    ANSWER_WRONG,
} exercise_verdict;

/* Judges a candidate as the one to place, if the hint's step places a digit, or else to remove. A
 * right answer makes the hint show a step that gives it. May return NONET_OUT_OF_MEMORY. */
nonet_status nonet_exercise_judge(nonet_hint *hint, int cell, int digit, exercise_verdict *verdict);

#endif
