/* Damage that leaves nine rows which read well, and shows only in what lies at their edges. */
#ifndef NONET_FORMAT_EDGES_H
#define NONET_FORMAT_EDGES_H

#include "format/stack.h"

/* `grid` was read from the rows from `start` up to `end`. Returns an invalid record to take its
 * place, or a notice, which has CAUSE_NONE if there is nothing to say. */
reading nonet_edges_check(const stack *s, int start, int end, const nonet_grid *grid);

#endif
