/* The readings that wait for the caller, and the rules that look across records: whether a grid
 * is a puzzle of its own, the solution of the puzzle before it, or a ninth of a Sukaku. */
#ifndef NONET_FORMAT_FINDINGS_H
#define NONET_FORMAT_FINDINGS_H

#include "format/names.h"
#include "format/readings.h"

/* What a grid's surroundings suggest, should it turn out to extend the puzzle before it. */
typedef enum grid_hint {
    HINT_NONE,     /* a record, unless the input opens with two pairs of puzzle and solution */
    HINT_PUZZLE,   /* named as a puzzle, so always a record */
    HINT_SOLUTION, /* named as a solution */
    HINT_PRINTOUT, /* laid out as solvers print a puzzle and then its solution */
    HINT_STACKED,  /* laid out as programs stack the states of one game */
} grid_hint;

static inline grid_hint hint_of_title(span title)
{
    name_role role = nonet_name_role(title);
    return role == ROLE_DERIVED ? HINT_SOLUTION : role == ROLE_NONE ? HINT_NONE : HINT_PUZZLE;
}

typedef struct findings {
    readings queue;
    size_t taken;
    uint64_t records;
    bool keeps_all;      /* whether hints are ignored */
    nonet_grid previous; /* the last record, or an empty grid if that was no puzzle */
    bool in_pairs;       /* whether solutions are known to follow their puzzles */
    bool undecided;      /* whether the second record may yet prove to be a solution... */
    size_t undecided_at; /* ...and where the notice before it stands */
    reading ninths[9];   /* the latest grids, while they may add up to a Sukaku */
    int ninth_count;
} findings;

void nonet_findings_add(findings *all, reading found, grid_hint hint);

/* Says that no further record will come, or not soon. */
void nonet_findings_settle(findings *all);

bool nonet_findings_take(findings *all, reading *found);

#endif
