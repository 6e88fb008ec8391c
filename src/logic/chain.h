/* The reasoning of a chain step, as a graph that can be drawn or put into words. */
#ifndef NONET_LOGIC_CHAIN_H
#define NONET_LOGIC_CHAIN_H

#include <nonet/base.h>

/* Why a node holds, given its parents. */
typedef enum chain_cause {
    CAUSE_ASSUMED,
    CAUSE_CELL,  /* off: the cell holds another digit; on: the cell has no other candidate */
    CAUSE_HOUSE, /* off: the digit is elsewhere in `house`; on: it has no other place there */

    /* Patterns that the parents' absence creates, in dynamic chains plus. All switch off.
     * They are tried in this order. */
    CAUSE_LOCKED, /* pointing or claiming; `house` is where the digit is confined */
    CAUSE_HIDDEN_PAIR,
    CAUSE_NAKED_PAIR,
    CAUSE_X_WING, /* `house` is the first base line */
} chain_cause;

/* "The cell is the digit" (on), or "it is not" (off). */
typedef struct chain_node {
    uint8_t cell;
    uint8_t digit;
    bool on;
    uint8_t cause; /* a chain_cause */
    uint8_t house; /* means nothing for CAUSE_ASSUMED, CAUSE_CELL and CAUSE_NAKED_PAIR */
    uint8_t parent_count;
    const uint16_t *parents; /* earlier nodes of the same branch; a link runs from each */
} chain_node;

/* The first node is the assumption, and the last is what follows from it. */
typedef struct chain_branch {
    const chain_node *nodes;
    int node_count;
} chain_branch;

typedef enum chain_form {
    /* One branch that ends as it began, and holds in both directions. */
    CHAIN_CYCLE,
    /* One branch that ends in the opposite of its assumption, so that end is true. */
    CHAIN_REVERSAL,
    /* Two branches from one false assumption, which end with a candidate on and off. */
    CHAIN_CONTRADICTION,
    /* Branches that all end alike, and of which one must apply: */
    CHAIN_ON_OFF, /* a candidate on, and off */
    CHAIN_CELL,   /* each candidate of a cell */
    CHAIN_HOUSE,  /* each place of a digit in a house, which is the step's `houses` */
} chain_form;

typedef struct chain {
    chain_form form;
    int branch_count;
    chain_branch branches[9];
} chain;

/* The value on the scale, with the bonus for `complexity`: the nodes of all branches. */
int nonet_chain_value(int base_value, int complexity);

#endif
