/* A quick look at where static chains can be. It follows 128 assumptions at once, one to a bit, and
 * keeps no reasons, so that trees need only be grown from the few that lead somewhere. */
#ifndef NONET_LOGIC_CHAINS_SCREEN_H
#define NONET_LOGIC_CHAINS_SCREEN_H

#include "logic/chains/graph.h"

typedef uint64_t lanes __attribute__((vector_size(16)));

typedef struct screen {
    lanes on[MAX_CANDIDATES], off[MAX_CANDIDATES]; /* the assumptions that make each so */
    lanes taken[MAX_UNITS]; /* those that switch a member on */
 bool refuted[MAX_CANDIDATES];
} screen;

/* Returns the number of nodes in the shortest chain from a candidate on to the same one off, and
 * sets `refuted` for those that have so short a chain. Returns 0 if none is within `longest`. */
int nonet_screen_reversals(screen *s, const graph *g, link_mode links, int longest);

#endif
