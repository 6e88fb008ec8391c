/* The search: guess where the recent conflicts were, learn from each, and restart now and then. */
#include <string.h>

#include "solve/general/state.h"

enum {
    MAX_BLOCKED = 8,
    MAX_CLAUSE_LIMIT = 100000,
    MAX_LITERALS = 3 << 20,
};

static void guess(solver *s, literal l, bool is_last)
{
    s->guesses++;
    s->levels[++s->level] = (level){l, s->trail_size, is_last};
    narrow(s, l.variable, l.values, (reason){BY_GUESS, 0, 0});
}

static int choose_variable(const solver *s)
{
    int best = NO_VARIABLE;
    float most = -1;
    static const float weight[4][33] = {
        {0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
         1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1},
        {0,   0,   1 / 2., 1 / 3., 1 / 4., 1 / 5., 1 / 6., 1 / 7., 1 / 8., 1 / 9., .1,
         .09, .08, .08,    .07,    .07,    .06,    .06,    .05,    .05,    .05,    .05,
         .04, .04, .04,    .04,    .04,    .03,    .03,    .03,    .03,    .03,    .03},
        {0,  0,  1,  .63, .5, .43, .39, .36, .33, .31, .3, .29, .28, .27, .26, .25, .25,
         .2, .2, .2, .2,  .2, .2,  .2,  .2,  .2,  .2,  .2, .2,  .2,  .2,  .2,  .2},
        {0,    0,    1 / 4., 1 / 9., 1 / 16., 1 / 25., 1 / 36., 1 / 49., 1 / 64., 1 / 81., .01,
         .009, .008, .008,   .007,   .007,    .006,    .006,    .005,    .005,    .005,    .005,
         .004, .004, .004,   .004,   .004,    .003,    .003,    .003,    .003,    .003,    .003}};
    const float *w = weight[(int)1];
    float aux = 1;
    most = 0;
    for (int v = 0; v < s->model->variable_count; v++) {
        mask domain = s->domains[v];
        float score = s->activity[v] * w[size_of(domain)] * (v >= s->model->cell_count ? aux : 1);
        if (score > most) {
            most = score;
            best = v;
        }
    }
    return best;
}

static mask choose_values(solver *s, int variable)
{
    mask domain = s->domains[variable];
    if (s->random) {
        for (uint32_t i = random_below(s->random, (uint32_t)size_of(domain)); i > 0; i--)
            domain &= domain - 1;
        return lowest_bit(domain);
    }
    int mode = 0;
    if (mode == 1)
        return lower_half(domain);
    if (mode == 2) {
        mask h = lower_half(domain);
        return s->preferred[variable] & domain & ~h ? domain & ~h : h;
    }
    if (mode == 3)
        return lowest_bit(domain);
    if (mode >= 4) {
        if (mode == 6 && domain & s->preferred[variable])
            return s->preferred[variable];
        int best = lowest(domain);
        for (mask x = domain; x; x &= x - 1)
            if (mode == 5 ? s->value_activity[32 * variable + lowest(x)] <
                                s->value_activity[32 * variable + best]
                          : s->value_activity[32 * variable + lowest(x)] >
                                s->value_activity[32 * variable + best])
                best = lowest(x);
        return mode == 7 ? domain & ~(1U << best) : 1U << best;
    }
    return domain & s->preferred[variable] ? s->preferred[variable] : lowest_bit(domain);
}

/* All below the present level has been searched: takes the other side of the latest guess that has
 * one. No jump or restart may undo that, or solutions would be found twice (Gebser and others). */
static void take_next_branch(solver *s)
{
    int open = s->level;
    while (open > 0 && s->levels[open].is_last)
        open--;
    if (!open) {
        s->exhausted = true;
        s->refuted |= !s->level;
        return;
    }
    literal tried = s->levels[open].guess;
    nonet_solver_backtrack(s, open - 1);
    guess(s, (literal){tried.variable, ~tried.values}, true);
    s->floor = open;
}

/* Luby's sequence: 1 1 2 1 1 2 4 1 1 2 1 1 2 4 8 and so on. */
static uint64_t luby(uint64_t index)
{
    while (index & (index + 1))
        index -= (UINT64_C(1) << (63 - __builtin_clzll(index))) - 1;
    return (index + 1) / 2;
}

static void restart_if_due(solver *s)
{
    bool is_full = s->store.count >= s->clause_limit || s->store.literal_count >= MAX_LITERALS;
    if (s->conflicts >= s->next_restart || is_full) {
        nonet_solver_backtrack(s, s->floor);
        s->next_restart = s->conflicts + (uint64_t)100 * luby(++s->restarts);
    }
    if (is_full) {
        nonet_clauses_reduce(s);
        s->clause_limit += s->clause_limit < MAX_CLAUSE_LIMIT ? (uint32_t)100 : 0;
    }
}

search_result nonet_search(solver *s, uint64_t guess_limit)
{
    while (!s->exhausted) {
        if (!nonet_solver_propagate(s)) {
            if (!nonet_learn_from_conflict(s))
                take_next_branch(s);
            continue;
        }
        if (!s->level)
            memcpy(s->root_domains, s->domains, (size_t)s->model->variable_count * sizeof(mask));
        restart_if_due(s);
        int variable = choose_variable(s);
        if (variable == NO_VARIABLE)
            return SEARCH_FOUND;
        if (s->guesses >= guess_limit)
            return SEARCH_PAUSED;
        guess(s, (literal){variable, choose_values(s, variable)}, false);
    }
    return SEARCH_ENDED;
}

/* A clause leaves the search free to restart, which a proof of uniqueness needs. Many solutions
 * would take too many clauses. */
void nonet_search_pass_solution(solver *s)
{
    if (s->may_block && s->blocked < MAX_BLOCKED) {
        s->blocked++;
        s->exhausted |= !nonet_learn_from_solution(s);
    } else {
        take_next_branch(s);
    }
}

void nonet_search_assume(solver *s, const literal *literals, int count)
{
    nonet_solver_backtrack(s, 0);
    s->exhausted = s->refuted || s->out_of_memory;
    for (const literal *l = literals; l < literals + count && !s->exhausted; l++) {
        mask domain = s->domains[l->variable];
        if (domain & l->values && domain & ~l->values)
            guess(s, *l, true);
        s->exhausted = !(domain & l->values) || !nonet_solver_propagate(s);
    }
    s->floor = s->level;
}
