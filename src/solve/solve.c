#include <nonet/solve.h>

#include "core/grid.h"
#include "core/houses.h"
#include "core/sized.h"
#include "solve/batch.h"

typedef struct search {
    nonet_options options;
    uint64_t limit, count, nodes;
    nonet_grid first;
    nonet_solution_fn *visit;
    void *context;
    bool cancelled;
} search;

typedef struct node {
    nonet_digits open[NONET_CELLS];
    nonet_grid grid;
} node;

static bool place(node *n, int cell, int digit)
{
    if (!(n->open[cell] & digit_bit(digit)))
        return false;
    for (int i = 0; i < 9; i++) {
        n->open[row_of(cell) * 9 + i] &= (nonet_digits)~digit_bit(digit);
        n->open[column_of(cell) + i * 9] &= (nonet_digits)~digit_bit(digit);
        n->open[house_cell(FIRST_BOX_HOUSE + box_of(cell), i)] &= (nonet_digits)~digit_bit(digit);
    }
    n->open[cell] = 0;
    n->grid.cells[cell] = (uint8_t)digit;
    return true;
}

static bool place_hidden_singles(node *n, bool *changed)
{
    for (int house = 0; house < HOUSE_COUNT; house++) {
        unsigned once = 0, twice = 0, placed = 0;
        for (int i = 0; i < 9; i++) {
            int cell = house_cell(house, i);
            twice |= once & n->open[cell];
            once |= n->open[cell];
            placed |= digit_bit(n->grid.cells[cell]);
        }
        if ((once | placed) != ALL_DIGITS)
            return false;
        for (int i = 0; i < 9 && once != twice; i++) {
            unsigned single = n->open[house_cell(house, i)] & ~twice;
            if (single)
                *changed = place(n, house_cell(house, i), __builtin_ctz(single) + 1);
        }
    }
    return true;
}

static bool descend(search *s, node n)
{
    if (++s->nodes % 1024 == 0 && s->options.progress && !s->options.progress(s->options.context))
        return !(s->cancelled = true);
    int best = -1;
    for (bool changed = true; changed;) {
        changed = false;
        best = -1;
        for (int cell = 0, fewest = 10; cell < NONET_CELLS; cell++) {
            int options = __builtin_popcount(n.open[cell]);
            if (n.grid.cells[cell])
                continue;
            if (options == 0)
                return true;
            if (options == 1)
                changed = place(&n, cell, __builtin_ctz(n.open[cell]) + 1);
            else if (options < fewest)
                fewest = options, best = cell;
        }
        if (!changed && !place_hidden_singles(&n, &changed))
            return true;
    }
    if (best < 0) {
        if (s->count++ == 0)
            s->first = n.grid;
        return (!s->visit || s->visit(&n.grid, s->context)) && s->count < s->limit;
    }
    for (int digit = 1; digit <= 9; digit++) {
        node child = n;
        if (place(&child, best, digit) && !descend(s, child))
            return false;
    }
    return true;
}

static nonet_status run(search *s, const nonet_grid *puzzle, digit_ban ban,
                        const nonet_options *options)
{
    nonet_status status = nonet_sized_import(&s->options, sizeof s->options, options);
    if (status != NONET_OK || !nonet_grids_well_formed(puzzle, 1) || !s->limit)
        return status != NONET_OK ? status : NONET_BAD_ARGUMENT;
    node root = {0};
    for (int cell = 0; cell < NONET_CELLS; cell++)
        root.open[cell] = ALL_DIGITS;
    root.open[ban.cell] &= (nonet_digits)~digit_bit(ban.digit);
    for (int cell = 0; cell < NONET_CELLS; cell++)
        if (puzzle->cells[cell] && !place(&root, cell, puzzle->cells[cell]))
            return NONET_OK;
    descend(s, root);
    return s->cancelled ? NONET_CANCELLED : NONET_OK;
}

nonet_status nonet_solve(const nonet_grid *puzzle, nonet_grid *solution,
                         const nonet_options *options)
{
    search s = {.limit = 1};
    nonet_status status = run(&s, puzzle, (digit_ban){0}, options);
    if (s.count)
        *solution = s.first;
    return status == NONET_OK && !s.count ? NONET_NO_SOLUTION : status;
}

nonet_status nonet_check(const nonet_grid *puzzle, nonet_verdict *verdict, nonet_grid *solution,
                         const nonet_options *options)
{
    search s = {.limit = 2};
    nonet_status status = run(&s, puzzle, (digit_ban){0}, options);
    if (s.count && solution)
        *solution = s.first;
    *verdict = (nonet_verdict)s.count;
    return status;
}

nonet_status nonet_count(const nonet_grid *puzzle, uint64_t limit, uint64_t *count,
                         const nonet_options *options)
{
    search s = {.limit = limit};
    nonet_status status = run(&s, puzzle, (digit_ban){0}, options);
    *count = s.count;
    return status;
}

nonet_status nonet_enumerate(const nonet_grid *puzzle, nonet_solution_fn *visit, void *context,
                             const nonet_options *options)
{
    search s = {.limit = NONET_NO_LIMIT, .visit = visit, .context = context};
    return run(&s, puzzle, (digit_ban){0}, options);
}

typedef struct batch_position {
    const solve_batch *batch;
    size_t index;
} batch_position;

static bool forward(const nonet_grid *solution, void *context)
{
    const batch_position *at = context;
    if (at->batch->visit)
        at->batch->visit(at->index, solution, at->batch->context);
    return true;
}

nonet_status nonet_batch_run(const solve_batch *batch, const nonet_options *options)
{
    for (size_t i = 0; i < batch->count; i++) {
        batch_position at = {batch, i};
        search s = {.limit = batch->limit, .visit = forward, .context = &at};
        nonet_status status =
            run(&s, &batch->puzzles[i], batch->bans ? batch->bans[i] : (digit_ban){0}, options);
        if (status != NONET_OK)
            return status;
        batch->counts[i] = s.count;
        if (batch->solutions)
            batch->solutions[i] = s.count ? s.first : batch->puzzles[i];
    }
    return NONET_OK;
}

nonet_status nonet_solve_batch(const nonet_grid *puzzles, size_t count, uint64_t limit,
                               uint64_t *counts, nonet_grid *solutions,
                               const nonet_options *options)
{
    solve_batch batch = {.puzzles = puzzles, .count = count, .limit = limit};
    batch.counts = counts;
    batch.solutions = solutions;
    return nonet_batch_run(&batch, options);
}

nonet_kernel nonet_kernel_best(void)
{
    return NONET_KERNEL_PORTABLE;
}

bool nonet_kernel_available(nonet_kernel kernel)
{
    return kernel <= NONET_KERNEL_PORTABLE;
}

const char *nonet_kernel_name(nonet_kernel kernel)
{
    static const char *const names[] = {"auto", "portable", "avx2", "avx512", "neon"};
    return (size_t)kernel < sizeof names / sizeof *names ? names[kernel] : NULL;
}
