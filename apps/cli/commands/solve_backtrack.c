#include "solve.h"

#include <inttypes.h>

#include <nonet/backtrack.h>
#include <nonet/solve.h>

#include "pipeline.h"
#include "results.h"
#include "verdicts.h"

enum {
    BACKTRACK_CHUNK_SIZE = 16,
    STEPS_BETWEEN_REPORTS = 1 << 20,
};

static nonet_status backtrack(const nonet_grid *puzzle, uint64_t step_limit,
                              const nonet_options *options, nonet_backtrack_state *state)
{
    nonet_backtracker *backtracker = NULL;
    nonet_status status = nonet_backtracker_create(puzzle, step_limit, &backtracker);
    while (status == NONET_OK && state->phase == NONET_BACKTRACK_SEARCHING) {
        status = options->progress(options->context)
                     ? nonet_backtracker_advance(backtracker, STEPS_BETWEEN_REPORTS, state)
                     : NONET_CANCELLED;
    }
    nonet_backtracker_free(backtracker);
    return status;
}

static bool solve_record(chunk *c, size_t index, uint64_t step_limit)
{
    static const note_kind abandoned = {"puzzles on which backtracking gave up"};
    const nonet_grid *puzzle = &c->grids[index];
    nonet_backtrack_state state = NONET_BACKTRACK_STATE_INIT;
    if (!chunk_succeeded(c, backtrack(puzzle, step_limit, c->options, &state)))
        return false;

    const bool gave_up = state.phase == NONET_BACKTRACK_GAVE_UP;
    bool solved = state.phase == NONET_BACKTRACK_SOLVED;
    if (gave_up) {
        nonet_status status = nonet_solve(puzzle, &state.grid, c->options);
        if (status != NONET_NO_SOLUTION && !chunk_succeeded(c, status))
            return false;
        solved = status == NONET_OK;
        chunk_note(c, index, &abandoned,
                   "backtracking gave up after %" PRIu64 " steps, so the fast solver answered",
                   state.steps);
    }

    if (wants_rows(c))
        write_row(c, (value[]){grid_value(puzzle), text_value(verdict_name(solved, 1)),
                               grid_value(solved ? &state.grid : NULL), number_value(state.steps),
                               number_value(state.orientation), bool_value(gave_up)});
    else if (solved)
        write_solution(c, index, state.grid.cells);
    else
        write_word(c, "none");
    if (c->format == FORMAT_GRID)
        chunk_printf(c, "# steps: %" PRIu64 ", restarts: %d\n\n", state.steps,
                     (int)state.orientation);

    if (!solved) {
        note_no_solution(c, index);
        chunk_raise_status(c, EXIT_NEGATIVE);
    }
    return true;
}

static void backtrack_chunk(chunk *c, void *context)
{
    const uint64_t step_limit = *(const uint64_t *)context;
    for (size_t i = 0; reach_puzzle(c, &i); i++)
        if (!solve_record(c, i, step_limit))
            return;
}

exit_status solve_by_backtracking(const arguments *args, uint64_t step_limit)
{
    static const char *const columns[] = {"puzzle",   "status",  "solution", "steps",
                                          "restarts", "gave_up", NULL};
    job work = {.process = backtrack_chunk,
                .context = &step_limit,
                .chunk_size = BACKTRACK_CHUNK_SIZE,
                .may_be_slow = true,
                .classic_only =
                    "the textbook backtracker knows only classic 9x9 Sudoku; leave out --method",
                .columns = columns};
    return pipeline_run(args, &work);
}
