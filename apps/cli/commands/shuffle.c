#include <nonet/equivalence.h>

#include "pipeline.h"
#include "results.h"
#include "seed.h"

enum { SHUFFLE_CHUNK_SIZE = 1024 };

typedef struct shuffling {
    uint64_t copies;
    seed seed;
} shuffling;

static void shuffle_chunk(chunk *c, void *context)
{
    const shuffling *how = context;
    for (size_t i = 0; reach_puzzle(c, &i); i++) {
        for (uint64_t copy = 0; copy < how->copies; copy++) {
            const uint64_t index = (c->first_index + i) * how->copies + copy;
            nonet_grid shuffled;
            nonet_shuffle(&c->grids[i], how->seed.value, index, &shuffled);
            if (wants_rows(c))
                write_row(c, (value[]){grid_value(&shuffled), grid_value(&c->grids[i]),
                                       text_value(how->seed.text), number_value(index)});
            else
                write_grid(c, &shuffled, &shuffled);
            if (!pipeline_spill(c))
                return;
        }
    }
}

static exit_status run(int argc, char **argv)
{
    static const char *const columns[] = {"puzzle", "original", "seed", "index", NULL};
    shuffling how = {.copies = 1};
    const flag flags[] = {
        {"number", 'n', "N", "make N of each puzzle (default 1)", .number = &how.copies,
         .least = 1},
        seed_flag(&how.seed),
        {0},
    };
    arguments args = arguments_parse(&shuffle_command, TAKES_ALL, flags, argc, argv);
    seed_settle(&how.seed);
    if (how.copies > 1 && args.format == FORMAT_DEFAULT)
        args.format = FORMAT_LINE;
    job work = {.process = shuffle_chunk,
                .context = &how,
                .chunk_size = SHUFFLE_CHUNK_SIZE,
                .columns = columns};
    return pipeline_run(&args, &work);
}

const command shuffle_command = {
    .name = "shuffle",
    .summary = "disguise each puzzle as a random equivalent",
    .description = "Relabels the digits, reorders rows, columns, bands and stacks, and perhaps\n"
                   "transposes. The result looks new and is essentially the same puzzle.\n",
    .examples = "  nonet examples | nonet shuffle\n"
                "  nonet shuffle -n 100 --seed 7 puzzles.txt\n",
    .run = run,
};
