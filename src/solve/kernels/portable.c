/* The kernel for any CPU. The compiler maps it to SSE2, to WebAssembly's SIMD, or to scalars. */
#include "solve/kernels/narrow.h"

INLINE part lesser(part a, part b)
{
    EACH_OF (lane, LANES)
        a[lane] = (int16_t)(a[lane] < b[lane] ? a[lane] : b[lane]);
    return a;
}

INLINE int least_lane(part v)
{
    v = lesser(v, SHUFFLE(part, v, v, 4, 5, 6, 7, 0, 1, 2, 3));
    v = lesser(v, SHUFFLE(part, v, v, 2, 3, 0, 1, 4, 5, 6, 7));
    return v[0] < v[1] ? v[0] : v[1];
}

INLINE bool any_bit(part v)
{
    return (((box_pair)v)[0] | ((box_pair)v)[1]) != 0;
}

#include "solve/kernels/schedule.h"

const solve_kernel nonet_portable_kernel = {search_puzzle, search_batch};
