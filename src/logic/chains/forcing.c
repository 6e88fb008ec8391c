#include "logic/chains/forcing.h"

#include "logic/chains/trace.h"

typedef struct forcing {
    selection *best;
    const forcing_family *family;
    grower grower;
    tree *trees;
} forcing;

static proposal new_proposal(const forcing *f, chain_kind kind, chain_form form, int start)
{
    technique t = f->family->technique;
    if (t == TECHNIQUE_CELL_FORCING_CHAINS && kind == KIND_HOUSE)
        t = TECHNIQUE_HOUSE_FORCING_CHAINS;
    return (proposal){.base_value = f->family->base_value,
                      .kind = kind,
                      .start = start,
                      .technique = t,
                      .form = form};
}

static tree *grow(forcing *f, tree *t, int assumption)
{
    int longest = nonet_selection_longest(f->best, f->family->base_value);
    nonet_selection_grow(f->best, t, &f->grower, assumption, longest);
    return t;
}

static tree *tree_from_off(forcing *f, int c)
{
    return f->trees ? &f->trees[off_literal(c)]
                    : grow(f, &f->best->memory->scratch, off_literal(c));
}

/* A candidate is in four units, so its tree is kept. */
static tree *tree_from_on(forcing *f, int c)
{
    if (f->trees)
        return &f->trees[on_literal(c)];
    chain_memory *m = f->best->memory;
    tree *t = &m->kept[c];
    if (!t->end) {
        *t = (tree){.nodes = m->free_nodes,
                    .node_of = m->kept_indexes + 2 * m->graph.candidate_count * c};
        m->free_nodes += grow(f, t, on_literal(c))->end + 1;
    }
    return t;
}

/* `least` is the sum of the branches' paths, to which other ancestors can only add. */
static void measure_and_offer(forcing *f, proposal *e, int least)
{
    int longest = nonet_selection_longest_for(f->best, e->base_value, conclusion_of(e));
    for (int i = 0; i < e->branch_count && least <= longest; i++) {
        tree *t = e->branches[i].tree;
        int end = e->branches[i].end;
        least += nonet_tree_size(t, f->grower.graph, end) - (t->nodes[end].depth + 1);
    }
    if (least <= longest && f->trees)
        least += nonet_trace_inner_complexity(f->grower.graph, e->branches, e->branch_count);
    if (least > longest)
        return;
    e->complexity = least;
    nonet_selection_offer(f->best, e, NULL);
}

static void try_contradiction(forcing *f, tree *t)
{
    if (!t->conflict)
        return;
    int assumption = t->nodes[ROOT].literal;
    int literal = t->nodes[t->conflict].literal;
    int earlier = t->node_of[opposite(literal)];
    proposal e = new_proposal(f, KIND_CONTRADICTION, CHAIN_CONTRADICTION, candidate_of(assumption));
    e.order = !is_on(assumption);
    e.branch_count = 2;
    e.branches[0].tree = e.branches[1].tree = t;
    e.branches[0].end = is_on(literal) ? t->conflict : earlier;
    e.branches[1].end = is_on(literal) ? earlier : t->conflict;
    measure_and_offer(f, &e, t->nodes[t->conflict].depth + t->nodes[earlier].depth + 2);
}

/* Ends every branch at a literal. Returns the nodes on their paths, or 0 if a tree lacks it. */
static int end_branches_at(proposal *e, int literal)
{
    int nodes = 0;
    for (int i = 0; i < e->branch_count; i++) {
        const tree *t = e->branches[i].tree;
        e->branches[i].end = t->node_of[literal];
        if (!e->branches[i].end)
            return 0;
        nodes += t->nodes[e->branches[i].end].depth + 1;
    }
    return nodes;
}

/* Tries each literal that the trees of all the proposal's branches share. The scale takes those
 * that are on first, in the order of the first tree. */
static void try_shared_literals(forcing *f, proposal *e)
{
    const tree *first = e->branches[0].tree, *smallest = first;
    for (int i = 1; i < e->branch_count; i++)
        if (e->branches[i].tree->end < smallest->end)
            smallest = e->branches[i].tree;
    unsigned order = e->order << 16;
    for (int node = ROOT; node < smallest->end; node++) {
        int literal = smallest->nodes[node].literal;
        int least = end_branches_at(e, literal);
        if (least) {
            e->order = order | (first->node_of[literal] + (is_on(literal) ? 0U : MAX_TREE_NODES));
            measure_and_offer(f, e, least);
        }
    }
}

static int size_of_cell(const graph *g, int c)
{
    return g->candidates[c].mate_count + 1;
}

static void try_candidate(forcing *f, int c)
{
    tree *on = tree_from_on(f, c), *off = tree_from_off(f, c);
    try_contradiction(f, on);
    try_contradiction(f, off);
    if (f->family->links == LINKS_X || size_of_cell(f->grower.graph, c) < 3)
        return;
    proposal e = new_proposal(f, KIND_ON_OFF, CHAIN_ON_OFF, c);
    e.branch_count = 2;
    e.branches[0].tree = on;
    e.branches[1].tree = off;
    try_shared_literals(f, &e);
}

/* The scale comes to a unit through its first member, and passes over it if that member's cell has
 * fewer than `least_cell_size` candidates. */
static void try_unit(forcing *f, const unit *u, int least_cell_size)
{
    int start = u->members[0];
    if (u->size < 2 || size_of_cell(f->grower.graph, start) < least_cell_size)
        return;
    proposal e = u->digit ? new_proposal(f, KIND_HOUSE, CHAIN_HOUSE, start)
                          : new_proposal(f, KIND_CELL, CHAIN_CELL, start);
    if (u->digit) {
        e.houses = house_bit(u->place);
        e.order = (u->place / 9U + 1) % HOUSE_KINDS; /* box, row, column */
    }
    for (; e.branch_count < u->size; e.branch_count++)
        e.branches[e.branch_count].tree = tree_from_on(f, u->members[e.branch_count]);
    try_shared_literals(f, &e);
}

static void try_units(forcing *f)
{
    const graph *g = f->grower.graph;
    screen *units = &f->best->memory->screen;
    bool screened = f->family->growth == GROW_STATIC && !f->best->search->exhaustive;
    if (screened)
        nonet_screen_units(units, g);
    for (int u = 0; u < g->unit_count && !f->best->over; u++)
        if (!screened || units->passed[u])
            try_unit(f, &g->units[u], screened ? 3 : 2);
}

void nonet_forcing_offer_all(selection *best, const forcing_family *family, tree *trees)
{
    const graph *g = best->graph;
    forcing f = {best, family, {best->position, g, family->links, family->growth}, trees};
    nonet_digits settled = family->links == LINKS_X ? best->search->unchanged_digits : 0;
    if (family->growth >= GROW_DYNAMIC)
        for (int c = 0; c < g->candidate_count && !best->over; c++)
            if (!(digit_bit(g->candidates[c].digit) & settled))
                try_candidate(&f, c);
    if (family->links == LINKS_MIXED)
        try_units(&f);
}
