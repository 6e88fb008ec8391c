/* Random puzzles of any side and rule, made around a solution that is known beforehand. */
#ifndef NONET_TESTS_HINT_VARIANTS_H
#define NONET_TESTS_HINT_VARIANTS_H

#include <nonet/rate.h>

#include "core/random.h"

/* A puzzle with constraints of one or two rules, which gives up its givens, and some candidates,
 * for as long as deductions up to the `ceiling` finish it. NULL if the rules fit no grid. */
nonet_puzzle *random_variant(random_stream *random, int side, nonet_rule rule, nonet_rule other,
                             nonet_level ceiling, uint8_t *solution);

#endif
