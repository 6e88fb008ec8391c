/* Gives the library batches of puzzles, and prints what the command does. It stands in for the
 * command where that is not built, as in WebAssembly.
 *
 * Usage: bench_batch solve|count < LINES, each of 81 cells and a line feed */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include <nonet/nonet.h>

enum { BATCH = 2048, LINE = NONET_CELLS + 1 };

static char text[BATCH * LINE];
static nonet_grid grids[BATCH];
static uint64_t counts[BATCH];

/* Returns the length of the line. */
static int format_answer(char *line, size_t i, bool solving)
{
    if (!solving)
        return snprintf(line, LINE, "%" PRIu64 "\n", counts[i]);
    if (counts[i] == 0)
        return snprintf(line, LINE, "none\n");
    nonet_grid_format(&grids[i], line);
    line[NONET_CELLS] = '\n';
    return LINE;
}

int main(int argc, char **argv)
{
    const bool solving = argc == 2 && strcmp(argv[1], "solve") == 0;
    if (!solving && (argc != 2 || strcmp(argv[1], "count") != 0)) {
        fputs("usage: bench_batch solve|count\n", stderr);
        return 2;
    }
    for (size_t count; (count = fread(text, LINE, BATCH, stdin)) > 0;) {
        nonet_status status = NONET_OK;
        for (size_t i = 0; i < count && status == NONET_OK; i++)
            status = nonet_grid_parse(&text[i * LINE], LINE, &grids[i], NULL);
        if (status == NONET_OK)
            status = nonet_solve_batch(grids, count, solving ? 2 : 1000000, counts,
                                       solving ? grids : NULL, NULL);
        if (status != NONET_OK) {
            fprintf(stderr, "%s\n", nonet_status_message(status));
            return 2;
        }
        char *end = text;
        for (size_t i = 0; i < count; i++)
            end += format_answer(end, i, solving);
        fwrite(text, 1, (size_t)(end - text), stdout);
    }
    return 0;
}
