#include "solve.h"

#include <nonet/backtrack.h>

#include "pipeline.h"
#include "results.h"
#include "verdicts.h"

static void solve_each(chunk *c, void *context)
{
    const uint64_t limit = *(const uint64_t *)context;
    answers found;
    if (!solve_chunk(c, limit, true, &found))
        return;
    for (size_t i = 0; reach_puzzle(c, &i); i++) {
        uint64_t count = found.counts[i];
        const uint8_t *solution = solution_of(c, i, &found);
        if (wants_rows(c))
            write_row(c, (value[]){record_value(c, i), text_value(verdict_name(count, limit)),
                                   solution_value(c, i, solution)});
        else if (solution)
            write_solution(c, i, solution);
        else
            write_word(c, "none");

        if (count > 1) {
            note_multiple(c, i);
        } else if (count == 0) {
            note_no_solution(c, i);
            chunk_raise_status(c, EXIT_NEGATIVE);
        }
    }
}

static exit_status solve_one_each(const arguments *args, bool prove_unique)
{
    static const char *const columns[] = {"puzzle", "status", "solution", NULL};
    uint64_t limit = prove_unique ? 2 : 1;
    job work = {.process = solve_each,
                .context = &limit,
                .chunk_size = SOLVER_CHUNK_SIZE,
                .columns = columns};
    return pipeline_run(args, &work);
}

static exit_status run(int argc, char **argv)
{
    enum { FAST, BACKTRACK };
    static const char *const methods[] = {"fast", "backtrack", NULL};
    int method = FAST;
    bool first = false;
    bool all = false;
    bool limit_given = false;
    uint64_t limit = DEFAULT_SOLUTION_LIMIT;
    bool step_limit_given = false;
    uint64_t step_limit = NONET_DEFAULT_STEP_LIMIT;
    const flag flags[] = {
        {"first", 0, NULL, "stop at a solution, without looking for another", .on = &first},
        {"all", 0, NULL, "list the solutions; a blank line ends each list", .on = &all},
        {"limit", 0, "N", "with --all, list at most N (default 1000000)", .number = &limit,
         .least = 1, .given = &limit_given},
        {"method", 0, "METHOD",
         "fast (the default), or backtrack: the textbook algorithm,\n"
         "whose steps the grid, json and csv formats report",
         .choice = &method, .choices = methods},
        {"step-limit", 0, "N",
         "with backtrack, turn the grid and restart after N steps\n"
         "(default 1000000; 0 for never)",
         .number = &step_limit, .given = &step_limit_given},
        {0},
    };
    arguments args = arguments_parse(&solve_command, TAKES_ALL, flags, argc, argv);
    if (first && all)
        usage_error(&solve_command, "--first and --all exclude each other");
    if (limit_given && !all)
        usage_error(&solve_command, "--limit goes with --all");
    if (step_limit_given && method != BACKTRACK)
        usage_error(&solve_command, "--step-limit goes with --method backtrack");
    if (all && method == BACKTRACK)
        usage_error(&solve_command, "--all and --method backtrack exclude each other");
    if (method == BACKTRACK)
        return solve_by_backtracking(&args, step_limit);
    return all ? solve_all(&args, limit) : solve_one_each(&args, !first);
}

const command solve_command = {
    .name = "solve",
    .summary = "solve each puzzle",
    .description = "Prints the solution of each puzzle, or 'none', and warns if there are more.\n"
                   "The exit status is 1 if a puzzle has no solution.\n",
    .examples =
        "  nonet solve "
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79\n"
        "  nonet solve puzzles.txt -o solutions.txt\n"
        "  nonet solve --all --limit 10 --format grid ambiguous.txt\n",
    .run = run,
};
