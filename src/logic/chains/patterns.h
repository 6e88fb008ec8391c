/* The "plus" of dynamic chains plus: simple techniques, applied under an assumption. */
#ifndef NONET_LOGIC_CHAINS_PATTERNS_H
#define NONET_LOGIC_CHAINS_PATTERNS_H

#include "logic/chains/tree.h"
#include "logic/search.h"

enum { PATTERN_COUNT = CAUSE_X_WING - CAUSE_LOCKED + 1 };

/* Runs the finder of the patterns that a cause, from CAUSE_LOCKED on, stands for. */
bool nonet_patterns_find(const position *p, chain_cause cause, search *s);

typedef struct pattern_watch {
    tree *tree;
    const graph *graph;
    position reduced; /* lacks the candidates that are off, up to node `seen` */
    int seen;
    cell_set changed_cells[PATTERN_COUNT]; /* for each technique, since it last looked */
    nonet_digits changed_digits[PATTERN_COUNT];
} pattern_watch;

void nonet_patterns_start(pattern_watch *watch, tree *t, const grower *how);

/* Adds to a stalled tree every elimination of the first technique that has any, and returns whether
 * one has. */
bool nonet_patterns_apply(pattern_watch *watch);

#endif
