/* The items of a rule string, which its reader and its writer share. */
#ifndef NONET_CORE_RULE_ITEMS_H
#define NONET_CORE_RULE_ITEMS_H

#include <nonet/puzzle.h>

/* How an item gives its cells, which follow its numbers. */
typedef enum cell_form {
    CELLS_LISTED,
    CELLS_OF_LAYOUT,   /* a character for each cell of the grid, which names its region */
    CELLS_OF_DIAGONAL, /* the first */
    CELLS_OF_LINE,     /* "R3" or "C3" */
    CELLS_OF_BLOCK,    /* the top left one, and the numbers come after it */
} cell_form;

typedef struct rule_item {
    const char *name;
    nonet_rule rule;
    int number_count; /* how many it spells out */
    int implied[2];   /* the numbers of one that spells out none, or leaves its one out */
    cell_form cells;
    bool is_extension; /* ISS lacks it */
} rule_item;

/* A constraint is written as the first item that fits it. The list ends with a NULL name. */
extern const rule_item nonet_rule_items[];

/* In a layout, a cell that is in no region. */
enum { OUTSIDE_REGIONS = '_' };

#endif
