#include "solve/general/prune.h"

#include <stdlib.h>
#include <string.h>

#include "solve/general/state.h"

/* A solver that knows one constraint, and has started from `candidates`; or NULL. */
static solver *start_solver(const shape *s, const nonet_constraint *c,
                            const nonet_candidates *candidates)
{
    model *m = nonet_model_create(s, c);
    solver *lone = m ? nonet_solver_for(m) : NULL;
    if (!lone) {
        nonet_model_free(m);
        return NULL;
    }
    lone->own_model = m;
    nonet_solver_reset(lone);
    nonet_solver_start(lone, candidates, candidates ? s->cell_count : 0);
    return lone;
}

static nonet_status status_of(const solver *lone, bool can_be_met)
{
    return !lone || lone->out_of_memory ? NONET_OUT_OF_MEMORY
           : can_be_met                 ? NONET_OK
                                        : NONET_NO_SOLUTION;
}

nonet_status nonet_prune(const shape *s, const nonet_constraint *c, nonet_candidates *candidates)
{
    solver *lone = start_solver(s, c, candidates);
    nonet_status status = status_of(lone, lone && !lone->exhausted);
    if (status == NONET_OK)
        memcpy(candidates, lone->domains, (size_t)s->cell_count * sizeof *candidates);
    nonet_solver_free(lone);
    return status;
}

/* Constraints share the slots by their index, which bounds the memory. */
enum { SLOT_COUNT = 256 };

struct pruner {
    const shape *shape;
    const nonet_constraint *constraints[SLOT_COUNT];
    solver *solvers[SLOT_COUNT];
};

pruner *nonet_pruner_create(const shape *s)
{
    pruner *p = calloc(1, sizeof *p);
    if (p)
        p->shape = s;
    return p;
}

void nonet_pruner_free(pruner *p)
{
    for (int slot = 0; p && slot < SLOT_COUNT; slot++)
        nonet_solver_free(p->solvers[slot]);
    free(p);
}

/* The candidates are taken as one guess, which is then undone. */
nonet_status nonet_pruner_run(pruner *p, const nonet_constraint *c, nonet_candidates *candidates)
{
    int slot = (int)(c - p->shape->constraints) % SLOT_COUNT;
    if (p->constraints[slot] != c || !p->solvers[slot]) {
        nonet_solver_free(p->solvers[slot]);
        p->solvers[slot] = start_solver(p->shape, c, NULL);
        p->constraints[slot] = c;
    }
    solver *lone = p->solvers[slot];
    if (!lone || lone->exhausted)
        return status_of(lone, false);

    lone->levels[++lone->level] = (level){.trail_start = lone->trail_size};
    bool can_be_met = true;
    for (int i = 0; can_be_met && i < c->cell_count; i++)
        can_be_met = narrow(lone, c->cells[i], candidates[c->cells[i]], (reason){BY_GUESS, 0, 0});
    can_be_met = can_be_met && nonet_solver_propagate(lone);
    for (int i = 0; can_be_met && i < c->cell_count; i++)
        candidates[c->cells[i]] = lone->domains[c->cells[i]];
    nonet_solver_backtrack(lone, 0);
    return status_of(lone, can_be_met);
}
