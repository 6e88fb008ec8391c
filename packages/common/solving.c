/* Solving and counting. Classic puzzles go through the batch solver, also among variants. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include <nonet/solve.h>

#include "operations.h"

enum { PUZZLES_PER_PIECE = 4096, DEFAULT_LIMIT = 1000000 };

static uint64_t limit_of(piece *p)
{
    return setting_number(p, "limit", 1, UINT64_MAX, DEFAULT_LIMIT);
}

/* Solving answers with the solution, or an empty line. Counting has no `solution`. */
static void put_result(piece *p, uint64_t count, const uint8_t *solution, int side)
{
    if (!solution)
        piece_print(p, "%" PRIu64 "\n", count);
    else if (count)
        piece_put_digits(p, solution, side);
    else
        piece_put(p, "\n");
}

static void search_one(piece *p, const nonet_puzzle *puzzle, uint64_t limit, bool solves)
{
    uint8_t solution[NONET_MAX_CELLS];
    uint64_t count = 1;
    nonet_status status = solves ? nonet_puzzle_solve(puzzle, solution, p->options)
                                 : nonet_puzzle_count(puzzle, limit, &count, p->options);
    if (status == NONET_NO_SOLUTION || piece_check(p, status))
        put_result(p, status == NONET_OK ? count : 0, solves ? solution : NULL,
                   nonet_puzzle_side(puzzle));
}

static void search_grids(piece *p, nonet_grid *grids, size_t count, uint64_t limit, bool solves)
{
    uint64_t counts[PUZZLES_PER_PIECE];
    if (count && piece_is_well(p))
        piece_check(
            p, nonet_solve_batch(grids, count, limit, counts, solves ? grids : NULL, p->options));
    for (size_t i = 0; i < count && piece_is_well(p); i++)
        put_result(p, counts[i], solves ? grids[i].cells : NULL, 9);
}

static void search_texts(piece *p, uint64_t limit, bool solves)
{
    nonet_grid *grids = malloc((p->end - p->index + 1) * sizeof *grids);
    if (!grids) {
        piece_check(p, NONET_OUT_OF_MEMORY);
        return;
    }
    size_t waiting = 0;
    for (; p->index < p->end && piece_is_well(p); p->index++) {
        bool is_alone = p->call->count == 1;
        bool is_line = !is_alone && piece_take_grid(p, &grids[waiting]);
        nonet_puzzle *puzzle = is_line ? NULL : piece_take_puzzle(p);
        if (is_line || (puzzle && !is_alone && nonet_puzzle_to_grid(puzzle, &grids[waiting]))) {
            waiting++;
        } else if (puzzle) {
            search_grids(p, grids, waiting, limit, solves);
            waiting = 0;
            search_one(p, puzzle, limit, solves);
        }
        nonet_puzzle_free(puzzle);
    }
    search_grids(p, grids, waiting, limit, solves);
    free(grids);
}

/* Works straight on the caller's arrays. A puzzle with no solution gets zeros. */
static void search_arrays(piece *p, uint64_t limit)
{
    const call *c = p->call;
    uint64_t own_counts[PUZZLES_PER_PIECE];
    uint64_t *counts = c->counts ? c->counts + p->index : own_counts;
    nonet_grid *solutions = c->solutions ? c->solutions + p->index : NULL;
    size_t count = p->end - p->index;
    nonet_status status =
        nonet_solve_batch(c->grids + p->index, count, limit, counts, solutions, p->options);
    for (; status == NONET_BAD_ARGUMENT && p->index < p->end; p->index++)
        piece_take_grid(p, &(nonet_grid){{0}}); /* names the cell at fault */
    if (piece_check(p, status) && solutions)
        for (size_t i = 0; i < count; i++)
            if (!counts[i])
                memset(&solutions[i], 0, sizeof *solutions);
}

static void solve_piece(piece *p)
{
    if (p->call->grids)
        search_arrays(p, 1);
    else
        search_texts(p, 1, true);
}

static void count_piece(piece *p)
{
    if (p->call->grids)
        search_arrays(p, limit_of(p));
    else
        search_texts(p, limit_of(p), false);
}

void operation_solve(piece *p)
{
    piece_divide(p, PUZZLES_PER_PIECE, solve_piece);
}

void operation_count(piece *p)
{
    piece_divide(p, PUZZLES_PER_PIECE, count_piece);
}

typedef struct listing {
    piece *piece;
    int side;
    uint64_t left;
} listing;

static bool list_solution(const uint8_t *solution, void *context)
{
    listing *l = context;
    piece_put_digits(l->piece, solution, l->side);
    return --l->left > 0 && piece_is_well(l->piece);
}

void operation_solutions(piece *p, const nonet_puzzle *puzzle)
{
    listing l = {p, nonet_puzzle_side(puzzle), limit_of(p)};
    piece_check(p, nonet_puzzle_enumerate(puzzle, list_solution, &l, p->options));
}
