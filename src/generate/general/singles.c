#include "generate/general/singles.h"

#include <string.h>

static bool has_bit(const uint64_t *set, int cell)
{
    return set[cell / 64] >> cell % 64 & 1;
}

static void flip_bit(uint64_t *set, int cell)
{
    set[cell / 64] ^= UINT64_C(1) << cell % 64;
}

void nonet_singles_start(singles *tracker, const shape *s, const uint8_t *solution)
{
    tracker->shape = s;
    tracker->solution = solution;
    memset(tracker->blockers, 0, (size_t)s->cell_count * sizeof *tracker->blockers);
    memset(tracker->empty, 0, sizeof tracker->empty);
    for (int cell = 0; cell < s->cell_count; cell++) {
        tracker->allowed[cell] = s->all_digits;
        flip_bit(tracker->empty, cell);
    }
}

void nonet_singles_toggle(singles *tracker, int cell)
{
    const shape *s = tracker->shape;
    const int index = tracker->solution[cell] - 1;
    const int change = has_bit(tracker->empty, cell) ? 1 : -1;
    flip_bit(tracker->empty, cell);
    for (int word = 0; word < s->words; word++) {
        for (uint64_t rest = shape_peers(s, cell)[word]; rest; rest &= rest - 1) {
            const int peer = 64 * word + __builtin_ctzll(rest);
            const unsigned is_free = (tracker->blockers[peer][index] += change) == 0;
            tracker->allowed[peer] = (tracker->allowed[peer] & ~(1U << index)) | is_free << index;
        }
    }
}

static void place(const singles *tracker, singles_board *board, int cell)
{
    const shape *s = tracker->shape;
    const nonet_candidates others = ~candidate_bit(tracker->solution[cell]);
    flip_bit(board->empty, cell);
    board->candidates[cell] = 0;
    for (int word = 0; word < s->words; word++)
        for (uint64_t rest = shape_peers(s, cell)[word] & board->empty[word]; rest;
             rest &= rest - 1)
            board->candidates[64 * word + __builtin_ctzll(rest)] &= others;
}

static bool place_singles_of(const singles *tracker, singles_board *board, const group *house,
                             bool use_naked)
{
    nonet_candidates once = 0, twice = 0;
    for (int i = 0; i < house->size; i++) {
        twice |= once & board->candidates[house->cells[i]];
        once |= board->candidates[house->cells[i]];
    }
    const nonet_candidates hidden = once & ~twice;
    if (!hidden && !(use_naked && house->kind == GROUP_ROW))
        return false;
    bool any = false;
    for (int i = 0; i < house->size; i++) {
        const nonet_candidates open = board->candidates[house->cells[i]];
        if ((open & hidden) | (use_naked & ((open ^ (open - 1)) >> 1 == open - 1))) {
            place(tracker, board, house->cells[i]);
            any = true;
        }
    }
    return any;
}

bool nonet_singles_fill(const singles *tracker, const uint16_t *cells, int count, bool use_naked)
{
    const shape *s = tracker->shape;
    while (use_naked && count > 0 && only_digit(tracker->allowed[cells[count - 1]]))
        count--;
    if (!count)
        return true;

    singles_board board;
    memcpy(board.empty, tracker->empty, sizeof board.empty);
    memset(board.candidates, 0, (size_t)s->cell_count * sizeof *board.candidates);
    for (int word = 0; word < s->words; word++) {
        for (uint64_t rest = board.empty[word]; rest; rest &= rest - 1) {
            const int cell = 64 * word + __builtin_ctzll(rest);
            board.candidates[cell] = tracker->allowed[cell];
        }
    }
    /* Goes round the houses from the row of a wanted cell, until a whole round finds nothing. */
    for (int house = cells[0] / s->side, idle = 0; count > 0 && idle < s->house_count;) {
        idle = place_singles_of(tracker, &board, &s->groups[house], use_naked) ? 0 : idle + 1;
        house = house + 1 < s->house_count ? house + 1 : 0;
        while (count > 0 && !has_bit(board.empty, cells[count - 1]))
            count--;
    }
    return count == 0;
}
