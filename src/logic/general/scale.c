/* The order in which the general techniques are tried, which is also the scale of levels. */
#include <limits.h>

#include "logic/general/finders.h"

typedef struct rung {
    nonet_level level;
    int size; /* of the patterns sought, as finders.h says */
    general_finder_fn *find;
} rung;

/* docs/variant-hints.md has this table in words. */
static const rung ladder[] = {
    {NONET_LEVEL_BEGINNER, 1, nonet_general_hidden_singles},
    {NONET_LEVEL_BEGINNER, 1, nonet_general_last_cells},
    {NONET_LEVEL_BEGINNER, ANY_SIZE, nonet_general_hidden_singles},

    {NONET_LEVEL_EASY, 1, nonet_general_naked_singles},
    {NONET_LEVEL_EASY, 1, nonet_general_innies_and_outies},
    {NONET_LEVEL_EASY, ANY_SIZE, nonet_general_clues},
    {NONET_LEVEL_EASY, 1, nonet_general_pairs},
    {NONET_LEVEL_EASY, 3, nonet_general_constraints},

    {NONET_LEVEL_MEDIUM, 1, nonet_general_locked_candidates},
    {NONET_LEVEL_MEDIUM, 2, nonet_general_naked_subsets},
    {NONET_LEVEL_MEDIUM, 2, nonet_general_pairs},
    {NONET_LEVEL_MEDIUM, 4, nonet_general_needed_digits},
    {NONET_LEVEL_MEDIUM, 2, nonet_general_hidden_subsets},
    {NONET_LEVEL_MEDIUM, 5, nonet_general_constraints},
    {NONET_LEVEL_MEDIUM, 2, nonet_general_innies_and_outies},
    {NONET_LEVEL_MEDIUM, 3, nonet_general_leftovers},
    {NONET_LEVEL_MEDIUM, 3, nonet_general_naked_subsets},

    {NONET_LEVEL_HARD, ANY_SIZE, nonet_general_constraints},
    {NONET_LEVEL_HARD, ANY_SIZE, nonet_general_needed_digits},
    {NONET_LEVEL_HARD, 2, nonet_general_fish},
    {NONET_LEVEL_HARD, 3, nonet_general_hidden_subsets},
    {NONET_LEVEL_HARD, 4, nonet_general_innies_and_outies},
    {NONET_LEVEL_HARD, 6, nonet_general_leftovers},
    {NONET_LEVEL_HARD, 2, nonet_general_turbot_fish},
    {NONET_LEVEL_HARD, 2, nonet_general_wings},
    {NONET_LEVEL_HARD, 3, nonet_general_fish},
    {NONET_LEVEL_HARD, 3, nonet_general_wings},
    {NONET_LEVEL_HARD, 4, nonet_general_naked_subsets},
    {NONET_LEVEL_HARD, 4, nonet_general_hidden_subsets},
    {NONET_LEVEL_HARD, 4, nonet_general_fish},
    {NONET_LEVEL_HARD, 0, nonet_general_chains},

    {NONET_LEVEL_EXPERT, 1, nonet_general_chains},

    {NONET_LEVEL_EXTREME, 2, nonet_general_chains},
};

enum { RUNG_COUNT = sizeof ladder / sizeof *ladder };

static void run_finder(reasoner *r, const rung *at, int since)
{
    r->level = at->level;
    r->since = since;
    at->find(r, at->size);
}

/* Hints. */

enum { PATIENCE_FOR_HINTS = 8000, COST_OF_RUNG = 256, COST_OF_CANDIDATE = 8 * COST_OF_RUNG };

typedef struct choice {
    deduction *best;
    int cost;
    int handicap; /* of the finder that runs */
} choice;

/* Low for what brings a cell near to its digit, and for a pattern of few cells. */
static int cost_of(const reasoner *r, const deduction *d)
{
    int fewest = d->placed_digit ? 0 : NONET_MAX_SIDE;
    int removed = 0;
    for (const removal *lost = d->removals; lost < d->removals + d->removal_count; lost++) {
        int left = bit_count(r->position.candidates[lost->cell] & ~lost->digits);
        fewest = left < fewest ? left : fewest;
        removed += bit_count(lost->digits);
    }
    return COST_OF_CANDIDATE * fewest + 4 * (wide_count(&d->cells) + d->groups.count) - removed;
}

static bool keep_cheapest(reasoner *r, const deduction *found)
{
    choice *chosen = r->context;
    int cost = cost_of(r, found) + chosen->handicap;
    if (cost < chosen->cost) {
        *chosen->best = *found;
        chosen->cost = cost;
    }
    return true;
}

/* Easy removals are so many that most lead nowhere, so their finders compete with each other. */
bool nonet_reasoner_next(reasoner *r, deduction *found)
{
    choice chosen = {found, INT_MAX, 0};
    r->visit = keep_cheapest;
    r->patience = PATIENCE_FOR_HINTS;
    r->context = &chosen;
    for (int i = 0; i < RUNG_COUNT && r->status == NONET_OK; i++) {
        bool has_found = chosen.cost < INT_MAX;
        if (has_found && (found->placed_digit || ladder[i].level != NONET_LEVEL_EASY))
            break;
        chosen.handicap += has_found ? COST_OF_RUNG : 0;
        run_finder(r, &ladder[i], 0);
    }
    r->context = NULL;
    return chosen.cost < INT_MAX && r->status == NONET_OK;
}

/* Ratings. A deduction hardly ever spoils another, so the order within a level does not matter, and
 * each finder's deductions are applied as they come. */

static bool apply_at_once(reasoner *r, const deduction *found)
{
    const char **first_name = r->context;
    if (!*first_name)
        *first_name = nonet_deduction_name(found);
    nonet_reasoner_apply(r, found);
    return true;
}

nonet_status nonet_reasoner_rate(reasoner *r, nonet_level ceiling, general_rating *rating)
{
    uint16_t ran_at[RUNG_COUNT] = {0};
    const char *names[RUNG_COUNT] = {NULL};
    int next = 0;
    r->visit = apply_at_once;
    r->patience = 0;
    while (r->position.empty_count && r->status == NONET_OK && next < RUNG_COUNT &&
           ladder[next].level <= ceiling) {
        int since = ran_at[next];
        ran_at[next] = r->position.clock;
        r->context = (void *)&names[next];
        run_finder(r, &ladder[next], since);
        next = r->position.clock == ran_at[next] ? next + 1 : 0;
    }
    r->context = NULL;

    *rating = (general_rating){NONET_LEVEL_BEGINNER, !r->position.empty_count, "already solved"};
    for (int i = 0; i < RUNG_COUNT; i++)
        if (names[i])
            *rating = (general_rating){ladder[i].level, rating->is_solved, names[i]};
    if (!rating->is_solved) {
        rating->level = next < RUNG_COUNT ? ladder[next].level : NONET_LEVEL_EXTREME;
        rating->technique = next < RUNG_COUNT ? "above the ceiling" : "trial";
    }
    return r->status;
}
