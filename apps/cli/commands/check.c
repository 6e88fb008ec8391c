#include "pipeline.h"
#include "results.h"
#include "summary.h"
#include "verdicts.h"

static void check_chunk(chunk *c, void *context)
{
    (void)context;
    answers found;
    if (!solve_chunk(c, 2, false, &found))
        return;
    for (size_t i = 0; reach_puzzle(c, &i); i++) {
        const char *verdict = verdict_name(found.counts[i], 2);
        if (c->summary)
            summary_add_status(c->summary, found.counts[i], 2);
        else if (wants_rows(c))
            write_row(c, (value[]){record_value(c, i), text_value(verdict)});
        else
            write_line(c, verdict);
        if (found.counts[i] == 0)
            note_clash(c, i);
        if (found.counts[i] != 1)
            chunk_raise_status(c, EXIT_NEGATIVE);
    }
}

static exit_status run(int argc, char **argv)
{
    static const char *const columns[] = {"puzzle", "status", NULL};
    arguments args = arguments_parse(&check_command, TAKES_ALL | TAKES_SUMMARY, NULL, argc, argv);
    job work = {.process = check_chunk, .chunk_size = SOLVER_CHUNK_SIZE, .columns = columns};
    return pipeline_run(&args, &work);
}

const command check_command = {
    .name = "check",
    .summary = "say whether each puzzle has one solution, several or none",
    .description = "Prints 'unique', 'multiple' or 'none' for each puzzle.\n"
                   "The exit status is 1 if any puzzle is not unique.\n",
    .examples = "  nonet check --summary puzzles.txt\n"
                "  nonet check --format csv puzzles.txt -o report.csv\n",
    .run = run,
};
