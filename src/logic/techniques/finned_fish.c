/* Finned fish. The places of a digit in some base lines lie in as many cover lines, but for fins
 * that are all in one box. Either a fin holds the digit or the fish is real, so the digit leaves
 * the cells of that box that the fish would clear. */
#include "logic/techniques/hint_finders.h"

typedef struct fish_base {
    int digit;
    int size;
    house_set across; /* the lines from which covers are chosen */
    house_set lines;
    cell_set places;
} fish_base;

static bool try_covers(const position *p, const fish_base *base, house_set covers, search *s)
{
    cell_set covered = cells_of_all(covers);
    cell_set body = base->places & covered;
    cell_set fins = base->places & ~covered;
    if (!fins || houses_meeting(base->lines, body) != base->lines)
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
    FOR_EACH_BIT (box, houses_meeting(ALL_BOXES, base->places)) {
        house_set needed = houses_meeting(base->across, base->places & ~cells_of(box));
        if (__builtin_popcount(needed) > base->size)
            continue;
        house_set optional = houses_meeting(base->across & ~needed, base->places);
        house_set chosen = 0;
        do {
            house_set covers = needed | chosen;
            if (__builtin_popcount(covers) == base->size && !try_covers(p, base, covers, s))
                return false;
            chosen = (chosen - optional) & optional; /* the next subset */
        } while (chosen);
    }
    return true;
}

static bool find_on_lines(const position *p, int digit, int size, house_set lines, search *s)
{
    house_set open = 0;
    FOR_EACH_BIT (line, lines)
        if (has_several(spots_of(p, digit, line)))
            open |= house_bit(line);
    for (house_set chosen = open; chosen; chosen = (chosen - 1) & open) {
        if (__builtin_popcount(chosen) != size)
            continue;
        cell_set places = places_of(p, digit) & cells_of_all(chosen);
        fish_base base = {.digit = digit,
                          .size = size,
                          .across = ALL_LINES & ~lines,
                          .lines = chosen,
                          .places = places};
        if (!try_fin_boxes(p, &base, s))
            return false;
    }
    return true;
}

bool nonet_find_finned_fish(const position *p, int size, search *s)
{
    for (int digit = 1; digit <= 9; digit++)
        if (!find_on_lines(p, digit, size, ALL_ROWS, s) ||
            !find_on_lines(p, digit, size, ALL_COLUMNS, s))
            return false;
    return true;
}
