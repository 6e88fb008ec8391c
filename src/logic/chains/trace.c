#include "logic/chains/trace.h"

/* The unit that links a node to its parents. */
static const unit *linking_unit(const tree *t, const graph *g, const tree_node *n)
{
    if (n->reason != BY_RIVAL)
        return &g->units[n->units[0]];
    const uint16_t *own = g->candidates[candidate_of(n->literal)].units;
    const uint16_t *parents = g->candidates[candidate_of(t->nodes[n->parent].literal)].units;
    int kind = CELL_UNIT;
    while (own[kind] != parents[kind])
        kind++;
    return &g->units[own[kind]];
}

static chain_node describe(const tree *t, const graph *g, const tree_node *n)
{
    const candidate *self = &g->candidates[candidate_of(n->literal)];
    const unit *link = linking_unit(t, g, n);
    chain_node described = {.cell = self->cell,
                            .digit = self->digit,
                            .on = is_on(n->literal),
                            .cause = (uint8_t)n->reason,
                            .house = link->digit ? link->place : 0};
    if (n->reason == BY_RIVAL || n->reason == BY_LAST_LEFT)
        described.cause = link->digit ? CAUSE_HOUSE : CAUSE_CELL;
    return described;
}

/* Where the next node and the next list of parents go. */
typedef struct cursor {
    chain_node *node;
    uint16_t *parents;
} cursor;

static chain_branch trace_branch(const tree *t, const graph *g, int end, cursor *next)
{
    node_set ancestry;
    chain_branch branch = {next->node, nonet_tree_ancestry(t, g, end, &ancestry)};
    uint16_t index_in_branch[MAX_TREE_NODES];
    for (int node = ROOT; node <= end; node++) {
        if (!has_node(&ancestry, node))
            continue;
        index_in_branch[node] = (uint16_t)(next->node - branch.nodes);
        chain_node *traced = next->node++;
        *traced = describe(t, g, &t->nodes[node]);
        traced->parents = next->parents;
        traced->parent_count = (uint8_t)nonet_tree_parents(t, g, node, next->parents);
        for (int i = 0; i < traced->parent_count; i++, next->parents++)
            *next->parents = index_in_branch[*next->parents];
    }
    return branch;
}

const chain *nonet_trace_chain(chain_memory *m, const proposal *e)
{
    cursor next = {m->chain_nodes, m->chain_parents};
    m->chain.form = e->form;
    m->chain.branch_count = e->branch_count;
    for (int i = 0; i < e->branch_count; i++)
        m->chain.branches[i] =
            trace_branch(e->branches[i].tree, &m->graph, e->branches[i].end, &next);
    return &m->chain;
}
