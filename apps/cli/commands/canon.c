#include <nonet/equivalence.h>

#include "pipeline.h"
#include "results.h"

enum { CANON_CHUNK_SIZE = 256 };

static void canon_chunk(chunk *c, void *context)
{
    (void)context;
    for (size_t i = 0; reach_puzzle(c, &i); i++) {
        nonet_grid canonical;
        nonet_canon(&c->grids[i], &canonical);
        if (wants_rows(c))
            write_row(c, (value[]){grid_value(&canonical), grid_value(&c->grids[i])});
        else
            write_grid(c, &canonical);
    }
}

static exit_status run(int argc, char **argv)
{
    static const char *const columns[] = {"puzzle", "original", NULL};
    arguments args = arguments_parse(&canon_command, TAKES_ALL, NULL, argc, argv);
    job work = {.process = canon_chunk,
                .chunk_size = CANON_CHUNK_SIZE,
                .classic_only = "only a classic 9x9 puzzle has a canonical form",
                .columns = columns};
    return pipeline_run(&args, &work);
}

const command canon_command = {
    .name = "canon",
    .summary = "print the one form that equivalent puzzles share",
    .description = "Prints the equivalent of each puzzle that comes first in dictionary order,\n"
                   "with an empty cell before 1. Puzzles that differ only by relabelling,\n"
                   "reordering and transposing get the same form.\n",
    .examples = "  nonet canon puzzles.txt | sort -u\n",
    .run = run,
};
