/* The textbook backtracker, for learning and comparison. To get answers, use <nonet/solve.h>.
 *
 * It visits the empty cells row by row and tries the digits upward. A step is one digit written
 * into a cell where no peer holds it. When the step limit is spent without an answer, it turns or
 * mirrors the grid and starts again, since a puzzle that is slow from one corner is often quick
 * from another. */
#ifndef NONET_BACKTRACK_H
#define NONET_BACKTRACK_H

#include <nonet/grid.h>

#ifdef __cplusplus
extern "C" {
#endif

#define NONET_DEFAULT_STEP_LIMIT 1000000

/* In the order in which they are tried, so the value is also the number of restarts. */
typedef enum nonet_orientation {
    NONET_UPRIGHT = 0,
    NONET_TURNED_90 = 1, /* clockwise */
    NONET_TURNED_180 = 2,
    NONET_TURNED_270 = 3,
    NONET_MIRRORED_LEFT_RIGHT = 4,
    NONET_MIRRORED_TOP_BOTTOM = 5,
    NONET_MIRRORED_MAIN_DIAGONAL = 6,
    NONET_MIRRORED_OTHER_DIAGONAL = 7,
} nonet_orientation;

typedef enum nonet_backtrack_phase {
    NONET_BACKTRACK_SEARCHING = 0,
    NONET_BACKTRACK_SOLVED = 1,    /* says nothing about further solutions */
    NONET_BACKTRACK_EXHAUSTED = 2, /* there is no solution */
    NONET_BACKTRACK_GAVE_UP = 3,   /* all eight orientations reached the step limit */
} nonet_backtrack_phase;

/* `grid` and `cell` are mapped back to the puzzle as it was given, whatever the orientation. */
typedef struct nonet_backtrack_state {
    size_t size; /* sizeof(nonet_backtrack_state) */
    nonet_backtrack_phase phase;
    nonet_orientation orientation;
    int cell;        /* where the latest digit that still stands was written, or -1 */
    nonet_grid grid; /* the givens and the digits on trial; the solution once solved */
    uint64_t steps;  /* over all orientations */
} nonet_backtrack_state;

/* clang-format off */
#define NONET_BACKTRACK_STATE_INIT \
    {sizeof(nonet_backtrack_state), NONET_BACKTRACK_SEARCHING, NONET_UPRIGHT, -1, {{0}}, 0}
/* clang-format on */

typedef struct nonet_backtracker nonet_backtracker;

/* Prepares a search that spends at most `step_limit` steps on an orientation; 0 means no limit.
 * Givens that clash exhaust it at once. May return NONET_BAD_ARGUMENT or NONET_OUT_OF_MEMORY. */
NONET_API nonet_status nonet_backtracker_create(const nonet_grid *puzzle, uint64_t step_limit,
                                                nonet_backtracker **backtracker);

/* Takes `steps` more steps, or fewer if the search ends, and describes where that leaves it. How
 * the steps are divided among calls makes no difference. */
NONET_API nonet_status nonet_backtracker_advance(nonet_backtracker *backtracker, uint64_t steps,
                                                 nonet_backtrack_state *state);

/* `backtracker` may be NULL. */
NONET_API void nonet_backtracker_free(nonet_backtracker *backtracker);

#ifdef __cplusplus
}
#endif

#endif
