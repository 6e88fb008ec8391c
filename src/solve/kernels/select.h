/* Choosing lanes, for the instruction sets whose comparisons give vectors rather than masks. */
#ifndef NONET_SOLVE_KERNELS_SELECT_H
#define NONET_SOLVE_KERNELS_SELECT_H

#include "solve/kernels/layout.h"

INLINE part where_disjoint(part a, part b, part v)
{
    return v & ((a & b) == 0);
}

INLINE part where_overlapping(part a, part b, part v)
{
    return v & ((a & b) > 0); /* no digit is in the sign bit, and x86 has no "not equal" */
}

INLINE part where_equal(part a, part b, part v)
{
    return v & (a == b);
}

#endif
