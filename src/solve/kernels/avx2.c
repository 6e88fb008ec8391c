/* The AVX2 kernel: a register holds one band of a plane, a box in each 64 bits. The fourth line of
 * a box and the fourth box mirror the first. */
#include <immintrin.h>
#include <stdint.h>

enum { PARTS = 3 };
typedef int16_t part __attribute__((vector_size(32)));

#include "solve/kernels/lanes.h"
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

INLINE part rotate_lines(part v, int lines)
{
    part lane = (lane_numbers() & 4) + (lane_numbers() % 4 + splat(lines)) % 3;
    return lines ? shuffle_bytes(v, lane * 0x0202 + 0x0100) : v;
}

INLINE part rotate(const plane s, int p, int bands, int boxes, int lines)
{
    __m256i band = (__m256i)s[(p + bands) % 3];
    if (boxes == 1)
        band = _mm256_permute4x64_epi64(band, _MM_SHUFFLE(1, 0, 2, 1));
    if (boxes == 2)
        band = _mm256_permute4x64_epi64(band, _MM_SHUFFLE(2, 1, 0, 2));
    return rotate_lines((part)band, lines);
}

/* The sign instruction zeroes the lanes whose second operand is zero, and keeps the others. */
INLINE part drop_unless_all(part v, part unwanted)
{
    return v & ~(part)_mm256_sign_epi16((__m256i)unwanted, (__m256i)(v & ~unwanted));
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

INLINE void board_from_candidates(board *b, const candidate_grid *grid)
{
    const part box = lane_numbers() / 4 % 2, line = lane_numbers() % 4 % 3;
    EACH_PART (p) {
        part rows[3]; /* from the first box on, and from the third */
        EACH_OF (i, 3) {
            const nonet_digits *row = &grid->cells[27 * p + 9 * i];
            rows[i] = (part)_mm256_loadu2_m128i((const __m128i *)&row[6], (const __m128i *)row);
        }
        EACH_OF (k, PLANES) {
            const part column = 3 * box + (line + splat(k)) % 3;
            part cells = {0};
            EACH_OF (i, 3)
                cells |= shuffle_bytes(rows[i], (column * 0x0202 + 0x0100) | (line != splat(i)));
            b->cells[k][p] =
                (part)_mm256_permute4x64_epi64((__m256i)cells, _MM_SHUFFLE(0, 2, 1, 0));
        }
    }
}

/* Each store runs on past its cells, into those that the next one writes. */
INLINE void board_to_candidates(const board *b, candidate_grid *grid)
{
    const part column = lane_numbers() % 8 % 6;
    EACH_PART (p) {
        EACH_OF (line, 3) {
            const part lane = column / 3 * 4 + splat(line);
            part cells = {0};
            EACH_OF (k, PLANES)
                cells |= shuffle_bytes(b->cells[k][p], (lane * 0x0202 + 0x0100) |
                                                           (column % 3 != splat((line + k) % 3)));
            nonet_digits *row = &grid->cells[27 * p + 9 * line];
            _mm_storeu_si128((__m128i *)row, _mm256_castsi256_si128((__m256i)cells));
            _mm_storeu_si128((__m128i *)&row[6], _mm256_extracti128_si256((__m256i)cells, 1));
        }
    }
}

/* Each lane must fit in a signed byte. */
INLINE __m128i low_bytes(part v)
{
    return _mm_packs_epi16(_mm256_castsi256_si128((__m256i)v),
                           _mm256_extracti128_si256((__m256i)v, 1));
}

INLINE lane_set lanes_equal(part a, part b)
{
    return (lane_set)_mm_movemask_epi8(low_bytes(a == b));
}

INLINE part first_runs(part a, part b)
{
    return (part)_mm256_inserti128_si256((__m256i)a, _mm256_castsi256_si128((__m256i)b), 1);
}

INLINE part second_runs(part a, part b)
{
    return (part)_mm256_permute2x128_si256((__m256i)a, (__m256i)b, 0x31);
}

INLINE void load_runs(part v[STRIDE], candidate_grid *const *grids, int first)
{
    const part a = load_cells(grids[0], first), b = load_cells(grids[RUN], first);
    v[0] = first_runs(a, b);
    v[1] = second_runs(a, b);
}

INLINE void store_runs(const part v[STRIDE], candidate_grid *const *grids, int first)
{
    store_cells(grids[0], first, first_runs(v[0], v[1]));
    store_cells(grids[RUN], first, second_runs(v[0], v[1]));
}

INLINE part interleave_low(part a, part b)
{
    return (part)_mm256_unpacklo_epi16((__m256i)a, (__m256i)b);
}

INLINE part interleave_high(part a, part b)
{
    return (part)_mm256_unpackhi_epi16((__m256i)a, (__m256i)b);
}

INLINE part both_halves(const void *sixteen_bytes)
{
    return (part)_mm256_broadcastsi128_si256(_mm_loadu_si128(sixteen_bytes));
}

/* Each high byte is zero, and so looks up entry 0, which is then masked or shifted out. */
INLINE part load_digits(const uint8_t *digits)
{
    static const uint8_t low[16] = {0xff, 1, 2, 4, 8, 16, 32, 64, 128, 0};
    static const uint8_t high[16] = {[0] = 1, [9] = 1};
    part v = (part)_mm256_cvtepu8_epi16(_mm_loadu_si128((const __m128i *)digits));
    return (shuffle_bytes(both_halves(low), v) & 0xff) | shuffle_bytes(both_halves(high), v) << 8;
}

INLINE void store_digits(uint8_t *digits, part single)
{
    static const uint8_t digit_of_hash[16] = DIGIT_OF_HASH;
    __m256i product = _mm256_mullo_epi16((__m256i)single, (__m256i)splat(HASH_FACTOR));
    __m128i hashes = low_bytes((part)_mm256_srli_epi16(product, 12));
    _mm_storeu_si128((__m128i *)digits,
                     _mm_shuffle_epi8(_mm_loadu_si128((const __m128i *)digit_of_hash), hashes));
}

#include "solve/kernels/schedule.h"

const solve_kernel nonet_avx2_kernel = {search_puzzle, search_batch};
