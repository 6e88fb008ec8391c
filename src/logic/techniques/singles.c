/* Singles: a house with one empty cell, a digit with one place in a house, a cell with one
 * candidate. */
#include "logic/techniques/finders.h"
#include "logic/techniques/scan.h"
#include "logic/techniques/triads.h"

enum {
    FULL_HOUSE_VALUE = 10,
    BOX_SINGLE_VALUE = 12,
    LINE_SINGLE_VALUE = 15,
    NAKED_SINGLE_VALUE = 23,
};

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
        FOR_EACH_CELL (cell, places_of(p, digit) & cells_of(house))
            if (!report_single(s, TECHNIQUE_FULL_HOUSE, FULL_HOUSE_VALUE, house_bit(house), cell,
                               digit))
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
        FOR_EACH_DIGIT (digit, lone_digits(p, house)) {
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
    FOR_EACH_CELL (cell, nonet_position_cells_with(p, 1))
        if (!report_single(s, TECHNIQUE_NAKED_SINGLE, NAKED_SINGLE_VALUE, 0, cell,
                           first_digit(p->candidates[cell])))
            return false;
    return true;
}

/* The singles of at most this value that do not depend on one digit's places: the last cells of
 * lines, unless those count as hidden singles anyway, and naked singles. */
static cell_set forced_cells(const position *p, int max_value)
{
    if (max_value < LINE_SINGLE_VALUE)
        return alone_in_row(p->empty) | alone_in_column(p->empty);
    return max_value < NAKED_SINGLE_VALUE ? 0 : nonet_position_cells_with(p, 1);
}

/* Returns whether it placed any. */
static bool place_round(position *p, int max_value, cell_set barren[9])
{
    cell_set empty_before = p->empty;
    cell_set forced = forced_cells(p, max_value);
    for (int digit = 1; digit <= 9; digit++) {
        cell_set places = places_of(p, digit) & p->empty;
        cell_set singles = places & forced;
        if (!singles && places != barren[digit - 1]) {
            singles = alone_in_box(places);
            if (max_value >= LINE_SINGLE_VALUE)
                singles |= alone_in_row(places) | alone_in_column(places);
            barren[digit - 1] = places;
        }
        /* One single can spoil another only in a position that has no solution. */
        for (; singles; singles &= places_of(p, digit))
            place_in_bulk(p, first_cell(singles), digit);
    }
    return p->empty != empty_before;
}

void nonet_place_singles(position *p, int max_value)
{
    cell_set barren[9] = {0}; /* each digit's places when they last held no further single */
    if (max_value < BOX_SINGLE_VALUE || !place_round(p, max_value, barren))
        return;
    while (p->empty && place_round(p, max_value, barren))
        continue;
    nonet_position_end_bulk(p);
}
