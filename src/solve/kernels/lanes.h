/* The search of many puzzles. */
#ifndef NONET_SOLVE_KERNELS_LANES_H
#define NONET_SOLVE_KERNELS_LANES_H

#include "solve/kernels/search.h"

INLINE void apply_ban(board *b, digit_ban ban)
{
    EACH_PART (p)
        EACH_SHEET (k)
            b->cells[k][p] &= ~where_disjoint(lane_cells(k, p) ^ splat(ban.cell), splat(-1),
                                              splat(digit_bit(ban.digit)));
}

typedef struct batch_place {
    const solve_batch *batch;
    size_t index;
} batch_place;

static bool visit_for_batch(const nonet_grid *solution, void *context)
{
    const batch_place *at = context;
    at->batch->visit(at->index, solution, at->batch->context);
    return true;
}

static nonet_status search_batch(const solve_batch *batch, const nonet_options *options)
{
    for (size_t i = 0; i < batch->count; i++) {
        batch_place at = {batch, i};
        solve_search search = {.limit = batch->limit,
                               .first = batch->solutions ? &batch->solutions[i] : NULL,
                               .visit = batch->visit ? visit_for_batch : NULL,
                               .context = &at};
        board root;
        board_from_grid(&root, &batch->puzzles[i]);
        if (batch->bans)
            apply_ban(&root, batch->bans[i]);
        if ((i % 1024 == 1023 && !may_continue(options)) ||
            search_board(&root, &search, options) != NONET_OK)
            return NONET_CANCELLED;
        batch->counts[i] = search.count;
        if (search.count == 0 && search.first)
            *search.first = batch->puzzles[i];
    }
    return NONET_OK;
}

#endif
