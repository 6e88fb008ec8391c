/* Sue de Coq. Take cells where a line crosses a box, and a wing of further cells in each of the two
 * houses. If the wings have none of the crossing's digits in common, the cells can use each digit
 * only once, or once in each wing. When that just suffices to fill them, every digit is used. */
#include "logic/techniques/hint_finders.h"

typedef struct wing {
    cell_set cells;
    nonet_digits digits;
    int surplus; /* its cells, less the digits that it adds to the crossing's */
} wing;

enum { MAX_WINGS = 1 << 6 };

/* Lists the sets of `cells` that use up some of the crossing's digits. */
static int list_wings(const position *p, cell_set cells, nonet_digits crossing, wing *wings)
{
    int count = 0;
    for (cell_set chosen = 0; (chosen = (chosen - cells) & cells);) {
        nonet_digits digits = candidates_in(p, chosen);
        int surplus = count_cells(chosen) - count_of(digits & ~crossing);
        if (surplus > 0)
            wings[count++] = (wing){chosen, digits, surplus};
    }
    return count;
}

static bool try_crossing(const position *p, int line, int box, cell_set crossing, int size,
                         search *s)
{
    nonet_digits digits = candidates_in(p, crossing);
    int spare = count_of(digits) - count_cells(crossing);
    if (spare < 2)
        return true;
    wing in_line[MAX_WINGS], in_box[MAX_WINGS];
    int line_count = list_wings(p, p->empty & cells_of(line) & ~cells_of(box), digits, in_line);
    int box_count = list_wings(p, p->empty & cells_of(box) & ~cells_of(line), digits, in_box);
    for (const wing *a = in_line; a < in_line + line_count; a++) {
        for (const wing *b = in_box; b < in_box + box_count; b++) {
            cell_set all = crossing | a->cells | b->cells;
            if (a->digits & b->digits & digits || a->surplus + b->surplus != spare ||
                count_cells(all) > size)
                continue;
            step found = {.technique = TECHNIQUE_SUE_DE_COQ,
                          .cells = crossing,
                          .other_cells = a->cells | b->cells,
                          .houses = house_bit(line) | house_bit(box),
                          .digits = a->digits | (digits & ~b->digits),
                          .other_digits = b->digits | (digits & ~a->digits)};
            nonet_step_eliminate(&found, p, cells_of(line) & ~all, found.digits);
            nonet_step_eliminate(&found, p, cells_of(box) & ~all, found.other_digits);
            if (victims_of(&found) && !report_step(s, &found))
                return false;
        }
    }
    return true;
}

bool nonet_find_sue_de_coqs(const position *p, int size, search *s)
{
    FOR_EACH_BIT (box, ALL_BOXES) {
        FOR_EACH_BIT (line, houses_meeting(ALL_LINES, cells_of(box))) {
            cell_set open = p->empty & cells_of(line) & cells_of(box);
            for (cell_set crossing = open; crossing; crossing = (crossing - 1) & open)
                if (has_several_cells(crossing) && !try_crossing(p, line, box, crossing, size, s))
                    return false;
        }
    }
    return true;
}
