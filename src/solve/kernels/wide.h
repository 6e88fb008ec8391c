/* The layout for AVX-512: a plane is one register, and any rotation of it is one instruction. */
#ifndef NONET_SOLVE_KERNELS_WIDE_H
#define NONET_SOLVE_KERNELS_WIDE_H

#include <immintrin.h>
#include <stdint.h>

enum { PARTS = 1 };
typedef int16_t part __attribute__((vector_size(64)));

#include "solve/kernels/lanes.h"

INLINE part lane_numbers(void)
{
    return (part){0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15,
                  16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31};
}

INLINE part lane_triads(int p)
{
    (void)p;
    return lane_numbers() % 27;
}

INLINE part look_up(part table, part index)
{
    return (part)_mm512_permutexvar_epi16((__m512i)index, (__m512i)table);
}

INLINE part rotate(const plane s, int p, int bands, int boxes, int lines)
{
    part t = lane_triads(p);
    part from =
        (t / 9 + splat(bands)) % 3 * 9 + (t / 3 + splat(boxes)) % 3 * 3 + (t + splat(lines)) % 3;
#ifdef __AVX512VBMI__
    /* On Intel CPUs a permutation of bytes costs half as much as one of words. */
    return (part)_mm512_permutexvar_epi8((__m512i)(from * 0x0202 + 0x0100), (__m512i)s[p]);
#else
    return look_up(s[p], from);
#endif
}

INLINE part rotate_lines(part v, int lines)
{
    return lines ? rotate(&v, 0, 0, 0, lines) : v;
}

INLINE part drop_unless_all(part v, part unwanted)
{
    __m512i left = _mm512_andnot_si512((__m512i)unwanted, (__m512i)v);
    return (part)_mm512_mask_mov_epi16((__m512i)v, _mm512_test_epi16_mask(left, left), left);
}

INLINE part where_disjoint(part a, part b, part v)
{
    __mmask32 disjoint = _mm512_testn_epi16_mask((__m512i)a, (__m512i)b);
    return (part)_mm512_maskz_mov_epi16(disjoint, (__m512i)v);
}

INLINE part where_overlapping(part a, part b, part v)
{
    return (part)_mm512_maskz_mov_epi16(_mm512_test_epi16_mask((__m512i)a, (__m512i)b), (__m512i)v);
}

INLINE part where_equal(part a, part b, part v)
{
    __mmask32 equal = _mm512_cmpeq_epi16_mask((__m512i)a, (__m512i)b);
    return (part)_mm512_maskz_mov_epi16(equal, (__m512i)v);
}

/* Compilers miss many chances for three-input logic, so it is spelt out: A, B and C stand for the
 * operands. */
enum { A = 0xf0, B = 0xcc, C = 0xaa };
#define LOGIC(a, b, c, formula) \
    (part) _mm512_ternarylogic_epi32((__m512i)(a), (__m512i)(b), (__m512i)(c), (formula)&0xff)

INLINE part either(part a, part b, part c)
{
    return LOGIC(a, b, c, A | B | C);
}

INLINE part common(part a, part b, part c)
{
    return LOGIC(a, b, c, A & B & C);
}

INLINE part majority(part a, part b, part c)
{
    return LOGIC(a, b, c, (A & B) | ((A | B) & C));
}

INLINE part odd_one(part a, part b, part c)
{
    return LOGIC(a, b, c, A ^ B ^ C);
}

INLINE part drop_difference(part v, part a, part b)
{
    return LOGIC(v, a, b, A & ~(B ^ C));
}

INLINE part lesser(part a, part b)
{
    return (part)_mm512_min_epu16((__m512i)a, (__m512i)b);
}

INLINE int least_lane(part v)
{
    __m256i half = _mm256_min_epu16(_mm512_castsi512_si256((__m512i)v),
                                    _mm512_extracti64x4_epi64((__m512i)v, 1));
    __m128i quarter =
        _mm_min_epu16(_mm256_castsi256_si128(half), _mm256_extracti128_si256(half, 1));
    return (uint16_t)_mm_cvtsi128_si32(_mm_minpos_epu16(quarter));
}

