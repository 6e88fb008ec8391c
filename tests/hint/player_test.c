/* Hints for a board that a player has worked on, and their words. */
#include <string.h>

#include "checks.h"
#include "hint/catalogue.h"
#include "hint/drawing.h"
#include "support/grids.h"
#include "support/unit.h"

/* Its solution starts 534678912 672195348. */
static player_board classic_board(void)
{
    nonet_grid puzzle = grid_from(
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79");
    return (player_board){.givens = puzzle, .digits = puzzle};
}

/* None of these boards needs a chain, so the hint holds no memory. */
static hint hint_for(const player_board *board)
{
    hint h = {0};
    assert_int_equal(nonet_hint_find(&h, board, NULL), NONET_OK);
    check_wording(&h);
    return h;
}

static const char *reasoning(const hint *h, language tongue)
{
    static char text[1024];
    nonet_hint_write(h, HINT_REASONING, tongue, text, sizeof text);
    return text;
}

TEST(a_clash_is_named_and_drawn)
{
    player_board board = classic_board();
    board.digits.cells[2] = 7;
    hint h = hint_for(&board);
    assert_int_equal(h.kind, HINT_WRONG_DIGIT);
    assert_string_equal(reasoning(&h, LANGUAGE_ENGLISH),
                        "The 7 in r1c3 clashes with the 7 in r1c5.\nErase the 7 in r1c3.");
    hint_drawing drawing;
    nonet_hint_draw(&h, &drawing);
    assert_int_equal(drawing.look_houses, house_bit(FIRST_BOX_HOUSE));
    assert_int_equal(drawing.roles[2][7 - 1], ROLE_MISTAKE);
    assert_true(drawing.other_cells == cell_bit(4));
    assert_int_equal(nonet_hint_arrows(&h, NULL, 0), 0);
    assert_int_equal(nonet_hint_advance(&h), NONET_BAD_ARGUMENT);
}

TEST(the_earliest_mistake_comes_first_whatever_its_kind)
{
    player_board board = classic_board();
    board.digits.cells[2] = 1;
    board.struck[10] = digit_bit(7);
    hint h = hint_for(&board);
    assert_int_equal(h.kind, HINT_WRONG_DIGIT);
    assert_true(h.mistake.has_company && !h.mistake.clashes);

    board.changed_at[2] = 9;
    board.changed_at[10] = 4;
    h = hint_for(&board);
    assert_int_equal(h.kind, HINT_WRONG_STRIKE);
    assert_int_equal(h.mistake.cell, 10);
    assert_int_equal(h.mistake.digit, 7);

    board.digits.cells[10] = 7;
    h = hint_for(&board);
    assert_int_equal(h.mistake.cell, 2);
    assert_false(h.mistake.has_company);
}

TEST(a_full_board_is_solved_only_if_it_is_right)
{
    player_board board = classic_board();
    board.digits = hint_for(&board).solution;
    assert_int_equal(hint_for(&board).kind, HINT_SOLVED);
    board.digits.cells[3] = 8;
    assert_int_equal(hint_for(&board).kind, HINT_WRONG_DIGIT);
}

TEST(improper_boards_get_no_hint)
{
    hint h = {0};
    player_board board = {0};
    assert_int_equal(nonet_hint_find(&h, &board, NULL), NONET_NOT_UNIQUE);
    board = classic_board();
    board.digits.cells[2] = 10;
    assert_int_equal(nonet_hint_find(&h, &board, NULL), NONET_BAD_ARGUMENT);
    board.digits.cells[2] = board.givens.cells[2] = 1;
    assert_int_equal(nonet_hint_find(&h, &board, NULL), NONET_NO_SOLUTION);
    board.digits.cells[0] = 0;
    assert_int_equal(nonet_hint_find(&h, &board, NULL), NONET_BAD_ARGUMENT);
}

static bool stop(void *context)
{
    (void)context;
    return false;
}

TEST(a_hard_hint_can_be_cancelled)
{
    nonet_grid inkala = grid_from(
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..");
    player_board board = {.givens = inkala, .digits = inkala};
    nonet_options options = NONET_OPTIONS_INIT;
    options.progress = stop;
    hint h = {0};
    assert_int_equal(nonet_hint_find(&h, &board, &options), NONET_CANCELLED);
    assert_int_equal(nonet_hint_find(&h, &board, NULL), NONET_OK);
    check_step(&h);
    nonet_hint_end(&h);
}

TEST(short_buffers_get_whole_characters_and_the_full_length)
{
    player_board board = classic_board();
    hint h = hint_for(&board);
    const char *whole = reasoning(&h, LANGUAGE_CHINESE);
    size_t length = strlen(whole);
    assert_int_equal(nonet_hint_write(&h, HINT_REASONING, LANGUAGE_CHINESE, NULL, 0), length);
    for (size_t size = 1; size <= length + 1; size++) {
        char *text = test_malloc(size);
        assert_int_equal(nonet_hint_write(&h, HINT_REASONING, LANGUAGE_CHINESE, text, size),
                         length);
        size_t kept = strlen(text);
        assert_in_range(size - kept, 1, 3);
        assert_int_equal(strncmp(text, whole, kept), 0);
        assert_int_not_equal(whole[kept] & 0xc0, 0x80);
        test_free(text);
    }
}

TEST(every_language_has_every_message_and_name)
{
    for (int tongue = 0; tongue < LANGUAGE_COUNT; tongue++) {
        const catalogue *words = nonet_catalogue_of(tongue);
        bool is_english = tongue == LANGUAGE_ENGLISH;
        for (int m = 0; m < MESSAGE_COUNT; m++)
            assert_non_null(words->messages[m]);
        for (int t = 0; t < TECHNIQUE_COUNT; t++)
            assert_true(words->techniques[t].idea && (is_english || words->techniques[t].name));
        for (int level = 0; level <= NONET_LEVEL_EXTREME; level++)
            assert_true(is_english || words->levels[level]);
    }
    assert_string_equal(nonet_level_name_in(LANGUAGE_ENGLISH, NONET_LEVEL_HARD), "hard");
    assert_string_equal(nonet_level_name_in(LANGUAGE_CHINESE, NONET_LEVEL_HARD), "困难");
    assert_null(nonet_level_name_in(LANGUAGE_CROATIAN, NONET_LEVEL_EXTREME + 1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clash_is_named_and_drawn),
        cmocka_unit_test(the_earliest_mistake_comes_first_whatever_its_kind),
        cmocka_unit_test(a_full_board_is_solved_only_if_it_is_right),
        cmocka_unit_test(improper_boards_get_no_hint),
        cmocka_unit_test(a_hard_hint_can_be_cancelled),
        cmocka_unit_test(short_buffers_get_whole_characters_and_the_full_length),
        cmocka_unit_test(every_language_has_every_message_and_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
