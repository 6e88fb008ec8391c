/* Gives the library batches of the lines on standard input, and prints what the command does. It
 * stands in for the command where that is not built, as in WebAssembly.
 *
 * Usage: bench_batch solve|count */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include <nonet/nonet.h>

enum { BATCH = 2048, BUFFER_SIZE = 1 << 16 };

static nonet_grid grids[BATCH];
static uint64_t counts[BATCH];

static void print_answer(size_t i, bool solving)
{
    if (!solving) {
        printf("%" PRIu64 "\n", counts[i]);
        return;
    }
    char line[NONET_LINE_SIZE] = "none";
    if (counts[i] > 0)
        nonet_grid_format(&grids[i], line);
    puts(line);
}

int main(int argc, char **argv)
{
    const bool solving = argc == 2 && strcmp(argv[1], "solve") == 0;
    if (!solving && (argc != 2 || strcmp(argv[1], "count") != 0)) {
        fputs("usage: bench_batch solve|count\n", stderr);
        return 2;
    }
    static char input[BUFFER_SIZE], output[BUFFER_SIZE];
    setvbuf(stdin, input, _IOFBF, sizeof input);
    setvbuf(stdout, output, _IOFBF, sizeof output);

    for (size_t count = BATCH; count == BATCH;) {
        char line[256];
        for (count = 0; count < BATCH && fgets(line, sizeof line, stdin); count++) {
            if (nonet_grid_parse(line, strlen(line), &grids[count], NULL) != NONET_OK) {
                fprintf(stderr, "not a grid: %s", line);
                return 2;
            }
        }
        if (nonet_solve_batch(grids, count, solving ? 2 : 1000000, counts, solving ? grids : NULL,
                              NULL) != NONET_OK)
            return 2;
        for (size_t i = 0; i < count; i++)
            print_answer(i, solving);
    }
    return 0;
}
