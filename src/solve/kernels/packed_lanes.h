/* Lanes that hold two boards in each register, so that one sweep serves both.
 *
 * A cell's nine bits waste most of a 16-bit lane. Here the digits 1 to 8 take a byte, so a sheet is
 * half a register. Digit 9 takes a bit, so its sheet is a 32-bit word, and one register sweeps it
 * for sixteen boards. The two forms meet only where a rule looks at all digits of a cell, and there
 * two boards' words are exactly the AVX-512 mask for their bytes.
 *
 * The rules are those of propagate.h, in the same order. Positions 27 to 31 hold junk. */
#ifndef NONET_SOLVE_KERNELS_PACKED_LANES_H
#define NONET_SOLVE_KERNELS_PACKED_LANES_H

#include "solve/kernels/lanes.h"

enum { GROUP_LANES = 16, GROUPS = LANES / GROUP_LANES };

/* Sets of positions, in octal: a digit is a box, and three digits are a band. */
enum {
    ALL_TRIADS = 0777777777,
    FIRST_LINES = 0111111111,
    FIRST_BOXES = 0007007007,
    FIRST_BAND = 0000000777,
};

typedef uint8_t bytes __attribute__((vector_size(64)));
typedef uint32_t words __attribute__((vector_size(64)));

/* One bit for each position of a sheet, in every lane. */
typedef union marks {
    uint32_t lane[LANES];
    uint64_t pair[LANES / 2];
    words group[GROUPS];
} marks;

struct lanes {
    union {
        __m256i lane[LANES];
        __m512i pair[LANES / 2];
    } low[3];         /* the candidates 1 to 8 */
    marks no_low[3];  /* where there are none of those */
    marks no_nine[3]; /* where 9 is not a candidate */

    /* Messages between the stages of a sweep. */
    marks nine[3];      /* where 9 is left before hidden singles are placed */
    marks unclaimed[3]; /* where there is no hidden single: first of 9, then of any digit */
    marks hidden_nine[3];
    marks unchanged;
    marks placeable; /* where the box has a place for each of 1 to 8 */
    marks nine_placeable;
};

/* Compilers miss many chances for three-input logic, so it is spelt out: A, B and C stand for the
 * operands. */
enum { A = 0xf0, B = 0xcc, C = 0xaa };
#define LOGIC(a, b, c, formula) _mm512_ternarylogic_epi32(a, b, c, (formula)&0xff)

INLINE bytes byte_numbers(void)
{
    return (bytes)(lane_numbers() * 0x0202 + 0x0100);
}

INLINE __m512i shuffle_bytes(__m512i table, bytes index)
{
    return _mm512_permutexvar_epi8((__m512i)index, table);
}

INLINE void lane_put(lanes *all, size_t lane, const board *b)
{
    EACH_SHEET (k) {
        __m512i cells = (__m512i)b->cells[k][0];
        all->low[k].lane[lane] = _mm512_castsi512_si256(shuffle_bytes(cells, byte_numbers() * 2));
        all->no_low[k].lane[lane] = _mm512_testn_epi16_mask(cells, (__m512i)splat(0xff));
        all->no_nine[k].lane[lane] = _mm512_testn_epi16_mask(cells, (__m512i)splat(0x100));
    }
}

INLINE void lane_get(const lanes *all, size_t lane, board *b)
{
    EACH_SHEET (k) {
        __m512i cells = _mm512_cvtepu8_epi16(all->low[k].lane[lane]);
        cells = _mm512_mask_mov_epi16((__m512i)((part)cells | 0x100), all->no_nine[k].lane[lane],
                                      cells);
        b->cells[k][0] = turn((part[]){(part)cells}, 0, 0, 0, 0); /* mirrors replace the junk */
    }
}

/* Rotates the positions of each word along the axis whose neighbours are `stride` bits apart.
 * `first` marks the positions at the start of that axis. */
