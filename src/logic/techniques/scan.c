#include "logic/techniques/scan.h"

int nonet_scan_peers(int cell, cell_set among, uint8_t peers[PEER_COUNT])
{
    int count = 0;
    among &= peers_of(cell);
    for (int n = 0; among; n++) {
        cell_set house = cells_of(house_around(cell, n));
        FOR_EACH_CELL (peer, among & house)
            peers[count++] = (uint8_t)peer;
        among &= ~house;
    }
    return count;
}

/* Adds `wanted` more members from `pool`, the highest first, and returns the end of the list. */
static tuple *extend(const tuple_query *query, tuple partial, unsigned pool, int wanted, tuple *end)
{
    if (wanted == 0) {
        if (count_of(partial.options) == query->option_count)
            *end++ = partial;
        return end;
    }
    unsigned lower = 0;
    FOR_EACH_BIT (member, pool) {
        tuple larger = {partial.members | 1U << member, partial.options | query->options[member]};
        if (count_of(larger.options) > query->option_count)
            continue;
        if (count_of(lower) >= wanted - 1)
            end = extend(query, larger, lower, wanted - 1, end);
        lower |= 1U << member;
    }
    return end;
}

int nonet_scan_tuples(const tuple_query *query, tuple tuples[MAX_TUPLES])
{
    if (count_of(query->members) < query->member_count)
        return 0;
    tuple none = {0, (uint16_t)query->included};
    return (int)(extend(query, none, query->members, query->member_count, tuples) - tuples);
}
