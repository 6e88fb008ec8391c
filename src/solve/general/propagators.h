/* What the propagators hold. Each has a file of its own, and the lanes read them too. */
#ifndef NONET_SOLVE_GENERAL_PROPAGATORS_H
#define NONET_SOLVE_GENERAL_PROPAGATORS_H

#include "solve/general/model.h"

typedef struct combinations {
    propagator base; /* the cells, and then the choice */
    int cell_count, choice;
    const mask *meeting; /* a union table, by digit: the combinations that have it */
    const mask *digits;  /* one by combination: its digits and, 16 bits up, those that it lacks */
} combinations;

/* Cells of a sum that all differ and have one weight. */
typedef struct part {
    int weight;
    int start, end; /* among the propagator's variables */
} part;

typedef struct weighted_sum {
    propagator base;
    int total; /* of the values, which are the digits less 1 */
    int part_count;
    part parts[];
} weighted_sum;

typedef struct sandwich {
    propagator base;
    int starts[MAX_VARIANT_SIDE]; /* by number of digits, into the fillings */
    mask fillings[];
} sandwich;

typedef struct same_digits {
    propagator base; /* one list, and then the other */
    bool may_repeat; /* so that having the same digits is not enough */
} same_digits;

#endif
