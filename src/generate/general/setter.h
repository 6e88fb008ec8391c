/* Sets puzzles of any size and variant. */
#ifndef NONET_GENERATE_GENERAL_SETTER_H
#define NONET_GENERATE_GENERAL_SETTER_H

#include "generate/general/variants.h"

/* Stores a new puzzle, unless the task fails. */
void nonet_set_puzzle(task *t, random_stream random, nonet_puzzle **puzzle);

/* Whether a short search proves that no full grid obeys the rules. */
bool nonet_rules_plainly_clash(task *t);

#endif
