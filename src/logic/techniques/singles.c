/* Singles: a house with one empty cell, a digit with one place in a house, a cell with one
 * candidate. */
#include "logic/techniques/finders.h"
#include "logic/techniques/scan.h"

enum { FULL_HOUSE_VALUE = 10, BOX_SINGLE_VALUE = 12, LINE_SINGLE_VALUE = 15, NAKED_SINGLE_VALUE = 23, };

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
        if (!report_single(s, TECHNIQUE_FULL_HOUSE, FULL_HOUSE_VALUE, house_bit(house), cell, digit))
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
        int value = house >= FIRST_BOX_HOUSE ? BOX_SINGLE_VALUE : LINE_SINGLE_VALUE;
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
    if (!report_single(s, TECHNIQUE_NAKED_SINGLE, NAKED_SINGLE_VALUE, 0, cell, first_digit(p->candidates[cell])))
        return false;
    return true;
}

/* Each returns whether it placed anything. A placement can spoil the next one only in a position
 * that has no solution. */
static bool place_hidden_singles(position *p, int house)
{
    unsigned lone = p->missing[house] ? lone_digits(p, house) : 0;
    FOR_EACH_DIGIT (digit, lone)
        FOR_EACH_BIT (spot, spots_of(p, digit, house))
            nonet_position_place(p, nonet_house_cells[house][spot], digit);
    return lone != 0;
}

static bool place_naked_singles(position *p)
{
    cell_set cells = nonet_position_cells_with(p, 1);
    FOR_EACH_CELL (cell, cells)
        FOR_EACH_DIGIT (digit, p->candidates[cell])
            nonet_position_place(p, cell, digit);
    return cells != 0;
}

void nonet_place_singles(position *p, int max_value)
{
    if (max_value < BOX_SINGLE_VALUE)
        return;
    int first = max_value < LINE_SINGLE_VALUE ? FIRST_BOX_HOUSE : FIRST_ROW_HOUSE;
    for (bool placed = true; placed && p->empty;) {
        placed = max_value >= NAKED_SINGLE_VALUE && place_naked_singles(p);
        if (!placed)
            for (int house = HOUSE_COUNT - 1; house >= 0; house--)
                if (house >= first || !has_several(p->missing[house]))
                    placed |= place_hidden_singles(p, house);
    }
}
