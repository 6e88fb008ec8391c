/* Grids for tests: from text, from a seed, and from the public data sets. */
#ifndef NONET_TESTS_GRIDS_H
#define NONET_TESTS_GRIDS_H

#include <stdio.h>

#include <nonet/grid.h>

#include "core/random.h"

/* Aborts unless `text` is a grid. */
nonet_grid grid_from(const char *text);

nonet_grid random_full_grid(random_stream *random);

/* A random full grid with all but `givens` cells emptied: solvable, often in several ways. */
nonet_grid random_solvable_grid(random_stream *random, int givens);

/* A puzzle with one solution, from which no given can be taken. */
nonet_grid random_minimal_puzzle(random_stream *random);

/* Up to about 40 givens that do not clash, with no regard for whether they can be completed. */
nonet_grid random_sparse_grid(random_stream *random, int givens);

/* Opens a file below $NONET_DATA. Returns NULL if that is not set, and the test should then skip.
 * A missing file fails the program. */
FILE *open_data(const char *relative_path);

#endif
