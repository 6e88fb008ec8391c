/* Two colours, given in turn to cells of which each decides its neighbours.
 *
 * In simple colouring, neighbours are the only two places of a digit in a house, so one colour is
 * all that digit. In remote pairs they see each other and have the same two candidates, so each
 * colour is all one of those. */
#include "logic/techniques/hint_finders.h"

/* Two of the members are neighbours if a house has no others. */
static cell_set neighbours_of(cell_set cells, cell_set members)
{
    cell_set neighbours = 0;
    FOR_EACH_BIT (house, houses_meeting(ALL_LINES | ALL_BOXES, cells))
        if (count_cells(members & cells_of(house)) == 2)
            neighbours |= members & cells_of(house) & ~cells;
    return neighbours;
}

static cell_set seen_by_any(cell_set cells)
{
    cell_set seen = 0;
    FOR_EACH_CELL (cell, cells)
        seen |= peers_of(cell);
    return seen;
}

/* A colour that is twice in a house is false. Otherwise a cell that sees both colours is. */
static bool try_colours(const position *p, nonet_digits digits, cell_set one, cell_set other,
                        search *s)
{
    step found = {
        .technique = has_several(digits) ? TECHNIQUE_REMOTE_PAIRS : TECHNIQUE_SIMPLE_COLOURING,
        .digits = digits,
        .cells = one,
        .other_cells = other,
    };
    cell_set victims = seen_by_any(one) & seen_by_any(other) & ~one & ~other;
    for (int house = 0; house < HOUSE_COUNT && !found.houses; house++) {
        bool is_one = has_several_cells(one & cells_of(house));
        if (is_one || has_several_cells(other & cells_of(house))) {
            found.houses = house_bit(house);
            victims = is_one ? one : other;
        }
    }
    return !nonet_step_eliminate(&found, p, victims, digits) || report_step(s, &found);
}

/* Fewer than four cells would make a smaller pattern. */
static bool colour(const position *p, nonet_digits digits, cell_set members, search *s)
{
    for (cell_set rest = members; rest;) {
        cell_set one = rest & -rest, other = 0;
        for (cell_set before = 0; one != before;) {
            before = one;
            other |= neighbours_of(one, members);
            one |= neighbours_of(other, members);
        }
        rest &= ~(one | other);
        if (count_cells(one | other) >= 4 && !try_colours(p, digits, one, other, s))
            return false;
    }
    return true;
}

bool nonet_find_simple_colourings(const position *p, int size, search *s)
{
    (void)size;
    for (int digit = 1; digit <= 9; digit++)
        if (!colour(p, digit_bit(digit), places_of(p, digit), s))
            return false;
    return true;
}

bool nonet_find_remote_pairs(const position *p, int size, search *s)
{
    (void)size;
    cell_set bivalue = nonet_position_cells_with(p, 2);
    for (int high = 2; high <= 9; high++)
        for (int low = 1; low < high; low++)
            if (!colour(p, digit_bit(low) | digit_bit(high),
                        bivalue & places_of(p, low) & places_of(p, high), s))
                return false;
    return true;
}
