/* Singles: a house with one empty cell, a digit with one place in a house, a cell with one
 * candidate. */
#include "logic/techniques/finders.h"
#include "logic/techniques/scan.h"

static bool report_single(search *s, technique t, int value, house_set houses, int cell, int digit)
{
    step found = {.technique = t,
                  .value = value,
                  .digits = digit_bit(digit),
                  .houses = houses,
                  .cells = cell_bit(cell),
                  .placed_cell = cell,
                  .placed_digit = digit};
    return report_step(s, &found);
}

bool nonet_find_full_houses(const position *p, int size, search *s)
{
    (void)size;
    for (int n = 0; n < HOUSE_COUNT; n++) {
        int house = scanned_house(n);
        if (empty_count(p, house) != 1)
            continue;
        int digit = first_digit(p->missing[house]);
        FOR_EACH_CELL(cell, places_of(p, digit) & cells_of(house))
        if (!report_single(s, TECHNIQUE_FULL_HOUSE, 10, house_bit(house), cell, digit))
            return false;
    }
    return true;
}

/* The digits that have exactly one place in a house. */
static unsigned lone_digits(const position *p, int house)
{
    unsigned once = 0, twice = 0;
    for (int spot = 0; spot < 9; spot++) {
        unsigned candidates = p->candidates[nonet_house_cells[house][spot]];
        twice |= once & candidates;
        once |= candidates;
    }
    return once & ~twice;
}

bool nonet_find_hidden_singles(const position *p, int size, search *s)
{
    (void)size;
    for (int n = 0; n < HOUSE_COUNT; n++) {
        int house = scanned_house(n);
        if (!has_several(p->missing[house]))
            continue;
        int value = house >= FIRST_BOX_HOUSE ? 12 : 15;
        FOR_EACH_DIGIT(digit, lone_digits(p, house))
        {
            int cell = nonet_house_cells[house][first_bit(spots_of(p, digit, house))];
            if (!report_single(s, TECHNIQUE_HIDDEN_SINGLE, value, house_bit(house), cell, digit))
                return false;
        }
    }
    return true;
}

bool nonet_find_naked_singles(const position *p, int size, search *s)
{
    (void)size;
    FOR_EACH_CELL(cell, nonet_position_cells_with(p, 1))
    if (!report_single(s, TECHNIQUE_NAKED_SINGLE, 23, 0, cell, first_digit(p->candidates[cell])))
        return false;
    return true;
}
