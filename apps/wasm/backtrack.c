/* The plain backtracker, a slice at a time. */
#include <nonet/backtrack.h>

#include "export.h"
#include "reply.h"

static nonet_backtracker *backtracker;

EXPORT(void, backtrack_start, const char *cells)
{
    nonet_grid puzzle = grid_argument(cells);
    nonet_backtracker_free(backtracker);
    backtracker = NULL;
    require(nonet_backtracker_create(&puzzle, NONET_DEFAULT_STEP_LIMIT, &backtracker) == NONET_OK);
}

EXPORT(const char *, backtrack_advance, uint32_t steps)
{
    static const char *const phases[] = {[NONET_BACKTRACK_SEARCHING] = "searching",
                                         [NONET_BACKTRACK_SOLVED] = "solved",
                                         [NONET_BACKTRACK_EXHAUSTED] = "exhausted",
                                         [NONET_BACKTRACK_GAVE_UP] = "gaveUp"};
    nonet_backtrack_state state = NONET_BACKTRACK_STATE_INIT;
    require(nonet_backtracker_advance(backtracker, steps, &state) == NONET_OK);
    reply_start();
    reply_text("phase", phases[state.phase]);
    reply_number("restarts", state.orientation);
    reply_number("steps", (int64_t)state.steps);
    reply_grid("digits", &state.grid);
    if (state.cell >= 0)
        reply_number("cell", state.cell);
    return reply_finish();
}
