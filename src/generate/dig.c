#include "generate/dig.h"

#include <assert.h>

#include "generate/fill.h"

size_t nonet_drafts_solve(task *t, draft *drafts, size_t count)
{
    assert(count <= MAX_DIGS);
    nonet_grid grids[MAX_DIGS];
    uint64_t counts[MAX_DIGS];
    for (size_t i = 0; i < count; i++)
        grids[i] = drafts[i].puzzle;
    const solve_batch batch = {
        .puzzles = grids, .count = count, .limit = 2, .counts = counts, .solutions = grids};
    if (!nonet_task_solve(t, &batch))
        return 0;
    for (size_t i = 0; i < count; i++) {
        if (counts[i] != 1)
            return i;
        drafts[i].solution = grids[i];
        drafts[i].givens = nonet_grid_count_givens(&drafts[i].puzzle);
    }
    return count;
}

void nonet_dig_prepare(const recipe *wanted, const draft *start, random_stream *random, dig *d)
{
    d->draft = *start;
    d->queue = (orbit_queue){0};
    nonet_orbits_enqueue(&wanted->orbits, &start->puzzle, true, random, &d->queue);
}

void nonet_dig_prepare_random(const recipe *wanted, random_stream *random, dig *d)
{
    draft full = {.givens = NONET_CELLS};
    nonet_fill(random, &full.solution);
    full.puzzle = full.solution;
    nonet_dig_prepare(wanted, &full, random, d);
}

/* Returns whether singles alone would put the orbit back. */
static bool remove_orbit(dig *d, const orbit *group)
{
    bool forced = true;
    for (int i = 0; i < group->size; i++) {
        const int cell = group->cells[i];
        const int digit = d->draft.solution.cells[cell];
        d->draft.puzzle.cells[cell] = 0;
        nonet_census_toggle(&d->givens, cell, digit);
        forced &= nonet_census_forces(&d->givens, cell, digit);
    }
    d->draft.givens -= group->size;
    return forced;
}

static void restore_orbit(dig *d, const orbit *group)
{
    orbit_copy(group, &d->draft.puzzle, &d->draft.solution);
    for (int i = 0; i < group->size; i++)
        nonet_census_toggle(&d->givens, group->cells[i], d->draft.solution.cells[group->cells[i]]);
    d->draft.givens += group->size;
}

static bool plainly_ambiguous(const dig *d, const orbit *removed)
{
    for (int i = 0; i < removed->size; i++)
        if (nonet_lines_can_trade(&d->givens, &d->cycles, removed->cells[i]))
            return true;
    return false;
}

static const orbit *next_orbit(const orbit_table *table, dig *d, int floor)
{
    if (floor)
        return orbits_take(table, &d->queue, d->draft.givens - floor);
    orbit_queue *queue = &d->queue;
    return queue->next < queue->length ? &table->orbits[queue->numbers[queue->next++]] : NULL;
}

/* Digs until only the solver can tell whether a removal is sound, or to the end. */
static bool dig_to_question(const orbit_table *table, dig *d, int floor)
{
    while ((d->in_question = next_orbit(table, d, floor))) {
        if (remove_orbit(d, d->in_question))
            continue;
        if (!plainly_ambiguous(d, d->in_question))
            return true;
        restore_orbit(d, d->in_question);
    }
    return false;
}

/* A single given is needed if any solution differs from it, which is cheaper to ask than whether
 * there are two solutions. Either way, reaching the limit means that the orbit has to stay. */
static bool settle_questions(task *t, dig *const *digs, size_t count)
{
    nonet_grid puzzles[MAX_DIGS];
    digit_ban bans[MAX_DIGS];
    uint64_t counts[MAX_DIGS];
    for (size_t i = 0; i < count; i++) {
        const uint8_t cell = digs[i]->in_question->cells[0];
        puzzles[i] = digs[i]->draft.puzzle;
        bans[i] = (digit_ban){cell, digs[i]->draft.solution.cells[cell]};
    }
    const bool single_cells = t->wanted->orbits.full_size == 1;
    const solve_batch batch = {.puzzles = puzzles,
                               .bans = single_cells ? bans : NULL,
                               .count = count,
                               .limit = single_cells ? 1 : 2,
                               .counts = counts};
    if (!nonet_task_solve(t, &batch))
        return false;
    for (size_t i = 0; i < count; i++)
        if (counts[i] == batch.limit)
            restore_orbit(digs[i], digs[i]->in_question);
    return true;
}

bool nonet_dig(task *t, dig *digs, size_t count, int floor)
{
    assert(count <= MAX_DIGS);
    dig *active[MAX_DIGS];
    for (size_t i = 0; i < count; i++) {
        active[i] = &digs[i];
        nonet_census_take(&digs[i].givens, &digs[i].draft.puzzle, &digs[i].draft.solution);
        nonet_cycles_find(&digs[i].cycles, &digs[i].draft.solution);
    }
    while (count > 0) {
        size_t asking = 0;
        for (size_t i = 0; i < count; i++)
            if (dig_to_question(&t->wanted->orbits, active[i], floor))
                active[asking++] = active[i];
        count = asking;
        if (!settle_questions(t, active, count))
            return false;
    }
    return nonet_task_continues(t);
}
