/* The working memory of the chain techniques: too large for a stack, so a search keeps one block.
 */
#ifndef NONET_LOGIC_CHAINS_MEMORY_H
#define NONET_LOGIC_CHAINS_MEMORY_H

#include "logic/chains/screen.h"
#include "logic/chains/tree.h"
#include "logic/search.h"

#define NO_RANK UINT64_MAX

typedef struct chain_memory {
    cell_set places[9]; /* of the position that `graph` describes */
    graph graph;
    screen screen;
    unsigned trees_grown;

    tree scratch;              /* for a tree that is used at once */
    tree kept[MAX_CANDIDATES]; /* from each candidate on; not grown while `end` is 0 */
    tree_node *free_nodes;     /* where the next kept tree goes */
    chain chain;               /* of the best step */

    /* The result of an inner search, by candidate: its best chain's rank or NO_RANK, and that
     * chain. */
    uint64_t ranks[MAX_CANDIDATES];
    inner_chain refutations[MAX_CANDIDATES];

    /* These follow the struct, with room for a graph of `capacity` candidates. */
    int capacity;
    chain_node *chain_nodes;
    uint16_t *chain_parents;
    tree_node *kept_nodes;
    uint16_t *kept_indexes;
} chain_memory;

/* Readies the search's memory for a position, with no trees kept. Returns NULL, and sets the
 * search's status, if there is not enough. */
chain_memory *nonet_chain_memory_for(search *s, const position *p);

#endif
