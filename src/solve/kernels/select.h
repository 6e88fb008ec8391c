/* Choosing lanes and three-input logic, for the instruction sets that have neither masks nor an
 * instruction for such logic. */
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

INLINE part either(part a, part b, part c)
{
    return a | b | c;
}

INLINE part common(part a, part b, part c)
{
    return a & b & c;
}

INLINE part majority(part a, part b, part c)
{
    return (a & b) | ((a | b) & c);
}

INLINE part odd_one(part a, part b, part c)
{
    return a ^ b ^ c;
}

INLINE part drop_difference(part v, part a, part b)
{
    return v & ~(a ^ b);
}

#endif
