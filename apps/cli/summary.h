/* --summary: totals and histograms in place of a line for each puzzle. A command that takes
 * the flag counts its results in a chunk's `summary`, where that is set, instead of writing them.
 */
#ifndef NONET_CLI_SUMMARY_H
#define NONET_CLI_SUMMARY_H

#include <nonet/rate.h>

#include "chunk.h"

enum { SUMMARY_RATINGS = 256, SUMMARY_RANGES = 28 };

/* Every member is a counter. */
typedef struct summary {
    uint64_t statuses[5];
    uint64_t
        levels[2 * (NONET_LEVEL_EXTREME + 1)]; /* twice the level, and 1 more for a lower bound */
    uint64_t ratings[2 * SUMMARY_RATINGS];     /* likewise, in tenths */
    uint64_t ranges[SUMMARY_RANGES];           /* by number of solutions */
    uint64_t solutions, limits_reached;
} summary;

/* `count` is of solutions, as far as `limit`. */
void summary_add_status(summary *s, uint64_t count, uint64_t limit);
void summary_add_count(summary *s, uint64_t count, uint64_t limit);
void summary_add_rating(summary *s, const nonet_rating *rating);
void summary_add_invalid(summary *s);

/* Moves the counts of `part` into `whole`. */
void summary_merge(summary *whole, summary *part);
void summary_write(chunk *c, const summary *s);

#endif
