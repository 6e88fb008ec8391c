/* The table of rules, and the demands on a constraint that all of them share. */
#include "core/rule.h"

#include <stdio.h>

#include "core/error.h"

const rule_definition *const nonet_rule_definitions[RULE_COUNT] = {
#define RULE(identifier, definition) [NONET_RULE_##identifier] = &nonet_##definition##_rule,
#include "core/rules.def"
#undef RULE
};

const char *nonet_rule_name(nonet_rule rule)
{
    return (unsigned)rule < RULE_COUNT ? nonet_rule_definitions[rule]->name : NULL;
}

bool nonet_draft_refuse(const draft *d, nonet_flaw flaw, const char *demand)
{
    return nonet_error_set(d->error, flaw, 0, "", 0, "the %s %s", rule_of(&d->constraint)->noun,
                           demand);
}

void nonet_draft_sort(draft *d, int count)
{
    for (int i = 1; i < count; i++) {
        uint16_t cell = d->cells[i];
        int k = i;
        for (; k > 0 && d->cells[k - 1] > cell; k--)
            d->cells[k] = d->cells[k - 1];
        d->cells[k] = cell;
    }
}

static bool accept_cells(draft *d, const rule_definition *rule)
{
    nonet_constraint *c = &d->constraint;
    if (!rule->fewest_cells && c->cell_count)
        return nonet_draft_refuse(d, NONET_FLAW_CELLS, "takes no cells");
    if (c->cell_count < rule->fewest_cells || (c->cell_count && !c->cells))
        return nonet_draft_refuse(d, NONET_FLAW_CELLS, "has too few cells");
    if (c->cell_count > MAX_VARIANT_CELLS)
        return nonet_draft_refuse(d, NONET_FLAW_TOO_LARGE, "has more than the limit of 256 cells");
    bool listed[MAX_VARIANT_CELLS] = {false};
    for (int i = 0; i < c->cell_count; i++) {
        uint16_t cell = d->cells[i] = c->cells[i];
        if (cell >= d->puzzle->cell_count)
            return nonet_draft_refuse(d, NONET_FLAW_CELL, "has a cell off the grid");
        if (listed[cell] && !rule->may_revisit)
            return nonet_draft_refuse(d, NONET_FLAW_CELLS, "has a cell twice");
        listed[cell] = true;
    }
    c->cells = d->cells;
    return true;
}

static bool accept_numbers(const draft *d, const rule_definition *rule)
{
    for (int i = 0; i < 4; i++) {
        number_range range = rule->numbers[i];
        if (d->constraint.numbers[i] >= range.low && d->constraint.numbers[i] <= range.high)
            continue;
        char demand[64] = "has a number too many";
        if (range.high)
            snprintf(demand, sizeof demand, "takes a number from %d to %d", range.low, range.high);
        return nonet_draft_refuse(d, NONET_FLAW_NUMBER, demand);
    }
    return true;
}

bool nonet_draft_accept(draft *d)
{
    if (!nonet_rule_name(d->constraint.rule))
        return nonet_error_set(d->error, NONET_FLAW_UNKNOWN_RULE, 0, "", 0, "no such rule");
    if (d->puzzle->side > MAX_VARIANT_SIDE)
        return nonet_draft_refuse(d, NONET_FLAW_SIZE, "needs a grid of at most 16x16");
    if (d->puzzle->constraint_count == NONET_MAX_CONSTRAINTS)
        return nonet_draft_refuse(d, NONET_FLAW_TOO_LARGE, "is past the limit of 2000 constraints");
    const rule_definition *rule = rule_of(&d->constraint);
    return accept_cells(d, rule) && accept_numbers(d, rule) && (!rule->accept || rule->accept(d));
}
