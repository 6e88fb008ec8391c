/* Rules about cells that share a side: dots, X and V, inequality signs, and their absence. */
#include <stdlib.h>

#include "core/rule.h"

void nonet_each_listed_neighbour(const shape *s, const nonet_constraint *c, pair_fn *visit,
                                 void *context)
{
    for (int i = 0; i < c->cell_count; i++)
        for (int k = i + 1; k < c->cell_count; k++)
            if (are_neighbours(s->side, c->cells[i], c->cells[k]))
                visit(c->cells[i], c->cells[k], context);
}

static bool has_ratio(int a, int b, int ratio)
{
    return a == ratio * b || b == ratio * a;
}

static bool difference_allows(const nonet_constraint *c, int a, int b)
{
    return abs(a - b) == c->numbers[0];
}

const rule_definition nonet_difference_rule = {
    .name = "difference",
    .noun = "white dot",
    .fewest_cells = 2,
    .numbers = {{1, MAX_VARIANT_SIDE}},
    .each_pair = nonet_each_listed_neighbour,
    .allows = difference_allows,
};

static bool ratio_allows(const nonet_constraint *c, int a, int b)
{
    return has_ratio(a, b, c->numbers[0]);
}

const rule_definition nonet_ratio_rule = {
    .name = "ratio",
    .noun = "black dot",
    .fewest_cells = 2,
    .numbers = {{2, MAX_VARIANT_SIDE}},
    .each_pair = nonet_each_listed_neighbour,
    .allows = ratio_allows,
};

static bool accept_xv(draft *d)
{
    return d->constraint.numbers[0] % 5 == 0 ||
           nonet_draft_refuse(d, NONET_FLAW_NUMBER, "takes 10 or 5");
}

static bool xv_allows(const nonet_constraint *c, int a, int b)
{
    return a + b == c->numbers[0];
}

const rule_definition nonet_xv_rule = {
    .name = "xv",
    .noun = "X or V",
    .fewest_cells = 2,
    .numbers = {{5, 10}},
    .accept = accept_xv,
    .each_pair = nonet_each_listed_neighbour,
    .allows = xv_allows,
};

static bool greater_than_allows(const nonet_constraint *c, int a, int b)
{
    (void)c;
    return a > b;
}

const rule_definition nonet_greater_than_rule = {
    .name = "greater-than",
    .noun = "greater-than sign",
    .fewest_cells = 2,
    .each_pair = nonet_each_listed_neighbour,
    .allows = greater_than_allows,
};

/* By cell: whether the edge to its right, and the edge below it, has a clue. */
typedef bool marked_edges[MAX_VARIANT_CELLS][2];

static void mark_edge(int a, int b, void *context)
{
    (*(marked_edges *)context)[a < b ? a : b][abs(a - b) != 1] = true;
}

/* The neighbours that no constraint of the `excused` rules, a bit set, binds. */
static void each_bare_edge(const shape *s, uint32_t excused, pair_fn *visit, void *context)
{
    marked_edges marked = {{false}};
    for (int i = 0; i < s->constraint_count; i++)
        if (excused >> s->constraints[i].rule & 1)
            nonet_each_listed_neighbour(s, &s->constraints[i], mark_edge, &marked);
    for (int cell = 0; cell < s->cell_count; cell++) {
        if ((cell + 1) % s->side && !marked[cell][0])
            visit(cell, cell + 1, context);
        if (cell + s->side < s->cell_count && !marked[cell][1])
            visit(cell, cell + s->side, context);
    }
}

static void each_edge(const shape *s, const nonet_constraint *c, pair_fn *visit, void *context)
{
    (void)c;
    each_bare_edge(s, 0, visit, context);
}

static bool nonconsecutive_allows(const nonet_constraint *c, int a, int b)
{
    (void)c;
    return abs(a - b) != 1;
}

const rule_definition nonet_nonconsecutive_rule = {
    .name = "nonconsecutive",
    .noun = "non-consecutive rule",
    .each_pair = each_edge,
    .allows = nonconsecutive_allows,
};

static void each_edge_without_dot(const shape *s, const nonet_constraint *c, pair_fn *visit,
                                  void *context)
{
    (void)c;
    each_bare_edge(s, 1U << NONET_RULE_DIFFERENCE | 1U << NONET_RULE_RATIO, visit, context);
}

static bool strict_kropki_allows(const nonet_constraint *c, int a, int b)
{
    return !(c->numbers[0] && difference_allows(c, a, b)) && !has_ratio(a, b, c->numbers[1]);
}

const rule_definition nonet_strict_kropki_rule = {
    .name = "strict-kropki",
    .noun = "edge with no dot",
    .numbers = {{0, MAX_VARIANT_SIDE}, {0, MAX_VARIANT_SIDE}},
    .each_pair = each_edge_without_dot,
    .allows = strict_kropki_allows,
};

static void each_edge_without_xv(const shape *s, const nonet_constraint *c, pair_fn *visit,
                                 void *context)
{
    (void)c;
    each_bare_edge(s, 1U << NONET_RULE_XV, visit, context);
}

static bool strict_xv_allows(const nonet_constraint *c, int a, int b)
{
    (void)c;
    return a + b != 5 && a + b != 10;
}

const rule_definition nonet_strict_xv_rule = {
    .name = "strict-xv",
    .noun = "edge with no X or V",
    .each_pair = each_edge_without_xv,
    .allows = strict_xv_allows,
};
