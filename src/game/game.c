#include "game/game.h"

#include <stdlib.h>
#include <string.h>

void nonet_game_free(game_history *game)
{
    free(game->moves);
    *game = (game_history){0};
}

/* Makes room for `extra` moves after the present position. */
static bool reserve(game_history *game, size_t extra)
{
    size_t needed = game->position + extra;
    if (needed <= game->capacity)
        return true;
    if (needed > SIZE_MAX / 2 / sizeof(game_move))
        return false;
    game_move *moves = realloc(game->moves, 2 * needed * sizeof(game_move));
    if (!moves)
        return false;
    game->moves = moves;
    game->capacity = 2 * needed;
    return true;
}

move_result nonet_game_play(game_history *game, const game_move *move)
{
    if (game->position == 0 && !starts_puzzle(move))
        return MOVE_REFUSED;
    if (!reserve(game, 1))
        return MOVE_OUT_OF_MEMORY;
    move_result result = nonet_board_apply(&game->board, move);
    if (result == MOVE_MADE) {
        game->moves[game->position++] = *move;
        game->count = game->position;
    }
    return result;
}

size_t nonet_game_puzzle_start(const game_history *game, size_t position)
{
    size_t start = position - 1;
    while (!starts_puzzle(&game->moves[start]))
        start--;
    return start;
}

size_t nonet_game_puzzle_end(const game_history *game, size_t position)
{
    while (position < game->count && !starts_puzzle(&game->moves[position]))
        position++;
    return position;
}

bool nonet_game_seek(game_history *game, size_t position)
{
    if (position == 0 || position > game->count)
        return false;
    for (size_t i = nonet_game_puzzle_start(game, position); i < position; i++)
        nonet_board_apply(&game->board, &game->moves[i]);
    game->position = position;
    return true;
}

static size_t position_before_step(const game_history *game)
{
    size_t position = game->position;
    while (position > 0 && game->moves[--position].joined)
        continue;
    return position;
}

bool nonet_game_can_undo(const game_history *game)
{
    return position_before_step(game) > 0;
}

bool nonet_game_can_redo(const game_history *game)
{
    return game->position < game->count;
}

bool nonet_game_undo(game_history *game)
{
    return nonet_game_seek(game, position_before_step(game));
}

bool nonet_game_redo(game_history *game)
{
    size_t position = game->position + 1;
    while (position < game->count && game->moves[position].joined)
        position++;
    return nonet_game_seek(game, position);
}

void nonet_game_add_time(game_history *game, uint32_t milliseconds)
{
    if (game->position == 0)
        return;
    uint32_t *spent = &game->moves[nonet_game_puzzle_start(game, game->position)].milliseconds;
    *spent = milliseconds > UINT32_MAX - *spent ? UINT32_MAX : *spent + milliseconds;
}

size_t nonet_game_find_puzzle(const game_history *game, const nonet_grid *givens)
{
    game_board board = {0};
    bool in_play = false;
    size_t found = 0;
    for (size_t i = 0; i < game->position; i++) {
        const game_move *move = &game->moves[i];
        nonet_board_apply(&board, move);
        if (starts_puzzle(move) || move->kind == MOVE_FINISH)
            in_play = !board.entering && memcmp(&board.now.digits, givens, sizeof *givens) == 0;
        if (in_play)
            found = i + 1;
    }
    return found;
}

/* Puts moves `first` up to `end` of `source` in place of all that could have been redone. */
static bool copy_moves(game_history *game, const game_history *source, size_t first, size_t end)
{
    if (!reserve(game, end - first))
        return false;
    memmove(game->moves + game->position, source->moves + first, (end - first) * sizeof(game_move));
    game->count = game->position + (end - first);
    return true;
}

bool nonet_game_restore(game_history *game, const game_history *source, size_t position)
{
    if (!copy_moves(game, source, nonet_game_puzzle_start(source, position), position))
        return false;
    for (size_t i = game->position + 1; i < game->count; i++)
        game->moves[i].joined = true;
    return nonet_game_seek(game, game->count);
}

bool nonet_game_append(game_history *game, const game_history *source)
{
    return copy_moves(game, source, 0, source->count) &&
           nonet_game_seek(game, game->position + source->position);
}

/* The givens of the attempt that ends at `end`. Only there are those of an entry complete. */
static nonet_grid givens_at(game_history *game, size_t end)
{
    nonet_game_seek(game, end);
    return nonet_board_givens(&game->board);
}

bool nonet_game_take_puzzle(game_history *game, game_history *taken)
{
    size_t present = game->position;
    nonet_grid wanted = givens_at(game, nonet_game_puzzle_end(game, present));
    game_history rest = {0};
    game_history *parts[] = {&rest, taken};
    size_t positions[] = {0, 0};
    for (size_t first = 0, end; first < game->count; first = end) {
        end = nonet_game_puzzle_end(game, first + 1);
        nonet_grid givens = givens_at(game, end);
        bool is_wanted = memcmp(&givens, &wanted, sizeof wanted) == 0;
        game_history *part = parts[is_wanted];
        if (first < present)
            positions[is_wanted] = part->count + (end < present ? end : present) - first;
        if (!copy_moves(part, game, first, end)) {
            nonet_game_free(&rest);
            nonet_game_free(taken);
            nonet_game_seek(game, present);
            return false;
        }
        part->position = part->count;
    }
    for (int i = 0; i < 2; i++)
        nonet_game_seek(parts[i], positions[i] ? positions[i] : parts[i]->count);
    nonet_game_free(game);
    *game = rest;
    return true;
}
