/* Cuts a chain out of the trees that it lies in. */
#ifndef NONET_LOGIC_CHAINS_TRACE_H
#define NONET_LOGIC_CHAINS_TRACE_H

#include "logic/chains/selection.h"

/* The chain lies in `m`, and replaces the one before. */
const chain *nonet_trace_chain(chain_memory *m, const proposal *e);

inner_chain nonet_trace_summary(const graph *g, const proposal *e);

/* The total complexity of the distinct inner chains in some branches. */
int nonet_trace_inner_complexity(const graph *g, const tree_branch *branches, int count);

#endif