INLINE bool any_bit(part v)
{
    return _mm512_test_epi16_mask((__m512i)v, (__m512i)v) != 0;
}

INLINE bool any_lane_zero(part v)
{
    return _mm512_testn_epi16_mask((__m512i)v, (__m512i)v) != 0;
}

/* Picks from the 96 lanes of three vectors. */
INLINE part look_up_in_three(const part table[3], part index)
{
    __m512i first_two =
        _mm512_permutex2var_epi16((__m512i)table[0], (__m512i)index, (__m512i)table[1]);
    __mmask32 in_third = _mm512_cmpge_epi16_mask((__m512i)index, (__m512i)splat(64));
    return (part)_mm512_mask_permutexvar_epi16(first_two, in_third, (__m512i)index,
                                               (__m512i)table[2]);
}

INLINE part load_digits(const uint8_t *digits)
{
    return look_up((part){ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256},
                   (part)_mm512_cvtepu8_epi16(_mm256_loadu_si256((const __m256i *)digits)));
}

INLINE void store_digits(uint8_t *digits, part single)
{
    __m512i product = _mm512_mullo_epi16((__m512i)single, (__m512i)splat(HASH_FACTOR));
    part found = look_up((part)DIGIT_OF_HASH, (part)_mm512_srli_epi16(product, 12));
    _mm256_storeu_si256((__m256i *)digits, _mm512_cvtepi16_epi8((__m512i)found));
}

INLINE void board_from_candidates(board *b, const candidate_grid *grid)
{
    const part cells[3] = {load_cells(grid, 0), load_cells(grid, 32), load_cells(grid, 64)};
    EACH_OF (k, PLANES)
        b->cells[k][0] = look_up_in_three(cells, lane_cells(k, 0));
}

INLINE void board_to_candidates(const board *b, candidate_grid *grid)
{
    const part planes[3] = {b->cells[0][0], b->cells[1][0], b->cells[2][0]};
    EACH_OF (i, VECTORS_IN_GRID) {
        part cell = lane_numbers() + splat(start_of_vector(i));
        part line = cell / 9 % 3;
        part triad = cell / 27 * 9 + cell / 3 % 3 * 3 + line;
        store_cells(grid, start_of_vector(i),
                    look_up_in_three(planes, (cell + 3 - line) % 3 * 32 + triad));
    }
}

INLINE lane_set lanes_equal(part a, part b)
{
    return _mm512_cmpeq_epi16_mask((__m512i)a, (__m512i)b);
}

/* Loading and storing half vectors saves a round of shuffles, for which Intel has only one port. */
INLINE __m256i *pair_at(candidate_grid *const *grids, int run, int first)
{
    return (__m256i *)&grids[run * RUN]->cells[first];
}

INLINE void load_runs(part v[STRIDE], candidate_grid *const *grids, int first)
{
    __m512i halves[2];
    EACH_OF (i, 2)
        halves[i] = _mm512_inserti64x4(_mm512_castsi256_si512(*pair_at(grids, 2 * i, first)),
                                       *pair_at(grids, 2 * i + 1, first), 1);
    v[0] = (part)_mm512_shuffle_i64x2(halves[0], halves[1], _MM_SHUFFLE(2, 0, 2, 0));
    v[1] = (part)_mm512_shuffle_i64x2(halves[0], halves[1], _MM_SHUFFLE(3, 1, 3, 1));
}

INLINE void store_runs(const part v[STRIDE], candidate_grid *const *grids, int first)
{
    EACH_OF (i, 2) {
        __m512i from = (__m512i){0, 1, 8, 9, 2, 3, 10, 11} + 4 * i;
        __m512i both = _mm512_permutex2var_epi64((__m512i)v[0], from, (__m512i)v[1]);
        *pair_at(grids, 2 * i, first) = _mm512_castsi512_si256(both);
        *pair_at(grids, 2 * i + 1, first) = _mm512_extracti64x4_epi64(both, 1);
    }
}

INLINE part interleave_low(part a, part b)
{
    return (part)_mm512_unpacklo_epi16((__m512i)a, (__m512i)b);
}

INLINE part interleave_high(part a, part b)
{
    return (part)_mm512_unpackhi_epi16((__m512i)a, (__m512i)b);
}

#endif
