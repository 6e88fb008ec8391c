/* The next hint for the game, whole: its words in every language, its drawing and its moves. */
#include <stdlib.h>

#include "export.h"
#include "hint/drawing.h"
#include "hint/wording.h"
#include "reply.h"

/* More would only hide the board. */
enum { MOST_ARROWS = 120 };

static player_board players_board(const game_history *game)
{
    player_board board = {.givens = nonet_board_givens(&game->board),
                          .digits = game->board.now.digits};
    memcpy(board.struck, game->board.now.struck, sizeof board.struck);
    for (size_t i = nonet_game_puzzle_start(game, game->position); i < game->position; i++)
        if (is_on_cell(&game->moves[i]))
            board.changed_at[game->moves[i].cell] = (uint32_t)i;
    return board;
}

static void reply_part(const char *key, const hint *h, hint_part part, language tongue)
{
    size_t size = nonet_hint_write(h, part, tongue, NULL, 0) + 1;
    char *text = malloc(size);
    require(text);
    nonet_hint_write(h, part, tongue, text, size);
    reply_text(key, text);
    free(text);
}

static void reply_words(const hint *h)
{
    reply_open_object("words");
    for (language tongue = 0; tongue < LANGUAGE_COUNT; tongue++) {
        reply_open_object(nonet_language_codes[tongue]);
        reply_part("title", h, HINT_TITLE, tongue);
        reply_part("where", h, HINT_WHERE, tongue);
        reply_part("technique", h, HINT_TECHNIQUE, tongue);
        reply_part("reasoning", h, HINT_REASONING, tongue);
        reply_close_object();
    }
    reply_close_object();
}

static void reply_area(const char *key, house_set houses, cell_set cells)
{
    reply_open_array(key);
    FOR_EACH_CELL (cell, cells | cells_of_all(houses))
        reply_number(NULL, cell);
    reply_close_array();
}

static void reply_roles(const hint_drawing *drawing)
{
    static const char *const names[] = {
        [ROLE_PATTERN] = "pattern", [ROLE_SPECIAL] = "special",       [ROLE_OFF] = "off",
        [ROLE_ON] = "on",           [ROLE_ELIMINATED] = "eliminated", [ROLE_PLACED] = "placed",
        [ROLE_MISTAKE] = "mistake"};
    reply_open_array("roles");
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        reply_open_array(NULL);
        for (int i = 0; i < 9; i++)
            reply_text(NULL, names[drawing->roles[cell][i]]);
        reply_close_array();
    }
    reply_close_array();
}

static void reply_arrows(const hint *h)
{
    hint_arrow arrows[MOST_ARROWS];
    size_t count = nonet_hint_arrows(h, arrows, MOST_ARROWS);
    reply_open_array("arrows");
    for (size_t i = 0; i < count && i < MOST_ARROWS; i++) {
        reply_open_object(NULL);
        reply_number("fromCell", arrows[i].from_cell);
        reply_number("fromDigit", arrows[i].from_digit);
        reply_number("toCell", arrows[i].to_cell);
        reply_number("toDigit", arrows[i].to_digit);
        reply_bool("strong", arrows[i].strong);
        reply_number("branch", arrows[i].branch);
        reply_close_object();
    }
    reply_close_array();
}

static void reply_drawing(const hint *h)
{
    hint_drawing drawing;
    nonet_hint_draw(h, &drawing);
    reply_area("look", drawing.look_houses, drawing.look_cells);
    reply_area("houses", drawing.houses, 0);
    reply_area("otherHouses", drawing.other_houses, 0);
    reply_area("cells", 0, drawing.cells);
    reply_area("otherCells", 0, drawing.other_cells);
    reply_roles(&drawing);
    reply_arrows(h);
}

static void reply_move(move_kind kind, int cell, int digit)
{
    char line[MOVE_LINE_SIZE];
    nonet_move_format(&(game_move){kind, .cell = (uint8_t)cell, .digit = (uint8_t)digit}, line);
    reply_text(NULL, line);
}

static void reply_moves(const hint *h)
{
    reply_open_array("moves");
    if (h->kind == HINT_WRONG_DIGIT) {
        reply_move(MOVE_ERASE, h->mistake.cell, 0);
    } else if (h->kind == HINT_WRONG_STRIKE) {
        reply_move(MOVE_STRIKE, h->mistake.cell, h->mistake.digit);
    } else if (h->step.placed_digit) {
        reply_move(MOVE_PUT, h->step.placed_cell, h->step.placed_digit);
    } else {
        for (int digit = 1; digit <= 9; digit++)
            FOR_EACH_CELL (cell, h->step.eliminated[digit - 1])
                reply_move(MOVE_STRIKE, cell, digit);
    }
    reply_close_array();
}

static const char *kind_name(const hint *h)
{
    if (h->kind == HINT_STEP)
        return h->step.placed_digit ? "placement" : "elimination";
    return h->kind == HINT_SOLVED ? "solved" : "mistake";
}

EXPORT(const char *, game_hint, void)
{
    player_board board = players_board(&the_game);
    hint found = {0};
    nonet_status status = nonet_hint_find(&found, &board, NULL);
    require(status == NONET_OK || status == NONET_NO_SOLUTION || status == NONET_NOT_UNIQUE);
    reply_start();
    reply_text("kind", status == NONET_OK ? kind_name(&found) : "improper");
    if (status == NONET_OK && found.kind != HINT_SOLVED) {
        reply_words(&found);
        reply_drawing(&found);
        reply_moves(&found);
    }
    nonet_hint_end(&found);
    return reply_finish();
}
