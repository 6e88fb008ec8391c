/* Lanes that are an array of boards. */
#ifndef NONET_SOLVE_KERNELS_PLAIN_LANES_H
#define NONET_SOLVE_KERNELS_PLAIN_LANES_H

#include "solve/kernels/lanes.h"
#include "solve/kernels/propagate.h"

struct lanes {
    board boards[LANES];
};

INLINE void lane_put(lanes *all, size_t lane, const board *b)
{
    board_copy(&all->boards[lane], b);
}

INLINE void lane_get(const lanes *all, size_t lane, board *b)
{
    board_copy(b, &all->boards[lane]);
}

static outcomes sweep_lanes(lanes *all, lane_set busy)
{
    lane_set broken = 0, changed = 0, solved = 0;
    EACH_LANE (lane, busy) {
        board b;
        lane_get(all, lane, &b);
        part before = checksum(&b);
        part placeable = sweep(&b);
        lane_put(all, lane, &b);
        broken |= lane_if(is_broken(&b, placeable), lane);
        changed |= lane_if(any_bit(before ^ checksum(&b)), lane);
    }
    lane_set unchanged = busy & ~broken & ~changed;
    EACH_LANE (lane, unchanged)
        solved |= lane_if(is_solved(&all->boards[lane]), lane);
    return (outcomes){broken, unchanged & ~solved, solved};
}

#endif
