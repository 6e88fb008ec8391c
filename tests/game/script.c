#include "script.h"

#include <stdlib.h>
#include <string.h>

#include <nonet/solve.h>

#include "support/grids.h"

move_result play(game_history *game, const char *line)
{
    game_move move;
    if (!nonet_move_parse(line, strlen(line), &move))
        abort();
    return nonet_game_play(game, &move);
}

game_history game_from_lines(const char *const *lines)
{
    game_history game = {0};
    for (; *lines; lines++)
        if (play(&game, *lines) != MOVE_MADE)
            abort();
    return game;
}

move_result play_at_random(game_history *game, random_stream *random)
{
    static const move_kind on_cells[] = {MOVE_PUT, MOVE_ERASE, MOVE_MARK, MOVE_STRIKE};
    game_move move = {
        .kind = random_below(random, 6) ? on_cells[random_below(random, 4)]
                                        : (move_kind)random_below(random, MOVE_UNSOLVE + 1),
    };
    move.cell = (uint8_t)random_below(random, 27);
    move.digit = (uint8_t)(1 + random_below(random, 9));
    if (starts_puzzle(&move)) {
        move.grid = random_solvable_grid(random, 25);
        move.milliseconds = (uint32_t)random_next(random);
        memset(move.origin, 'x', random_below(random, MOVE_ORIGIN_SIZE));
    } else {
        move.joined = random_below(random, 8) == 0;
    }
    if (move.kind == MOVE_SOLVE)
        nonet_solve(&game->board.now.digits, &move.grid, NULL);
    return nonet_game_play(game, &move);
}

static bool same_writing(const board_writing *a, const board_writing *b)
{
    return memcmp(&a->digits, &b->digits, sizeof a->digits) == 0 &&
           memcmp(a->sources, b->sources, sizeof a->sources) == 0 &&
           memcmp(a->marks, b->marks, sizeof a->marks) == 0 &&
           memcmp(a->struck, b->struck, sizeof a->struck) == 0;
}

bool same_board(const game_board *a, const game_board *b)
{
    return a->entering == b->entering && a->can_unsolve == b->can_unsolve &&
           same_writing(&a->now, &b->now) && same_writing(&a->before_solve, &b->before_solve);
}
