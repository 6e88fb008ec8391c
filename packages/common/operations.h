#ifndef NONET_PACKAGES_OPERATIONS_H
#define NONET_PACKAGES_OPERATIONS_H

#include "piece.h"

/* These take the whole call. */
piece_fn operation_solve, operation_count, operation_generate;

/* These answer for one puzzle. Their JSON has the keys of the command's. */
typedef void puzzle_fn(piece *p, const nonet_puzzle *puzzle);
puzzle_fn operation_solutions, operation_rate, operation_analyze, operation_hint, operation_explain;

name_fn language_code, symmetry_name;

#endif
