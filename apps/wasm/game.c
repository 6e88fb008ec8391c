/* Playing: what to draw, moves, and travel through the history. */
#include "export.h"
#include "game/diagnosis.h"
#include "reply.h"

game_history the_game;

static const game_move *present_puzzle(void)
{
    static const game_move none;
    if (the_game.position == 0)
        return &none;
    return &the_game.moves[nonet_game_puzzle_start(&the_game, the_game.position)];
}

static void reply_rivals(int cell, const nonet_clash *clashes, size_t count)
{
    reply_open_array("rivals");
    for (size_t i = 0; i < count; i++) {
        if (clashes[i].first == cell)
            reply_number(NULL, clashes[i].second);
        if (clashes[i].second == cell)
            reply_number(NULL, clashes[i].first);
    }
    reply_close_array();
}

static void reply_cells(const game_board *board)
{
    static const char *const sources[] = {
        [SOURCE_GIVEN] = "given", [SOURCE_PLAYER] = "player", [SOURCE_SOLVER] = "solver"};
    const nonet_grid *digits = &board->now.digits;
    nonet_clash clashes[NONET_MAX_CLASHES];
    size_t clash_count = nonet_grid_find_clashes(digits, clashes, NONET_MAX_CLASHES);
    reply_open_array("cells");
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        reply_open_object(NULL);
        reply_number("digit", digits->cells[cell]);
        reply_text("source", sources[board->now.sources[cell]]);
        reply_rivals(cell, clashes, clash_count);
        reply_digits("legal", nonet_grid_legal_digits(digits, cell));
        reply_digits("candidates", nonet_board_candidates(board, cell));
        reply_digits("marks", board->now.marks[cell]);
        reply_close_object();
    }
    reply_close_array();
}

EXPORT(const char *, game_view, void)
{
    const game_board *board = &the_game.board;
    nonet_grid givens = nonet_board_givens(board);
    reply_start();
    reply_number("position", the_game.position);
    reply_number("start", the_game.position ? present_puzzle() - the_game.moves + 1 : 0);
    reply_text("origin", present_puzzle()->origin);
    reply_bool("entering", board->entering);
    reply_bool("complete", nonet_board_complete(board));
    reply_bool("canUndo", nonet_game_can_undo(&the_game));
    reply_bool("canRedo", nonet_game_can_redo(&the_game));
    reply_bool("canUnsolve", board->can_unsolve);
    reply_grid("givens", &givens);
    reply_grid("digits", &board->now.digits);
    reply_cells(board);
    return reply_finish();
}

/* Makes the moves on these lines as one step. Unless one is made, answers for the last. */
EXPORT(const char *, game_play, const char *lines)
{
    static const char *const results[] = {[MOVE_MADE] = "made",
                                          [MOVE_POINTLESS] = "pointless",
                                          [MOVE_ON_GIVEN] = "onGiven",
                                          [MOVE_REFUSED] = "refused"};
    move_result result = MOVE_POINTLESS;
    bool made_any = false;
    while (*lines) {
        size_t length = strcspn(lines, "\n");
        game_move move;
        require(nonet_move_parse(lines, length, &move));
        move.joined = made_any && !starts_puzzle(&move);
        result = nonet_game_play(&the_game, &move);
        require(result != MOVE_OUT_OF_MEMORY);
        made_any |= result == MOVE_MADE;
        lines += length + (lines[length] == '\n');
    }
    reply_start();
    reply_text("result", results[made_any ? MOVE_MADE : result]);
    return reply_finish();
}

EXPORT(bool, game_undo, void)
{
    return nonet_game_undo(&the_game);
}

EXPORT(bool, game_redo, void)
{
    return nonet_game_redo(&the_game);
}

EXPORT(bool, game_seek, size_t position)
{
    return nonet_game_seek(&the_game, position);
}

/* The cell of the move with this index, or -1 if it is a move on the whole board. */
EXPORT(int, game_move_cell, size_t index)
{
    require(index < the_game.count);
    return is_on_cell(&the_game.moves[index]) ? the_game.moves[index].cell : -1;
}

/* Returns the new total. */
EXPORT(double, game_add_time, uint32_t milliseconds)
{
    nonet_game_add_time(&the_game, milliseconds);
    return present_puzzle()->milliseconds;
}

/* Goes on with this puzzle from where it was left, if the history has it. */
EXPORT(bool, game_resume, const char *cells)
{
    nonet_grid givens = grid_argument(cells);
    size_t position = nonet_game_find_puzzle(&the_game, &givens);
    if (position > 0 && position < the_game.position)
        require(nonet_game_restore(&the_game, &the_game, position));
    return position > 0;
}

EXPORT(const char *, game_find_mistake, void)
{
    static const char *const kinds[] = {[MISTAKE_NONE] = "none",
                                        [MISTAKE_IN_PUZZLE] = "puzzle",
                                        [MISTAKE_DIGIT] = "digit",
                                        [MISTAKE_STRUCK] = "struck"};
    game_mistake found = nonet_diagnose_game(&the_game);
    reply_start();
    reply_text("kind", kinds[found.kind]);
    reply_number("cell", found.cell);
    reply_number("digit", found.digit);
    reply_number("safePosition", found.safe_position);
    reply_number("stepsSince", found.steps_since);
    return reply_finish();
}
