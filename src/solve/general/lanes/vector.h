/* Vectors of 16-bit lanes, as wide as the instruction set that the file is compiled for, and the
 * few operations on them that C has no operator for. */
#ifndef NONET_SOLVE_GENERAL_LANES_VECTOR_H
#define NONET_SOLVE_GENERAL_LANES_VECTOR_H

#include "solve/general/lanes/plan.h"

#if defined(__AVX512BW__)
#include <immintrin.h>
#define VECTOR_BYTES 64
#elif defined(__AVX2__)
#include <immintrin.h>
#define VECTOR_BYTES 32
#define SHUFFLE(bytes, indexes) \
    _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(*(const __m128i *)(bytes)), (__m256i)(indexes))
#elif defined(__aarch64__)
#include <arm_neon.h>
#define VECTOR_BYTES 16
#define SHUFFLE(bytes, indexes) vqtbl1q_u8(vld1q_u8(bytes), (uint8x16_t)(indexes))
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#define VECTOR_BYTES 16
#define SHUFFLE(bytes, indexes) wasm_i8x16_swizzle(wasm_v128_load(bytes), (v128_t)(indexes))
#else
#define VECTOR_BYTES 16
#endif

#define INLINE static inline __attribute__((always_inline))

typedef uint16_t vector __attribute__((vector_size(VECTOR_BYTES)));
typedef int16_t signed_vector __attribute__((vector_size(VECTOR_BYTES)));

enum { VECTOR_LANES = VECTOR_BYTES / 2 };

/* What a table gives. A sum always fits in a byte. */
typedef enum lookup { UNION, UNION_OF_BYTES, SUM } lookup;

INLINE vector splat(unsigned number)
{
    return (vector){0} + (uint16_t)number;
}

#if defined(__AVX512BW__)

/* In each lane, `then` if `a` and `b` have a bit in common, or else `otherwise`. */
INLINE vector if_meet(vector a, vector b, vector then, vector otherwise)
{
    return (vector)_mm512_mask_mov_epi16(
        (__m512i)otherwise, _mm512_test_epi16_mask((__m512i)a, (__m512i)b), (__m512i)then);
}

/* Only the low `bits` bits of `set` may be set: 8, 9, 12 or 16. */
INLINE vector look_up(const lane_table *table, vector set, int bits, lookup kind)
{
    vector all = {0};
    for (int i = 0; 5 * i < bits; i++) {
        vector part = (vector)_mm512_permutexvar_epi16((__m512i)(set >> 5 * i),
                                                       _mm512_load_si512(table->by_five_bits[i]));
        all = kind == SUM ? all + part : all | part;
    }
    return all;
}

static void make_table(lane_table *table, const mask *by_bit, bool adds)
{
    for (int bit = 0; bit < LANE_BITS; bit++) {
        uint16_t *part = table->by_five_bits[bit / 5];
        for (int i = 0, half = 1 << bit % 5; i < half; i++)
            part[half + i] = (uint16_t)(adds ? part[i] + by_bit[bit] : part[i] | by_bit[bit]);
    }
}

/* 0 from the 16th power on. */
INLINE vector power_of_two(vector exponent)
{
    return (vector)_mm512_sllv_epi16((__m512i)splat(1), (__m512i)exponent);
}

#else

INLINE vector if_meet(vector a, vector b, vector then, vector otherwise)
{
    vector apart = (vector)((a & b) == 0);
    return (otherwise & apart) | (then & ~apart);
}

#if defined(SHUFFLE)

/* The high byte of each index is 0, and so is entry 0. A ninth bit is not worth a shuffle. */
INLINE vector look_up(const lane_table *table, vector set, int bits, lookup kind)
{
    vector low = bits == 9 ? (set >> 8) * table->by_bit[8] : splat(0), high = {0};
#pragma GCC unroll 4 /* even when compiled for size */
    for (int i = 0; i < bits / 4; i++) {
        vector index = 4 * i + 4 < bits ? set >> 4 * i & 15 : set >> 4 * i;
        vector part = (vector)SHUFFLE(table->by_four_bits[i][0], index);
        low = kind == SUM ? low + part : low | part;
        if (kind == UNION)
            high |= (vector)SHUFFLE(table->by_four_bits[i][1], index);
    }
    return low | high << 8;
}

static void make_table(lane_table *table, const mask *by_bit, bool adds)
{
    for (int bit = 0; bit < LANE_BITS; bit++) {
        table->by_bit[bit] = (uint16_t)by_bit[bit];
        for (int byte = 0; byte < 2; byte++) {
            uint8_t *part = table->by_four_bits[bit / 4][byte];
            mask own = by_bit[bit] >> 8 * byte;
            for (int i = 0, half = 1 << bit % 4; i < half; i++)
                part[half + i] = (uint8_t)(adds ? part[i] + own : part[i] | own);
        }
    }
}

INLINE vector power_of_two(vector exponent)
{
    _Alignas(16) static const uint8_t powers[16] = {1, 2, 4, 8, 16, 32, 64, 128};
    vector index = exponent & 15;
    return (vector)SHUFFLE(powers, index | (index ^ 8) << 8) & (vector)(index == exponent);
}

#else

INLINE vector look_up(const lane_table *table, vector set, int bits, lookup kind)
{
    vector all = {0};
    for (int bit = 0; bit < bits; bit++) {
        vector part = (vector)((signed_vector)(set << (15 - bit)) >> 15) & table->by_bit[bit];
        all = kind == SUM ? all + part : all | part;
    }
    return all;
}

static void make_table(lane_table *table, const mask *by_bit, bool adds)
{
    (void)adds;
    for (int bit = 0; bit < LANE_BITS; bit++)
        table->by_bit[bit] = (uint16_t)by_bit[bit];
}

INLINE vector power_of_two(vector exponent)
{
    vector power = (vector)(exponent >> 4 == 0) & 1;
    for (int bit = 0; bit < 4; bit++)
        power = if_meet(exponent, splat(1U << bit), power << (1 << bit), power);
    return power;
}

#endif
#endif

INLINE vector if_any(vector test, vector then, vector otherwise)
{
    return if_meet(test, test, then, otherwise);
}

/* The domain where it has one value, and 0 elsewhere. */
INLINE vector settled_digit(vector domain)
{
    return if_meet(domain, domain - 1, splat(0), domain);
}

#endif
