/* The search of many puzzles at once.
 *
 * Alone, a puzzle keeps the CPU waiting: each sweep needs the one before, and whether to sweep,
 * guess or backtrack next cannot be predicted. So puzzles take turns in lanes. Every lane is swept
 * and the outcomes are noted in bit masks, without a branch; then a loop for each outcome does what
 * it calls for. Each puzzle still walks the tree that it would walk alone.
 *
 * Include plain_lanes.h or packed_lanes.h first. */
#ifndef NONET_SOLVE_KERNELS_SCHEDULE_H
#define NONET_SOLVE_KERNELS_SCHEDULE_H

#include <stdlib.h>
#include <string.h>

#include "solve/kernels/lanes.h"
#include "solve/kernels/search.h"

enum {
    FEWEST_BUSY_LANES = 6, /* with fewer, it is quicker to finish each puzzle alone */
    TURNS_PER_PROGRESS = 1 << 11,
};

typedef struct schedule {
    lanes lanes;
    solve_batch batch;
    size_t next_puzzle;
    lane_set busy;
    size_t puzzle[LANES];
    size_t depth[LANES];
    board waiting[NONET_CELLS][LANES]; /* the lanes' stacks; shallow searches touch few pages */
} schedule;

INLINE void begin_puzzle(const solve_batch *batch, size_t index, board *b)
{
    board_from_grid(b, &batch->puzzles[index]);
    batch->counts[index] = 0;
    if (!batch->bans)
        return;
    digit_ban ban = batch->bans[index];
    EACH_PART (p)
        EACH_SHEET (k)
            b->cells[k][p] &=
                ~where_equal(lane_cells(k, p), splat(ban.cell), splat(digit_bit(ban.digit)));
}

typedef struct batch_entry {
    const solve_batch *batch;
    size_t index;
} batch_entry;

static bool visit_for_batch(const nonet_grid *solution, void *context)
{
    const batch_entry *entry = context;
    entry->batch->visit(entry->index, solution, entry->batch->context);
    return true;
}

/* The search of an entry, as far as it has got. */
INLINE solve_search search_of(batch_entry *entry)
{
    const solve_batch *batch = entry->batch;
    return (solve_search){.limit = batch->limit,
                          .count = batch->counts[entry->index],
                          .first = batch->solutions ? &batch->solutions[entry->index] : NULL,
                          .visit = batch->visit ? visit_for_batch : NULL,
                          .context = entry};
}

static nonet_status search_alone(const solve_batch *batch, size_t index, const board *b,
                                 const nonet_options *options)
{
    batch_entry entry = {batch, index};
    solve_search search = search_of(&entry);
    nonet_status status =
        search.count < search.limit ? search_board(b, &search, options) : NONET_OK;
    batch->counts[index] = search.count;
    return status;
}

static void start_puzzles(schedule *s, lane_set idle)
{
    s->busy &= ~idle;
    EACH_LANE (lane, idle) {
        if (s->next_puzzle == s->batch.count)
            return;
        board b;
        begin_puzzle(&s->batch, s->next_puzzle, &b);
        lane_put(&s->lanes, lane, &b);
        s->puzzle[lane] = s->next_puzzle++;
        s->depth[lane] = 0;
        s->busy |= lane_if(true, lane);
    }
}

/* Returns the lanes whose puzzle has reached the limit. */
static lane_set record_solutions(schedule *s, lane_set solved)
{
    lane_set done = 0;
    EACH_LANE (lane, solved) {
        batch_entry entry = {&s->batch, s->puzzle[lane]};
        solve_search search = search_of(&entry);
        board b;
        lane_get(&s->lanes, lane, &b);
        done |= lane_if(!record_solution(&search, &b), lane);
        s->batch.counts[entry.index] = search.count;
    }
    return done;
}

/* Choosing comes first, so that neither kind of guess needs an unpredictable branch. */
static void guess_in_lanes(schedule *s, lane_set stalled)
{
    int keys[LANES];
    lane_set without_pairs = 0;
    board b;
    EACH_LANE (lane, stalled) {
        lane_get(&s->lanes, lane, &b);
        board_copy(&s->waiting[s->depth[lane]][lane], &b);
        keys[lane] = best_pair(&b);
        without_pairs |= lane_if(keys[lane] == NO_CELL, lane);
    }
    EACH_LANE (lane, stalled & ~without_pairs) {
        board *rest = &s->waiting[s->depth[lane]++][lane];
        board_copy(&b, rest);
        guess_at_pair(&b, rest, keys[lane]);
        lane_put(&s->lanes, lane, &b);
    }
    EACH_LANE (lane, without_pairs) {
        board *rest = &s->waiting[s->depth[lane]][lane];
        board first = *rest;
        s->depth[lane] += advance_sparse(&first, rest);
        lane_put(&s->lanes, lane, &first);
    }
}

/* Returns the lanes that have no board left to go back to. */
static lane_set backtrack_lanes(schedule *s, lane_set ended)
{
    lane_set done = 0;
    EACH_LANE (lane, ended)
        done |= lane_if(s->depth[lane] == 0, lane);
    EACH_LANE (lane, ended & ~done)
        lane_put(&s->lanes, lane, &s->waiting[--s->depth[lane]][lane]);
    return done;
}

static nonet_status take_turns(schedule *s, const nonet_options *options)
{
    start_puzzles(s, ~(lane_set)0);
    for (unsigned turns = 1; __builtin_popcountll(s->busy) >= FEWEST_BUSY_LANES; turns++) {
        if (turns % TURNS_PER_PROGRESS == 0 && !may_continue(options))
            return NONET_CANCELLED;
        outcomes swept = sweep_lanes(&s->lanes, s->busy);
        guess_in_lanes(s, swept.stalled);
        lane_set done = record_solutions(s, swept.solved);
        done |= backtrack_lanes(s, (swept.broken | swept.solved) & ~done);
        start_puzzles(s, done);
    }
    return NONET_OK;
}

static nonet_status finish_lanes(schedule *s, const nonet_options *options)
{
    EACH_LANE (lane, s->busy) {
        lane_get(&s->lanes, lane, &s->waiting[s->depth[lane]][lane]);
        for (size_t depth = s->depth[lane] + 1; depth-- > 0;)
            if (search_alone(&s->batch, s->puzzle[lane], &s->waiting[depth][lane], options) !=
                NONET_OK)
                return NONET_CANCELLED;
    }
    return NONET_OK;
}

static nonet_status search_in_lanes(const solve_batch *batch, const nonet_options *options)
{
    schedule *s = aligned_alloc(_Alignof(schedule), sizeof *s);
    if (!s)
        return NONET_OUT_OF_MEMORY;
    memset(s, 0, offsetof(schedule, waiting));
    s->batch = *batch;
    nonet_status status = take_turns(s, options);
    if (status == NONET_OK)
        status = finish_lanes(s, options);
    free(s);
    return status;
}

static nonet_status search_batch(const solve_batch *batch, const nonet_options *options)
{
    nonet_status status = NONET_OK;
    if (batch->count >= 2 * FEWEST_BUSY_LANES) {
        status = search_in_lanes(batch, options);
    } else {
        for (size_t i = 0; i < batch->count && status == NONET_OK; i++) {
            board b;
            begin_puzzle(batch, i, &b);
            status = search_alone(batch, i, &b, options);
        }
    }
    for (size_t i = 0; i < batch->count && status == NONET_OK && batch->solutions; i++)
        if (batch->counts[i] == 0)
            memmove(&batch->solutions[i], &batch->puzzles[i], sizeof(nonet_grid));
    return status;
}

#endif
