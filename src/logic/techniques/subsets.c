/* Subsets: n cells of a house that have only n digits between them (naked), or n digits that have
 * only n cells (hidden). Either way those cells take those digits.
 *
 * A naked subset and a hidden one always share out a house's empty cells, so the scale looks only
 * for the smaller of the two. */
#include "logic/techniques/finders.h"
#include "logic/techniques/scan.h"

static const int naked_values[] = {30, 36, 50};
static const int hidden_values[] = {34, 40, 54};
static const int direct_values[] = {20, 25};

static step describe(technique pair, const int *values, int house, unsigned spots, unsigned digits)
{
    int above_pair = count_of(digits) - 2;
    return (step){.technique = (technique)(pair + above_pair),
                  .value = values[above_pair],
                  .digits = (nonet_digits)digits,
                  .houses = house_bit(house),
                  .cells = cells_at(house, spots)};
}

static unsigned spots_of_any(const position *p, unsigned digits, int house)
{
    unsigned spots = 0;
    FOR_EACH_DIGIT (digit, digits)
        spots |= spots_of(p, digit, house);
    return spots;
}

static bool report_naked(const position *p, int house, tuple subset, search *s)
{
    unsigned victims = spots_of_any(p, subset.options, house) & ~subset.members;
    if (!victims)
        return true;
    step found =
        describe(TECHNIQUE_NAKED_PAIR, naked_values, house, subset.members, subset.options);
    nonet_step_eliminate(&found, p, cells_at(house, victims), found.digits);
    return report_step(s, &found);
}

static bool report_hidden(const position *p, int house, tuple subset, search *s)
{
    nonet_digits others = p->missing[house] & ~subset.members;
    if (!(spots_of_any(p, others, house) & subset.options))
        return true;
    step found =
        describe(TECHNIQUE_HIDDEN_PAIR, hidden_values, house, subset.options, subset.members);
    nonet_step_eliminate(&found, p, found.cells, others);
    return report_step(s, &found);
}

/* Reports the first digit that a hidden subset leaves with one place in the house. */
static bool report_direct(const position *p, int house, tuple subset, search *s)
{
    FOR_EACH_DIGIT (digit, p->missing[house] & ~subset.members) {
        unsigned spots = spots_of(p, digit, house);
        unsigned left = spots & ~subset.options;
        if (left == spots || count_of(left) != 1)
            continue;
        step found = describe(TECHNIQUE_DIRECT_HIDDEN_PAIR, direct_values, house, subset.options,
                              subset.members);
        found.placed_cell = nonet_house_cells[house][first_bit(left)];
        found.placed_digit = digit;
        return report_step(s, &found);
    }
    return true;
}

typedef bool subset_fn(const position *p, int house, tuple subset, search *s);

static bool scan(const position *p, int size, int least_empty, subset_fn *report, search *s)
{
    if (s->exhaustive)
        least_empty = size + 1;
    for (int n = 0; n < HOUSE_COUNT; n++) {
        int house = scanned_house(n);
        if (empty_count(p, house) < least_empty || !(cells_of(house) & ~s->unchanged_cells))
            continue;
        tuple_query query = {.member_count = size, .option_count = size};
        for (int i = 0; i < 9; i++)
            offer_member(&query, i,
                         report == report_naked ? p->candidates[nonet_house_cells[house][i]]
                                                : spots_of(p, i + 1, house));
        tuple subsets[MAX_TUPLES];
        int count = nonet_scan_tuples(&query, subsets);
        for (int i = 0; i < count; i++)
            if (!report(p, house, subsets[i], s))
                return false;
    }
    return true;
}

bool nonet_find_naked_subsets(const position *p, int size, search *s)
{
    return scan(p, size, 2 * size, report_naked, s);
}

bool nonet_find_hidden_subsets(const position *p, int size, search *s)
{
    return scan(p, size, 2 * size + 1, report_hidden, s);
}

bool nonet_find_direct_hidden_subsets(const position *p, int size, search *s)
{
    return scan(p, size, size + 1, report_direct, s);
}
