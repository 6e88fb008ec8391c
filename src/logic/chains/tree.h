/* Everything that follows from one assumption, found breadth first. A literal keeps the first
 * reason found for it, so the order of the search is part of the scale. */
#ifndef NONET_LOGIC_CHAINS_TREE_H
#define NONET_LOGIC_CHAINS_TREE_H

#include "logic/chain.h"
#include "logic/chains/graph.h"

typedef enum reason {
    BY_ASSUMPTION = CAUSE_ASSUMED,
    BY_RIVAL,     /* off, because `parent` is on */
    BY_LAST_LEFT, /* on, because the rest of units[0] is off; `parent` went last */
    /* Any other reason is the chain_cause of a pattern: off, because the members of `units` are off
     * except at the `spared` spots. */
} reason;

typedef struct tree_node {
    uint16_t literal;
    uint16_t parent;
    uint16_t depth; /* the links on some path from the assumption */
    uint16_t size;  /* the node and all its ancestors; 0 until they are counted */
    uint16_t reason;
    uint16_t units[2];
    uint16_t spared; /* for a cell's unit, digits */
} tree_node;

enum {
    ROOT = 1, /* nodes count from here, so that 0 can mean none */
    SPARE_NODES = 4,
    MAX_TREE_NODES = 2 * MAX_CANDIDATES + SPARE_NODES,
    MAX_PARENTS = 16,
    ANY_DEPTH = MAX_TREE_NODES,
};

typedef struct tree {
    tree_node *nodes;  /* parents before children */
    uint16_t *node_of; /* by literal */
    int end;
    int conflict; /* 0, or a node at `end` whose opposite is in the tree */
} tree;

typedef enum growth {
    GROW_THROUGH, /* links of the position alone, going on through conflicts */
    GROW_STATIC,  /* the same, to the first conflict */
    GROW_DYNAMIC, /* also links that appear as candidates are switched off */
    GROW_PLUS,    /* also, whenever that stalls, patterns that appear */
} growth;

typedef struct grower {
    const position *position;
    const graph *graph;
    link_mode links;
    growth growth;
} grower;

/* The tree needs room for SPARE_NODES and a node for each candidate, or two with GROW_THROUGH.
 * Nodes beyond `max_depth` may be left out. */
void nonet_tree_grow(tree *t, const grower *how, int assumption, int max_depth);

/* Lists a node's parents and returns their number. */
int nonet_tree_parents(const tree *t, const graph *g, int node, uint16_t parents[MAX_PARENTS]);

typedef struct node_set {
    uint64_t words[MAX_TREE_NODES / 64 + 1];
} node_set;

static inline bool has_node(const node_set *set, int node)
{
    return set->words[node / 64] >> node % 64 & 1;
}

/* Finds a node and all its ancestors, and returns their number. */
int nonet_tree_ancestry(const tree *t, const graph *g, int node, node_set *ancestry);

/* That number alone, which is kept for the next time. */
int nonet_tree_size(tree *t, const graph *g, int node);

#endif
