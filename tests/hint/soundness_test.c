/* Over seeded random puzzles, no hint ever goes against the solution. */
#include <nonet/generate.h>
#include <nonet/solve.h>

#include "cases.h"
#include "checks.h"
#include "core/puzzle.h"
#include "logic/techniques/finders.h"
#include "logic/techniques/hint_finders.h"
#include "support/grids.h"
#include "support/reference.h"
#include "support/unit.h"

enum { SEED = 6, PUZZLE_COUNT = 200, AUDITED_POSITIONS = 80, SUKAKU_COUNT = 20 };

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
        .visit = audit_step, .context = a, .exhaustive = true, .allowed = c->search.allowed};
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

/* Thins out random candidates until one solution is left. */
static nonet_puzzle *random_sukaku(random_stream *random)
{
    player_board board = random_board(random);
    nonet_puzzle *puzzle;
    assert_int_equal(nonet_puzzle_from_grid(&board.givens, &puzzle), NONET_OK);
    nonet_grid solution;
    assert_int_equal(reference_count(&board.givens, 1, &solution), 1);
    for (int cell = 0; cell < NONET_CELLS; cell++)
        puzzle->candidates[cell] = digit_bit(solution.cells[cell]) | random_below(random, 512);
    for (nonet_verdict verdict = NONET_MULTIPLE;;) {
        assert_int_equal(nonet_puzzle_check(puzzle, &verdict, NULL, NULL), NONET_OK);
        if (verdict == NONET_UNIQUE)
            return puzzle;
        for (int cell = 0; cell < NONET_CELLS; cell++)
            puzzle->candidates[cell] &=
                digit_bit(solution.cells[cell]) | ~(1U << random_below(random, 9));
    }
}

/* A Sukaku may forbid the swap that would make a rectangle deadly. */
TEST(rectangles_heed_the_candidates_of_a_sukaku)
{
    random_stream random = random_start(SEED, 3);
    audit a = {0};
    for (int i = 0; i < SUKAKU_COUNT; i++) {
        nonet_puzzle *puzzle = random_sukaku(&random);
        assert_int_equal(nonet_hint_find(puzzle, NULL, &a.hint, NULL), NONET_OK);
        while (a.hint->step.kind == NONET_HINT_STEP) {
            audit_finder(&a, &(finder){.find = nonet_find_unique_rectangles});
            audit_finder(&a, &(finder){.find = nonet_find_hidden_rectangles});
            audit_finder(&a, &(finder){.find = nonet_find_avoidable_rectangles});
            assert_int_equal(nonet_hint_advance(a.hint, NULL), NONET_OK);
        }
        nonet_hint_free(a.hint);
        nonet_puzzle_free(puzzle);
    }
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
        cmocka_unit_test(rectangles_heed_the_candidates_of_a_sukaku),
        cmocka_unit_test(trial_takes_over_where_the_rules_run_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
