/* Take one given out of a puzzle, find every other given that makes it unique again, and dig each
 * result: now and then the exchange has made a further given redundant. Always go on from a puzzle
 * with the fewest givens, and among those from the most tightly constrained. Under a symmetry,
 * read "orbit" for "given". */
#include "generate/walk.h"

#include <stdlib.h>

#include <nonet/equivalence.h>

#include "generate/dig.h"
#include "generate/finish.h"
#include "generate/frontier.h"
#include "generate/stem.h"
#include "logic/sets.h"

enum {
    STARTING_GRIDS = 32,
    /* Looser stems are the majority, and yield a small part of the completions. */
    MOST_SLACK = 140,
    /* Many times what 17 givens usually take. */
    STEPS_BEFORE_RESTART = 1000,
    COST_OF_A_GIVEN = 1000, /* more than all the candidates of a grid */
};

typedef struct walk {
    task *task;
    random_stream *random;
    frontier frontier;
    nonet_grid parent;
    int parent_orbit; /* the next one to take out */
    stem stems[MAX_STEMS];
    draft children[MAX_DIGS];
    size_t child_count;
    dig digs[MAX_DIGS];
    nonet_grid *result;
    bool arrived;
} walk;

/* An exchange often gives the same puzzle in disguise, which would send the walk in circles. */
static bool is_essentially_new(walk *w, const nonet_grid *puzzle)
{
    nonet_grid canonical;
    nonet_canon(puzzle, &canonical);
    return nonet_frontier_first_sight(&w->frontier, &canonical);
}

/* Lower for fewer givens, and then for fewer digits that the givens leave open. */
static int cost_of(const draft *d)
{
    census givens;
    nonet_census_take(&givens, &d->puzzle, &d->solution);
    int cost = d->givens * COST_OF_A_GIVEN;
    for (int cell = 0; cell < NONET_CELLS; cell++)
        if (!d->puzzle.cells[cell])
            cost += count_of(nonet_census_candidates(&givens, cell));
    return cost;
}

/* A puzzle with too few givens is not followed up, since a walk never gains any. */
static void consider(walk *w, const draft *d)
{
    draft finished = *d;
    if (!w->arrived && nonet_finish(w->task, &finished, w->random)) {
        *w->result = finished.puzzle;
        w->arrived = true;
    } else if (d->givens >= w->task->wanted->givens) {
        nonet_frontier_push(&w->frontier, &d->puzzle, cost_of(d));
    }
}

static void start_from_random_grids(walk *w)
{
    for (int i = 0; i < STARTING_GRIDS; i++)
        nonet_dig_prepare_random(w->task->wanted, w->random, &w->digs[i]);
    if (nonet_dig(w->task, w->digs, STARTING_GRIDS, 0))
        for (int i = 0; i < STARTING_GRIDS; i++)
            consider(w, &w->digs[i].draft);
}

static void dig_children(walk *w)
{
    const size_t count = w->child_count;
    w->child_count = 0;
    if (nonet_drafts_solve(w->task, w->children, count) < count)
        return;
    for (size_t i = 0; i < count; i++)
        nonet_dig_prepare(w->task->wanted, &w->children[i], w->random, &w->digs[i]);
    if (!nonet_dig(w->task, w->digs, count, 0))
        return;
    for (size_t i = 0; i < count; i++) {
        const draft *dug = &w->digs[i].draft;
        if (dug->givens == w->children[i].givens || is_essentially_new(w, &dug->puzzle))
            consider(w, dug);
    }
}

static void adopt_child(const nonet_grid *puzzle, void *context)
{
    walk *w = context;
    if (!is_essentially_new(w, puzzle))
        return;
    w->children[w->child_count++].puzzle = *puzzle;
    if (w->child_count == MAX_DIGS)
        dig_children(w);
}

/* The next filled orbit of the puzzle in hand, or of the next puzzle; NULL if there are no more. */
static const orbit *next_removal(walk *w)
{
    const orbit_table *table = &w->task->wanted->orbits;
    for (;; w->parent_orbit = 0) {
        while (w->parent_orbit < table->count) {
            const orbit *group = &table->orbits[w->parent_orbit++];
            if (w->parent.cells[group->cells[0]])
                return group;
        }
        if (!nonet_frontier_pop(&w->frontier, &w->parent))
            return NULL;
    }
}

static size_t gather_stems(walk *w)
{
    size_t count = 0;
    for (const orbit *removed; count < MAX_STEMS && (removed = next_removal(w));) {
        stem *s = &w->stems[count];
        if (nonet_stem_cut(s, &w->parent, removed) <= MOST_SLACK &&
            nonet_frontier_first_sight(&w->frontier, &s->grid))
            count++;
    }
    return count;
}

static void take_step(walk *w)
{
    const size_t count = gather_stems(w);
    if (count == 0)
        start_from_random_grids(w);
    else if (w->task->wanted->symmetry == NONET_SYMMETRY_NONE)
        nonet_complete_by_cell(w->task, w->stems, count, adopt_child, w);
    else
        nonet_complete_by_orbit(w->task, w->stems, count, adopt_child, w);
    dig_children(w);
}

bool nonet_walk(task *t, random_stream *random, nonet_grid *puzzle)
{
    walk *w = nonet_task_resize(t, NULL, 1, sizeof *w);
    if (!w)
        return false;
    w->task = t;
    w->random = random;
    w->child_count = 0;
    w->result = puzzle;
    w->arrived = false;
    for (int step = 0; !w->arrived && t->status == NONET_OK;
         step = (step + 1) % STEPS_BEFORE_RESTART) {
        if (step == 0) {
            nonet_frontier_clear(&w->frontier);
            w->parent_orbit = t->wanted->orbits.count;
        }
        take_step(w);
    }
    const bool arrived = w->arrived;
    free(w);
    return arrived;
}
