#include <string.h>

#include "core/houses.h"
#include "script.h"
#include "support/grids.h"
#include "support/unit.h"

TEST(givens_are_fixed_in_play_but_not_during_entry)
{
    game_history game = game_from(ENTRY(CLASSIC), "put r1c1 1", "put r1c1 5", "finish");
    assert_int_equal(play(&game, "put r1c1 1"), MOVE_ON_GIVEN);
    assert_int_equal(play(&game, "erase r1c1"), MOVE_ON_GIVEN);
    assert_int_equal(play(&game, "mark r1c1 1"), MOVE_ON_GIVEN);
    assert_int_equal(play(&game, "finish"), MOVE_REFUSED);
    assert_int_equal(game.count, 4);
    nonet_game_free(&game);
}

TEST(givens_that_clash_cannot_be_played)
{
    game_history game = game_from(ENTRY(CLASSIC), "put r1c3 5");
    assert_int_equal(play(&game, "finish"), MOVE_REFUSED);
    assert_true(game.board.entering);
    nonet_game_free(&game);
}

TEST(a_digit_clears_its_marks_from_peers_only)
{
    game_history game = game_from(PUZZLE(EMPTY), "mark r1c9 4", "mark r9c1 4", "mark r3c3 4",
                                  "mark r3c3 7", "mark r4c4 4", "put r1c1 4");
    const nonet_digits *marks = game.board.now.marks;
    assert_int_equal(marks[8] | marks[72], 0);
    assert_int_equal(marks[20], digit_bit(7));
    assert_int_equal(marks[30], digit_bit(4));
    nonet_game_free(&game);
}

TEST(candidates_follow_the_board_and_stay_struck)
{
    game_history game = game_from(PUZZLE(CLASSIC), "strike r1c3 1", "put r2c2 2");
    assert_int_equal(nonet_board_candidates(&game.board, 2), digit_bit(4));
    play(&game, "erase r2c2");
    assert_int_equal(nonet_board_candidates(&game.board, 2), digit_bit(2) | digit_bit(4));
    play(&game, "erase r1c3");
    assert_int_equal(nonet_board_candidates(&game.board, 2),
                     digit_bit(1) | digit_bit(2) | digit_bit(4));
    assert_int_equal(play(&game, "erase r1c3"), MOVE_POINTLESS);
    nonet_game_free(&game);
}

TEST(unsolve_restores_entries_and_notes)
{
    game_history game = game_from(PUZZLE(CLASSIC), "put r1c3 4", "mark r1c4 2", "strike r2c2 2");
    game_board before = game.board;
    assert_int_equal(play(&game, "solve " SOLVED), MOVE_MADE);
    assert_true(nonet_board_complete(&game.board));
    assert_int_equal(game.board.now.sources[2], SOURCE_PLAYER);
    assert_int_equal(game.board.now.sources[3], SOURCE_SOLVER);
    play(&game, "erase r1c4");
    play(&game, "solve " SOLVED);
    assert_int_equal(play(&game, "unsolve"), MOVE_MADE);
    assert_true(same_board(&game.board, &before));
    assert_int_equal(play(&game, "unsolve"), MOVE_POINTLESS);
    nonet_game_free(&game);
}

TEST(only_a_solution_of_the_board_solves_it)
{
    game_history game = game_from(PUZZLE(CLASSIC));
    assert_int_equal(play(&game, "solve " CLASSIC), MOVE_REFUSED);
    play(&game, "put r1c3 1");
    assert_int_equal(play(&game, "solve " SOLVED), MOVE_REFUSED);
    nonet_game_free(&game);
}

TEST(solved_digits_do_not_become_givens)
{
    game_history game = game_from(ENTRY(CLASSIC), "solve " SOLVED, "finish");
    nonet_grid classic = grid_from(CLASSIC);
    assert_memory_equal(&game.board.now.digits, &classic, sizeof classic);
    nonet_game_free(&game);
}

TEST(malformed_lines_are_not_moves)
{
    static const char *const lines[] = {
        "",
        "+",
        "put",
        "put r1c1",
        "put r0c1 1",
        "put r1c1 0",
        "put r1c1 1 1",
        "put  r1c1 1",
        "Erase r1c1",
        ("puzzle " CLASSIC),
        ("puzzle " CLASSIC ". 0"),
        ("puzzle " CLASSIC " -1"),
        ("puzzle " CLASSIC " 4294967296"),
        ("puzzle " CLASSIC " 0 two words"),
        ("puzzle " CLASSIC " 0 " SOLVED SOLVED),
        ("+puzzle " CLASSIC " 0"),
    };
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        game_move move;
        assert_false(nonet_move_parse(lines[i], strlen(lines[i]), &move));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(givens_are_fixed_in_play_but_not_during_entry),
        cmocka_unit_test(givens_that_clash_cannot_be_played),
        cmocka_unit_test(a_digit_clears_its_marks_from_peers_only),
        cmocka_unit_test(candidates_follow_the_board_and_stay_struck),
        cmocka_unit_test(unsolve_restores_entries_and_notes),
        cmocka_unit_test(only_a_solution_of_the_board_solves_it),
        cmocka_unit_test(solved_digits_do_not_become_givens),
        cmocka_unit_test(malformed_lines_are_not_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
