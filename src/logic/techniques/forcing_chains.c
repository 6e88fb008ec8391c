/* Forcing chains with several branches. An assumption that leads to a contradiction is false; and
 * whatever follows from each of a set of assumptions, of which one must hold, is true. */
#include "logic/chains/selection.h"
#include "logic/techniques/finders.h"

typedef struct family {
    link_mode links;
    growth growth;
    int base_value;
    technique technique;
} family;

typedef struct forcing {
    selection selection;
    const family *family;
    grower grower;
    int longest; /* the complexity that can still win */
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

static tree *tree_from_off(forcing *f, int c)
{
    tree *t = &f->selection.memory->scratch;
    nonet_selection_grow(&f->selection, t, &f->grower, off_literal(c), f->longest);
    return t;
}

/* A candidate is in four units, so its tree is kept. */
static tree *tree_from_on(forcing *f, int c)
{
    chain_memory *m = f->selection.memory;
    tree *t = &m->kept[c];
    if (!t->end) {
        t->nodes = m->free_nodes;
        t->node_of = m->kept_indexes + 2 * m->graph.candidate_count * c;
        nonet_selection_grow(&f->selection, t, &f->grower, on_literal(c), f->longest);
        m->free_nodes += t->end + 1;
    }
    return t;
}

/* `least` is the sum of the branches' paths, to which other ancestors can only add. */
static void measure_and_offer(forcing *f, proposal *e, int least)
{
    for (int i = 0; i < e->branch_count && least <= f->longest; i++) {
        tree *t = e->branches[i].tree;
        int end = e->branches[i].end;
        least += nonet_tree_size(t, f->selection.graph, end) - (t->nodes[end].depth + 1);
    }
    if (least > f->longest)
        return;
    e->complexity = least;
    nonet_selection_offer(&f->selection, e, NULL);
    f->longest = nonet_selection_longest(&f->selection, e->base_value);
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
    const tree *first = e->branches[0].tree;
    unsigned order = e->order << 16;
    for (int node = ROOT; node < first->end; node++) {
        int literal = first->nodes[node].literal;
        int least = end_branches_at(e, literal);
        if (least && least <= f->longest) {
            e->order = order | (unsigned)(is_on(literal) ? node : node + MAX_TREE_NODES);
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
    if (f->family->links == LINKS_X || size_of_cell(f->selection.graph, c) < 3)
        return;
    proposal e = new_proposal(f, KIND_ON_OFF, CHAIN_ON_OFF, c);
    e.branch_count = 2;
    e.branches[0].tree = on;
    e.branches[1].tree = off;
    try_shared_literals(f, &e);
}

static void try_unit(forcing *f, const unit *u)
{
    /* The scale comes to a unit through its first member, and a static search passes over cells of
     * two candidates. */
    int start = u->members[0];
    int least_cell_size =
        f->family->growth == GROW_STATIC && !f->selection.search->exhaustive ? 3 : 2;
    if (u->size < 2 || size_of_cell(f->selection.graph, start) < least_cell_size)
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
    const graph *g = f->selection.graph;
    screen *units = &f->selection.memory->screen;
    bool screened = f->family->growth == GROW_STATIC && !f->selection.search->exhaustive;
    if (screened)
        nonet_screen_units(units, g);
    for (int u = 0; u < g->unit_count && !f->selection.over; u++)
        if (!screened || units->passed[u])
            try_unit(f, &g->units[u]);
}

static bool find(const position *p, const family *kind, search *s)
{
    forcing f = {.family = kind};
    if (!nonet_selection_open(&f.selection, p, s))
        return false;
    const graph *g = f.selection.graph;
    f.grower = (grower){p, g, kind->links, kind->growth};
    f.longest = nonet_selection_longest(&f.selection, kind->base_value);

    nonet_digits settled = kind->links == LINKS_X ? s->unchanged_digits : 0;
    if (kind->growth >= GROW_DYNAMIC)
        for (int c = 0; c < g->candidate_count && !f.selection.over; c++)
            if (!(digit_bit(g->candidates[c].digit) & settled))
                try_candidate(&f, c);
    if (kind->links == LINKS_MIXED)
        try_units(&f);
    return nonet_selection_close(&f.selection);
}

bool nonet_find_nishio(const position *p, int size, search *s)
{
    (void)size;
    return find(p, &(family){LINKS_X, GROW_DYNAMIC, 75, TECHNIQUE_NISHIO}, s);
}

bool nonet_find_multiple_chains(const position *p, int size, search *s)
{
    (void)size;
    return find(p, &(family){LINKS_MIXED, GROW_STATIC, 80, TECHNIQUE_CELL_FORCING_CHAINS}, s);
}

bool nonet_find_dynamic_chains(const position *p, int size, search *s)
{
    (void)size;
    return find(p, &(family){LINKS_MIXED, GROW_DYNAMIC, 85, TECHNIQUE_DYNAMIC_CHAINS}, s);
}

bool nonet_find_dynamic_chains_plus(const position *p, int size, search *s)
{
    (void)size;
    return find(p, &(family){LINKS_MIXED, GROW_PLUS, 90, TECHNIQUE_DYNAMIC_CHAINS_PLUS}, s);
}
