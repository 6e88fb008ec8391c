/* Lines that compare their digits, as opposed to adding them up. */
#include <stdlib.h>

#include "core/rule.h"

static void each_step(const shape *s, const nonet_constraint *c, pair_fn *visit, void *context)
{
    (void)s;
    for (int i = 1; i < c->cell_count; i++)
        visit(c->cells[i - 1], c->cells[i], context);
}

static bool rises(const nonet_constraint *c, int a, int b)
{
    (void)c;
    return a < b;
}

/* Each cell needs a digit above those before it, so a filled one can be too low or too high. */
static void inspect_thermo(inspection *in, const nonet_constraint *c)
{
    int lowest = 0;
    for (int i = 0; i < c->cell_count; i++) {
        int digit = in->digits[c->cells[i]];
        if (i && digit && digit <= in->digits[c->cells[i - 1]])
            return; /* its pair has said so */
        if (++lowest > (digit ? digit : in->shape->side)) {
            nonet_inspection_report(in, c, "has no room to rise");
            return;
        }
        lowest = digit ? digit : lowest;
    }
}

const rule_definition nonet_thermo_rule = {
    .name = "thermo",
    .noun = "thermometer",
    .fewest_cells = 2,
    .add_groups = nonet_add_own_group,
    .each_pair = each_step,
    .allows = rises,
    .inspect = inspect_thermo,
};

static bool accept_whisper(draft *d)
{
    for (int i = 1; i < d->constraint.cell_count; i++)
        if (d->cells[i] == d->cells[i - 1])
            return nonet_draft_refuse(d, NONET_FLAW_CELLS, "has a cell twice in a row");
    return true;
}

static bool whisper_allows(const nonet_constraint *c, int a, int b)
{
    return abs(a - b) >= c->numbers[0];
}

const rule_definition nonet_whisper_rule = {
    .name = "whisper",
    .noun = "whisper line",
    .fewest_cells = 2,
    .may_revisit = true,
    .numbers = {{1, MAX_VARIANT_SIDE}},
    .accept = accept_whisper,
    .each_pair = each_step,
    .allows = whisper_allows,
};

static void each_mirrored_pair(const shape *s, const nonet_constraint *c, pair_fn *visit,
                               void *context)
{
    (void)s;
    for (int i = 0, k = c->cell_count - 1; i < k; i++, k--)
        if (c->cells[i] != c->cells[k])
            visit(c->cells[i], c->cells[k], context);
}

static bool are_equal(const nonet_constraint *c, int a, int b)
{
    (void)c;
    return a == b;
}

const rule_definition nonet_palindrome_rule = {
    .name = "palindrome",
    .noun = "palindrome",
    .fewest_cells = 2,
    .may_revisit = true,
    .each_pair = each_mirrored_pair,
    .allows = are_equal,
};

/* The lowest and the highest digit of the filled cells; low is above high if there are none. */
static number_range extremes(const inspection *in, const uint16_t *cells, int count)
{
    number_range found = {in->shape->side + 1, 0};
    for (int i = 0; i < count; i++) {
        int digit = in->digits[cells[i]];
        if (digit && digit < found.low)
            found.low = digit;
        if (digit > found.high)
            found.high = digit;
    }
    return found;
}

static void inspect_renban(inspection *in, const nonet_constraint *c)
{
    number_range run = extremes(in, c->cells, c->cell_count);
    if (run.high - run.low >= c->cell_count)
        nonet_inspection_report(in, c, "is too short to run from %d to %d", run.low, run.high);
}

const rule_definition nonet_renban_rule = {
    .name = "renban",
    .noun = "renban line",
    .fewest_cells = 1,
    .add_groups = nonet_add_own_group,
    .inspect = inspect_renban,
};

static bool can_enclose(number_range inner, int low_end, int high_end, int side)
{
    return (low_end ? low_end : 1) < inner.low && inner.high < (high_end ? high_end : side);
}

static void inspect_between(inspection *in, const nonet_constraint *c)
{
    number_range inner = extremes(in, c->cells + 1, c->cell_count - 2);
    int first = in->digits[c->cells[0]], last = in->digits[c->cells[c->cell_count - 1]];
    int side = in->shape->side;
    if (!can_enclose(inner, first, last, side) && !can_enclose(inner, last, first, side))
        nonet_inspection_report(in, c, "has a digit that is not between its ends");
}

const rule_definition nonet_between_rule = {
    .name = "between",
    .noun = "between line",
    .fewest_cells = 2,
    .may_revisit = true,
    .inspect = inspect_between,
};
