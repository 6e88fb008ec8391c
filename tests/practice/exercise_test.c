#include "hint/checks.h"
#include "practice/exercise.h"
#include "support/grids.h"
#include "support/unit.h"

static nonet_hint *opened(technique sought, const nonet_grid *exercise)
{
    nonet_hint *h;
    assert_int_equal(nonet_exercise_open(sought, exercise, &h), NONET_OK);
    assert_string_equal(h->step.technique_key, nonet_technique_key(sought));
    check_step(h);
    return h;
}

static exercise_verdict judged(nonet_hint *h, int cell, int digit)
{
    exercise_verdict verdict;
    assert_int_equal(nonet_exercise_judge(h, cell, digit, &verdict), NONET_OK);
    check_step(h);
    return verdict;
}

TEST(each_technique_on_offer_has_an_example_and_ever_new_exercises)
{
    int offered = 0;
    for (technique t = 0; t < TECHNIQUE_COUNT; t++) {
        nonet_grid last, next;
        if (!nonet_exercise_example(t, &last))
            continue;
        offered++;
        nonet_hint_free(opened(t, &last));
        for (uint64_t seed = 0; seed < 2; seed++, last = next) {
            assert_int_equal(nonet_exercise_find(t, seed, &next), NONET_OK);
            assert_memory_not_equal(&next, &last, sizeof next);
            nonet_hint_free(opened(t, &next));
        }
    }
    assert_in_range(offered, 30, TECHNIQUE_COUNT);
}

TEST(a_grid_opens_only_for_its_own_technique)
{
    nonet_grid grid = grid_from("6.45.938778543.6..3.9678.4547396...8.587.4.63"
                                ".6238547.831247..6547196832296853714");
    nonet_hint *h = opened(TECHNIQUE_X_WING, &grid);
    assert_int_equal(judged(h, 9 * 3 + 6, 2), ANSWER_RIGHT);
    nonet_hint_free(h);
    assert_int_equal(nonet_exercise_open(TECHNIQUE_SWORDFISH, &grid, &h), NONET_BAD_ARGUMENT);
}

/* Any step of the technique counts, and the hint then shows that one. */
TEST(every_candidate_is_judged_by_the_solution_and_the_technique)
{
    static const technique some[] = {TECHNIQUE_HIDDEN_SINGLE, TECHNIQUE_X_WING, TECHNIQUE_XY_CHAIN};
    for (const technique *t = some; t < some + sizeof some / sizeof *some; t++) {
        nonet_grid example;
        nonet_exercise_example(*t, &example);
        nonet_hint *h = opened(*t, &example);
        const step first = h->classic.step;
        int counts[ANSWER_WRONG + 1] = {0};
        FOR_EACH_CELL (cell, h->classic.position.empty) {
            FOR_EACH_DIGIT (digit, h->classic.position.candidates[cell]) {
                exercise_verdict verdict = judged(h, cell, digit);
                const step *s = &h->classic.step;
                bool is_true = (h->solution[cell] == digit) == (first.placed_digit != 0);
                bool is_shown = first.placed_digit
                                    ? s->placed_cell == cell && s->placed_digit == digit
                                    : has_cell(s->eliminated[digit - 1], cell);
                assert_int_equal(s->technique, *t);
                assert_int_equal(verdict == ANSWER_RIGHT, is_shown);
                assert_true(verdict == ANSWER_IN_PATTERN || is_true == (verdict != ANSWER_WRONG));
                counts[verdict]++;
            }
        }
        assert_true(counts[ANSWER_UNPROVED] && counts[ANSWER_WRONG]);
        assert_true(first.placed_digit || counts[ANSWER_IN_PATTERN]);
        int first_gives = first.placed_digit ? 1 : count_cells(victims_of(&first));
        assert_true(counts[ANSWER_RIGHT] >= first_gives + (*t != TECHNIQUE_X_WING));
        nonet_hint_free(h);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_technique_on_offer_has_an_example_and_ever_new_exercises),
        cmocka_unit_test(a_grid_opens_only_for_its_own_technique),
        cmocka_unit_test(every_candidate_is_judged_by_the_solution_and_the_technique),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
