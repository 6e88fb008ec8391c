/* Hunts for the grids that take longest to check, which random grids do not find.
 *
 * Usage: bench_worst SECONDS SEED
 *
 * Each climb starts from a random sparse grid, changes a few cells at a time, and keeps a change
 * unless it makes the check quicker. The measure is time rather than guesses, since a kernel's
 * guesses and those of its second opinion differ in cost. Prints the grid that ends each climb. */
#include <stdlib.h>
#include <time.h>

#include <nonet/solve.h>

#include "support/grids.h"

enum { TRIES_WITHOUT_GAIN = 1500 };

static double cpu_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

/* A time above `bar` must stand three times, or it would only measure an interruption. */
static double seconds_to_check(const nonet_grid *grid, double bar)
{
    double least = 1e9;
    for (int i = 0; i < 3 && least > bar; i++) {
        const double start = cpu_seconds();
        nonet_verdict verdict;
        nonet_check(grid, &verdict, NULL, NULL);
        const double seconds = cpu_seconds() - start;
        least = seconds < least ? seconds : least;
    }
    return least;
}

static uint8_t *random_given(random_stream *random, nonet_grid *grid)
{
    uint32_t cell = random_below(random, NONET_CELLS);
    for (int i = 0; i < NONET_CELLS && !grid->cells[cell]; i++)
        cell = (cell + 1) % NONET_CELLS;
    return &grid->cells[cell];
}

/* Adds, removes, changes or moves a given. */
static void mutate(random_stream *random, nonet_grid *grid)
{
    uint8_t *given = random_given(random, grid);
    uint8_t *any = &grid->cells[random_below(random, NONET_CELLS)];
    const uint8_t digit = (uint8_t)(1 + random_below(random, 9));
    switch (random_below(random, 4)) {
    case 0:
        *any = digit;
        break;
    case 1:
        *given = digit;
        break;
    case 2:
        *any = *given;
        *given = 0;
        break;
    default:
        *given = 0;
    }
}

static nonet_grid climb(random_stream *random, double deadline)
{
    nonet_grid grid = random_sparse_grid(random, 8 + (int)random_below(random, 15));
    double record = 0;
    for (int tries = 0; tries < TRIES_WITHOUT_GAIN && cpu_seconds() < deadline; tries++) {
        nonet_grid changed = grid;
        do
            mutate(random, &changed);
        while (random_below(random, 2));
        const double seconds = seconds_to_check(&changed, record);
        if (seconds <= record)
            continue;
        if (seconds > record * 1.05)
            tries = 0;
        grid = changed;
        record = seconds;
    }
    return grid;
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: bench_worst SECONDS SEED\n", stderr);
        return 2;
    }
    const double deadline = strtod(argv[1], NULL);
    random_stream random = random_start(strtoull(argv[2], NULL, 10), 0);
    while (cpu_seconds() < deadline) {
        const nonet_grid grid = climb(&random, deadline);
        char line[NONET_LINE_SIZE];
        nonet_grid_format(&grid, line);
        puts(line);
    }
    return 0;
}
