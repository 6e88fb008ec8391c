/* Rules that say which digits some cells hold, in any order. */
#include "core/rule.h"

/* How often each digit occurs. */
typedef struct tally {
    int of[MAX_VARIANT_SIDE + 1];
} tally;

static tally tally_of(const inspection *in, const uint16_t *cells, int count)
{
    tally t = {{0}};
    for (int i = 0; i < count; i++)
        t.of[in->digits[cells[i]]]++;
    return t;
}

/* Raises `all` to hold `part` too, and returns how many cells it then takes. */
static int include(tally *all, tally part)
{
    int total = 0;
    for (int digit = 1; digit <= MAX_VARIANT_SIDE; digit++) {
        if (part.of[digit] > all->of[digit])
            all->of[digit] = part.of[digit];
        total += all->of[digit];
    }
    return total;
}

static bool accept_quad(draft *d)
{
    int side = d->puzzle->side, *numbers = d->constraint.numbers;
    const uint16_t *cells = d->cells;
    nonet_draft_sort(d, d->constraint.cell_count);
    if (d->constraint.cell_count != 4 || cells[1] != cells[0] + 1 || cells[1] % side == 0 ||
        cells[2] != cells[0] + side || cells[3] != cells[1] + side)
        return nonet_draft_refuse(d, NONET_FLAW_CELLS, "needs a 2x2 block");
    for (int i = 0; i < 4; i++)
        if (numbers[i] > side || (i && numbers[i] && !numbers[i - 1]))
            return nonet_draft_refuse(d, NONET_FLAW_NUMBER,
                                      "takes one to four of the grid's digits");
    return true;
}

static void inspect_quad(inspection *in, const nonet_constraint *c)
{
    tally wanted = {{0}};
    for (int i = 0; i < 4; i++)
        wanted.of[c->numbers[i]]++;
    if (include(&wanted, tally_of(in, c->cells, 4)) > 4)
        nonet_inspection_report(in, c, "has no room for all of its digits");
}

const rule_definition nonet_quad_rule = {
    .name = "quad",
    .noun = "quadruple",
    .fewest_cells = 4,
    .numbers = {{1, MAX_VARIANT_SIDE},
                {0, MAX_VARIANT_SIDE},
                {0, MAX_VARIANT_SIDE},
                {0, MAX_VARIANT_SIDE}},
    .accept = accept_quad,
    .inspect = inspect_quad,
};

static bool accept_same_values(draft *d)
{
    return d->constraint.cell_count % d->constraint.numbers[0] == 0 ||
           nonet_draft_refuse(d, NONET_FLAW_CELLS, "needs parts of equal size");
}

static void inspect_same_values(inspection *in, const nonet_constraint *c)
{
    int size = c->cell_count / c->numbers[0], needed = 0;
    tally all = {{0}};
    for (int start = 0; start < c->cell_count; start += size)
        needed = include(&all, tally_of(in, c->cells + start, size));
    if (needed > size)
        nonet_inspection_report(in, c, "has parts with different digits");
}

const rule_definition nonet_same_values_rule = {
    .name = "same-values",
    .noun = "clone",
    .fewest_cells = 2,
    .may_revisit = true,
    .numbers = {{2, MAX_VARIANT_CELLS}},
    .accept = accept_same_values,
    .inspect = inspect_same_values,
};
