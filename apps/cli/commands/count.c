#include "pipeline.h"
#include "results.h"
#include "summary.h"
#include "verdicts.h"

enum { COUNT_CHUNK_SIZE = 512 };

static void count_chunk(chunk *c, void *context)
{
    const uint64_t limit = *(const uint64_t *)context;
    answers found;
    if (!solve_chunk(c, limit, false, &found))
        return;
    for (size_t i = 0; reach_puzzle(c, &i); i++) {
        uint64_t count = found.counts[i];
        if (c->summary) {
            summary_add_count(c->summary, count, limit);
        } else if (wants_rows(c)) {
            write_row(c, (value[]){record_value(c, i), text_value(verdict_name(count, limit)),
                                   number_value(count), bool_value(count == limit)});
        } else {
            write_value(c, number_value(count));
            write_line(c, count == limit ? "+" : "");
        }
        if (count == 0)
            note_clash(c, i);
    }
}

static exit_status run(int argc, char **argv)
{
    static const char *const columns[] = {"puzzle", "status", "count", "limit_reached", NULL};
    uint64_t limit = DEFAULT_SOLUTION_LIMIT;
    const flag flags[] = {
        {"limit", 0, "N", "stop counting at N (default 1000000)", .number = &limit, .least = 1},
        {0},
    };
    arguments args = arguments_parse(&count_command, TAKES_ALL | TAKES_SUMMARY, flags, argc, argv);
    job work = {.process = count_chunk,
                .context = &limit,
                .chunk_size = COUNT_CHUNK_SIZE,
                .may_be_slow = true,
                .columns = columns};
    return pipeline_run(&args, &work);
}

const command count_command = {
    .name = "count",
    .summary = "count the solutions of each puzzle",
    .description = "Prints the number of solutions of each puzzle, or 'N+' once the count\n"
                   "reaches the limit N.\n",
    .examples = "  nonet count grids.txt\n"
                "  nonet count --limit 100 --format json grids.txt\n",
    .run = run,
};
