/* Bivalue universal grave (BUG): a position in which every empty cell has two candidates, and every
 * digit two places in each house that lacks it, cannot have exactly one solution. So if only a few
 * extra candidates keep a position from being one, at least one of those is true. */
#include "logic/techniques/finders.h"
#include "logic/techniques/scan.h"

typedef struct bug {
    nonet_digits extras[NONET_CELLS];
    nonet_digits digits; /* all the extras */
    cell_set cells;      /* those that have any */
} bug;

/* Marks as extra each candidate that alone can be to blame for a digit not having two places in a
 * house. Returns false if nothing can be. */
static bool mark_extras(const position *p, cell_set polyvalue, bug *g)
{
    for (int house = 0; house < HOUSE_COUNT; house++) {
        FOR_EACH_DIGIT (digit, p->missing[house]) {
            if (count_of(spots_of(p, digit, house)) == 2)
                continue;
            cell_set suspects = places_of(p, digit) & cells_of(house) & polyvalue;
            if (!suspects)
                return false;
            if (has_several_cells(suspects))
                continue;
            g->extras[first_cell(suspects)] |= digit_bit(digit);
            g->digits |= digit_bit(digit);
            g->cells |= suspects;
        }
    }
    return true;
}

static bool is_bug_without_extras(const position *p, const bug *g)
{
    FOR_EACH_CELL (cell, p->empty)
        if (count_of(p->candidates[cell] & ~g->extras[cell]) != 2)
            return false;
    position bare = *p;
    FOR_EACH_CELL (cell, g->cells)
        nonet_position_eliminate(&bare, cell, g->extras[cell]);
    for (int house = 0; house < HOUSE_COUNT; house++)
        FOR_EACH_DIGIT (digit, p->missing[house])
            if (count_of(spots_of(&bare, digit, house)) != 2)
                return false;
    return true;
}

static step describe(const bug *g, int type)
{
    return (step){.technique = TECHNIQUE_BUG,
                  .value = type == 1 ? 56 : 57,
                  .type = type,
                  .digits = g->digits,
                  .cells = g->cells};
}

/* Type 1: one cell has all the extras, so it is one of them. */
static bool try_type_1(const position *p, const bug *g, search *s)
{
    step found = describe(g, 1);
    nonet_step_eliminate(&found, p, g->cells, ALL_DIGITS & ~g->digits);
    return report_step(s, &found);
}

/* Type 2: the extras are all one digit, which no cell that sees them all can be. */
static bool try_type_2(const position *p, const bug *g, search *s)
{
    step found = describe(g, 2);
    found.other_digits = g->digits;
    return !nonet_step_eliminate(&found, p, common_peers(g->cells), g->digits) ||
           report_step(s, &found);
}

/* Type 3: the extras lie in one house, and act as one cell of a naked subset. */
static bool try_type_3(const position *p, const bug *g, int house, search *s)
{
    for (int size = 2; size <= 6; size++) {
        tuple_query query = {.member_count = size - 1, .option_count = size};
        offer_cells(&query, p, house, g->cells);
        tuple subsets[MAX_TUPLES];
        int count = nonet_scan_tuples(&query, subsets);
        for (const tuple *subset = subsets; subset < subsets + count; subset++) {
            if (g->digits & ~subset->options)
                continue;
            step found = describe(g, 3);
            found.value += size - 1;
            found.houses = house_bit(house);
            found.other_cells = cells_at(house, subset->members);
            found.other_digits = subset->options;
            cell_set victims = cells_of(house) & ~g->cells & ~found.other_cells;
            if (nonet_step_eliminate(&found, p, victims, subset->options) &&
                !report_step(s, &found))
                return false;
        }
    }
    return true;
}

/* Type 4: two cells have the extras and are a digit's only places in a house, so one is that digit
 * and the other an extra. */
static bool try_type_4(const position *p, const bug *g, int house, search *s)
{
    nonet_digits locked = ALL_DIGITS & ~g->digits;
    FOR_EACH_CELL (cell, g->cells)
        locked &= p->candidates[cell];
    if (count_cells(g->cells) != 2 || count_of(locked) != 1)
        return true;
    step found = describe(g, 4);
    found.houses = house_bit(house);
    found.other_digits = locked;
    FOR_EACH_CELL (cell, g->cells)
        nonet_step_eliminate(&found, p, cell_bit(cell), ALL_DIGITS & ~g->extras[cell] & ~locked);
    return report_step(s, &found);
}

typedef bool house_type_fn(const position *p, const bug *g, int house, search *s);

static bool try_shared_houses(const position *p, const bug *g, house_type_fn *try, search *s)
{
    for (int n = 0; n < HOUSE_KINDS; n++) {
        int house = house_around(first_cell(g->cells), n);
        if (!(g->cells & ~cells_of(house)) && !try(p, g, house, s))
            return false;
    }
    return true;
}

bool nonet_find_bugs(const position *p, int size, search *s)
{
    (void)size;
    cell_set polyvalue = p->empty & ~nonet_position_cells_with(p, 2);
    /* Every type but the first needs a cell that sees all the extras. */
    if (!polyvalue || !common_peers(polyvalue))
        return true;
    bug g = {0};
    if (!mark_extras(p, polyvalue, &g) || !is_bug_without_extras(p, &g))
        return true;

    if (!has_several_cells(g.cells))
        return try_type_1(p, &g, s);
    if (!has_several(g.digits))
        return try_type_2(p, &g, s) && try_shared_houses(p, &g, try_type_4, s);
    return try_shared_houses(p, &g, try_type_4, s) && try_shared_houses(p, &g, try_type_3, s);
}
