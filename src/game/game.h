/* A game is a list of moves and a place in it. Starting over is a move too, so it can be undone
 * like any other. A step, the unit of undo, is a move with those that are joined to it.
 *
 * No board is stored but the present one: any other is replayed from the start of its puzzle. */
#ifndef NONET_GAME_GAME_H
#define NONET_GAME_GAME_H

#include "game/board.h"

/* All zero is an empty game, which takes only a move that starts a puzzle. */
typedef struct game_history {
    game_move *moves;
    size_t count;
    size_t capacity;
    size_t position;  /* how many moves are made; the rest can be redone */
    game_board board; /* after those moves */
} game_history;

/* Leaves an empty game. */
void nonet_game_free(game_history *game);

/* Makes a move, which replaces all that could have been redone. */
move_result nonet_game_play(game_history *game, const game_move *move);

/* The first step cannot be undone, since there is no board before it. */
bool nonet_game_can_undo(const game_history *game);
bool nonet_game_can_redo(const game_history *game);

/* These two return whether there was a step to take. */
bool nonet_game_undo(game_history *game);
bool nonet_game_redo(game_history *game);

/* Undoes or redoes until `position` moves are made. Fails unless that is from 1 to `count`. */
bool nonet_game_seek(game_history *game, size_t position);

/* Makes `board` what it was at such a position. Fails only for lack of memory. */
bool nonet_game_replay(const game_history *game, size_t position, game_board *board);

/* The index of the move that started the puzzle in play once `position` moves, at least one, were
 * made. */
size_t nonet_game_puzzle_start(const game_history *game, size_t position);

/* Adds to the time spent on the present puzzle. Undoing does not take time back. */
void nonet_game_add_time(game_history *game, uint32_t milliseconds);

/* Brings in, as one step, the board that another game has. Fails only for lack of memory. */
bool nonet_game_restore(game_history *game, const game_history *source);

/* The first studio kept all of a tab's puzzles in one history. This moves the puzzle in play, with
 * every attempt at it, into `taken`, which must be empty. Each of the two is left after its last
 * move that was not undone, or at its end if all were. Fails only for lack of memory. */
bool nonet_game_take_puzzle(game_history *game, game_history *taken);

#endif
