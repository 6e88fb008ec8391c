/* What the API asks of a kernel. Arguments are validated before they get here. */
#ifndef NONET_SOLVE_KERNEL_H
#define NONET_SOLVE_KERNEL_H

#include "solve/batch.h"

/* The search of one puzzle. */
typedef struct solve_search {
    const nonet_grid *puzzle;
    uint64_t limit;
    uint64_t count;           /* starts at 0, and receives the answer */
    nonet_grid *first;        /* receives the first solution; may be NULL, or the puzzle */
    nonet_solution_fn *visit; /* may be NULL */
    void *context;
} solve_search;

typedef struct solve_kernel {
    nonet_status (*search)(solve_search *search, const nonet_options *options);
    nonet_status (*batch)(const solve_batch *batch, const nonet_options *options);
} solve_kernel;

/* A build has the portable kernel, and those of its own architecture. */
extern const solve_kernel nonet_portable_kernel;
extern const solve_kernel nonet_avx2_kernel;
extern const solve_kernel nonet_avx512_kernel;
extern const solve_kernel nonet_avx512_vbmi_kernel;
extern const solve_kernel nonet_neon_kernel;

/* NULL if this build or this CPU lacks the kernel. */
const solve_kernel *nonet_kernel_find(nonet_kernel kernel);

static inline bool may_continue(const nonet_options *options)
{
    return !options->progress || options->progress(options->context);
}

#endif
