/* Inner chains: those that appear under an assumption, and carry its tree on where it stalls. */
#ifndef NONET_LOGIC_CHAINS_INNER_H
#define NONET_LOGIC_CHAINS_INNER_H

#include "logic/chains/tree.h"
#include "logic/search.h"

/* Runs a chain finder on the position that a stalled tree has reached, switches off all that it
 * refutes, and follows that as far as it leads. Returns whether the tree grew; if not, see
 * `inner->status`. `inner` is a search of that kind, and lends its memory. */
bool nonet_inner_chains_apply(tree *t, const grower *how, finder_fn *find, int size, search *inner);

#endif
