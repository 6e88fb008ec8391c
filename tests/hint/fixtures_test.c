#include "cases.h"
#include "checks.h"
#include "logic/techniques/finders.h"
#include "support/grids.h"
#include "support/unit.h"

TEST(each_technique_is_the_hint_for_its_fixtures)
{
    FILE *file = fopen("fixtures.txt", "r");
    assert_non_null(file);
    bool met[TECHNIQUE_COUNT] = {[TECHNIQUE_DIRECT_CLAIMING] = true};
    for (test_case next = {0}; read_case(file, &next);) {
        nonet_hint *h;
        assert_int_equal(find_hint(&next.board, &h, NULL), NONET_OK);
        assert_string_equal(nonet_technique_key(h->classic.step.technique), next.technique);
        if (!same_outcome(outcome_of(&h->classic.step), next.expected))
            fail_msg("line %d has another outcome", next.line);
        check_step(h);
        met[h->classic.step.technique] = true;
        nonet_hint_free(h);
    }
    fclose(file);
    for (int t = 0; t < TECHNIQUE_COUNT; t++)
        if (!met[t])
            fail_msg("no fixture for %s", nonet_technique_key(t));
}

static bool keep_direct_claiming(const step *found, void *kept)
{
    *(step *)kept = *found;
    return found->technique != TECHNIQUE_DIRECT_CLAIMING;
}

/* It is never the easiest step: the board then has a direct pointing or a hidden single too. This
 * is the example of docs/techniques.md. */
TEST(direct_claiming_is_found_beside_direct_pointing)
{
    player_board board = {.givens = grid_from(".7.9.14381847.3......482.17...195784817246593"
                                              "549378162..861437.4.1837..6736529841")};
    board.digits = board.givens;
    nonet_hint *h;
    assert_int_equal(find_hint(&board, &h, NULL), NONET_OK);
    assert_int_equal(h->classic.step.technique, TECHNIQUE_DIRECT_POINTING);

    search s = {.visit = keep_direct_claiming, .context = &h->classic.step};
    assert_false(nonet_find_direct_locked_candidates(&h->classic.position, 1, &s));
    assert_int_equal(h->classic.step.houses, house_bit(FIRST_ROW_HOUSE + 2));
    assert_int_equal(h->classic.step.placed_cell, 4);
    assert_int_equal(h->classic.step.placed_digit, 5);
    nonet_drawing_clear(&h->drawing);
    nonet_classic_present(h);
    assert_int_equal(nonet_drawing_publish(&h->drawing, &h->step), NONET_OK);
    check_step(h);
    nonet_hint_free(h);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_technique_is_the_hint_for_its_fixtures),
        cmocka_unit_test(direct_claiming_is_found_beside_direct_pointing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
