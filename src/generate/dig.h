/* Digging: taking givens out of a puzzle, one orbit at a time, wherever the solution stays unique.
 * Many puzzles are dug in lockstep, so that their questions fill the solver's lanes. */
#ifndef NONET_GENERATE_DIG_H
#define NONET_GENERATE_DIG_H

#include "generate/shortcuts.h"
#include "generate/task.h"

enum { MAX_DIGS = 256 };

/* The caller sets `draft` and `queue`. */
typedef struct dig {
    draft draft;
    orbit_queue queue; /* the filled orbits to try, in order */
    const orbit *in_question;
    census givens;
    digit_cycles cycles;
} dig;

/* Fills in the solution and the count of at most MAX_DIGS drafts from their puzzles. Returns how
 * many come before the first that has not exactly one solution, or 0 after a failure. */
size_t nonet_drafts_solve(task *t, draft *drafts, size_t count);

/* Queues all of the draft's givens in random order. */
void nonet_dig_prepare(const recipe *wanted, const draft *start, random_stream *random, dig *d);

/* The same for a new full grid. */
void nonet_dig_prepare_random(const recipe *wanted, random_stream *random, dig *d);

/* Works through the queues of at most MAX_DIGS digs. With a `floor`, a dig aims at exactly that
 * many givens and stops there; with 0, no queued orbit that remains can be removed. */
bool nonet_dig(task *t, dig *digs, size_t count, int floor);

#endif
