/* Gives the library one puzzle per call, from lines on standard input.
 *
 * Usage: bench_calls KERNEL solve|count|slowest
 *
 * `solve` and `count` print what the command does. `slowest` prints only the seconds that the
 * slowest check took. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include <nonet/nonet.h>

static nonet_options options = NONET_OPTIONS_INIT;
static double slowest;

static void solve(nonet_grid *grid)
{
    nonet_verdict verdict;
    char line[NONET_LINE_SIZE] = "none";
    nonet_check(grid, &verdict, grid, &options);
    if (verdict != NONET_NONE)
        nonet_grid_format(grid, line);
    puts(line);
}

static void count(nonet_grid *grid)
{
    uint64_t solutions;
    nonet_count(grid, 1000000, &solutions, &options);
    printf("%" PRIu64 "\n", solutions);
}

static double seconds_to_check(const nonet_grid *grid)
{
    struct timespec start, end;
    nonet_verdict verdict;
    clock_gettime(CLOCK_MONOTONIC, &start);
    nonet_check(grid, &verdict, NULL, &options);
    clock_gettime(CLOCK_MONOTONIC, &end);
    return (double)(end.tv_sec - start.tv_sec) + (double)(end.tv_nsec - start.tv_nsec) * 1e-9;
}

/* A new record must stand three times, or it would only measure an interruption. */
static void track_slowest(nonet_grid *grid)
{
    double least = seconds_to_check(grid);
    for (int i = 0; i < 2 && least > slowest; i++) {
        double again = seconds_to_check(grid);
        least = again < least ? again : least;
    }
    slowest = least > slowest ? least : slowest;
}

int main(int argc, char **argv)
{
    while (argc == 3 && nonet_kernel_name(options.kernel) &&
           strcmp(argv[1], nonet_kernel_name(options.kernel)) != 0)
        options.kernel++;
    if (argc != 3 || !nonet_kernel_available(options.kernel)) {
        fputs("usage: bench_calls KERNEL solve|count|slowest\n", stderr);
        return 2;
    }
    void (*task)(nonet_grid *) = strcmp(argv[2], "solve") == 0   ? solve
                                 : strcmp(argv[2], "count") == 0 ? count
                                                                 : track_slowest;
    for (char line[256]; fgets(line, sizeof line, stdin);) {
        nonet_grid grid;
        if (nonet_grid_parse(line, strlen(line), &grid, NULL) != NONET_OK) {
            fprintf(stderr, "not a grid: %s", line);
            return 2;
        }
        task(&grid);
    }
    if (task == track_slowest)
        printf("%.6f\n", slowest);
    return 0;
}
