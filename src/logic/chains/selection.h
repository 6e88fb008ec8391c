/* A chain technique's step is the best of all its chains: the one of lowest value, then of fewest
 * nodes, then of the earliest kind, then the first that the scale would come across. That is a
 * total order, so finders may look in any order, and skip whatever cannot win.
 *
 * An inner search selects in the same way, but for each candidate apart. */
#ifndef NONET_LOGIC_CHAINS_SELECTION_H
#define NONET_LOGIC_CHAINS_SELECTION_H

#include "logic/chains/memory.h"

typedef enum chain_kind {
    KIND_ON_OFF,
    KIND_X,
    KIND_Y,
    KIND_MIXED,
    KIND_CELL,
    KIND_HOUSE,
    KIND_CONTRADICTION,
} chain_kind;

typedef struct proposal {
    int base_value; /* before the bonus for length */
    int complexity; /* the nodes of all branches */
    chain_kind kind;
    int start;      /* the candidate at which the scale meets it */
    unsigned order; /* among those of one start; below 2^24 */

    technique technique;
    chain_form form;
    house_set houses;
    int branch_count;
    tree_branch branches[9];
} proposal;

/* The literal that a chain proves, unless it is a cycle. */
static inline int conclusion_of(const proposal *e)
{
    const tree_node *nodes = e->branches[0].tree->nodes;
    return e->form == CHAIN_CONTRADICTION ? opposite(nodes[ROOT].literal)
                                          : nodes[e->branches[0].end].literal;
}

typedef struct selection {
    search *search;
    const position *position;
    chain_memory *memory;
    const graph *graph;
    bool over; /* the visitor or the progress callback said to stop */

    uint64_t best_rank;
    step best;
} selection;

/* Returns false if there is not enough memory. */
bool nonet_selection_open(selection *c, const position *p, search *s);

/* The highest complexity with which a chain of this base value could still win. */
int nonet_selection_longest(const selection *c, int base_value);

/* The same for a chain that proves this literal, which in an inner search may be less. */
int nonet_selection_longest_for(const selection *c, int base_value, int literal);

/* Whether a proposal would take the lead. Its fields from `technique` on are not read. */
bool nonet_selection_would_lead(const selection *c, const proposal *e);

/* `eliminated` is what a cycle removes; the other forms prove one literal, and pass NULL. */
void nonet_selection_offer(selection *c, const proposal *e, const cell_set eliminated[9]);

/* Reports the winner, and returns what a finder returns. */
bool nonet_selection_close(selection *c);

/* Grows a tree, and now and then asks the progress callback whether to go on. */
void nonet_selection_grow(selection *c, tree *t, const grower *how, int assumption, int max_depth);

#endif
