#include "game/diagnosis.h"
#include "script.h"
#include "support/grids.h"
#include "support/reference.h"
#include "support/unit.h"

/* The 1s and 3s of r4c6, r4c9, r5c6 and r5c9 can change places. */
#define TWO_WAYS "53467891267219534819834256785976.42.42685.79.713924856961537284287419635345286179"

static game_mistake mistake_in(game_history game)
{
    game_mistake mistake = nonet_diagnose_game(&game);
    nonet_game_free(&game);
    return mistake;
}

TEST(clashing_cells_are_at_fault)
{
    nonet_grid grid = grid_from(CLASSIC);
    grid.cells[8] = 5;
    grid_diagnosis diagnosis = nonet_diagnose_grid(&grid);
    assert_int_equal(diagnosis.verdict, NONET_NONE);
    for (int cell = 0; cell < NONET_CELLS; cell++)
        assert_int_equal(diagnosis.at_fault[cell], cell == 0 || cell == 8 || cell == 71);
}

TEST(cells_where_two_solutions_differ_are_at_fault)
{
    nonet_grid grid = grid_from(TWO_WAYS);
    grid_diagnosis diagnosis = nonet_diagnose_grid(&grid);
    assert_int_equal(diagnosis.verdict, NONET_MULTIPLE);
    for (int cell = 0; cell < NONET_CELLS; cell++)
        assert_int_equal(diagnosis.at_fault[cell], !grid.cells[cell]);
}

TEST(the_first_wrong_digit_is_named)
{
    game_mistake mistake = mistake_in(
        game_from(PUZZLE(CLASSIC), "put r1c4 6", "put r9c1 1", "put r1c3 2", "mark r2c2 2"));
    assert_int_equal(mistake.kind, MISTAKE_DIGIT);
    assert_int_equal(mistake.cell, 72);
    assert_int_equal(mistake.digit, 1);
    assert_int_equal(mistake.safe_position, 2);
}

TEST(a_mistake_that_was_put_right_is_not_named_nor_gone_back_to)
{
    game_mistake mistake =
        mistake_in(game_from(PUZZLE(CLASSIC), "put r9c1 1", "put r1c3 2", "put r9c1 3"));
    assert_int_equal(mistake.cell, 2);
    assert_int_equal(mistake.move, 2);
    assert_int_equal(mistake.safe_position, 1);
}

TEST(either_solution_of_an_ambiguous_puzzle_is_right)
{
    assert_int_equal(mistake_in(game_from(PUZZLE(TWO_WAYS), "put r4c6 1")).kind, MISTAKE_NONE);
    assert_int_equal(mistake_in(game_from(PUZZLE(TWO_WAYS), "put r4c6 3")).kind, MISTAKE_NONE);
    assert_int_equal(mistake_in(game_from(PUZZLE(TWO_WAYS), "put r5c9 1", "put r4c6 3")).cell, 32);
}

TEST(striking_out_the_right_digit_is_a_mistake)
{
    game_mistake mistake = mistake_in(game_from(PUZZLE(CLASSIC), "strike r1c3 1", "strike r1c3 4"));
    assert_int_equal(mistake.kind, MISTAKE_STRUCK);
    assert_int_equal(mistake.digit, 4);
    assert_int_equal(mistake.safe_position, 2);
}

TEST(the_way_back_is_counted_in_steps_and_within_a_restored_game_in_moves)
{
    game_history game = game_from(PUZZLE(CLASSIC), "put r1c4 6", "put r1c3 1", "put r9c1 3");
    assert_int_equal(nonet_diagnose_game(&game).steps_since, 2);
    assert_true(nonet_game_restore(&game, &game, game.position));
    assert_int_equal(nonet_diagnose_game(&game).steps_since, 2);
    play(&game, "strike r2c2 2");
    play(&game, "+strike r2c3 7");
    assert_int_equal(mistake_in(game).steps_since, 3);
}

TEST(going_back_always_leaves_a_solvable_board)
{
    int dead_ends = 0;
    for (int seed = 0; seed < 100; seed++) {
        random_stream random = random_start(2, seed);
        game_history game = game_from(PUZZLE(CLASSIC));
        for (int i = 0; i < 20; i++)
            play_at_random(&game, &random);
        game_mistake mistake = game.board.entering ? (game_mistake){0} : nonet_diagnose_game(&game);
        if (mistake.kind == MISTAKE_DIGIT) {
            dead_ends++;
            assert_true(mistake.steps_since > 0);
            assert_int_equal(game.board.now.digits.cells[mistake.cell], mistake.digit);
            assert_true(nonet_game_seek(&game, mistake.safe_position));
            assert_int_equal(reference_count(&game.board.now.digits, 1, NULL), 1);
        }
        nonet_game_free(&game);
    }
    assert_true(dead_ends > 30);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clashing_cells_are_at_fault),
        cmocka_unit_test(cells_where_two_solutions_differ_are_at_fault),
        cmocka_unit_test(the_first_wrong_digit_is_named),
        cmocka_unit_test(a_mistake_that_was_put_right_is_not_named_nor_gone_back_to),
        cmocka_unit_test(either_solution_of_an_ambiguous_puzzle_is_right),
        cmocka_unit_test(striking_out_the_right_digit_is_a_mistake),
        cmocka_unit_test(the_way_back_is_counted_in_steps_and_within_a_restored_game_in_moves),
        cmocka_unit_test(going_back_always_leaves_a_solvable_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
