#include "format/findings.h"

#include "format/cells.h"

enum { MOST_HELD_BACK = 64 };

static bool follows_from_previous(const findings *all, const nonet_grid *grid)
{
    return nonet_grid_extends(grid, &all->previous) &&
           nonet_grid_count_givens(&all->previous) >= FEWEST_GIVENS;
}

static bool solves_previous(const findings *all, const nonet_grid *grid)
{
    return grid_is_full(grid) && !grid_is_full(&all->previous) && follows_from_previous(all, grid);
}

/* The fourth grid solves the third, as the second did the first, which is therefore withdrawn. */
static void start_pairs(findings *all)
{
    reading *held = &all->queue.items[all->undecided_at];
    held[0].cause = CAUSE_SOLUTION_SKIPPED;
    memmove(&held[1], &held[2], (--all->queue.count - all->undecided_at - 1) * sizeof *held);
    all->records--;
    all->undecided = false;
    all->in_pairs = true;
}

/* Says what becomes of a grid that solves the previous one, and returns whether it is skipped. */
static bool skips_solution(findings *all, uint64_t line, grid_hint hint)
{
    if (hint == HINT_SOLUTION)
        return true;
    if (all->undecided && !all->queue.out_of_memory)
        start_pairs(all);
    bool skipped = all->in_pairs || hint != HINT_NONE;
    all->undecided_at = all->queue.count;
    nonet_readings_add(&all->queue,
                       notice(line, skipped ? CAUSE_SOLUTION_SKIPPED : CAUSE_SOLUTION_KEPT, 0));
    all->undecided = !skipped && all->records == 1;
    return skipped;
}

static bool skips(findings *all, const reading *found, grid_hint hint)
{
    if (found->kind == READING_PUZZLE && hint != HINT_PUZZLE && !all->keeps_all) {
        if (solves_previous(all, &found->grid))
            return skips_solution(all, found->line, hint);
        if (hint == HINT_STACKED && follows_from_previous(all, &found->grid)) {
            nonet_readings_add(&all->queue, notice(found->line, CAUSE_PROGRESS_SKIPPED, 0));
            return true;
        }
    }
    if (all->records != 2 || found->kind != READING_PUZZLE || grid_is_full(&found->grid))
        all->undecided = false;
    return false;
}

static void enqueue(findings *all, reading found, grid_hint hint)
{
    if (is_record(&found)) {
        if (skips(all, &found, hint))
            return;
        all->previous = found.kind == READING_PUZZLE ? found.grid : (nonet_grid){{0}};
        all->records++;
    }
    nonet_readings_add(&all->queue, found);
    if (all->queue.count - all->undecided_at > MOST_HELD_BACK)
        all->undecided = false;
}

static void release_ninths(findings *all)
{
    for (int i = 0; i < all->ninth_count; i++)
        enqueue(all, all->ninths[i], HINT_PUZZLE);
    all->ninth_count = 0;
}

void nonet_findings_add(findings *all, reading found, grid_hint hint)
{
    if (found.kind != READING_PUZZLE || all->keeps_all ||
        !nonet_grid_lists_candidates(&found.grid)) {
        release_ninths(all);
        enqueue(all, found, hint);
        return;
    }
    all->ninths[all->ninth_count++] = found;
    if (all->ninth_count == 9) {
        all->ninth_count = 0;
        enqueue(all, invalid_record(all->ninths[0].line, CAUSE_SUKAKU, 0), HINT_NONE);
    }
}

void nonet_findings_settle(findings *all)
{
    release_ninths(all);
    all->undecided = false;
}

bool nonet_findings_take(findings *all, reading *found)
{
    if (all->taken == (all->undecided ? all->undecided_at : all->queue.count))
        return false;
    *found = all->queue.items[all->taken++];
    if (all->taken == all->queue.count)
        all->taken = all->queue.count = 0;
    return true;
}
