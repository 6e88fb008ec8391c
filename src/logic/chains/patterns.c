#include "logic/chains/patterns.h"

#include "logic/techniques/finders.h"

bool nonet_patterns_find(const position *p, chain_cause cause, search *s)
{
    static finder_fn *const finders[] = {
        [CAUSE_LOCKED] = nonet_find_locked_candidates,
        [CAUSE_HIDDEN_PAIR] = nonet_find_hidden_subsets,
        [CAUSE_NAKED_PAIR] = nonet_find_naked_subsets,
        [CAUSE_X_WING] = nonet_find_fish,
    };
    return finders[cause](p, 2, s);
}

/* A node, as yet without a literal, that has the step for its reason. */
static tree_node node_for(const graph *g, const step *s)
{
    if (s->technique == TECHNIQUE_NAKED_PAIR) {
        tree_node n = {.reason = CAUSE_NAKED_PAIR, .spared = s->digits};
        int count = 0;
        FOR_EACH_CELL (cell, s->cells)
            n.units[count++] = g->cell_unit[cell];
        return n;
    }
    int house = first_bit(s->houses);
    const uint16_t *unit_in = g->house_unit[first_bit(s->digits)];
    tree_node n = {.units = {unit_in[house]}, .spared = spots_in(house, s->cells)};
    if (s->technique == TECHNIQUE_HIDDEN_PAIR) {
        n.reason = CAUSE_HIDDEN_PAIR;
        n.units[1] = g->house_unit[second_bit(s->digits)][house];
    } else if (s->technique == TECHNIQUE_X_WING) {
        n.reason = CAUSE_X_WING;
        n.units[1] = unit_in[second_bit(s->houses)];
    } else {
        n.reason = CAUSE_LOCKED;
        n.spared = spots_in(house, cells_of(first_bit(s->other_houses)));
    }
    return n;
}

static bool add_eliminations(const step *s, void *context)
{
    const pattern_watch *watch = context;
    tree *t = watch->tree;
    tree_node n = node_for(watch->graph, s);
    uint16_t parents[MAX_PARENTS];
    t->nodes[t->end] = n;
    int parent_count = nonet_tree_parents(t, watch->graph, t->end, parents);
    if (parent_count == 0)
        return true; /* the pattern owes nothing to the assumption */
    for (int i = 0; i < parent_count; i++)
        if (t->nodes[parents[i]].depth >= n.depth)
            n.depth = (uint16_t)(t->nodes[parents[i]].depth + 1);

    /* Sudoku Explainer takes these in the order of a hash table, which varies from run to run. */
    FOR_EACH_CELL (cell, victims_of(s)) {
        FOR_EACH_BIT (i, watch->reduced.candidates[cell]) {
            n.literal = (uint16_t)off_literal(watch->graph->candidate_at[cell][i]);
            if (has_cell(s->eliminated[i], cell) && !t->node_of[n.literal]) {
                t->node_of[n.literal] = (uint16_t)t->end;
                t->nodes[t->end++] = n;
            }
        }
    }
    return true;
}

static void catch_up(pattern_watch *watch)
{
    cell_set cells = 0;
    nonet_digits digits = 0;
    for (; watch->seen < watch->tree->end; watch->seen++) {
        int literal = watch->tree->nodes[watch->seen].literal;
        if (is_on(literal))
            continue;
        const candidate *gone = &watch->graph->candidates[candidate_of(literal)];
        nonet_position_eliminate(&watch->reduced, gone->cell, digit_bit(gone->digit));
        cells |= cell_bit(gone->cell);
        digits |= digit_bit(gone->digit);
    }
    for (int i = 0; i < PATTERN_COUNT; i++) {
        watch->changed_cells[i] |= cells;
        watch->changed_digits[i] |= digits;
    }
}

void nonet_patterns_start(pattern_watch *watch, tree *t, const grower *how)
{
    *watch =
        (pattern_watch){.tree = t, .graph = how->graph, .reduced = *how->position, .seen = ROOT};
}

bool nonet_patterns_apply(pattern_watch *watch)
{
    catch_up(watch);
    for (int i = 0; i < PATTERN_COUNT && watch->tree->end == watch->seen; i++) {
        search s = {.visit = add_eliminations,
                    .context = watch,
                    .unchanged_cells = ~watch->changed_cells[i],
                    .unchanged_digits = ALL_DIGITS & ~watch->changed_digits[i]};
        nonet_patterns_find(&watch->reduced, (chain_cause)(CAUSE_LOCKED + i), &s);
        watch->changed_cells[i] = 0;
        watch->changed_digits[i] = 0;
    }
    return watch->tree->end > watch->seen;
}
