/* The solver's entry points: each checks its arguments and hands them to a kernel. */
#include <nonet/solve.h>

#include "core/grid.h"
#include "core/sized.h"
#include "solve/kernel.h"

static nonet_status read_options(const nonet_options *options, nonet_options *full,
                                 const solve_kernel **kernel)
{
    nonet_status status = nonet_sized_import(full, sizeof *full, options);
    if (status != NONET_OK)
        return status;
    *kernel = nonet_kernel_find(full->kernel);
    return *kernel ? NONET_OK : NONET_UNSUPPORTED;
}

static nonet_status run_search(solve_search *search, const nonet_options *options)
{
    if (!nonet_grids_well_formed(search->puzzle, 1) || search->limit == 0)
        return NONET_BAD_ARGUMENT;
    nonet_options full;
    const solve_kernel *kernel;
    nonet_status status = read_options(options, &full, &kernel);
    return status == NONET_OK ? kernel->search(search, &full) : status;
}

nonet_status nonet_solve(const nonet_grid *puzzle, nonet_grid *solution,
                         const nonet_options *options)
{
    if (!solution)
        return NONET_BAD_ARGUMENT;
    solve_search search = {.puzzle = puzzle, .limit = 1, .first = solution};
    nonet_status status = run_search(&search, options);
    return status == NONET_OK && search.count == 0 ? NONET_NO_SOLUTION : status;
}

nonet_status nonet_check(const nonet_grid *puzzle, nonet_verdict *verdict, nonet_grid *solution,
                         const nonet_options *options)
{
    if (!verdict)
        return NONET_BAD_ARGUMENT;
    solve_search search = {.puzzle = puzzle, .limit = 2, .first = solution};
    nonet_status status = run_search(&search, options);
    *verdict = (nonet_verdict)search.count;
    return status;
}

nonet_status nonet_count(const nonet_grid *puzzle, uint64_t limit, uint64_t *count,
                         const nonet_options *options)
{
    if (!count)
        return NONET_BAD_ARGUMENT;
    solve_search search = {.puzzle = puzzle, .limit = limit};
    nonet_status status = run_search(&search, options);
    *count = search.count;
    return status;
}

nonet_status nonet_enumerate(const nonet_grid *puzzle, nonet_solution_fn *visit, void *context,
                             const nonet_options *options)
{
    if (!visit)
        return NONET_BAD_ARGUMENT;
    solve_search search = {
        .puzzle = puzzle, .limit = NONET_NO_LIMIT, .visit = visit, .context = context};
    return run_search(&search, options);
}

nonet_status nonet_batch_run(const solve_batch *batch, const nonet_options *options)
{
    nonet_options full;
    const solve_kernel *kernel;
    nonet_status status = read_options(options, &full, &kernel);
    return status == NONET_OK ? kernel->batch(batch, &full) : status;
}

nonet_status nonet_solve_batch(const nonet_grid *puzzles, size_t count, uint64_t limit,
                               uint64_t *counts, nonet_grid *solutions,
                               const nonet_options *options)
{
    if (limit == 0 || (count > 0 && (!counts || !nonet_grids_well_formed(puzzles, count))))
        return NONET_BAD_ARGUMENT;
    solve_batch batch = {.puzzles = puzzles, .count = count, .limit = limit};
    batch.counts = counts;
    batch.solutions = solutions;
    return nonet_batch_run(&batch, options);
}
