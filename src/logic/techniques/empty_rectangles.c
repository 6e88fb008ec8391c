/* Empty rectangles. A digit's places in a box all lie on a cross of one row and one column. A line
 * outside the box has two places for the digit, and the near one lies on an arm of the cross. So
 * either the far place holds the digit, or the box has it on the other arm. */
#include "logic/techniques/hint_finders.h"

/* Tries each line that meets `arm` outside the box; those lines run the same way as `other_arm`. */
static bool link_to_arm(const position *p, int digit, int box, int arm, int other_arm, search *s)
{
    house_kind line_kind = arm < FIRST_COLUMN_HOUSE ? COLUMN : ROW;
    house_kind arm_kind = line_kind == ROW ? COLUMN : ROW;
    cell_set places = places_of(p, digit);
    FOR_EACH_CELL (near, places & cells_of(arm) & ~cells_of(box)) {
        int line = nonet_addresses[near].house[line_kind];
        if (count_of(spots_of(p, digit, line)) != 2)
            continue;
        int far = first_cell(places & cells_of(line) & ~cell_bit(near));
        cell_set target = cells_of(nonet_addresses[far].house[arm_kind]) & cells_of(other_arm);
        step found = {
            .technique = TECHNIQUE_EMPTY_RECTANGLE,
            .digits = digit_bit(digit),
            .houses = house_bit(box) | house_bit(line),
            .other_houses = house_bit(arm) | house_bit(other_arm),
            .cells = places & cells_of(box),
            .other_cells = cell_bit(near) | cell_bit(far),
        };
        if (nonet_step_eliminate(&found, p, target & ~cells_of(box), found.digits) &&
            !report_step(s, &found))
            return false;
    }
    return true;
}

static bool find_in_box(const position *p, int digit, int box, search *s)
{
    cell_set places = places_of(p, digit) & cells_of(box);
    FOR_EACH_CELL (centre, cells_of(box)) {
        int row = nonet_addresses[centre].house[ROW];
        int column = nonet_addresses[centre].house[COLUMN];
        cell_set off_row = places & ~cells_of(row);
        cell_set off_column = places & ~cells_of(column);
        if (!off_row || !off_column || (off_row & off_column))
            continue;
        if (!link_to_arm(p, digit, box, row, column, s) ||
            !link_to_arm(p, digit, box, column, row, s))
            return false;
    }
    return true;
}

bool nonet_find_empty_rectangles(const position *p, int size, search *s)
{
    (void)size;
    for (int digit = 1; digit <= 9; digit++)
        for (int box = FIRST_BOX_HOUSE; box < HOUSE_COUNT; box++)
            if (has_several(spots_of(p, digit, box)) && !find_in_box(p, digit, box, s))
                return false;
    return true;
}
