/* The next hint for the game, whole: its words in every language, its drawing and its moves. */
#include <stdlib.h>

#include <nonet/hint.h>

#include "export.h"
#include "reply.h"

/* More would only hide the board. */
enum { MOST_ARROWS = 120 };

static nonet_status find_hint(const game_history *game, nonet_hint **found)
{
    nonet_candidates candidates[NONET_CELLS];
    uint32_t changed_at[NONET_CELLS] = {0};
    for (int cell = 0; cell < NONET_CELLS; cell++)
        candidates[cell] = ~(nonet_candidates)game->board.now.struck[cell];
    for (size_t i = nonet_game_puzzle_start(game, game->position); i < game->position; i++)
        if (is_on_cell(&game->moves[i]))
            changed_at[game->moves[i].cell] = (uint32_t)i;
    nonet_board board = {sizeof board, game->board.now.digits.cells, candidates, changed_at};
    nonet_grid givens = nonet_board_givens(&game->board);
    nonet_puzzle *puzzle;
    require(nonet_puzzle_from_grid(&givens, &puzzle) == NONET_OK);
    nonet_status status = nonet_hint_find(puzzle, &board, found, NULL);
    nonet_puzzle_free(puzzle);
    return status;
}

static void reply_part(const char *key, const nonet_hint *h, nonet_hint_part part,
                       nonet_language language)
{
    size_t size = nonet_hint_write(h, part, language, NULL, 0) + 1;
    char *text = malloc(size);
    require(text);
    nonet_hint_write(h, part, language, text, size);
    reply_text(key, text);
    free(text);
}

static void reply_words(const nonet_hint *h)
{
    reply_open_object("words");
    for (nonet_language language = 0; nonet_language_code(language); language++) {
        reply_open_object(nonet_language_code(language));
        reply_part("title", h, NONET_HINT_TITLE, language);
        reply_part("where", h, NONET_HINT_WHERE, language);
        reply_part("technique", h, NONET_HINT_IDEA, language);
        reply_part("reasoning", h, NONET_HINT_REASONING, language);
        reply_close_object();
    }
    reply_close_object();
}

static void reply_area(const char *key, const nonet_step *s, int tint)
{
    reply_open_array(key);
    for (int cell = 0; cell < NONET_CELLS; cell++)
        if (s->tints[cell] & tint)
            reply_number(NULL, cell);
    reply_close_array();
}

static void reply_roles(const nonet_step *s)
{
    static const char *const names[] = {NULL, "pattern",    "special", "off",
                                        "on", "eliminated", "placed",  "mistake"};
    uint8_t kinds[NONET_CELLS][9] = {0};
    for (int i = 0; i < s->mark_count; i++)
        kinds[s->marks[i].cell][s->marks[i].digit - 1] = s->marks[i].kind;
    reply_open_array("roles");
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        reply_open_array(NULL);
        for (int i = 0; i < 9; i++)
            reply_text(NULL, names[kinds[cell][i]]);
        reply_close_array();
    }
    reply_close_array();
}

static void reply_arrows(const nonet_step *s)
{
    reply_open_array("arrows");
    for (int i = 0; i < s->link_count && i < MOST_ARROWS; i++) {
        reply_open_object(NULL);
        reply_number("fromCell", s->links[i].from_cell);
        reply_number("fromDigit", s->links[i].from_digit);
        reply_number("toCell", s->links[i].to_cell);
        reply_number("toDigit", s->links[i].to_digit);
        reply_bool("strong", s->links[i].strong);
        reply_number("branch", s->links[i].branch);
        reply_close_object();
    }
    reply_close_array();
}

static void reply_drawing(const nonet_step *s)
{
    reply_area("look", s, NONET_TINT_LOOK);
    reply_area("houses", s, NONET_TINT_HOUSE);
    reply_area("otherHouses", s, NONET_TINT_OTHER_HOUSE);
    reply_area("cells", s, NONET_TINT_CELL);
    reply_area("otherCells", s, NONET_TINT_OTHER_CELL);
    reply_roles(s);
    reply_arrows(s);
}

static void reply_move(move_kind kind, int cell, int digit)
{
    char line[MOVE_LINE_SIZE];
    nonet_move_format(&(game_move){kind, .cell = (uint8_t)cell, .digit = (uint8_t)digit}, line);
    reply_text(NULL, line);
}

static void reply_moves(const nonet_step *s)
{
    reply_open_array("moves");
    for (int digit = 1; digit <= 9; digit++) {
        for (const nonet_mark *mark = s->marks; mark < s->marks + s->mark_count; mark++) {
            if (mark->digit != digit || mark->kind < NONET_MARK_ELIMINATED)
                continue;
            if (s->kind == NONET_HINT_WRONG_DIGIT)
                reply_move(MOVE_ERASE, mark->cell, 0);
            else
                reply_move(mark->kind == NONET_MARK_PLACED ? MOVE_PUT : MOVE_STRIKE, mark->cell,
                           digit);
        }
    }
    reply_close_array();
}

static const char *kind_name(const nonet_step *s)
{
    if (s->kind != NONET_HINT_STEP)
        return s->kind == NONET_HINT_SOLVED ? "solved" : "mistake";
    for (int i = 0; i < s->mark_count; i++)
        if (s->marks[i].kind == NONET_MARK_PLACED)
            return "placement";
    return "elimination";
}

EXPORT(const char *, game_hint, void)
{
    nonet_hint *found;
    nonet_status status = find_hint(&the_game, &found);
    require(status == NONET_OK || status == NONET_NO_SOLUTION || status == NONET_NOT_UNIQUE);
    const nonet_step *s = found ? nonet_hint_step(found) : NULL;
    reply_start();
    reply_text("kind", s ? kind_name(s) : "improper");
    if (s && s->kind != NONET_HINT_SOLVED) {
        reply_words(found);
        reply_drawing(s);
        reply_moves(s);
    }
    nonet_hint_free(found);
    return reply_finish();
}
