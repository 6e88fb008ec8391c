/* Runs a search to its limit, on several threads if it proves long.
 *
 * A count is the same in whatever order the solutions are found, so the threads may share the
 * search out as they please. Only the first solution depends on the order. If there are several,
 * it is always the one that the search on a single thread finds. */
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "core/parallel.h"
#include "solve/general/state.h"

enum {
    GUESSES_BETWEEN_REPORTS = 512,
    GUESSES_BEFORE_SHARING = 4096,
    MAX_SPLITS = 14,
};

static void write_digits(const solver *s, uint8_t *digits)
{
    for (int cell = 0; cell < s->model->cell_count; cell++)
        digits[cell] = (uint8_t)(lowest(s->domains[cell]) + 1);
}

static bool may_go_on(const nonet_options *options)
{
    return !options || !options->progress || options->progress(options->context);
}

static nonet_status continue_run(solver *s, solver_run *run, uint64_t guess_limit)
{
    while (run->count < run->limit) {
        if (s->guesses >= s->next_report) {
            s->next_report = s->guesses + GUESSES_BETWEEN_REPORTS;
            if (s->guesses && !may_go_on(run->options))
                return NONET_CANCELLED;
        }
        search_result result =
            nonet_search(s, s->next_report < guess_limit ? s->next_report : guess_limit);
        if (result == SEARCH_ENDED)
            break;
        if (result == SEARCH_FOUND) {
            uint8_t digits[NONET_MAX_CELLS];
            if (!run->count++ && run->solution)
                write_digits(s, run->solution);
            if (run->visit)
                write_digits(s, digits);
            if (run->visit && !run->visit(digits, run->context))
                break;
            if (run->count < run->limit)
                nonet_search_pass_solution(s);
        } else if (s->guesses >= guess_limit) {
            run->gave_up = true;
            break;
        }
    }
    return s->out_of_memory ? NONET_OUT_OF_MEMORY : NONET_OK;
}

/* Each split halves the domain of a variable, and a piece takes one side of each. */
typedef struct shared_search {
    const solver *origin;
    const nonet_options *options;
    literal splits[MAX_SPLITS];
    int split_count;
    solver **workers;
    uint64_t limit;
    _Atomic uint64_t count;
    atomic_int status;
    atomic_flag has_solution;
    uint8_t solution[NONET_MAX_CELLS];
} shared_search;

static void choose_splits(shared_search *shared, int wanted)
{
    const solver *s = shared->origin;
    for (; shared->split_count < wanted; shared->split_count++) {
        int best = NO_VARIABLE;
        for (int v = 0; v < s->model->cell_count; v++) {
            bool is_open = !is_single(s->root_domains[v]);
            for (int i = 0; i < shared->split_count; i++)
                is_open &= shared->splits[i].variable != v;
            if (is_open && (best == NO_VARIABLE || promise(s, v, s->root_domains[v]) >
                                                       promise(s, best, s->root_domains[best])))
                best = v;
        }
        if (best == NO_VARIABLE)
            return;
        shared->splits[shared->split_count] = (literal){best, lower_half(s->root_domains[best])};
    }
}

/* A new solver at level 0 that knows all that `origin` has learnt, or NULL. */
static solver *branch_off(const solver *origin)
{
    solver *s = nonet_solver_for(origin->model);
    if (!s)
        return NULL;
    nonet_solver_reset(s);
    for (uint32_t i = s->store.count; i < origin->store.count; i++) {
        const clause *c = &origin->store.clauses[i];
        nonet_clauses_add(s, origin->store.literals + c->start, c->size, c->glue);
    }
    for (int v = 0; v < s->model->variable_count; v++)
        s->activity[v] = origin->activity[v];
    s->bump = origin->bump;
    s->clause_limit = origin->clause_limit;
    s->may_block = false;
    nonet_solver_start(s, origin->root_domains, s->model->variable_count);
    return s;
}

static bool is_wanted(shared_search *shared)
{
    return shared->count < shared->limit && shared->status == NONET_OK;
}

