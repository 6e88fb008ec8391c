/* Skyscrapers and two-string kites. Two lines each have two places for a digit. If a place of one
 * shares a house with a place of the other, at most one of those holds the digit, and so at least
 * one of the two far ends does. */
#include "logic/techniques/hint_finders.h"

/* The lines of one kind that have exactly two places for the digit. */
static house_set paired_lines(const position *p, int digit, house_kind kind)
{
    house_set lines = 0;
    for (int line = 9 * (int)kind; line < 9 * (int)kind + 9; line++)
        if (count_of(spots_of(p, digit, line)) == 2)
            lines |= house_bit(line);
    return lines;
}

/* Reports the ways in which two paired lines are joined by a house of the kind `joint`. */
static bool join_lines(const position *p, int digit, int first, int second, house_kind joint,
                       search *s)
{
    cell_set first_places = places_of(p, digit) & cells_of(first);
    cell_set second_places = places_of(p, digit) & cells_of(second);
    if (first_places & second_places)
        return true;
    FOR_EACH_CELL (cell, first_places) {
        int house = nonet_addresses[cell].house[joint];
        cell_set joined = (first_places | second_places) & cells_of(house);
        cell_set ends = (first_places | second_places) & ~joined;
        if (count_cells(joined) != 2 || !(joined & second_places))
            continue;
        step found = {
            .technique = joint == BOX ? TECHNIQUE_TWO_STRING_KITE : TECHNIQUE_SKYSCRAPER,
            .digits = digit_bit(digit),
            .houses = house_bit(first) | house_bit(second),
            .other_houses = house_bit(house),
            .cells = joined,
            .other_cells = ends,
        };
        if (nonet_step_eliminate(&found, p, common_peers(ends) & ~joined, found.digits) &&
            !report_step(s, &found))
            return false;
    }
    return true;
}

static bool find_joined_lines(const position *p, house_kind first_kind, house_kind second_kind,
                              house_kind joint, search *s)
{
    for (int digit = 1; digit <= 9; digit++) {
        house_set seconds = paired_lines(p, digit, second_kind);
        FOR_EACH_BIT (first, paired_lines(p, digit, first_kind))
            FOR_EACH_BIT (second, seconds)
                if (first < second && !join_lines(p, digit, first, second, joint, s))
                    return false;
    }
    return true;
}

bool nonet_find_skyscrapers(const position *p, int size, search *s)
{
    (void)size;
    return find_joined_lines(p, ROW, ROW, COLUMN, s) &&
           find_joined_lines(p, COLUMN, COLUMN, ROW, s);
}

bool nonet_find_two_string_kites(const position *p, int size, search *s)
{
    (void)size;
    return find_joined_lines(p, ROW, COLUMN, BOX, s);
}
