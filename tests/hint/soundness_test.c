/* Over seeded random puzzles, no hint ever goes against the solution. */
#include <nonet/generate.h>

#include "cases.h"
#include "checks.h"
#include "support/grids.h"
#include "support/reference.h"
#include "support/unit.h"

enum { SEED = 6, PUZZLE_COUNT = 400 };

static player_board board_of(nonet_grid puzzle)
{
    return (player_board){.givens = puzzle, .digits = puzzle};
}

static player_board random_board(random_stream *random)
{
    nonet_request request = NONET_REQUEST_INIT;
    request.seed = random_next(random);
    nonet_grid puzzle;
    assert_int_equal(nonet_generate(&request, &puzzle, NULL), NONET_OK);
    return board_of(puzzle);
}

static bool assert_sound(const step *found, void *solution)
{
    assert_true(is_sound(found, solution));
    return true;
}

/* A hint shows only the first step of the first rule, so this looks at the others too. */
static void check_all_steps_of_hint_rules(nonet_hint *h)
{
    search s = {.visit = assert_sound, .context = h->solution, .exhaustive = true};
    for (const finder *r = nonet_hint_finders; r < nonet_hint_finders + nonet_hint_finder_count;
         r++)
        assert_true(r->find(&h->classic.position, r->size, &s));
}

/* Returns the number of digits that were found by trial. */
static int follow_hints(const player_board *board)
{
    nonet_hint *h;
    int trials = 0;
    assert_int_equal(find_hint(board, &h, NULL), NONET_OK);
    nonet_grid solution;
    assert_int_equal(reference_count(&board->givens, 1, &solution), 1);
    while (h->step.kind != NONET_HINT_SOLVED) {
        check_step(h);
        if (!h->classic.step.placed_digit)
            check_all_steps_of_hint_rules(h);
        trials += h->classic.step.technique == TECHNIQUE_TRIAL;
        assert_int_equal(nonet_hint_advance(h, NULL), NONET_OK);
    }
    assert_memory_equal(h->step.digits, solution.cells, NONET_CELLS);
    nonet_hint_free(h);
    return trials;
}

TEST(hints_lead_from_the_givens_to_the_solution)
{
    random_stream random = random_start(SEED, 0);
    for (int i = 0; i < PUZZLE_COUNT; i++) {
        player_board board = random_board(&random);
        follow_hints(&board);
    }
}

/* A player's position need not be one that the rules would reach. */
TEST(hints_go_on_from_any_correct_entries_and_strikes)
{
    random_stream random = random_start(SEED, 1);
    for (int i = 0; i < PUZZLE_COUNT; i++) {
        player_board board = random_board(&random);
        nonet_grid solution;
        assert_int_equal(reference_count(&board.givens, 1, &solution), 1);
        for (uint32_t moves = random_below(&random, 12); moves; moves--) {
            uint32_t cell = random_below(&random, NONET_CELLS);
            if (random_below(&random, 4) == 0)
                board.digits.cells[cell] = solution.cells[cell];
            else
                board.struck[cell] = random_below(&random, 512) & ~digit_bit(solution.cells[cell]);
        }
        follow_hints(&board);
    }
}

TEST(trial_takes_over_where_the_rules_run_out)
{
    player_board inkala = board_of(grid_from("8..........36......7..9.2...5...7.......457.."
                                             "...1...3...1....68..85...1..9....4.."));
    assert_in_range(follow_hints(&inkala), 1, 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hints_lead_from_the_givens_to_the_solution),
        cmocka_unit_test(hints_go_on_from_any_correct_entries_and_strikes),
        cmocka_unit_test(trial_takes_over_where_the_rules_run_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