static bool search_piece(size_t piece, int worker, void *context)
{
    shared_search *shared = context;
    solver *s = shared->workers[worker];
    if (!s && !(s = shared->workers[worker] = branch_off(shared->origin))) {
        shared->status = NONET_OUT_OF_MEMORY;
        return false;
    }
    literal sides[MAX_SPLITS];
    for (int i = 0; i < shared->split_count; i++) {
        sides[i] = shared->splits[i];
        sides[i].values ^= piece >> (shared->split_count - 1 - i) & 1 ? ~0U : 0;
    }
    nonet_search_assume(s, sides, shared->split_count);
    while (!s->exhausted && is_wanted(shared)) {
        uint8_t digits[NONET_MAX_CELLS];
        solver_run slice = {
            .limit = NONET_NO_LIMIT, .solution = digits, .options = shared->options};
        nonet_status status = continue_run(s, &slice, s->guesses + GUESSES_BETWEEN_REPORTS);
        if (status != NONET_OK)
            shared->status = status;
        shared->count += slice.count;
        if (slice.count && !atomic_flag_test_and_set(&shared->has_solution))
            memcpy(shared->solution, digits, (size_t)s->model->cell_count);
    }
    if (s->out_of_memory)
        shared->status = NONET_OUT_OF_MEMORY;
    return is_wanted(shared);
}

static nonet_status share_search(solver *s, solver_run *run)
{
    int threads = thread_count(run->options), splits = highest((mask)threads) + 6;
    bool needs_first = run->solution && !run->count;
    shared_search shared = {.origin = s,
                            .options = run->options,
                            .workers = calloc((size_t)threads, sizeof(solver *)),
                            .limit = needs_first && run->limit < 2 ? 2 : run->limit,
                            .count = (uint64_t)s->blocked,
                            .has_solution = ATOMIC_FLAG_INIT};
    if (!shared.workers)
        return NONET_OUT_OF_MEMORY;
    choose_splits(&shared, splits < MAX_SPLITS ? splits : MAX_SPLITS);
    nonet_share_work(run->options, (size_t)1 << shared.split_count, search_piece, &shared);
    for (int i = 0; i < threads; i++)
        nonet_solver_free(shared.workers[i]);
    free(shared.workers);

    nonet_status status = shared.status;
    uint64_t count = shared.count > run->count ? shared.count : run->count;
    if (needs_first && count > 1 && status == NONET_OK) {
        solver_run first = {.limit = 1, .solution = run->solution, .options = run->options};
        status = continue_run(s, &first, UINT64_MAX);
    } else if (needs_first && count) {
        memcpy(run->solution, shared.solution, (size_t)s->model->cell_count);
    }
    run->count = count < run->limit ? count : run->limit;
    return status;
}

nonet_status nonet_solver_run(solver *s, solver_run *run)
{
    run->count = 0;
    run->gave_up = false;
    nonet_solver_reset(s);
    s->random = run->random;
    for (int cell = 0; run->preferred && cell < s->model->cell_count; cell++)
        s->preferred[cell] = candidate_bit(run->preferred[cell]);
    for (int cell = 0; run->random && cell < s->model->cell_count; cell++)
        s->activity[cell] *= 1 + (float)random_below(run->random, 256) / 1024;
    nonet_solver_start(s, run->candidates, s->model->cell_count);

    bool may_share = thread_count(run->options) > 1 && !run->budget && !run->visit && !run->random;
    uint64_t budget = run->budget ? run->budget : UINT64_MAX;
    nonet_status status = continue_run(s, run, may_share ? GUESSES_BEFORE_SHARING : budget);
    run->guesses = s->guesses;
    if (!may_share || !run->gave_up)
        return status;
    run->gave_up = false;
    return share_search(s, run);
}

/* Asks for a solution with each candidate that none so far has had, and steers each search to as
 * many of those as it can. */
nonet_status nonet_solver_true_candidates(solver *s, const nonet_candidates *candidates,
                                          nonet_candidates *found, const nonet_options *options)
{
    int cells = s->model->cell_count;
    nonet_solver_reset(s);
    nonet_solver_start(s, candidates, cells);
    memset(found, 0, (size_t)cells * sizeof *found);
    if (s->exhausted)
        return s->out_of_memory ? NONET_OUT_OF_MEMORY : NONET_OK;
    for (int cell = 0; cell < cells; cell++) {
        for (mask unseen; (unseen = s->root_domains[cell] & ~found[cell]);) {
            for (int i = 0; i < cells; i++)
                s->preferred[i] = lowest_bit(s->root_domains[i] & ~found[i]);
            nonet_search_assume(s, &(literal){cell, unseen}, 1);
            solver_run run = {.limit = 1, .options = options};
            nonet_status status = continue_run(s, &run, UINT64_MAX);
            if (status != NONET_OK || (!run.count && !found[cell]))
                return status;
            for (int i = 0; run.count && i < cells; i++)
                found[i] |= s->domains[i];
            if (!run.count) {
                nonet_solver_backtrack(s, 0);
                narrow(s, cell, found[cell], (reason){BY_GUESS, 0, 0});
                nonet_solver_settle(s);
            }
        }
    }
    return NONET_OK;
}
