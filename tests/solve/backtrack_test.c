#include <nonet/nonet.h>

#include "support/grids.h"
#include "support/reference.h"
#include "support/unit.h"

static const char classic[] =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

static nonet_backtrack_state run_in_strides(nonet_grid puzzle, uint64_t limit, uint64_t stride)
{
    nonet_backtracker *backtracker;
    nonet_backtrack_state now = NONET_BACKTRACK_STATE_INIT;
    assert_int_equal(nonet_backtracker_create(&puzzle, limit, &backtracker), NONET_OK);
    while (now.phase == NONET_BACKTRACK_SEARCHING)
        assert_int_equal(nonet_backtracker_advance(backtracker, stride, &now), NONET_OK);
    nonet_backtracker_free(backtracker);
    return now;
}

static nonet_backtrack_state run(nonet_grid puzzle, uint64_t limit)
{
    return run_in_strides(puzzle, limit, UINT64_MAX);
}

static void assert_solved(nonet_grid puzzle, uint64_t limit, uint64_t steps, int restarts)
{
    nonet_backtrack_state end = run(puzzle, limit);
    assert_int_equal(end.phase, NONET_BACKTRACK_SOLVED);
    assert_true(reference_solves(&end.grid, &puzzle));
    assert_int_equal(end.steps, steps);
    assert_int_equal(end.orientation, restarts);
}

TEST(the_examples_take_their_known_steps)
{
    const uint64_t steps[] = {49558, 8969, 2518274, 4015337};
    const int restarts[] = {0, 0, 2, 4};
    for (size_t i = 0; i < 4; i++) {
        nonet_grid puzzle;
        assert_non_null(nonet_example(i, &puzzle));
        assert_solved(puzzle, NONET_DEFAULT_STEP_LIMIT, steps[i], restarts[i]);
    }
    assert_null(nonet_example(4, NULL));
}

TEST(without_a_limit_it_never_turns)
{
    nonet_grid puzzle;
    nonet_example(2, &puzzle);
    assert_solved(puzzle, 0, 69175316, 0);
}

TEST(the_last_step_within_the_limit_may_solve)
{
    assert_solved(grid_from(classic), 4208, 4208, 0);
    assert_int_not_equal(run(grid_from(classic), 4207).orientation, NONET_UPRIGHT);
}

TEST(it_gives_up_after_eight_orientations)
{
    nonet_backtrack_state end = run(
        grid_from(
            "......7.8.6.....5...3.2....7....5.........9........3...2.94........3..7.5......1."),
        NONET_DEFAULT_STEP_LIMIT);
    assert_int_equal(end.phase, NONET_BACKTRACK_GAVE_UP);
    assert_int_equal(end.steps, 8000000);
    assert_int_equal(end.orientation, 7);
}

TEST(each_orientation_starts_in_its_own_corner_and_direction)
{
    const int cells[8][2] = {{0, 1}, {72, 63}, {80, 79}, {8, 17},
                             {8, 7}, {72, 73}, {0, 9},   {80, 71}};
    nonet_backtracker *backtracker;
    nonet_backtrack_state now = NONET_BACKTRACK_STATE_INIT;
    assert_int_equal(nonet_backtracker_create(&(nonet_grid){{0}}, 2, &backtracker), NONET_OK);
    for (int step = 0; step < 16; step++) {
        nonet_backtracker_advance(backtracker, 1, &now);
        assert_int_equal(now.steps, step + 1);
        assert_int_equal(now.orientation, step / 2);
        assert_int_equal(now.cell, cells[step / 2][step % 2]);
        assert_int_equal(now.grid.cells[now.cell], 1 + step % 2);
        assert_int_equal(nonet_grid_count_givens(&now.grid), 1 + step % 2);
    }
    nonet_backtracker_free(backtracker);
}

TEST(strides_change_nothing_and_answers_match_the_reference)
{
    random_stream random = random_start(1, 0);
    for (int i = 0; i < 200; i++) {
        nonet_grid puzzle =
            i % 2 ? random_solvable_grid(&random, 30) : random_sparse_grid(&random, 30);
        nonet_backtrack_state whole = run(puzzle, 500);
        nonet_backtrack_state pieces = run_in_strides(puzzle, 500, 1 + i % 7);
        assert_int_equal(pieces.phase, whole.phase);
        assert_int_equal(pieces.steps, whole.steps);
        assert_memory_equal(&pieces.grid, &whole.grid, sizeof whole.grid);
        if (whole.phase == NONET_BACKTRACK_SOLVED)
            assert_true(reference_solves(&whole.grid, &puzzle));
        if (whole.phase == NONET_BACKTRACK_EXHAUSTED)
            assert_int_equal(reference_count(&puzzle, 1, NULL), 0);
    }
}

TEST(full_and_clashing_grids_take_no_steps)
{
    random_stream random = random_start(2, 0);
    nonet_grid full = random_full_grid(&random);
    assert_solved(full, 1, 0, 0);
    full.cells[0] = full.cells[1];
    assert_int_equal(run(full, 1).phase, NONET_BACKTRACK_EXHAUSTED);
    assert_int_equal(run((nonet_grid){{5, 5}}, 0).steps, 0);
    nonet_backtracker *backtracker;
    assert_int_equal(nonet_backtracker_create(&(nonet_grid){{10}}, 0, &backtracker),
                     NONET_BAD_ARGUMENT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_examples_take_their_known_steps),
        cmocka_unit_test(without_a_limit_it_never_turns),
        cmocka_unit_test(the_last_step_within_the_limit_may_solve),
        cmocka_unit_test(it_gives_up_after_eight_orientations),
        cmocka_unit_test(each_orientation_starts_in_its_own_corner_and_direction),
        cmocka_unit_test(strides_change_nothing_and_answers_match_the_reference),
        cmocka_unit_test(full_and_clashing_grids_take_no_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
