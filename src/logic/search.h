/* How steps are looked for: the interface of a finder, and the techniques of the scale in order. */
#ifndef NONET_LOGIC_SEARCH_H
#define NONET_LOGIC_SEARCH_H

#include <nonet/puzzle.h>

#include "logic/step.h"

/* Receives a step that is valid until it returns. Return true for the next, false to stop. */
typedef bool step_fn(const step *found, void *context);

/* Start with zeros for what you do not set, and finish with nonet_search_end. One search can serve
 * any number of positions. */
typedef struct search {
    step_fn *visit;
    void *context;

    /* Normally a finder keeps to the scale: it passes over patterns that a smaller one implies, and
     * where the scale ranks steps (unique loops, chains) it reports only the best. An exhaustive
     * search reports every step, perhaps more than once. */
    bool exhaustive;

    /* For chain finders: report nothing, but leave in `memory` the best chain against each
     * candidate, for use within a nested chain. The position need not have a solution. */
    bool inner;

    /* If the same technique found nothing in an earlier position of this solving path: the cells
     * and digits whose candidates are still as they were then. A finder need not look there again.
     */
    cell_set unchanged_cells;
    nonet_digits unchanged_digits;

    /* For rectangles: by cell, the digits that the puzzle itself allows. If NULL, every filled cell
     * is a given, and the others allow all. */
    const nonet_candidates *allowed;

    const nonet_options *options; /* NULL, or complete: for the progress callback */
    nonet_status status;          /* set if a finder was cancelled or ran out of memory */
    struct chain_memory *memory;  /* allocated by the first chain technique that runs */
    struct link_graph *links;     /* likewise, for alternating chains */
} search;

void nonet_search_end(search *s);

/* Calls the progress callback, and returns whether to go on. If not, sets `status`. */
bool nonet_search_continues(search *s);

/* Reports the steps of one family and size, in the order of the scale, without changing the
 * position. Returns false if the visitor stopped it or `status` was set. The position must have a
 * solution; the steps of unique loops and BUGs hold only if the puzzle has no other. */
typedef bool finder_fn(const position *p, int size, search *s);

/* For finders: hands a step to the visitor, and returns whether to go on. */
static inline bool report_step(search *s, const step *found)
{
    return s->visit(found, s->context);
}

typedef struct finder {
    finder_fn *find;
    int size;
    technique easiest; /* of those that it reports */
    int least_value;   /* never falls from one technique to the next */
} finder;

enum { MAX_SCALE_LENGTH = 32 };

/* The techniques of the scale, in the order in which they are tried. */
extern const finder nonet_scale[];
extern const int nonet_scale_length;

/* Stores the first step that a technique reports, and returns whether there is one. If not, see
 * `s->status`. Replaces the search's visitor. */
bool nonet_search_first(search *s, const finder *f, const position *p, step *found);

#endif
