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
