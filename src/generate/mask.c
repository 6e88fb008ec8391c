/* Start from random grids seen through the mask, which have many solutions. Always go on from the
 * filling that has the fewest, by trying every other digit in each of its cells. */
#include "generate/mask.h"

#include <stdlib.h>

#include "generate/dig.h"
#include "generate/fill.h"
#include "generate/finish.h"
#include "generate/frontier.h"
#include "logic/position.h"

enum {
    STARTING_GRIDS = 16,
    MOST_COUNTED = 500, /* beyond it, fillings are compared by their candidates */
    STEPS_BEFORE_RESTART = 400,
    MOST_FILLINGS = 8 * NONET_CELLS,
};

typedef struct fitting {
    task *task;
    random_stream *random;
    frontier frontier;
    nonet_grid fillings[MOST_FILLINGS];
    uint64_t counts[MOST_FILLINGS];
    size_t filling_count;
} fitting;

static void propose(fitting *f, const nonet_grid *filling)
{
    if (nonet_frontier_first_sight(&f->frontier, filling))
        f->fillings[f->filling_count++] = *filling;
}

static void propose_random_grids(fitting *f)
{
    for (int i = 0; i < STARTING_GRIDS; i++) {
        nonet_grid grid;
        nonet_fill(f->random, &grid);
        for (int cell = 0; cell < NONET_CELLS; cell++)
            grid.cells[cell] *= f->task->wanted->mask[cell] != 0;
        propose(f, &grid);
    }
}

static void propose_neighbours(fitting *f, const nonet_grid *parent)
{
    position p;
    nonet_position_init(&p, parent);
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        nonet_grid child = *parent;
        nonet_digits others = parent->cells[cell] ? ALL_DIGITS : 0;
        for (house_kind kind = ROW; kind < HOUSE_KINDS; kind++)
            others &= p.missing[nonet_addresses[cell].house[kind]];
        for (child.cells[cell] = 1; child.cells[cell] <= 9; child.cells[cell]++)
            if (others & digit_bit(child.cells[cell]))
                propose(f, &child);
    }
}

static int count_candidates(const nonet_grid *filling)
{
    position p;
    nonet_position_init(&p, filling);
    int count = 0;
    for (int cell = 0; cell < NONET_CELLS; cell++)
        count += count_of(p.candidates[cell]);
    return count;
}

static bool is_as_wanted(fitting *f, const nonet_grid *puzzle)
{
    const recipe *wanted = f->task->wanted;
    if (nonet_rating_fit(f->task, puzzle) != RATING_FITS)
        return false;
    if (!wanted->minimal)
        return true;
    draft whole = {.puzzle = *puzzle};
    if (!nonet_drafts_solve(f->task, &whole, 1))
        return false;
    dig test;
    nonet_dig_prepare(wanted, &whole, f->random, &test);
    return nonet_dig(f->task, &test, 1, 0) && test.draft.givens == whole.givens;
}

/* Counts the solutions of the proposed fillings, and forgets those that reach the `limit`, unless
 * that is the highest. Returns one that is a puzzle as wanted, or NULL. */
static const nonet_grid *judge_fillings(fitting *f, int limit)
{
    const solve_batch batch = {.puzzles = f->fillings,
                               .count = f->filling_count,
                               .limit = (uint64_t)(limit < MOST_COUNTED ? limit : MOST_COUNTED),
                               .counts = f->counts};
    f->filling_count = 0;
    if (!nonet_task_solve(f->task, &batch))
        return NULL;
    for (size_t i = 0; i < batch.count; i++) {
        const nonet_grid *filling = &f->fillings[i];
        const int count = (int)f->counts[i];
        if (count == 1 && is_as_wanted(f, filling))
            return filling;
        if (count == MOST_COUNTED)
            nonet_frontier_push(&f->frontier, filling, count + count_candidates(filling));
        else if (count > 0 && count < limit)
            nonet_frontier_push(&f->frontier, filling, count);
    }
    return NULL;
}

static const nonet_grid *take_step(fitting *f)
{
    nonet_grid parent;
    const int cost = f->frontier.count ? f->frontier.heap[0].cost : MOST_COUNTED;
    if (nonet_frontier_pop(&f->frontier, &parent))
        propose_neighbours(f, &parent);
    else
        propose_random_grids(f);
    return judge_fillings(f, 2 * cost + 8);
}

bool nonet_fit_mask(task *t, random_stream *random, nonet_grid *puzzle)
{
    fitting *f = nonet_task_resize(t, NULL, 1, sizeof *f);
    if (!f)
        return false;
    f->task = t;
    f->random = random;
    f->filling_count = 0;
    const nonet_grid *found = NULL;
    for (int step = 0; !found && nonet_task_continues(t);
         step = (step + 1) % STEPS_BEFORE_RESTART) {
        if (step == 0)
            nonet_frontier_clear(&f->frontier);
        found = take_step(f);
    }
    if (found)
        *puzzle = *found;
    free(f);
    return t->status == NONET_OK;
}
