/* Prints COUNT random grids of 8 to 22 givens that do not clash, as people type them.
 *
 * Usage: bench_sparse COUNT SEED */
#include <stdlib.h>

#include "support/grids.h"

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: bench_sparse COUNT SEED\n", stderr);
        return 2;
    }
    random_stream random = random_start(strtoull(argv[2], NULL, 10), 0);
    for (unsigned long long left = strtoull(argv[1], NULL, 10); left > 0; left--) {
        nonet_grid grid = random_sparse_grid(&random, 8 + (int)random_below(&random, 15));
        char line[NONET_LINE_SIZE];
        nonet_grid_format(&grid, line);
        puts(line);
    }
    return 0;
}
