/* W-wings. Twin cells have the same two candidates. Some house has two places for one of them, and
 * each place sees a twin. So the twins cannot both hold that digit, and one holds the other. */
#include "logic/techniques/hint_finders.h"

/* Returns a house whose two places for the digit see a twin each, or -1. */
static int find_link(const position *p, int digit, int twin, int other_twin)
{
    for (int house = 0; house < HOUSE_COUNT; house++) {
        if (count_of(spots_of(p, digit, house)) != 2)
            continue;
        cell_set link = places_of(p, digit) & cells_of(house);
        cell_set seen = link & peers_of(twin);
        cell_set other_seen = link & peers_of(other_twin);
        if (seen && other_seen && (seen | other_seen) == link)
            return house;
    }
    return -1;
}

static bool link_twins(const position *p, int twin, int other_twin, search *s)
{
    cell_set twins = cell_bit(twin) | cell_bit(other_twin);
    nonet_digits pair = p->candidates[twin];
    FOR_EACH_DIGIT (digit, pair) {
        step found = {
            .technique = TECHNIQUE_W_WING,
            .digits = pair,
            .other_digits = pair & ~digit_bit(digit),
            .cells = twins,
        };
        if (!nonet_step_eliminate(&found, p, common_peers(twins), found.other_digits))
            continue;
        int house = find_link(p, digit, twin, other_twin);
        if (house < 0)
            continue;
        found.houses = house_bit(house);
        found.other_cells = places_of(p, digit) & cells_of(house);
        if (!report_step(s, &found))
            return false;
    }
    return true;
}

bool nonet_find_w_wings(const position *p, int size, search *s)
{
    (void)size;
    cell_set later = nonet_position_cells_with(p, 2);
    FOR_EACH_CELL (twin, later) {
        later &= ~cell_bit(twin);
        /* Twins that see each other are a naked pair. */
        FOR_EACH_CELL (other, later & ~peers_of(twin))
            if (p->candidates[other] == p->candidates[twin] && !link_twins(p, twin, other, s))
                return false;
    }
    return true;
}
