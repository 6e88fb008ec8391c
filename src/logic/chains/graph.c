#include "logic/chains/graph.h"

#include "logic/techniques/scan.h"

static int add_unit(graph *g, int place, int digit)
{
    g->units[g->unit_count] = (unit){.place = (uint8_t)place, .digit = (uint8_t)digit};
    g->tallies[g->unit_count] = 0;
    return g->unit_count++;
}

static void join(graph *g, int c, int kind, int u)
{
    g->candidates[c].units[kind] = (uint16_t)u;
    g->units[u].members[g->units[u].size++] = (uint16_t)c;
    g->tallies[u] += TALLY_ONE + (unit_tally)c;
}

static void add_cell(graph *g, int cell, nonet_digits digits)
{
    int u = add_unit(g, cell, 0);
    g->cell_unit[cell] = (uint16_t)u;
    FOR_EACH_DIGIT (digit, digits) {
        int c = g->candidate_count++;
        g->candidates[c].cell = (uint8_t)cell;
        g->candidates[c].digit = (uint8_t)digit;
        g->candidate_at[cell][digit - 1] = (uint16_t)c;
        join(g, c, CELL_UNIT, u);
    }
}

static void list_rivals(graph *g, int c)
{
    candidate *self = &g->candidates[c];
    int count = 0;
    for (int kind = 0; kind < UNIT_KINDS; kind++) {
        const unit *u = &g->units[self->units[kind]];
        for (int i = 0; i < u->size; i++) {
            int other = u->members[i];
            self->rivals[count] = (uint16_t)other;
            count += kind <= BOX_UNIT
                         ? other != c
                         : g->candidates[other].units[BOX_UNIT] != self->units[BOX_UNIT];
        }
        if (kind == CELL_UNIT)
            self->mate_count = (uint8_t)count;
    }
    self->rival_count = (uint8_t)count;
}

static void list_pairs(graph *g)
{
    int count = 0;
    for (int u = 0; u < g->unit_count; u++) {
        if (u == g->cell_unit_count)
            g->cell_pair_count = count;
        g->pairs[count][0] = g->units[u].members[0];
        g->pairs[count][1] = g->units[u].members[1];
        count += g->units[u].size == 2;
    }
    g->pair_count = count;
}

void nonet_graph_build(graph *g, const position *p)
{
    g->candidate_count = g->unit_count = g->cell_pair_count = 0;
    FOR_EACH_CELL (cell, p->empty)
        add_cell(g, cell, p->candidates[cell]);
    g->cell_unit_count = g->unit_count;

    for (int house = 0; house < HOUSE_COUNT; house++)
        FOR_EACH_DIGIT (digit, p->missing[house])
            g->house_unit[digit - 1][house] = (uint16_t)add_unit(g, house, digit);
    for (int c = 0; c < g->candidate_count; c++) {
        const candidate *self = &g->candidates[c];
        for (int n = 0; n < HOUSE_KINDS; n++)
            join(g, c, BOX_UNIT + n, g->house_unit[self->digit - 1][house_around(self->cell, n)]);
    }
    for (int c = 0; c < g->candidate_count; c++)
        list_rivals(g, c);
    list_pairs(g);
}
