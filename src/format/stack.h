/* Rows that have been read but not yet told apart into grids. They wait until the text shows where
 * a grid ends, so that one with a row too few or too many cannot shift those after it. */
#ifndef NONET_FORMAT_STACK_H
#define NONET_FORMAT_STACK_H

#include "format/block.h"
#include "format/findings.h"

/* How strongly what lies between two rows parts them. The lines of a gap add up. */
typedef enum gap {
    GAP_NONE = 0,
    GAP_RULE = 1,
    GAP_BLANK = 4,
    GAP_WIDEST = 15,
    GAP_TITLE = 16, /* no grid reaches across prose */
} gap;

typedef struct stacked_row {
    row row;
    gap gap;        /* above it */
    char frame;     /* the first character of a rule in that gap, or 0 */
    grid_hint hint; /* from a title in that gap */
} stacked_row;

enum { STACK_CAPACITY = 32 * 9 };

typedef struct stack {
    stacked_row *rows; /* STACK_CAPACITY of them, once one has come */
    int count;
    row last_cut;     /* the one before the first of them */
    stacked_row next; /* the gap since the last row */
    char mark;        /* the empty mark in use since the last blank line, or 0 */
    lone_digits lone;
    findings *out;
} stack;

void nonet_stack_add_row(stack *s, const row *r);
void nonet_stack_add_gap(stack *s, gap width);

/* Turns all rows into records. */
void nonet_stack_flush(stack *s);

#endif
