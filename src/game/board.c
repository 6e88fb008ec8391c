#include "game/board.h"

#include "core/houses.h"

static bool has_clash(const nonet_grid *grid)
{
    return nonet_grid_find_clashes(grid, NULL, 0) > 0;
}

static bool is_solution(const nonet_grid *grid)
{
    return nonet_grid_count_givens(grid) == NONET_CELLS && !has_clash(grid);
}

static move_result start(game_board *board, const nonet_grid *givens, bool entering)
{
    if (!entering && has_clash(givens))
        return MOVE_REFUSED;
    *board = (game_board){.entering = entering, .now.digits = *givens};
    for (int cell = 0; cell < NONET_CELLS; cell++)
        board->now.sources[cell] = givens->cells[cell] ? SOURCE_GIVEN : SOURCE_NONE;
    return MOVE_MADE;
}

static move_result finish_entry(game_board *board)
{
    nonet_grid givens = nonet_board_givens(board);
    return board->entering ? start(board, &givens, false) : MOVE_REFUSED;
}

static move_result put(board_writing *writing, int cell, uint8_t digit, digit_source source)
{
    if (writing->digits.cells[cell] == digit && writing->sources[cell] == source)
        return MOVE_POINTLESS;
    writing->digits.cells[cell] = digit;
    writing->sources[cell] = (uint8_t)source;
    writing->marks[cell] = 0;
    for (int other = 0; other < NONET_CELLS; other++)
        if (writing->marks[other] && are_peers(cell, other))
            writing->marks[other] &= (nonet_digits)~digit_bit(digit);
    return MOVE_MADE;
}

static move_result erase(board_writing *writing, int cell)
{
    if (writing->digits.cells[cell]) {
        writing->digits.cells[cell] = 0;
        writing->sources[cell] = SOURCE_NONE;
    } else if (writing->marks[cell] || writing->struck[cell]) {
        writing->marks[cell] = writing->struck[cell] = 0;
    } else {
        return MOVE_POINTLESS;
    }
    return MOVE_MADE;
}

/* A digit is never both marked and struck: the later note replaces the earlier. */
static move_result toggle_note(nonet_digits *notes, nonet_digits *opposite, int digit)
{
    *notes ^= digit_bit(digit);
    *opposite &= (nonet_digits)~digit_bit(digit);
    return MOVE_MADE;
}

static move_result edit_cell(game_board *board, const game_move *move)
{
    board_writing *now = &board->now;
    int cell = move->cell;
    if (now->sources[cell] == SOURCE_GIVEN && !board->entering)
        return MOVE_ON_GIVEN;
    if (move->kind == MOVE_PUT)
        return put(now, cell, move->digit, board->entering ? SOURCE_GIVEN : SOURCE_PLAYER);
    if (move->kind == MOVE_ERASE)
        return erase(now, cell);
    if (board->entering || now->digits.cells[cell])
        return MOVE_REFUSED;
    if (move->kind == MOVE_MARK)
        return toggle_note(&now->marks[cell], &now->struck[cell], move->digit);
    return toggle_note(&now->struck[cell], &now->marks[cell], move->digit);
}

static move_result solve(game_board *board, const nonet_grid *solution)
{
    const uint8_t *digits = board->now.digits.cells;
    for (int cell = 0; cell < NONET_CELLS; cell++)
        if (digits[cell] && digits[cell] != solution->cells[cell])
            return MOVE_REFUSED;
    if (!is_solution(solution))
        return MOVE_REFUSED;
    if (nonet_board_complete(board))
        return MOVE_POINTLESS;

    /* Solving again keeps the first copy, so that unsolving leaves no solved digit behind. */
    if (!board->can_unsolve)
        board->before_solve = board->now;
    board->can_unsolve = true;
    for (int cell = 0; cell < NONET_CELLS; cell++)
        if (!digits[cell])
            put(&board->now, cell, solution->cells[cell], SOURCE_SOLVER);
    return MOVE_MADE;
}

static move_result unsolve(game_board *board)
{
    if (!board->can_unsolve)
        return MOVE_POINTLESS;
    *board = (game_board){.entering = board->entering, .now = board->before_solve};
    return MOVE_MADE;
}

move_result nonet_board_apply(game_board *board, const game_move *move)
{
    switch (move->kind) {
    case MOVE_PUZZLE:
    case MOVE_ENTRY:
        return start(board, &move->grid, move->kind == MOVE_ENTRY);
    case MOVE_FINISH:
        return finish_entry(board);
    case MOVE_PUT:
    case MOVE_ERASE:
    case MOVE_MARK:
    case MOVE_STRIKE:
        return edit_cell(board, move);
    case MOVE_SOLVE:
        return solve(board, &move->grid);
    case MOVE_UNSOLVE:
        return unsolve(board);
    }
    return MOVE_REFUSED;
}

nonet_grid nonet_board_givens(const game_board *board)
{
    nonet_grid givens = board->now.digits;
    for (int cell = 0; cell < NONET_CELLS; cell++)
        if (board->now.sources[cell] != SOURCE_GIVEN)
            givens.cells[cell] = 0;
    return givens;
}

nonet_digits nonet_board_candidates(const game_board *board, int cell)
{
    if (board->now.digits.cells[cell])
        return 0;
    return nonet_grid_legal_digits(&board->now.digits, cell) & ~board->now.struck[cell];
}

bool nonet_board_complete(const game_board *board)
{
    return is_solution(&board->now.digits);
}
