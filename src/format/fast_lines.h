/* The fast path: lines that open with 81 digits and dots, or do so after a short label. It takes
 * only lines that the general reader would read in the same way. */
#ifndef NONET_FORMAT_FAST_LINES_H
#define NONET_FORMAT_FAST_LINES_H

#include "format/source.h"
#include "format/table.h"

/* Reads up to `capacity` whole lines from the source, and returns how many. A full grid may be the
 * solution of the one before it, so it is taken only after another, which `after_full` says of the
 * first. */
size_t nonet_fast_lines(source *s, const table *header, bool after_full, nonet_grid *grids,
                        size_t capacity);

#endif
