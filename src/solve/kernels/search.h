/* Depth-first search of one puzzle. */
#ifndef NONET_SOLVE_KERNELS_SEARCH_H
#define NONET_SOLVE_KERNELS_SEARCH_H

#include "solve/kernel.h"
#include "solve/kernels/guess.h"
#include "solve/kernels/propagate.h"
#include "solve/kernels/sparse.h"

enum { NODES_PER_PROGRESS = 1 << 14 };

/* Returns whether the search goes on. */
INLINE bool record_solution(solve_search *search, const board *b)
{
    if (search->count++ == 0 && search->first)
        board_to_grid(b, search->first);
    if (search->visit) {
        nonet_grid solution;
        board_to_grid(b, &solution);
        if (!search->visit(&solution, search->context))
            return false;
    }
    return search->count < search->limit;
}

/* Narrows a stalled board. Returns whether that left an alternative in `rest`. */
INLINE bool advance(board *b, board *rest)
{
    int key = best_pair(b);
    if (key != NO_CELL) {
        guess_at_pair(b, rest, key);
        return true;
    }
    board copy; /* so that `b` itself can stay in registers */
    board_copy(&copy, b);
    bool guessed = advance_sparse(&copy, rest);
    board_copy(b, &copy);
    return guessed;
}

static nonet_status search_board(const board *root, solve_search *search,
                                 const nonet_options *options)
{
    board stack[NONET_CELLS];
    board *top = stack;
    board b;
    board_copy(&b, root);
    for (unsigned nodes = 1;; nodes++) {
        if (nodes % NODES_PER_PROGRESS == 0 && !may_continue(options))
            return NONET_CANCELLED;
        if (propagate(&b)) {
            if (!is_solved(&b)) {
                top += advance(&b, top);
                continue;
            }
            if (!record_solution(search, &b))
                return NONET_OK;
        }
        if (top == stack)
            return NONET_OK;
        board_copy(&b, --top);
    }
}

static nonet_status search_puzzle(solve_search *search, const nonet_options *options)
{
    board root;
    board_from_grid(&root, search->puzzle);
    return search_board(&root, search, options);
}

#endif
