/* The NEON kernel: the portable layout, with AArch64's reductions across a vector. */
#include <arm_neon.h>

#include "solve/kernels/narrow.h"

INLINE part lesser(part a, part b)
{
    return (part)vminq_s16((int16x8_t)a, (int16x8_t)b);
}

INLINE int least_lane(part v)
{
    return vminvq_s16((int16x8_t)v);
}

INLINE bool any_bit(part v)
{
    return vmaxvq_u32((uint32x4_t)v) != 0;
}

#include "solve/kernels/schedule.h"

const solve_kernel nonet_neon_kernel = {search_puzzle, search_batch};
