#include <nonet/equivalence.h>

#include "pipeline.h"
#include "results.h"
#include "seed.h"

enum { SHUFFLE_CHUNK_SIZE = 1024 };

typedef struct shuffling {
    uint64_t copies;
    seed seed;
} shuffling;

static void write_shuffled_row(chunk *c, size_t i, value shuffled, const seed *s, uint64_t index)
{
    write_row(c, (value[]){shuffled, record_value(c, i), text_value(s->text), number_value(index)});
}

static void shuffle_record(chunk *c, size_t i, const seed *s, uint64_t index)
{
    nonet_grid grid;
    nonet_puzzle *puzzle = NULL;
    if (!chunk_variant(c, i)) {
        nonet_shuffle(&c->grids[i], s->value, index, &grid);
        if (wants_rows(c))
            write_shuffled_row(c, i, grid_value(&grid), s, index);
        else
            write_grid(c, &grid);
    } else if (chunk_succeeded(
                   c, nonet_puzzle_shuffle(chunk_variant(c, i), s->value, index, &puzzle))) {
        if (wants_rows(c))
            write_shuffled_row(c, i, puzzle_value(puzzle), s, index);
        else
            write_puzzle(c, puzzle);
        nonet_puzzle_free(puzzle);
    }
}

static void shuffle_chunk(chunk *c, void *context)
{
    const shuffling *how = context;
    for (size_t i = 0; c->variant_count && i < c->count; i++)
        if (chunk_variant(c, i) && nonet_puzzle_constraint(chunk_variant(c, i), 0))
            chunk_refuse(c, i, "reordering rows and digits would break this puzzle's extra rules");
    for (size_t i = 0; reach_puzzle(c, &i); i++) {
        for (uint64_t copy = 0; copy < how->copies; copy++) {
            if (copy)
                begin_result(c, i);
            shuffle_record(c, i, &how->seed, (c->first_index + i) * how->copies + copy);
            if (c->ends_run || !pipeline_spill(c))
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