INLINE words turn_bits(words v, int steps, int stride, uint32_t first)
{
    uint32_t from_above = steps == 1 ? first | first << stride : first;
    return (words)LOGIC((__m512i)(v >> (steps * stride)), (__m512i)(v << ((3 - steps) * stride)),
                        _mm512_set1_epi32((int)from_above), (A & C) | (B & ~C));
}

INLINE words turn_nine_lines(words v, int lines)
{
    return lines ? turn_bits(v, lines, 1, FIRST_LINES) : v;
}

INLINE words supported_nines(words triads, int stride, uint32_t first)
{
    words next = turn_bits(triads, 1, stride, first);
    words last = turn_bits(triads, 2, stride, first);
    return turn_nine_lines((next & turn_nine_lines(last, 1)) | (turn_nine_lines(next, 1) & last),
                           1);
}

/* Sweeps digit 9 in a group, short of placing any digit's hidden singles. */
INLINE void sweep_nines(lanes *all, int g)
{
    words v[3], single[3];
    EACH_SHEET (k) {
        v[k] = ~all->no_nine[k].group[g];
        single[k] = v[k] & all->no_low[k].group[g];
    }
    words in_triad = single[0] ^ single[1] ^ single[2];
    words in_box = in_triad ^ turn_nine_lines(in_triad, 1) ^ turn_nine_lines(in_triad, 2);
    EACH_SHEET (k)
        v[k] &= ~(in_box ^ single[k]);

    words kept = supported_nines(v[0] | v[1] | v[2], 3, FIRST_BOXES);
    EACH_SHEET (k)
        v[k] &= kept;
    kept =
        supported_nines(v[0] | turn_nine_lines(v[1], 2) | turn_nine_lines(v[2], 1), 9, FIRST_BAND);
    EACH_SHEET (k)
        v[k] &= turn_nine_lines(kept, k);

    words here = v[0] | v[1] | v[2];
    words elsewhere = turn_nine_lines(here, 1) | turn_nine_lines(here, 2);
    words repeated = elsewhere | (v[0] & v[1]) | (v[2] & (v[0] | v[1]));
    all->nine_placeable.group[g] = here | elsewhere;
    EACH_SHEET (k) {
        all->nine[k].group[g] = v[k];
        all->hidden_nine[k].group[g] = v[k] & ~repeated;
        all->unclaimed[k].group[g] = ~v[k] | repeated;
    }
}

INLINE __m512i turn_pair(__m512i v, int bands, int boxes, int lines)
{
    bytes t = byte_numbers() % 32 % 27;
    bytes from = (t / 9 + (uint8_t)bands) % 3 * 9 + (t / 3 + (uint8_t)boxes) % 3 * 3 +
                 (t + (uint8_t)lines) % 3;
    return bands || boxes || lines ? shuffle_bytes(v, from + (byte_numbers() & 32)) : v;
}

INLINE __m512i supported_in_pair(__m512i triads, int bands, int boxes)
{
    return LOGIC(turn_pair(triads, bands, boxes, 1) & turn_pair(triads, 2 * bands, 2 * boxes, 2),
                 turn_pair(triads, bands, boxes, 2), turn_pair(triads, 2 * bands, 2 * boxes, 1),
                 A | (B & C));
}

