#include "game/diagnosis.h"

#include "core/houses.h"

typedef struct first_two {
    nonet_grid solutions[2];
    int count;
} first_two;

static bool keep_first_two(const nonet_grid *solution, void *context)
{
    first_two *found = context;
    found->solutions[found->count++] = *solution;
    return found->count < 2;
}

grid_diagnosis nonet_diagnose_grid(const nonet_grid *grid)
{
    first_two found = {0};
    nonet_enumerate(grid, keep_first_two, &found, NULL);
    grid_diagnosis diagnosis = {.verdict = (nonet_verdict)found.count,
                                .solution = found.solutions[0]};
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        bool clashes = digit_bit(grid->cells[cell]) & ~nonet_grid_legal_digits(grid, cell);
        bool differs = found.solutions[0].cells[cell] != found.solutions[1].cells[cell];
        diagnosis.at_fault[cell] = found.count == 2 ? differs : clashes;
    }
    return diagnosis;
}

static bool is_solvable(const nonet_grid *grid)
{
    nonet_grid solution;
    return nonet_solve(grid, &solution, NULL) == NONET_OK;
}

/* For each candidate, the last move of the present puzzle that put it in, and that struck it. */
typedef struct move_dates {
    size_t put[NONET_CELLS][10];
    size_t struck[NONET_CELLS][10];
} move_dates;

static void date_moves(const game_history *game, move_dates *dates)
{
    *dates = (move_dates){0};
    game_board board = {0};
    for (size_t i = nonet_game_puzzle_start(game, game->position); i < game->position; i++) {
        const game_move *move = &game->moves[i];
        if (move->kind == MOVE_PUT)
            dates->put[move->cell][move->digit] = i;
        if (move->kind == MOVE_STRIKE)
            dates->struck[move->cell][move->digit] = i;
        for (int cell = 0; move->kind == MOVE_SOLVE && cell < NONET_CELLS; cell++)
            if (!board.now.digits.cells[cell])
                dates->put[cell][move->grid.cells[cell]] = i;
        nonet_board_apply(&board, move);
    }
}

static void keep_earlier(game_mistake *earliest, game_mistake other)
{
    if (earliest->kind == MISTAKE_NONE || other.move < earliest->move)
        *earliest = other;
}

/* Adds the board's digits to the givens, oldest first, until no solution is left. Unlike comparing
 * with a solution, this is fair to a puzzle that has several. */
static game_mistake find_wrong_digit(const game_board *board, const move_dates *dates)
{
    nonet_grid grid = nonet_board_givens(board);
    for (;;) {
        game_mistake next = {.kind = MISTAKE_NONE};
        for (int cell = 0; cell < NONET_CELLS; cell++) {
            uint8_t digit = board->now.digits.cells[cell];
            if (digit != grid.cells[cell])
                keep_earlier(&next, (game_mistake){MISTAKE_DIGIT, (uint8_t)cell, digit,
                                                   .move = dates->put[cell][digit]});
        }
        if (next.kind == MISTAKE_NONE)
            return next;
        grid.cells[next.cell] = next.digit;
        if (!is_solvable(&grid))
            return next;
    }
}

static game_mistake find_wrong_strike(const game_board *board, const nonet_grid *solution,
                                      const move_dates *dates)
{
    game_mistake earliest = {.kind = MISTAKE_NONE};
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        uint8_t digit = solution->cells[cell];
        if (!board->now.digits.cells[cell] && board->now.struck[cell] & digit_bit(digit))
            keep_earlier(&earliest, (game_mistake){MISTAKE_STRUCK, (uint8_t)cell, digit,
                                                   .move = dates->struck[cell][digit]});
    }
    return earliest;
}

/* This is `move` itself, unless another mistake stood then and has been put right since. */
static size_t last_safe_position(const game_history *game, size_t move)
{
    game_board board = {0};
    size_t safe = 0;
    for (size_t i = nonet_game_puzzle_start(game, game->position); i < move; i++) {
        nonet_board_apply(&board, &game->moves[i]);
        if (is_solvable(&board.now.digits))
            safe = i + 1;
    }
    return safe;
}

/* A position inside a step is inside a restored game, whose moves were made one by one. */
static size_t count_steps_since(const game_history *game, size_t position)
{
    size_t steps = 0;
    bool in_cut_step = true;
    for (size_t i = position; i < game->position; i++) {
        in_cut_step &= game->moves[i].joined;
        steps += in_cut_step || !game->moves[i].joined;
    }
    return steps;
}

game_mistake nonet_diagnose_game(const game_history *game)
{
    nonet_grid givens = nonet_board_givens(&game->board);
    nonet_grid solution;
    nonet_verdict verdict = NONET_NONE;
    nonet_check(&givens, &verdict, &solution, NULL);
    if (verdict == NONET_NONE)
        return (game_mistake){.kind = MISTAKE_IN_PUZZLE};

    move_dates dates;
    date_moves(game, &dates);
    game_mistake mistake = find_wrong_digit(&game->board, &dates);
    if (mistake.kind == MISTAKE_NONE && verdict == NONET_UNIQUE)
        mistake = find_wrong_strike(&game->board, &solution, &dates);
    if (mistake.kind != MISTAKE_NONE) {
        mistake.safe_position = last_safe_position(game, mistake.move);
        mistake.steps_since = count_steps_since(game, mistake.safe_position);
    }
    return mistake;
}
