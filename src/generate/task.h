/* What every stage of generating shares: what is wanted, and whether to go on. */
#ifndef NONET_GENERATE_TASK_H
#define NONET_GENERATE_TASK_H

#include <nonet/rate.h>

#include "generate/orbits.h"
#include "solve/batch.h"

/* A request with its defaults spelled out. */
typedef struct recipe {
    int side;
    uint32_t variants;
    int givens; /* 0 for any number, or NONET_NO_GIVENS */
    bool minimal;
    int min_rating; /* 0 if no puzzle is too easy */
    int max_rating; /* NONET_NO_CEILING if none is too hard */
    nonet_symmetry symmetry;
    orbit_table orbits; /* of a classic grid */
    bool comfortable;
    uint64_t seed;
} recipe;

static inline bool wants_classic(const recipe *wanted)
{
    return wanted->side == 9 && !wanted->variants;
}

static inline nonet_level level_of_rating(int rating)
{
    nonet_level level = NONET_LEVEL_BEGINNER;
    while (level < NONET_LEVEL_EXTREME && nonet_level_ceiling(level) < rating)
        level++;
    return level;
}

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
