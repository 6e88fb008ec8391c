#include "script.h"
#include "support/unit.h"

enum { GAMES = 15, TRIES = 200 };

TEST(undo_and_redo_revisit_the_board_of_every_step)
{
    static game_board after_step[TRIES + 1];
    for (int seed = 0; seed < GAMES; seed++) {
        random_stream random = random_start(1, seed);
        game_history game = game_from(PUZZLE(CLASSIC));
        after_step[0] = game.board;
        int last = 0;
        for (int i = 0; i < TRIES; i++) {
            if (play_at_random(&game, &random) != MOVE_MADE) {
                assert_true(same_board(&game.board, &after_step[last]));
                continue;
            }
            last += !game.moves[game.count - 1].joined;
            after_step[last] = game.board;
        }
        for (int step = last - 1; step >= 0; step--)
            assert_true(nonet_game_undo(&game) && same_board(&game.board, &after_step[step]));
        assert_false(nonet_game_can_undo(&game) || nonet_game_undo(&game));
        for (int step = 1; step <= last; step++)
            assert_true(nonet_game_redo(&game) && same_board(&game.board, &after_step[step]));
        assert_false(nonet_game_can_redo(&game) || nonet_game_redo(&game));
        nonet_game_free(&game);
    }
}

TEST(only_a_move_that_is_made_drops_the_redo_steps)
{
    game_history game = game_from(PUZZLE(CLASSIC), "put r1c3 4");
    nonet_game_undo(&game);
    play(&game, "put r1c1 4");
    play(&game, "erase r1c3");
    assert_true(nonet_game_can_redo(&game));
    play(&game, "put r1c3 1");
    assert_false(nonet_game_can_redo(&game));
    nonet_game_free(&game);
}

TEST(an_empty_game_takes_only_a_puzzle)
{
    game_history game = {0};
    assert_int_equal(play(&game, "put r1c1 1"), MOVE_REFUSED);
    assert_false(nonet_game_undo(&game) || nonet_game_redo(&game));
    nonet_game_add_time(&game, 5);
    assert_int_equal(game.count, 0);
    nonet_game_free(&game);
}

TEST(each_puzzle_keeps_its_own_time)
{
    game_history game = game_from("puzzle " CLASSIC " 10", "puzzle " EMPTY " 4294967290");
    nonet_game_add_time(&game, 100);
    nonet_game_undo(&game);
    nonet_game_add_time(&game, 5);
    assert_int_equal(game.moves[0].milliseconds, 15);
    assert_int_equal(game.moves[1].milliseconds, UINT32_MAX);
    nonet_game_free(&game);
}

TEST(restoring_is_one_step)
{
    game_history saved = game_from(PUZZLE(CLASSIC), "put r1c3 4", "mark r1c4 2");
    game_history game = game_from(ENTRY(EMPTY), "put r5c5 5");
    game_board replaced = game.board;
    assert_true(nonet_game_restore(&game, &saved));
    assert_true(same_board(&game.board, &saved.board));
    assert_true(nonet_game_undo(&game) && same_board(&game.board, &replaced));
    nonet_game_free(&game);
    nonet_game_free(&saved);
}

TEST(each_puzzle_of_a_history_can_be_taken_out)
{
    game_history game = game_from(ENTRY(CLASSIC), "finish", "put r1c3 4", ENTRY(EMPTY),
                                  "put r5c5 5", PUZZLE(CLASSIC), "put r1c4 6", PUZZLE(SOLVED));
    nonet_game_seek(&game, 6);
    const size_t expected[][2] = {{4, 5}, {2, 2}, {1, 1}}; /* position and count */
    for (int i = 0; i < 3; i++) {
        game_history taken = {0};
        game_board in_play = game.board;
        assert_true(nonet_game_take_puzzle(&game, &taken) && same_board(&taken.board, &in_play));
        assert_int_equal(taken.position, expected[i][0]);
        assert_int_equal(taken.count, expected[i][1]);
        nonet_game_free(&taken);
    }
    assert_int_equal(game.count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undo_and_redo_revisit_the_board_of_every_step),
        cmocka_unit_test(only_a_move_that_is_made_drops_the_redo_steps),
        cmocka_unit_test(an_empty_game_takes_only_a_puzzle),
        cmocka_unit_test(each_puzzle_keeps_its_own_time),
        cmocka_unit_test(restoring_is_one_step),
        cmocka_unit_test(each_puzzle_of_a_history_can_be_taken_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
