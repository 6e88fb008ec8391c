#include "generate/task.h"

#include <stdlib.h>

#include "core/sized.h"

task nonet_task_start(const recipe *wanted, const nonet_options *options)
{
    task t = {.wanted = wanted};
    t.status = nonet_sized_import(&t.options, sizeof t.options, options);
    if (t.status == NONET_OK && !nonet_kernel_available(t.options.kernel))
        t.status = NONET_UNSUPPORTED;
    return t;
}

bool nonet_task_continues(task *t)
{
    if (t->status == NONET_OK && t->options.progress && !t->options.progress(t->options.context))
        t->status = NONET_CANCELLED;
    return t->status == NONET_OK;
}

void *nonet_task_resize(task *t, void *block, size_t count, size_t size)
{
    if (t->status != NONET_OK)
        return NULL;
    void *resized = count <= SIZE_MAX / size ? realloc(block, count ? count * size : 1) : NULL;
    if (!resized)
        t->status = NONET_OUT_OF_MEMORY;
    return resized;
}

bool nonet_task_solve(task *t, const solve_batch *batch)
{
    if (t->status == NONET_OK && batch->count > 0)
        t->status = nonet_batch_run(batch, &t->options);
    return t->status == NONET_OK;
}

size_t nonet_drafts_solve(task *t, draft *drafts, size_t count)
{
    enum { AT_ONCE = 128 };
    nonet_grid grids[AT_ONCE];
    uint64_t counts[AT_ONCE];
    solve_batch batch = {.puzzles = grids, .limit = 2, .counts = counts, .solutions = grids};
    for (size_t first = 0; first < count; first += AT_ONCE) {
        batch.count = count - first < AT_ONCE ? count - first : AT_ONCE;
        for (size_t i = 0; i < batch.count; i++)
            grids[i] = drafts[first + i].puzzle;
        if (!nonet_task_solve(t, &batch))
            return first;
        for (size_t i = 0; i < batch.count; i++) {
            if (counts[i] != 1)
                return first + i;
            drafts[first + i].solution = grids[i];
            drafts[first + i].givens = nonet_grid_count_givens(&drafts[first + i].puzzle);
        }
    }
    return count;
}
