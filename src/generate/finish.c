#include "generate/finish.h"

#include "logic/rate.h"
#include "logic/techniques/finders.h"

static bool rate(task *t, const nonet_grid *puzzle, int ceiling, nonet_rating *rating)
{
    *rating = (nonet_rating)NONET_RATING_INIT;
    if (nonet_task_continues(t))
        t->status = nonet_rate_without_nesting(puzzle, ceiling, rating, &t->options);
    return t->status == NONET_OK;
}

bool nonet_hard_enough(task *t, const nonet_grid *puzzle)
{
    const int least = t->wanted->min_rating;
    nonet_rating rating;
    return least == 0 || (rate(t, puzzle, least - 1, &rating) && rating.er >= least);
}

/* A rating of 2.3 is no proof of this, since the scale puts some harder steps below it. */
static bool yields_to_singles(const nonet_grid *puzzle)
{
    position p;
    nonet_position_init(&p, puzzle);
    nonet_place_singles(&p, NAKED_SINGLE_RATING);
    return !p.empty;
}

rating_fit nonet_rating_fit(task *t, const nonet_grid *puzzle)
{
    const recipe *wanted = t->wanted;
    if (wanted->max_rating == NONET_NO_CEILING)
        return nonet_hard_enough(t, puzzle) ? RATING_FITS : RATING_TOO_LOW;
    nonet_rating rating;
    if (!rate(t, puzzle, wanted->max_rating, &rating) || rating.er < wanted->min_rating)
        return RATING_TOO_LOW;
    if (rating.lower_bound || rating.er > wanted->max_rating ||
        (wanted->technique && rating.technique != wanted->technique) ||
        (wanted->singles_only && !yields_to_singles(puzzle)))
        return RATING_TOO_HIGH;
    return RATING_FITS;
}

bool nonet_count_within_reach(const recipe *wanted, const draft *d)
{
    if (wanted->givens == 0 || wanted->givens == d->givens)
        return true;
    const orbit_table *table = &wanted->orbits;
    int lone_cells = 0;
    for (int i = 0; i < table->count; i++)
        if (is_lone(table, &table->orbits[i]))
            lone_cells += !d->puzzle.cells[table->orbits[i].cells[0]];
    return !wanted->minimal && orbits_add_up(table, wanted->givens - d->givens, lone_cells);
}

/* Passes over the orbits that would make the puzzle too easy. */
static bool add_givens(task *t, draft *d, random_stream *random)
{
    const recipe *wanted = t->wanted;
    orbit_queue empty = {0};
    nonet_orbits_enqueue(&wanted->orbits, &d->puzzle, false, random, &empty);
    const orbit *group;
    while ((group = orbits_take(&wanted->orbits, &empty, wanted->givens - d->givens))) {
        orbit_copy(group, &d->puzzle, &d->solution);
        if (nonet_hard_enough(t, &d->puzzle))
            d->givens += group->size;
        else
            orbit_clear(group, &d->puzzle);
    }
    return d->givens == wanted->givens;
}

bool nonet_finish(task *t, draft *d, random_stream *random)
{
    if (!nonet_count_within_reach(t->wanted, d))
        return false;
    if (d->givens < t->wanted->givens &&
        !(nonet_hard_enough(t, &d->puzzle) && add_givens(t, d, random)))
        return false;
    return nonet_rating_fit(t, &d->puzzle) == RATING_FITS;
}
