/* Locked candidates: a digit's places in one house all lie in a house that crosses it, so the rest
 * of that house cannot hold the digit. From a box to a line this is pointing; from a line to a box,
 * claiming. */
#include "logic/techniques/finders.h"

/* A house is cut in thirds by the houses of another kind. In octal, a figure is three spots. */
static const struct crossing {
    int first_house;
    house_kind crossed_kind;
    unsigned first_third;
    int shift; /* from one third to the next */
} crossings[] = {
    {FIRST_BOX_HOUSE, COLUMN, 0111, 1},
    {FIRST_BOX_HOUSE, ROW, 0007, 3},
    {FIRST_COLUMN_HOUSE, BOX, 0007, 3},
    {FIRST_ROW_HOUSE, BOX, 0007, 3},
};

typedef struct lock {
    int digit;
    int house;
    int crossed;
    cell_set victims;
} lock;

typedef bool lock_fn(const position *p, const lock *l, search *s);

static step describe(const position *p, const lock *l, technique t, int value)
{
    return (step){.technique = t,
                  .value = value,
                  .digits = digit_bit(l->digit),
                  .houses = house_bit(l->house),
                  .other_houses = house_bit(l->crossed),
                  .cells = places_of(p, l->digit) & cells_of(l->house)};
}

static bool report_eliminations(const position *p, const lock *l, search *s)
{
    step found = l->house >= FIRST_BOX_HOUSE ? describe(p, l, TECHNIQUE_POINTING, 26)
                                             : describe(p, l, TECHNIQUE_CLAIMING, 28);
    found.eliminated[l->digit - 1] = l->victims;
    return report_step(s, &found);
}

/* Reports the hidden singles that the lock exposes in other houses of its own kind. */
static bool report_singles(const position *p, const lock *l, search *s)
{
    int first = l->house / 9 * 9;
    for (int house = first; house < first + 9; house++) {
        if (!(l->victims & cells_of(house)))
            continue;
        cell_set left = places_of(p, l->digit) & cells_of(house) & ~l->victims;
        if (!left || has_several_cells(left))
            continue;
        step found = first == FIRST_BOX_HOUSE ? describe(p, l, TECHNIQUE_DIRECT_POINTING, 17)
                                              : describe(p, l, TECHNIQUE_DIRECT_CLAIMING, 19);
        found.other_houses |= house_bit(house);
        found.placed_cell = first_cell(left);
        found.placed_digit = l->digit;
        if (!report_step(s, &found))
            return false;
    }
    return true;
}

static bool scan_house(const position *p, const struct crossing *by, int house, lock_fn *report,
                       search *s)
{
    for (int n = 0; n < 3; n++) {
        unsigned third = by->first_third << n * by->shift;
        int crossed =
            nonet_addresses[nonet_house_cells[house][n * by->shift]].house[by->crossed_kind];
        FOR_EACH_DIGIT(digit, p->missing[house])
        {
            unsigned spots = spots_of(p, digit, house);
            if (spots & ~third || !has_several(spots))
                continue;
            lock l = {digit, house, crossed,
                      places_of(p, digit) & cells_of(crossed) & ~cells_of(house)};
            if (l.victims && !report(p, &l, s))
                return false;
        }
    }
    return true;
}

static bool scan(const position *p, lock_fn *report, search *s)
{
    for (const struct crossing *by = crossings; by < crossings + 4; by++)
        for (int house = by->first_house; house < by->first_house + 9; house++)
            if (!scan_house(p, by, house, report, s))
                return false;
    return true;
}

bool nonet_find_locked_candidates(const position *p, int size, search *s)
{
    (void)size;
    return scan(p, report_eliminations, s);
}

bool nonet_find_direct_locked_candidates(const position *p, int size, search *s)
{
    (void)size;
    return scan(p, report_singles, s);
}
