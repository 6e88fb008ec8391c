/* The orders in which the scale looks at things. The first step found is the one taken, so these
 * decide ratings. */
#ifndef NONET_LOGIC_TECHNIQUES_SCAN_H
#define NONET_LOGIC_TECHNIQUES_SCAN_H

#include "logic/position.h"

/* The nth house for singles and subsets: boxes, then columns, then rows. */
static inline int scanned_house(int n)
{
    return n < 9 ? n + FIRST_BOX_HOUSE : n < 18 ? n : n - 18;
}

/* The nth kind of a cell's houses: box, row, column. */
static inline house_kind scanned_kind(int n)
{
    return n == 0 ? BOX : (house_kind)(n - 1);
}

static inline int house_around(int cell, int n)
{
    return nonet_addresses[cell].house[scanned_kind(n)];
}

/* Lists the peers of `cell` that are `among` a set, house by house, and returns their number. */
int nonet_scan_peers(int cell, cell_set among, uint8_t peers[PEER_COUNT]);

/* Subsets and fish are one pattern: some of nine members have, between them, only a few of nine
 * options. Members and options are cells and digits, digits and spots, or lines and lines. */
typedef struct tuple {
    uint16_t members;
    uint16_t options;
} tuple;

enum { MAX_TUPLES = 126 }; /* 9 choose 4 */

typedef struct tuple_query {
    uint16_t options[9]; /* of each member */
    unsigned members;    /* those that may be chosen */
    unsigned included;   /* options that count whatever is chosen */
    int member_count;
    int option_count;
} tuple_query;

/* Lists the tuples of exactly these counts, by rising `members`, and returns their number. */
int nonet_scan_tuples(const tuple_query *query, tuple tuples[MAX_TUPLES]);

/* Offers a member, unless it has just one option, which is a single, or too many. */
static inline void offer_member(tuple_query *query, int member, unsigned options)
{
    query->options[member] = (uint16_t)options;
    unsigned fits = (unsigned)(count_of(options) - 2) <= (unsigned)(query->option_count - 2);
    query->members |= fits << member;
}

/* Offers the cells of a house with their candidates, all but those in `except`. */
static inline void offer_cells(tuple_query *query, const position *p, int house, cell_set except)
{
    for (int spot = 0; spot < 9; spot++) {
        int cell = nonet_house_cells[house][spot];
        offer_member(query, spot, has_cell(except, cell) ? 0 : p->candidates[cell]);
    }
}

#endif
