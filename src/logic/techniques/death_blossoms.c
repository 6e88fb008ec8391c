/* Death blossoms. Each candidate of a stem cell takes a digit from an almost locked set, its petal,
 * which then needs all its other digits. If one of those is the same for every petal, some petal
 * holds it. */
#include <limits.h>

#include "logic/techniques/hint_finders.h"
#include "logic/techniques/link_graph.h"

typedef struct blossom_search {
    const position *p;
    search *s;
    link_graph *g;
    int stem, digit;
    int best_effort;
    step best;
    uint16_t petals[9][NONET_CELLS]; /* by the stem's digit - 1 and victim: the plainest edge */
} blossom_search;

/* Returns the cells that some petal clears of the digit, if the stem is `stem_digit`. */
static cell_set gather_petals(blossom_search *b, int stem_digit)
{
    const link_graph *g = b->g;
    uint16_t *petals = b->petals[stem_digit - 1];
    cell_set cleared = 0;
    const digit_nodes *alike = &g->by_digit[stem_digit - 1];
    for (int i = 0; i < alike->count; i++) {
        const graph_node *from = &g->nodes[alike->nodes[i]];
        if (!has_cell(from->victims, b->stem))
            continue;
        for (int edge = from->first_edge; edge; edge = g->edges[edge].next) {
            const graph_node *to = &g->nodes[g->edges[edge].to];
            FOR_EACH_CELL (victim, to->claim.digit == b->digit ? to->victims : 0) {
                if (!has_cell(cleared, victim) ||
                    g->edges[edge].effort < g->edges[petals[victim]].effort)
                    petals[victim] = (uint16_t)edge;
                cleared |= cell_bit(victim);
            }
        }
    }
    return cleared;
}

static bool offer(blossom_search *b, int victim)
{
    aic petals = {0};
    cell_set victims = ~(cell_set)0;
    int effort = 0;
    FOR_EACH_DIGIT (stem_digit, b->p->candidates[b->stem]) {
        int edge = b->petals[stem_digit - 1][victim];
        petals.links[petals.length++] = nonet_link_graph_link(b->g, edge);
        victims &= b->g->nodes[b->g->edges[edge].to].victims;
        effort += b->g->edges[edge].effort;
    }
    if (effort >= b->best_effort)
        return true;
    b->g->reported = petals;
    b->best = (step){.technique = TECHNIQUE_DEATH_BLOSSOM,
                     .cells = cell_bit(b->stem),
                     .other_digits = digit_bit(b->digit),
                     .aic = &b->g->reported};
    b->best.eliminated[b->digit - 1] = victims;
    if (b->s->exhaustive)
        return report_step(b->s, &b->best);
    b->best_effort = effort;
    return true;
}

bool nonet_find_death_blossoms(const position *p, int size, search *s)
{
    (void)size;
    blossom_search b = {.p = p,
                        .s = s,
                        .g = nonet_link_graph_build(p, BY_TWO_CANDIDATES | BY_SETS, s),
                        .best_effort = INT_MAX};
    if (!b.g)
        return false;
    FOR_EACH_CELL (stem, p->empty) {
        FOR_EACH_DIGIT (digit, ALL_DIGITS & ~p->candidates[stem]) {
            b.stem = stem;
            b.digit = digit;
            cell_set victims = places_of(p, digit);
            FOR_EACH_DIGIT (stem_digit, p->candidates[stem])
                victims &= victims ? gather_petals(&b, stem_digit) : 0;
            FOR_EACH_CELL (victim, victims)
                if (!offer(&b, victim))
                    return false;
        }
    }
    return b.best_effort == INT_MAX || report_step(s, &b.best);
}
