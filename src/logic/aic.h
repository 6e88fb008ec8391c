/* Alternating inference chains, as data. */
#ifndef NONET_LOGIC_AIC_H
#define NONET_LOGIC_AIC_H

#include "logic/position.h"

/* The claim that one of the cells holds the digit. With several cells it is called a group. */
typedef struct aic_node {
    cell_set cells;
    int digit;
} aic_node;

/* A strong link: if `from` is false, then `to` is true. Either the two are all the places of a
 * digit in a house, or they are two digits of an almost locked set: n cells of a house with n + 1
 * candidates between them, which can spare only one. A cell with two candidates is such a set. */
typedef struct aic_link {
    aic_node from, to;
    cell_set set; /* empty for a link in a house */
    int house;
} aic_link;

enum { MAX_AIC_LINKS = 24 };

/* Each link's `to` rules out the next one's `from`, so the first `from` or the last `to` is true.
 * In a loop the last `to` also rules out the first `from`, and any link may be taken as the first.
 */
typedef struct aic {
    int length;
    bool is_loop;
    aic_link links[MAX_AIC_LINKS];
} aic;

/* The cells that cannot hold `digit` if the node is true. */
static inline cell_set ruled_out_by(const position *p, aic_node node, int digit)
{
    if (digit == node.digit)
        return places_of(p, digit) & common_peers(node.cells);
    return has_several_cells(node.cells) ? 0 : places_of(p, digit) & node.cells;
}

static inline nonet_digits candidates_in(const position *p, cell_set cells)
{
    nonet_digits digits = 0;
    FOR_EACH_CELL (cell, cells)
        digits |= p->candidates[cell];
    return digits;
}

static inline bool same_node(aic_node a, aic_node b)
{
    return a.cells == b.cells && a.digit == b.digit;
}

/* Two nodes of which at least one is true. They may be the same. */
typedef struct aic_pair {
    aic_node one, other;
} aic_pair;

static inline cell_set ruled_out_by_both(const position *p, aic_pair pair, int digit)
{
    return ruled_out_by(p, pair.one, digit) & ruled_out_by(p, pair.other, digit);
}

enum { MAX_AIC_PAIRS = 2 * MAX_AIC_LINKS }; /* a link adds fewer than its effort */

/* Lists all that a chain proves, and returns the count. First come its ends. Sets at both ends may
 * have further digits in common, which could be the ends as well. In a loop each weak link is a
 * pair, and each set loses one of its link's two digits, and so holds all its others. */
int nonet_aic_alternatives(const position *p, const aic *path, aic_pair pairs[MAX_AIC_PAIRS]);

#endif
