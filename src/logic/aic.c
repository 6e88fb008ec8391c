#include "logic/aic.h"

static aic_node node_in(const position *p, cell_set set, int digit)
{
    return (aic_node){set & places_of(p, digit), digit};
}

/* The digits of a link's set that the link does not use. */
static nonet_digits spare_digits(const position *p, const aic_link *link)
{
    return candidates_in(p, link->set) & ~digit_bit(link->from.digit) & ~digit_bit(link->to.digit);
}

int nonet_aic_alternatives(const position *p, const aic *path, aic_pair pairs[MAX_AIC_PAIRS])
{
    const aic_link *first = path->links, *last = first + path->length - 1;
    int count = 0;
    pairs[count++] = (aic_pair){first->from, last->to};
    if (!path->is_loop) {
        FOR_EACH_DIGIT (digit, spare_digits(p, first) & spare_digits(p, last))
            pairs[count++] =
                (aic_pair){node_in(p, first->set, digit), node_in(p, last->set, digit)};
        return count;
    }
    for (const aic_link *link = first; link < last; link++)
        pairs[count++] = (aic_pair){link->to, link[1].from};
    for (const aic_link *link = first; link <= last; link++)
        FOR_EACH_DIGIT (digit, spare_digits(p, link))
            pairs[count++] = (aic_pair){node_in(p, link->set, digit), node_in(p, link->set, digit)};
    return count;
}
