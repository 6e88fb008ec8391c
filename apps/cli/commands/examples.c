#include <nonet/examples.h>

#include "pipeline.h"
#include "results.h"

static size_t count_examples(void)
{
    size_t count = 0;
    while (nonet_example(count, NULL))
        count++;
    return count;
}

static bool add_examples(chunk *c, void *context)
{
    (void)context;
    nonet_grid puzzle;
    while (nonet_example(c->count, &puzzle))
        chunk_add_puzzle(c, "examples", 0, &puzzle);
    return false;
}

static void write_examples(chunk *c, void *context)
{
    (void)context;
    for (size_t i = 0; i < c->count; i++) {
        if (wants_rows(c))
            write_row(c, (value[]){grid_value(&c->grids[i]), text_value(nonet_example(i, NULL))});
        else
            write_grid(c, &c->grids[i]);
    }
}

static exit_status run(int argc, char **argv)
{
    static const char *const columns[] = {"puzzle", "name", NULL};
    arguments args =
        arguments_parse(&examples_command, TAKES_OUTPUT | TAKES_FORMAT, NULL, argc, argv);
    job work = {.process = write_examples,
                .fill = add_examples,
                .chunk_size = count_examples(),
                .columns = columns};
    return pipeline_run(&args, &work);
}

const command examples_command = {
    .name = "examples",
    .summary = "print four example puzzles",
    .description = "Prints two puzzles that are famously hard for people, and two that were built\n"
                   "to defeat backtracking. JSON and CSV give their names.\n",
    .examples = "  nonet examples | nonet solve --method backtrack --format json\n"
                "  nonet examples --format csv\n",
    .run = run,
};
