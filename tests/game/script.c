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
    static const move_kind on_cells[] = {MOVE_PUT,    MOVE_ERASE,  MOVE_MARK,
                                         MOVE_STRIKE, MOVE_CORNER, MOVE_COLOUR};
    game_move move = {
        .kind = random_below(random, 6) ? on_cells[random_below(random, 6)]
                                        : (move_kind)random_below(random, MOVE_UNSOLVE + 1),
    };
    move.row = (uint8_t)random_below(random, 3);
    move.column = (uint8_t)random_below(random, 9);
    move.digit = (uint8_t)(1 + random_below(random, 9));
    nonet_grid grid;
    char line[NONET_LINE_SIZE];
    if (starts_puzzle(&move)) {
        grid = random_solvable_grid(random, 25);
        move.milliseconds = (uint32_t)random_next(random);
        move.origin = (slice){SOLVED SOLVED, random_below(random, MOVE_ORIGIN_SIZE)};
    } else {
        memcpy(&grid, game->board.now.digits, sizeof grid);
        move.joined = random_below(random, 8) == 0;
    }
    if (move.kind == MOVE_SOLVE)
        nonet_solve(&grid, &grid, NULL);
    nonet_grid_format(&grid, line);
    if (move.kind == MOVE_SOLVE || starts_puzzle(&move))
        move.text = (slice){line, NONET_CELLS};
    return nonet_game_play(game, &move);
}

move_result act_on(game_history *game, action_kind kind, int digit, const uint16_t *cells,
                   int count)
{
    game_step step = {game, MOVE_POINTLESS};
    nonet_game_step_act(&step, &(game_action){kind, digit, count, cells});
    return step.result;
}

move_result fill_marks(game_history *game)
{
    uint16_t cells[NONET_MAX_CELLS];
    for (int cell = 0; cell < game->board.shape.cell_count; cell++)
        cells[cell] = (uint16_t)cell;
    return act_on(game, ACTION_LIST, 0, cells, game->board.shape.cell_count);
}

nonet_candidates digits_of(const char *text)
{
    nonet_candidates digits = 0;
    for (; *text; text++)
        digits |= candidate_bit(*text - '0');
    return digits;
}

static bool same_writing(const board_writing *a, const board_writing *b)
{
    return memcmp(a->digits, b->digits, sizeof a->digits) == 0 &&
           memcmp(a->sources, b->sources, sizeof a->sources) == 0 &&
           memcmp(a->notes, b->notes, sizeof a->notes) == 0;
}

bool same_board(const game_board *a, const game_board *b)
{
    return a->entering == b->entering && a->can_unsolve == b->can_unsolve &&
           same_writing(&a->now, &b->now) &&
           (!a->can_unsolve || same_writing(&a->before_solve, &b->before_solve));
}
