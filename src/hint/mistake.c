#include "hint/mistake.h"

#include "core/puzzle.h"

static int entry_in(const nonet_board *board, int cell)
{
    return board->digits ? board->digits[cell] : 0;
}

bool nonet_cell_is_mistaken(const nonet_board *board, const uint8_t *solution, int cell)
{
    if (entry_in(board, cell))
        return entry_in(board, cell) != solution[cell];
    return board->candidates && !(board->candidates[cell] & candidate_bit(solution[cell]));
}

bool nonet_find_mistake(const nonet_board *board, const uint8_t *solution, int cell_count,
                        board_mistake *found)
{
    int earliest = 0;
    int count = 0;
    for (int cell = 0; cell < cell_count; cell++) {
        if (!nonet_cell_is_mistaken(board, solution, cell))
            continue;
        if (!count++ ||
            (board->changed_at && board->changed_at[cell] < board->changed_at[earliest]))
            earliest = cell;
    }
    int entry = entry_in(board, earliest);
    *found = (board_mistake){.kind = entry ? NONET_HINT_WRONG_DIGIT : NONET_HINT_WRONG_REMOVAL,
                             .cell = earliest,
                             .digit = entry ? entry : solution[earliest],
                             .has_company = count > 1};
    return count > 0;
}
