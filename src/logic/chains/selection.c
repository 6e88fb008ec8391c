#include "logic/chains/selection.h"

#include <string.h>

#include "logic/chains/trace.h"

enum {
    NO_LIMIT = 9 * MAX_TREE_NODES,
    TREES_PER_PROGRESS_CALL = 512,
};

/* The highest complexity that adds `bonus` tenths: 2 more than 4, 6, 8, 12, 16, 24, 32 and so on.
 */
static int longest_with_bonus(int bonus)
{
    return 2 + ((bonus % 2 ? 6 : 4) << bonus / 2);
}

static int value_of(const proposal *e)
{
    int bonus = 0;
    while (e->complexity > longest_with_bonus(bonus))
        bonus++;
    return e->base_value + bonus;
}

static uint64_t rank_of(const proposal *e)
{
    return (uint64_t)value_of(e) << 56 | (uint64_t)e->complexity << 40 | (uint64_t)e->kind << 36 |
           (uint64_t)e->start << 24 | e->order;
}

bool nonet_selection_open(selection *c, const position *p, search *s)
{
    chain_memory *memory = nonet_chain_memory_for(s, p);
    if (!memory)
        return false;
    *c = (selection){.search = s,
                     .position = p,
                     .memory = memory,
                     .graph = &memory->graph,
                     .best_rank = UINT64_MAX};
    return true;
}

int nonet_selection_longest(const selection *c, int base_value)
{
    if (!c->best_complexity)
        return NO_LIMIT;
    int bonus = c->best.value - base_value;
    if (bonus < 0)
        return 0;
    int lower_value = bonus > 0 ? longest_with_bonus(bonus - 1) : 0;
    int same_value = longest_with_bonus(bonus);
    if (c->best_complexity < same_value)
        same_value = c->best_complexity;
    return same_value > lower_value ? same_value : lower_value;
}

bool nonet_selection_would_lead(const selection *c, const proposal *e)
{
    return !c->over && rank_of(e) < c->best_rank;
}

static void conclude(step *found, const chain *proof)
{
    const chain_branch *first = &proof->branches[0];
    bool refutes = proof->form == CHAIN_CONTRADICTION;
    const chain_node *n = &first->nodes[refutes ? 0 : first->node_count - 1];
    if (n->on != refutes) {
        found->placed_cell = n->cell;
        found->placed_digit = n->digit;
    } else {
        found->eliminated[n->digit - 1] = cell_bit(n->cell);
    }
}

void nonet_selection_offer(selection *c, const proposal *e, const cell_set eliminated[9])
{
    if (!nonet_selection_would_lead(c, e))
        return;
    const chain *proof = nonet_trace_chain(c->memory, e);
    c->best = (step){
        .technique = e->technique, .value = value_of(e), .houses = e->houses, .chain = proof};
    for (int i = 0; i < proof->branch_count; i++) {
        c->best.cells |= cell_bit(proof->branches[i].nodes[0].cell);
        c->best.digits |= digit_bit(proof->branches[i].nodes[0].digit);
    }
    if (eliminated)
        memcpy(c->best.eliminated, eliminated, sizeof c->best.eliminated);
    else
        conclude(&c->best, proof);

    if (c->search->exhaustive) {
        c->over = !report_step(c->search, &c->best);
    } else {
        c->best_rank = rank_of(e);
        c->best_complexity = e->complexity;
    }
}

bool nonet_selection_close(selection *c)
{
    return !c->over && (!c->best_complexity || report_step(c->search, &c->best));
}

void nonet_selection_grow(selection *c, tree *t, const grower *how, int assumption, int max_depth)
{
    nonet_tree_grow(t, how, assumption, max_depth);
    const nonet_options *options = c->search->options;
    if (++c->memory->trees_grown % TREES_PER_PROGRESS_CALL == 0 && !c->over && options &&
        options->progress && !options->progress(options->context)) {
        c->search->status = NONET_CANCELLED;
        c->over = true;
    }
}
