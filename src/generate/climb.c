#include "generate/climb.h"

#include <stdlib.h>
#include <string.h>

#include "generate/dig.h"
#include "generate/finish.h"

enum {
    VARIANTS = 48, /* dug side by side in each round */
    ADDED_ORBITS = 2,
    PATIENCE = 1000, /* rounds without a gain before a grid is given up */
};

/* Adds orbits and queues them last, so that old givens get the first chance to go. */
static void prepare_variant(const recipe *wanted, const draft *parent, random_stream *random,
                            dig *d)
{
    const orbit_table *table = &wanted->orbits;
    nonet_dig_prepare(wanted, parent, random, d);
    const int filled = d->queue.length;
    nonet_orbits_enqueue(table, &parent->puzzle, false, random, &d->queue);
    const int length = filled + ADDED_ORBITS;
    if (length < d->queue.length)
        d->queue.length = (uint8_t)length;
    for (int i = filled; i < d->queue.length; i++) {
        const orbit *group = &table->orbits[d->queue.numbers[i]];
        orbit_copy(group, &d->draft.puzzle, &parent->solution);
        d->draft.givens += group->size;
    }
}

static int distance(const recipe *wanted, const draft *d)
{
    return abs(d->givens - wanted->givens);
}

/* A variant that is no worse replaces its parent, which lets the search drift along a plateau. */
static draft successor_of(const recipe *wanted, const draft *parent, const dig *digs)
{
    const draft *best = parent;
    for (const dig *d = digs; d < digs + VARIANTS; d++)
        if (distance(wanted, &d->draft) <= distance(wanted, best) &&
            memcmp(&d->draft.puzzle, &parent->puzzle, sizeof parent->puzzle) != 0)
            best = &d->draft;
    return *best;
}

static bool finish_any(task *t, const dig *digs, random_stream *random, nonet_grid *puzzle)
{
    for (const dig *d = digs; d < digs + VARIANTS; d++) {
        draft finished = d->draft;
        if (nonet_finish(t, &finished, random)) {
            *puzzle = finished.puzzle;
            return true;
        }
    }
    return false;
}

/* Starts from the best of some new grids, and gives that up when it stops improving. */
static bool climb_once(task *t, dig *digs, random_stream *random, nonet_grid *puzzle)
{
    const recipe *wanted = t->wanted;
    for (int i = 0; i < VARIANTS; i++)
        nonet_dig_prepare_random(wanted, random, &digs[i]);
    draft current = {.givens = 0}; /* further from the goal than any puzzle */
    for (int idle = 0; idle < PATIENCE && nonet_dig(t, digs, VARIANTS, 0); idle++) {
        if (finish_any(t, digs, random, puzzle))
            return true;
        const int before = distance(wanted, &current);
        current = successor_of(wanted, &current, digs);
        if (distance(wanted, &current) < before)
            idle = 0;
        for (int i = 0; i < VARIANTS; i++)
            prepare_variant(wanted, &current, random, &digs[i]);
    }
    return false;
}

bool nonet_climb(task *t, random_stream *random, nonet_grid *puzzle)
{
    dig *digs = nonet_task_resize(t, NULL, VARIANTS, sizeof *digs);
    bool found = false;
    while (!found && t->status == NONET_OK)
        found = climb_once(t, digs, random, puzzle);
    free(digs);
    return found;
}
