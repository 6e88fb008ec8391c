/* Games for tests: from lines of text, and from a seed. */
#ifndef NONET_TESTS_GAME_SCRIPT_H
#define NONET_TESTS_GAME_SCRIPT_H

#include "core/random.h"
#include "game/actions.h"

#define CLASSIC "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
#define SOLVED "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
#define EMPTY "................................................................................."

/* The 1s and 3s of r4c6, r4c9, r5c6 and r5c9 can change places. */
#define TWO_WAYS "53467891267219534819834256785976.42.42685.79.713924856961537284287419635345286179"

#define PUZZLE(cells) ("puzzle " cells " 0")
#define ENTRY(cells) ("entry " cells " 0")

/* Aborts unless `line` is a move. */
move_result play(game_history *game, const char *line);

/* Aborts unless every line is a move that can be made. */
#define game_from(...) game_from_lines((const char *[]){__VA_ARGS__, NULL})
game_history game_from_lines(const char *const *lines);

/* Tries a move of any kind, most often on a cell, and often one that is refused. */
move_result play_at_random(game_history *game, random_stream *random);

/* Does an action on the cells, as one step. */
#define act(game, kind, digit, ...)                            \
    act_on(game, kind, digit, (const uint16_t[]){__VA_ARGS__}, \
           sizeof((const uint16_t[]){__VA_ARGS__}) / sizeof(uint16_t))
move_result act_on(game_history *game, action_kind kind, int digit, const uint16_t *cells,
                   int count);

move_result fill_marks(game_history *game);

/* The set of the digits in a text such as "137". */
nonet_candidates digits_of(const char *text);

/* Compares what is written, so either may be a copy whose constraints are gone. */
bool same_board(const game_board *a, const game_board *b);

#endif
