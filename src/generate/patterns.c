#include "generate/patterns.h"

#include <stdlib.h>

#include "generate/dig.h"
#include "generate/stock.h"

static pattern widened_to_symmetry(const orbit_table *table, const draft *stored)
{
    pattern p = {.draft = *stored};
    for (const orbit *group = table->orbits; group < table->orbits + table->count; group++)
        for (int i = 0; i < group->size; i++)
            if (stored->puzzle.cells[group->cells[i]])
                orbit_copy(group, &p.draft.puzzle, &stored->solution);
    p.draft.givens = nonet_grid_count_givens(&p.draft.puzzle);
    p.widened = p.draft.givens != stored->givens;
    return p;
}

/* Returns how many patterns come before the first improper one. */
static size_t solve_patterns(task *t, pattern *patterns, size_t count)
{
    draft drafts[MAX_DIGS];
    for (size_t i = 0; i < count; i++)
        drafts[i].puzzle = patterns[i].draft.puzzle;
    const size_t proper = nonet_drafts_solve(t, drafts, count);
    for (size_t i = 0; i < proper; i++)
        patterns[i] = widened_to_symmetry(&t->wanted->orbits, &drafts[i]);
    if (proper < count && t->status == NONET_OK)
        t->status = NONET_IMPOSSIBLE;
    return proper;
}

static void test_minimality(task *t, pattern *patterns, size_t count)
{
    dig *digs = nonet_task_resize(t, NULL, count, sizeof *digs);
    if (!digs)
        return;
    random_stream any_order = {0};
    for (size_t i = 0; i < count; i++)
        nonet_dig_prepare(t->wanted, &patterns[i].draft, &any_order, &digs[i]);
    nonet_dig(t, digs, count, 0);
    for (size_t i = 0; i < count; i++)
        patterns[i].minimal = digs[i].draft.givens == patterns[i].draft.givens;
    free(digs);
}

bool nonet_catalogue_load(task *t, const nonet_grid *puzzles, size_t count, catalogue *loaded,
                          size_t *improper)
{
    loaded->count = puzzles ? count : nonet_stock_size();
    loaded->patterns = nonet_task_resize(t, NULL, loaded->count, sizeof *loaded->patterns);
    if (!loaded->patterns)
        return false;
    for (size_t i = 0; i < loaded->count; i++)
        loaded->patterns[i] =
            (pattern){.draft.puzzle = puzzles ? puzzles[i] : nonet_stock_puzzle(i)};

    for (size_t first = 0; first < loaded->count && nonet_task_continues(t); first += MAX_DIGS) {
        pattern *part = &loaded->patterns[first];
        const size_t size = loaded->count - first < MAX_DIGS ? loaded->count - first : MAX_DIGS;
        *improper = first + solve_patterns(t, part, size);
        if (t->wanted->minimal)
            test_minimality(t, part, size);
        for (pattern *p = part; p < part + size; p++)
            p->rating = nonet_rating_fit(t, &p->draft.puzzle);
    }
    return t->status == NONET_OK;
}

static bool serves_as_it_is(const pattern *p, const recipe *wanted)
{
    const bool count_fits = wanted->givens ? p->draft.givens == wanted->givens
                                           : !p->widened && p->draft.givens <= NONET_MOST_GIVENS;
    return count_fits && p->rating == RATING_FITS && (p->minimal || !wanted->minimal);
}

static bool serves_with_more_givens(const pattern *p, const recipe *wanted)
{
    return p->draft.givens < wanted->givens && p->rating != RATING_TOO_LOW &&
           nonet_count_within_reach(wanted, &p->draft);
}

typedef bool pattern_test(const pattern *p, const recipe *wanted);

static bool any_pattern(const catalogue *loaded, pattern_test *passes, const recipe *wanted)
{
    for (size_t i = 0; i < loaded->count; i++)
        if (passes(&loaded->patterns[i], wanted))
            return true;
    return false;
}

bool nonet_catalogue_serves(const catalogue *loaded, const recipe *wanted)
{
    return any_pattern(loaded, serves_as_it_is, wanted) ||
           any_pattern(loaded, serves_with_more_givens, wanted);
}

void nonet_catalogue_narrow(catalogue *loaded, const recipe *wanted)
{
    loaded->fit_as_they_are = any_pattern(loaded, serves_as_it_is, wanted);
    pattern_test *passes = loaded->fit_as_they_are ? serves_as_it_is : serves_with_more_givens;
    random_stream random = {wanted->seed};
    size_t kept = 0;
    for (size_t i = 0; i < loaded->count; i++) {
        const pattern next = loaded->patterns[i];
        if (!passes(&next, wanted))
            continue;
        const size_t place = random_next(&random) % (kept + 1);
        loaded->patterns[kept++] = loaded->patterns[place];
        loaded->patterns[place] = next;
    }
    loaded->count = kept;
}

/* The rating is checked after disguising, which can change it. A pattern that fitted before
 * will fit under some disguise, but one that must gain givens may never. */
bool nonet_disguise(task *t, const catalogue *narrowed, uint64_t index, random_stream *random,
                    nonet_grid *puzzle)
{
    do {
        const draft *original = &narrowed->patterns[index % narrowed->count].draft;
        const transform change = nonet_orbits_random_transform(t->wanted->symmetry, random);
        draft d = {nonet_transform_apply(&change, &original->puzzle),
                   nonet_transform_apply(&change, &original->solution), original->givens};
        if (nonet_finish(t, &d, random)) {
            *puzzle = d.puzzle;
            return true;
        }
        if (!narrowed->fit_as_they_are)
            index = random_next(random);
    } while (nonet_task_continues(t));
    return false;
}
