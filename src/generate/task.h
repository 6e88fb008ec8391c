/* What every stage of generating shares: what is wanted, and whether to go on. */
#ifndef NONET_GENERATE_TASK_H
#define NONET_GENERATE_TASK_H

#include "generate/recipe.h"
#include "solve/batch.h"

/* A classic puzzle in the making. It has exactly one solution at every stage. */
typedef struct draft {
    nonet_grid puzzle;
    nonet_grid solution;
    int givens;
} draft;

/* The first failure sticks in `status` and makes every later step fail at once, so a stage may
 * treat a failure as a mere "no", as long as its loops ask nonet_task_continues. */
typedef struct task {
    const recipe *wanted;
    nonet_options options;
    nonet_status status;
} task;

/* `options` are the caller's. If they are faulty, the task has failed from the start. */
task nonet_task_start(const recipe *wanted, const nonet_options *options);

/* Reports progress, and returns false once the task has failed or been cancelled. */
bool nonet_task_continues(task *t);

/* Returns NULL, and fails the task, if memory runs out. Like realloc, it then keeps `block`. */
void *nonet_task_resize(task *t, void *block, size_t count, size_t size);

bool nonet_task_solve(task *t, const solve_batch *batch);

#endif
