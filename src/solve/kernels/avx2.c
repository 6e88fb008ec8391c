/* The AVX2 kernel: a register holds one band of a sheet, a box in each 64 bits. The fourth line of
 * a box and the fourth box mirror the first. */
#include <immintrin.h>
#include <stdint.h>

enum { PARTS = 3 };
typedef int16_t part __attribute__((vector_size(32)));

#include "solve/kernels/layout.h"
#include "solve/kernels/select.h"

INLINE part lane_numbers(void)
{
    return (part){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
}

INLINE part lane_triads(int p)
{
    return splat(9 * p) + lane_numbers() / 4 % 3 * 3 + lane_numbers() % 4 % 3;
}

INLINE part shuffle_bytes(part table, part index)
{
    return (part)_mm256_shuffle_epi8((__m256i)table, (__m256i)index);
}

INLINE part turn_lines(part v, int lines)
{
    part lane = (lane_numbers() & 4) + (lane_numbers() % 4 + splat(lines)) % 3;
    return lines ? shuffle_bytes(v, lane * 0x0202 + 0x0100) : v;
}

INLINE part turn(const sheet s, int p, int bands, int boxes, int lines)
{
    __m256i band = (__m256i)s[(p + bands) % 3];
    if (boxes == 1)
        band = _mm256_permute4x64_epi64(band, _MM_SHUFFLE(1, 0, 2, 1));
    if (boxes == 2)
        band = _mm256_permute4x64_epi64(band, _MM_SHUFFLE(2, 1, 0, 2));
    return turn_lines((part)band, lines);
}

INLINE part lesser(part a, part b)
{
    return (part)_mm256_min_epu16((__m256i)a, (__m256i)b);
}

INLINE int least_lane(part v)
{
    __m128i half =
        _mm_min_epu16(_mm256_castsi256_si128((__m256i)v), _mm256_extracti128_si256((__m256i)v, 1));
    return (uint16_t)_mm_cvtsi128_si32(_mm_minpos_epu16(half));
}

INLINE bool any_bit(part v)
{
    return !_mm256_testz_si256((__m256i)v, (__m256i)v);
}

INLINE bool any_lane_zero(part v)
{
    return _mm256_movemask_epi8((__m256i)(v == 0)) != 0;
}

#include "solve/kernels/convert.h"
#include "solve/kernels/plain_lanes.h"

#include "solve/kernels/schedule.h"

const solve_kernel nonet_avx2_kernel = {search_puzzle, search_batch};
