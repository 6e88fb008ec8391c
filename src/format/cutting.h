/* Cuts a stack of rows into grids, faulty grids and lines that are neither. */
#ifndef NONET_FORMAT_CUTTING_H
#define NONET_FORMAT_CUTTING_H

#include "format/stack.h"

/* Adds the records to the stack's findings, and returns how many rows they cover: all if the stack
 * is `complete`, and otherwise about the older half. */
int nonet_cut_rows(const stack *s, bool complete);

#endif
