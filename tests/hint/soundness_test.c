/* Over seeded random puzzles, no hint ever goes against the solution. */
#include <nonet/generate.h>

#include "cases.h"
#include "checks.h"
#include "logic/techniques/finders.h"
#include "logic/techniques/hint_finders.h"
#include "support/grids.h"
#include "support/reference.h"
#include "support/unit.h"

enum { SEED = 6, PUZZLE_COUNT = 300, AUDITED_POSITIONS = 120 };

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

typedef struct audit {
    nonet_hint *hint;
    int steps[TECHNIQUE_COUNT];
} audit;

static bool audit_step(const step *found, void *context)
{
    audit *a = context;
    assert_true(is_sound(found, a->hint->solution));
    int count = a->steps[found->technique]++;
    if (count < 20 || count % 500 == 0)
        check_other_step(a->hint, found);
    return true;
}

static void audit_finder(audit *a, const finder *f)
{
    classic_hint *c = &a->hint->classic;
    search s = {
        .visit = audit_step, .context = a, .exhaustive = true, .entered = c->search.entered};
    assert_true(f->find(&c->position, f->size, &s));
    nonet_search_end(&s);
}

/* A hint shows only the first step of the first finder, so this looks at all the others: where
 * subsets run out, and for avoidable rectangles, which need many entries, all the way. */
TEST(every_step_of_every_pattern_and_chain_is_sound)
{
    random_stream random = random_start(SEED, 2);
    audit a = {0};
    for (int positions = 0; positions < AUDITED_POSITIONS;) {
        player_board board = random_board(&random);
        assert_int_equal(find_hint(&board, &a.hint, NULL), NONET_OK);
        while (a.hint->step.kind == NONET_HINT_STEP) {
            if (a.hint->classic.step.technique >= TECHNIQUE_X_WING) {
                for (const finder *f = nonet_hint_order; f->find != nonet_find_multiple_chains; f++)
                    audit_finder(&a, f);
                positions++;
                break;
            }
            audit_finder(&a, &(finder){.find = nonet_find_avoidable_rectangles});
            assert_int_equal(nonet_hint_advance(a.hint, NULL), NONET_OK);
        }
        nonet_hint_free(a.hint);
    }
    for (int t = TECHNIQUE_SKYSCRAPER; t < TECHNIQUE_TRIAL; t++)
        if (!a.steps[t])
            fail_msg("no step of %s was met", nonet_technique_key(t));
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
        cmocka_unit_test(every_step_of_every_pattern_and_chain_is_sound),
        cmocka_unit_test(trial_takes_over_where_the_rules_run_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
