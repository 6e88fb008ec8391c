/* Finned fish. The places of a digit in some base lines lie in as many cover lines, but for fins
 * that are all in one box. Either a fin holds the digit or the fish is real, so the digit leaves
 * the cells of that box that the fish would clear. */
#include "logic/techniques/hint_finders.h"

typedef struct fish_base {
    int digit;
    int size;
    int first_cover; /* the first house of the covers' kind */
    house_set lines;
    cell_set places;
} fish_base;

static cell_set cells_of_all(house_set houses)
{
    cell_set cells = 0;
    FOR_EACH_BIT (house, houses)
        cells |= cells_of(house);
    return cells;
}

/* Those of the nine houses from `first` that hold any of the cells. */
static house_set houses_meeting(cell_set cells, int first)
{
    house_set houses = 0;
    for (int house = first; house < first + 9; house++)
        if (cells & cells_of(house))
            houses |= house_bit(house);
    return houses;
}

static bool try_covers(const position *p, const fish_base *base, house_set covers, search *s)
{
    cell_set covered = cells_of_all(covers);
    cell_set body = base->places & covered;
    cell_set fins = base->places & ~covered;
    if (!fins || houses_meeting(body, FIRST_COLUMN_HOUSE - base->first_cover) != base->lines)
        return true;
    step found = {
        .technique = TECHNIQUE_FINNED_X_WING + base->size - 2,
        .digits = digit_bit(base->digit),
        .houses = base->lines,
        .other_houses = covers,
        .cells = body,
        .other_cells = fins,
    };
    cell_set targets = covered & common_peers(fins) & ~base->places;
    return !nonet_step_eliminate(&found, p, targets, found.digits) || report_step(s, &found);
}

/* Places outside the fins' box must be covered, and places inside it may be. */
static bool try_fin_boxes(const position *p, const fish_base *base, search *s)
{
    FOR_EACH_BIT (box, houses_meeting(base->places, FIRST_BOX_HOUSE)) {
        house_set needed = houses_meeting(base->places & ~cells_of(box), base->first_cover);
        house_set optional = houses_meeting(base->places, base->first_cover) & ~needed;
        house_set chosen = 0;
        do {
            house_set covers = needed | chosen;
            if (count_of(covers >> base->first_cover) == base->size &&
                !try_covers(p, base, covers, s))
                return false;
            chosen = (chosen - optional) & optional; /* the next subset */
        } while (chosen);
    }
    return true;
}

static bool find_on_lines(const position *p, int digit, int size, int first_line, search *s)
{
    unsigned open = 0;
    for (int i = 0; i < 9; i++)
        open |= (unsigned)has_several(spots_of(p, digit, first_line + i)) << i;
    for (unsigned chosen = open; chosen; chosen = (chosen - 1) & open) {
        if (count_of(chosen) != size)
            continue;
        fish_base base = {digit, size, FIRST_COLUMN_HOUSE - first_line, chosen << first_line, 0};
        base.places = places_of(p, digit) & cells_of_all(base.lines);
        if (!try_fin_boxes(p, &base, s))
            return false;
    }
    return true;
}

bool nonet_find_finned_fish(const position *p, int size, search *s)
{
    for (int digit = 1; digit <= 9; digit++)
        if (!find_on_lines(p, digit, size, FIRST_ROW_HOUSE, s) ||
            !find_on_lines(p, digit, size, FIRST_COLUMN_HOUSE, s))
            return false;
    return true;
}
