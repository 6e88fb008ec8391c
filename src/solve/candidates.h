/* A puzzle in the middle of a search, in the form that does not depend on the kernel. */
#ifndef NONET_SOLVE_CANDIDATES_H
#define NONET_SOLVE_CANDIDATES_H

#include <nonet/grid.h>

/* Each cell's candidates, in reading order. The padding makes it a whole number of vectors. */
typedef struct candidate_grid {
    _Alignas(64) nonet_digits cells[96];
} candidate_grid;

#endif