/* Sweeps the digits 1 to 8 in a pair of lanes, and places the hidden singles of all nine. */
INLINE void sweep_pair(lanes *all, size_t pair)
{
    __m512i v[3], single[3];
    EACH_SHEET (k) {
        v[k] = all->low[k].pair[pair];
        __mmask64 alone = _mm512_mask_testn_epi8_mask(all->no_nine[k].pair[pair], v[k],
                                                      (__m512i)((bytes)v[k] - 1));
        single[k] = _mm512_maskz_mov_epi8(alone, v[k]);
    }
    __m512i in_triad = LOGIC(single[0], single[1], single[2], A ^ B ^ C);
    __m512i in_box =
        LOGIC(turn_pair(in_triad, 0, 0, 1), turn_pair(in_triad, 0, 0, 2), in_triad, A ^ B ^ C);
    EACH_SHEET (k)
        v[k] = LOGIC(single[k], v[k], in_box, B & ~(A ^ C));

    __m512i by_row = supported_in_pair(LOGIC(v[0], v[1], v[2], A | B | C), 0, 1);
    v[1] &= by_row;
    v[2] &= by_row;
    __m512i columns =
        LOGIC(turn_pair(v[1], 0, 0, 2) | turn_pair(v[2], 0, 0, 1), v[0], by_row, A | (B & C));
    __m512i by_column = supported_in_pair(columns, 1, 0);
    v[0] = LOGIC(v[0], by_row, by_column, A & B & C);
    v[1] &= turn_pair(by_column, 0, 0, 1);
    v[2] &= turn_pair(by_column, 0, 0, 2);

    __m512i here = LOGIC(v[0], v[1], v[2], A | B | C);
    __m512i elsewhere = turn_pair(here, 0, 0, 1) | turn_pair(here, 0, 0, 2);
    __m512i twice = LOGIC(v[0], v[1], v[2], (A & B) | (C & (A | B)));
    all->placeable.pair[pair] = _mm512_cmpeq_epi8_mask(here | elsewhere, _mm512_set1_epi8(-1));

    __mmask64 unchanged = ~(__mmask64)0;
    EACH_SHEET (k) {
        __m512i hidden = LOGIC(v[k], twice, elsewhere, A & ~(B | C));
        __mmask64 unclaimed =
            _mm512_mask_testn_epi8_mask(all->unclaimed[k].pair[pair], hidden, hidden);
        __m512i cells = _mm512_mask_mov_epi8(hidden, unclaimed, v[k]);
        unchanged = _mm512_mask_cmpeq_epi8_mask(unchanged, cells, all->low[k].pair[pair]);
        all->low[k].pair[pair] = cells;
        all->no_low[k].pair[pair] = _mm512_testn_epi8_mask(cells, cells);
        all->unclaimed[k].pair[pair] = unclaimed;
    }
    all->unchanged.pair[pair] = unchanged;
}

/* The lanes of a group whose word lacks any of the 27 positions. */
INLINE lane_set lanes_lacking(words positions, int g)
{
    __mmask16 set = _mm512_test_epi32_mask((__m512i)~positions, _mm512_set1_epi32(ALL_TRIADS));
    return (lane_set)set << (g * GROUP_LANES);
}

static outcomes sweep_lanes(lanes *all, lane_set busy)
{
    const lane_set even_lanes = 0x5555555555555555;
    const int groups = (LANES - 1 - __builtin_clzll(busy)) / GROUP_LANES + 1;
    for (int g = 0; g < groups; g++)
        sweep_nines(all, g);
    EACH_LANE (lane, (busy | busy >> 1) & even_lanes)
        sweep_pair(all, lane / 2);

    lane_set broken = 0, changed = 0, open = 0;
    for (int g = 0; g < groups; g++) {
        words sound = all->placeable.group[g] & all->nine_placeable.group[g];
        words unchanged = all->unchanged.group[g];
        words unclaimed = {0};
        EACH_SHEET (k) {
            words nine =
                all->hidden_nine[k].group[g] | (all->nine[k].group[g] & all->unclaimed[k].group[g]);
            sound &= nine | ~all->no_low[k].group[g];
            unchanged &= nine ^ all->no_nine[k].group[g];
            unclaimed |= all->unclaimed[k].group[g];
            all->no_nine[k].group[g] = ~nine;
        }
        broken |= lanes_lacking(sound, g);
        changed |= lanes_lacking(unchanged, g);
        /* If every cell has a digit of its own, the nine digits of each box fill it. */
        open |= lanes_lacking(~unclaimed, g);
    }
    lane_set unchanged = busy & ~broken & ~changed;
    return (outcomes){busy & broken, unchanged & open, unchanged & ~open};
}

#endif
