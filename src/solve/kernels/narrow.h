/* The layout for 128-bit vectors, in the compiler's own vector types. A band takes two: boxes 0
 * and 1, then box 2 and a mirror of box 0. The fourth line of a box mirrors the first. */
#ifndef NONET_SOLVE_KERNELS_NARROW_H
#define NONET_SOLVE_KERNELS_NARROW_H

#include <stdint.h>
#include <string.h>

enum { PARTS = 6 };
typedef int16_t part __attribute__((vector_size(16)));

#include "solve/kernels/lanes.h"
#include "solve/kernels/select.h"

typedef int64_t box_pair __attribute__((vector_size(16)));

#if defined(__clang__)
#define SHUFFLE(type, a, b, ...) __builtin_shufflevector((type)(a), (type)(b), __VA_ARGS__)
#else
#define SHUFFLE(type, a, b, ...) __builtin_shuffle((type)(a), (type)(b), (type){__VA_ARGS__})
#endif

INLINE part lane_triads(int p)
{
    return splat(p / 2 * 9) +
           (p % 2 ? (part){6, 7, 8, 6, 0, 1, 2, 0} : (part){0, 1, 2, 0, 3, 4, 5, 3});
}

INLINE part rotate_lines(part v, int lines)
{
    if (lines == 1)
        return SHUFFLE(part, v, v, 1, 2, 0, 1, 5, 6, 4, 5);
    return lines == 2 ? SHUFFLE(part, v, v, 2, 0, 1, 2, 6, 4, 5, 6) : v;
}

INLINE part rotate(const plane s, int p, int bands, int boxes, int lines)
{
    const part *band = &s[(p / 2 + bands) % 3 * 2];
    int first_box = (p % 2 * 2 + boxes) % 3;
    if (first_box == 1)
        return rotate_lines((part)SHUFFLE(box_pair, band[0], band[1], 1, 2), lines);
    return rotate_lines(band[first_box / 2], lines);
}

INLINE part drop_unless_all(part v, part unwanted)
{
    return v & ~where_overlapping(v, ~unwanted, unwanted);
}

INLINE bool any_lane_zero(part v)
{
    return any_bit(v == 0);
}

INLINE void board_from_candidates(board *b, const candidate_grid *grid)
{
    ROLLED
    for (size_t band = 0; band < 3; band++) {
        const nonet_digits *cells = &grid->cells[27 * band];
        EACH_OF (k, PLANES) {
            EACH_OF (half, 2) {
                part v = {0};
                EACH_OF (lane, LANES)
                    v[lane] = (int16_t)cells[lane_cells(k, half)[lane]];
                b->cells[k][2 * band + half] = v;
            }
        }
    }
}

INLINE void board_to_candidates(const board *b, candidate_grid *grid)
{
    EACH_OF (band, 3)
        EACH_OF (k, PLANES)
            EACH_OF (triad, 9) {
                const int half = triad / 6, lane = triad / 3 % 2 * 4 + triad % 3;
                grid->cells[lane_cells(k, 2 * band + half)[lane]] =
                    (nonet_digits)b->cells[k][2 * band + half][lane];
            }
}

INLINE lane_set lanes_equal(part a, part b)
{
    box_pair bits = (box_pair)((a == b) & (part){1, 2, 4, 8, 16, 32, 64, 128});
    return (lane_set)((uint64_t)(bits[0] | bits[1]) * 0x0001000100010001 >> 48);
}

INLINE void load_runs(part v[STRIDE], candidate_grid *const *grids, int first)
{
    v[0] = load_cells(grids[0], first);
}

INLINE void store_runs(const part v[STRIDE], candidate_grid *const *grids, int first)
{
    store_cells(grids[0], first, v[0]);
}

INLINE part interleave_low(part a, part b)
{
    return SHUFFLE(part, a, b, 0, 8, 1, 9, 2, 10, 3, 11);
}

INLINE part interleave_high(part a, part b)
{
    return SHUFFLE(part, a, b, 4, 12, 5, 13, 6, 14, 7, 15);
}

typedef uint8_t digit_run __attribute__((vector_size(LANES)));

/* Not every target can shift each lane by its own count, so the bit is made as a product. */
INLINE part load_digits(const uint8_t *digits)
{
    digit_run run;
    memcpy(&run, digits, sizeof run);
    part d = __builtin_convertvector(run, part);
    part power =
        (1 + (d & 1)) * (1 + (((d & 2) > 0) & 3)) * (1 + (((d & 4) > 0) & 15) + ((d > 7) & 255));
    return power >> 1 | ((d == 0) & ALL_DIGITS);
}

INLINE void store_digits(uint8_t *digits, part single)
{
    part d = 1 - ((single & 0xaa) > 0) + (((single & 0xcc) > 0) & 2) + (((single & 0xf0) > 0) & 4) +
             ((single >> 5) & 8);
    digit_run run = __builtin_convertvector(d, digit_run);
    memcpy(digits, &run, sizeof run);
}

#endif
