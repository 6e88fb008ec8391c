/* Wings: a pivot with candidates xy or xyz sees two pincers, xz and yz. One of the three cells must
 * be z, so no cell that sees all of their z's can be. */
#include "logic/techniques/finders.h"
#include "logic/techniques/scan.h"

static bool report_wing(const position *p, int pivot, int first, int second, search *s)
{
    nonet_digits z = p->candidates[first] & p->candidates[second];
    nonet_digits x_and_y = p->candidates[first] ^ p->candidates[second];
    if (count_of(z) != 1 || (p->candidates[pivot] & ~z) != x_and_y)
        return true;
    bool pivot_has_z = p->candidates[pivot] & z;
    cell_set victims = places_of(p, first_digit(z)) & peers_of(first) & peers_of(second);
    if (pivot_has_z)
        victims &= peers_of(pivot);
    if (!victims)
        return true;

    step found = {.technique = pivot_has_z ? TECHNIQUE_XYZ_WING : TECHNIQUE_XY_WING,
                  .value = pivot_has_z ? 44 : 42,
                  .cells = cell_bit(pivot),
                  .digits = p->candidates[pivot],
                  .other_cells = cell_bit(first) | cell_bit(second),
                  .other_digits = z};
    nonet_step_eliminate(&found, p, victims, z);
    return report_step(s, &found);
}

/* The cells that share as many candidates with the pivot as a pincer must. */
static cell_set sharing_with(const position *p, int pivot, int size)
{
    cell_set once = 0, twice = 0;
    FOR_EACH_DIGIT (digit, p->candidates[pivot]) {
        twice |= once & places_of(p, digit);
        once |= places_of(p, digit);
    }
    return size == 2 ? once & ~twice : twice;
}

bool nonet_find_wings(const position *p, int size, search *s)
{
    cell_set bivalue = nonet_position_cells_with(p, 2);
    FOR_EACH_CELL (pivot, size == 2 ? bivalue : nonet_position_cells_with(p, 3)) {
        cell_set near = bivalue & peers_of(pivot) & sharing_with(p, pivot, size);
        if (!has_several_cells(near))
            continue;
        uint8_t pincers[PEER_COUNT];
        int count = nonet_scan_peers(pivot, near, pincers);
        for (int i = 0; i < count; i++)
            for (int j = i + 1; j < count; j++)
                if (!report_wing(p, pivot, pincers[i], pincers[j], s))
                    return false;
    }
    return true;
}
