#include <nonet/backtrack.h>

#include <stdlib.h>

#include "core/grid.h"
#include "core/houses.h"
#include "core/orientation.h"
#include "core/sized.h"

/* The grid itself never turns. Turning it changes only the order in which its cells are visited,
 * so there is nothing to map back. */
struct nonet_backtracker {
    nonet_backtrack_state state;
    uint64_t step_limit;
    uint64_t steps_in_orientation;
    uint8_t path[NONET_CELLS]; /* the empty cells, in the order of their visits */
    int path_length;
    int depth; /* how many of them hold a digit */
    nonet_digits in_row[9], in_column[9], in_box[9];
};

static void toggle_in_houses(nonet_backtracker *b, int cell, int digit)
{
    b->in_row[row_of(cell)] ^= digit_bit(digit);
    b->in_column[column_of(cell)] ^= digit_bit(digit);
    b->in_box[box_of(cell)] ^= digit_bit(digit);
}

static void write_digit(nonet_backtracker *b, int digit)
{
    int cell = b->path[b->depth++];
    b->state.grid.cells[cell] = (uint8_t)digit;
    toggle_in_houses(b, cell, digit);
}

/* Takes back the latest digit, and returns it. */
static int erase_digit(nonet_backtracker *b)
{
    int cell = b->path[--b->depth];
    int digit = b->state.grid.cells[cell];
    b->state.grid.cells[cell] = 0;
    toggle_in_houses(b, cell, digit);
    return digit;
}

/* The lowest digit above `above` that no peer of `cell` holds, or 0. */
static int next_legal_digit(const nonet_backtracker *b, int cell, int above)
{
    nonet_digits taken =
        b->in_row[row_of(cell)] | b->in_column[column_of(cell)] | b->in_box[box_of(cell)];
    unsigned legal = (ALL_DIGITS & ~taken) >> above;
    return legal ? above + 1 + __builtin_ctz(legal) : 0;
}

static void start_orientation(nonet_backtracker *b, nonet_orientation orientation)
{
    while (b->depth > 0)
        erase_digit(b);
    b->state.orientation = orientation;
    b->steps_in_orientation = 0;
    b->path_length = 0;
    for (int shown = 0; shown < NONET_CELLS; shown++) {
        int cell = cell_shown_at(orientation, shown);
        if (!b->state.grid.cells[cell])
            b->path[b->path_length++] = (uint8_t)cell;
    }
}

/* Backs up until a cell has a digit left to try, and returns it, or 0 if no cell has. */
static int find_next_digit(nonet_backtracker *b)
{
    int digit = next_legal_digit(b, b->path[b->depth], 0);
    while (!digit && b->depth > 0) {
        int tried = erase_digit(b);
        digit = next_legal_digit(b, b->path[b->depth], tried);
    }
    return digit;
}

/* Takes a step, or else restarts or ends the search. Backing up costs no steps, so a search that
 * is exhausted just as it reaches the limit still counts as exhausted. */
static void proceed(nonet_backtracker *b)
{
    int digit = find_next_digit(b);
    if (!digit) {
        b->state.phase = NONET_BACKTRACK_EXHAUSTED;
    } else if (b->steps_in_orientation < b->step_limit) {
        write_digit(b, digit);
        b->steps_in_orientation++;
        b->state.steps++;
        if (b->depth == b->path_length)
            b->state.phase = NONET_BACKTRACK_SOLVED;
    } else if (b->state.orientation == NONET_MIRRORED_OTHER_DIAGONAL) {
        b->state.phase = NONET_BACKTRACK_GAVE_UP;
    } else {
        start_orientation(b, b->state.orientation + 1);
    }
}

nonet_status nonet_backtracker_create(const nonet_grid *puzzle, uint64_t step_limit,
                                      nonet_backtracker **backtracker)
{
    if (!nonet_grids_well_formed(puzzle, 1) || !backtracker)
        return NONET_BAD_ARGUMENT;
    nonet_backtracker *b = malloc(sizeof *b);
    if (!b)
        return NONET_OUT_OF_MEMORY;
    *b = (nonet_backtracker){.state = NONET_BACKTRACK_STATE_INIT,
                             .step_limit = step_limit ? step_limit : UINT64_MAX};
    b->state.grid = *puzzle;
    for (int cell = 0; cell < NONET_CELLS; cell++)
        toggle_in_houses(b, cell, puzzle->cells[cell]);
    start_orientation(b, NONET_UPRIGHT);

    if (nonet_grid_find_clashes(puzzle, NULL, 0) > 0)
        b->state.phase = NONET_BACKTRACK_EXHAUSTED;
    else if (b->path_length == 0)
        b->state.phase = NONET_BACKTRACK_SOLVED;
    *backtracker = b;
    return NONET_OK;
}

nonet_status nonet_backtracker_advance(nonet_backtracker *backtracker, uint64_t steps,
                                       nonet_backtrack_state *state)
{
    if (!backtracker || !state)
        return NONET_BAD_ARGUMENT;
    nonet_backtrack_state *now = &backtracker->state;
    const uint64_t before = now->steps;
    while (now->phase == NONET_BACKTRACK_SEARCHING && now->steps - before < steps)
        proceed(backtracker);
    now->cell = backtracker->depth > 0 ? backtracker->path[backtracker->depth - 1] : -1;
    return nonet_sized_export(state, now, sizeof *now);
}

void nonet_backtracker_free(nonet_backtracker *backtracker)
{
    free(backtracker);
}
