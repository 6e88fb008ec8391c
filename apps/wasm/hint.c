/* The next hint for the game, as the JSON of `nonet hint`, once in each language. */
#include <nonet/hint.h>

#include "export.h"
#include "game/candidates.h"
#include "reply.h"

/* The board has no mistake, and `solution` is its only one. If the legal digits are on show, no
 * hint should remove a digit that is not among them. */
EXPORT(const char *, game_hint, const char *solution, bool shows_legal)
{
    const game_board *board = &the_game.board;
    game_answer answer = answer_argument(NONET_UNIQUE, solution);
    nonet_candidates candidates[NONET_MAX_CELLS];
    nonet_game_removals(board, &answer, candidates);
    for (int cell = 0; cell < board->shape.cell_count; cell++)
        candidates[cell] = ~candidates[cell] &
                           (shows_legal ? nonet_board_legal(board, cell) : board->shape.all_digits);

    nonet_puzzle *puzzle = nonet_board_puzzle(board);
    nonet_board played = {sizeof played, .digits = board->now.digits, .candidates = candidates,
                          .solution = answer.solution};
    nonet_hint *hint = NULL;
    require(puzzle && nonet_hint_find(puzzle, &played, &hint, NULL) == NONET_OK);
    reply_start();
    reply_hint(hint);
    nonet_hint_free(hint);
    nonet_puzzle_free(puzzle);
    return reply_finish();
}
