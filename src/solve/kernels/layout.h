/* How one puzzle lies in vectors. A batch lies otherwise, as lanes.h says.
 *
 * A triad is the three cells that a row or a column shares with a box. The 27 row triads are
 * numbered 9 * band + 3 * box + line, where box and line count from 0 within band and box. A plane
 * has a 16-bit lane for each triad, and three planes hold the candidates of all 81 cells: plane k
 * has the triad's cell in column (line + k) % 3 of its box.
 *
 *     one box:    0 1 2      Each row has a cell in every plane, and in the same lane, so the row
 *                 2 0 1      triads are the OR of the planes. Thanks to the skew each column has
 *                 1 2 0      too, one line apart, so the column triads take two rotations more.
 *
 * Every rule then is bitwise logic on whole planes, for nine digits at once, between rotations
 * along the three axes: band, box and line.
 *
 * A plane is PARTS vectors of type `part`. Lanes beyond the 27 mirror real ones, so no step needs
 * a mask. A kernel's file defines those two, includes this header, and supplies what it declares.
 */
#ifndef NONET_SOLVE_KERNELS_LAYOUT_H
#define NONET_SOLVE_KERNELS_LAYOUT_H

#include "core/houses.h"
#include "solve/candidates.h"

/* Everything is inlined and unrolled, so that a board lives in registers and every index vector
 * folds to a constant. */
#define INLINE static inline __attribute__((always_inline))
#define OUT_OF_LINE __attribute__((noinline))
/* NOLINTNEXTLINE(bugprone-macro-parentheses) */
#define EACH_OF(i, count) _Pragma("GCC unroll 32") for (int i = 0; i < (count); i++)
#define EACH_PART(p) EACH_OF (p, PARTS)

/* For a loop whose body is long already. */
#define ROLLED _Pragma("GCC unroll 1")

enum { PLANES = 3, LANES = sizeof(part) / sizeof(int16_t) };

typedef part plane[PARTS];

typedef struct board {
    plane cells[PLANES];
} board;

/* The triad that each lane of part p stands for. */
INLINE part lane_triads(int p);

/* Each lane takes the value of the triad `lines` further on in its box, cyclically. */
INLINE part rotate_lines(part v, int lines);

/* Part p of the plane, with each lane taken from so many bands, boxes and lines further on. */
INLINE part rotate(const plane s, int p, int bands, int boxes, int lines);

/* `v` without the bits of `unwanted`, except in the lanes where that would leave nothing. */
INLINE part drop_unless_all(part v, part unwanted);

/* `v` in the lanes where `a` and `b` share no bit, share some, or are equal; zero in the rest. */
INLINE part where_disjoint(part a, part b, part v);
INLINE part where_overlapping(part a, part b, part v);
INLINE part where_equal(part a, part b, part v);

/* The bits that are in any of the three, in all, in at least two, and in one or three. */
INLINE part either(part a, part b, part c);
INLINE part common(part a, part b, part c);
INLINE part majority(part a, part b, part c);
INLINE part odd_one(part a, part b, part c);

/* `v` without the bits in which `a` and `b` differ. */
INLINE part drop_difference(part v, part a, part b);

INLINE part lesser(part a, part b);
INLINE int least_lane(part v);
INLINE bool any_bit(part v);
INLINE bool any_lane_zero(part v);

INLINE void board_from_candidates(board *b, const candidate_grid *grid);
INLINE void board_to_candidates(const board *b, candidate_grid *grid);

INLINE part splat(int value)
{
    return (part){0} + (int16_t)value;
}

INLINE part without_lowest(part digits)
{
    return digits & (digits - 1);
}

/* Assignment would do, but some compilers then move the board in pieces through memory. */
INLINE void board_copy(board *to, const board *from)
{
    EACH_OF (k, PLANES)
        EACH_PART (p)
            to->cells[k][p] = from->cells[k][p];
}

/* The cell that each lane of part p of plane k holds. */
INLINE part lane_cells(int k, int p)
{
    part triad = lane_triads(p);
    return triad / 9 * 27 + triad % 3 * 9 + triad / 3 % 3 * 3 + (triad + splat(k)) % 3;
}

#endif
