/* `nonet solve` has three ways of working, each in a file of its own. */
#ifndef NONET_CLI_SOLVE_H
#define NONET_CLI_SOLVE_H

#include "arguments.h"

/* --all: lists each puzzle's solutions. */
exit_status solve_all(const arguments *args, uint64_t limit);

/* --method backtrack: the textbook algorithm, with its steps counted. */
exit_status solve_by_backtracking(const arguments *args, uint64_t step_limit);

#endif
