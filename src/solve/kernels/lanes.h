/* Lanes hold the boards that a batch is sweeping, one for each puzzle in progress. How they are
 * stored is up to plain_lanes.h or packed_lanes.h, which supply what this header declares. */
#ifndef NONET_SOLVE_KERNELS_LANES_H
#define NONET_SOLVE_KERNELS_LANES_H

#include "solve/kernels/layout.h"

enum { LANES = 64 };

typedef uint64_t lane_set;

#define EACH_LANE(lane, set)                                                             \
    for (lane_set left_ = (set), lane; left_ && ((lane) = __builtin_ctzll(left_), true); \
         left_ &= left_ - 1)

INLINE lane_set lane_if(bool condition, size_t lane)
{
    return (lane_set)condition << lane;
}

/* What a sweep did to the lanes. Any lane in none of these sets has made progress. */
typedef struct outcomes {
    lane_set broken;
    lane_set stalled; /* unchanged, with cells still open */
    lane_set solved;  /* unchanged, with no cell open */
} outcomes;

/* All zero bytes are a valid start. */
typedef struct lanes lanes;

INLINE void lane_put(lanes *all, size_t lane, const board *b);
INLINE void lane_get(const lanes *all, size_t lane, board *b);

/* Sweeps each busy lane once. */
static outcomes sweep_lanes(lanes *all, lane_set busy);

#endif
