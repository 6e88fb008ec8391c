#include <string.h>

#include "generate/stock.h"
#include "requests.h"
#include "support/grids.h"
#include "support/unit.h"

/* It has 30 givens, the symmetry of a half turn, and givens to spare. */
static const char classic[] =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

static nonet_grid canon_of(nonet_grid grid)
{
    nonet_canon(&grid, &grid);
    return grid;
}

static void assert_equivalent(nonet_grid a, nonet_grid b)
{
    a = canon_of(a);
    b = canon_of(b);
    assert_memory_equal(&a, &b, sizeof a);
}

TEST(the_stock_has_200_different_puzzles_each_of_17_and_18_givens)
{
    int by_count[NONET_CELLS + 1] = {0};
    nonet_grid previous = {{0}};
    for (size_t i = 0; i < nonet_stock_size(); i++) {
        const nonet_grid puzzle = nonet_stock_puzzle(i);
        const nonet_grid canonical = canon_of(puzzle);
        assert_memory_equal(&puzzle, &canonical, sizeof puzzle);
        assert_true(memcmp(&previous, &puzzle, sizeof puzzle) < 0);
        previous = puzzle;
        by_count[nonet_grid_count_givens(&puzzle)]++;
    }
    assert_true(by_count[17] >= 200);
    assert_true(by_count[18] >= 200);
    assert_int_equal(by_count[17] + by_count[18], nonet_stock_size());
}

static bool is_in_stock(nonet_grid puzzle)
{
    puzzle = canon_of(puzzle);
    for (size_t i = 0; i < nonet_stock_size(); i++) {
        const nonet_grid stored = nonet_stock_puzzle(i);
        if (memcmp(&stored, &puzzle, sizeof puzzle) == 0)
            return true;
    }
    return false;
}

/* If a change to the search breaks this, renew the stock by the command in stock.txt. */
TEST(the_search_finds_the_stock_again_on_this_machine)
{
    for (int givens = 17; givens <= 18; givens++) {
        nonet_generator *generator = generator_for(
            REQUEST(.givens = givens, .minimal = true, .method = NONET_METHOD_SEARCH, .seed = 1));
        nonet_grid found;
        assert_int_equal(nonet_generator_run(generator, 1, 1, &found, NULL, NULL), NONET_OK);
        nonet_generator_free(generator);
        assert_int_equal(nonet_grid_count_givens(&found), givens);
        assert_true(is_in_stock(found));
    }
}

TEST(auto_takes_patterns_for_17_and_18_givens_only_where_they_serve)
{
    for (int givens = 17; givens <= 18; givens++)
        assert_int_equal(assert_generates(REQUEST(.givens = givens, .minimal = true), 2, NULL),
                         NONET_METHOD_PATTERN);
    nonet_generator *generator =
        generator_for(REQUEST(.givens = 18, .symmetry = NONET_SYMMETRY_ROTATE180));
    assert_int_equal(nonet_generator_method(generator), NONET_METHOD_SEARCH);
    nonet_generator_free(generator);
}

TEST(patterns_gain_givens_and_with_enough_of_them_symmetry)
{
    for (int givens = 19; givens <= NONET_MOST_GIVENS; givens++)
        assert_int_equal(
            assert_generates(REQUEST(.givens = givens, .method = NONET_METHOD_PATTERN), 2, NULL),
            NONET_METHOD_PATTERN);
    for (nonet_symmetry s = NONET_SYMMETRY_ROTATE180; s <= NONET_SYMMETRY_DIAGONAL; s++)
        assert_generates(REQUEST(.givens = 60, .symmetry = s, .method = NONET_METHOD_PATTERN), 20,
                         NULL);
}

TEST(own_patterns_are_disguised_and_keep_their_symmetry)
{
    const nonet_grid own = grid_from(classic);
    nonet_grid puzzles[20];
    const nonet_request request =
        REQUEST(.symmetry = NONET_SYMMETRY_ROTATE180, .patterns = &own, .pattern_count = 1);
    assert_int_equal(assert_generates(request, 20, puzzles), NONET_METHOD_PATTERN);
    for (int i = 0; i < 20; i++) {
        assert_memory_not_equal(&puzzles[i], &own, sizeof own);
        assert_equivalent(puzzles[i], own);
    }
}

TEST(what_patterns_cannot_meet_is_refused_or_searched_for)
{
    const nonet_grid own = grid_from(classic);
    nonet_request request = REQUEST(.givens = 25, .patterns = &own, .pattern_count = 1);
    assert_int_equal(assert_generates(request, 1, NULL), NONET_METHOD_SEARCH);
    request.method = NONET_METHOD_PATTERN;
    assert_refused(request, NONET_OBSTACLE_NO_PATTERN, 0, 30);
    request.givens = 30;
    request.minimal = true;
    assert_refused(request, NONET_OBSTACLE_NO_PATTERN, 0, 0);
    assert_refused(REQUEST(.givens = 25, .minimal = true, .method = NONET_METHOD_PATTERN),
                   NONET_OBSTACLE_NO_PATTERN, 18, 0);
    assert_refused(REQUEST(.patterns = &own, .method = NONET_METHOD_PATTERN),
                   NONET_OBSTACLE_NO_PATTERN, 0, 0);
}

TEST(an_improper_pattern_is_named)
{
    static nonet_grid own[300];
    for (int i = 0; i < 299; i++)
        own[i] = grid_from(classic);
    nonet_generator *generator;
    nonet_refusal refusal = NONET_REFUSAL_INIT;
    assert_int_equal(nonet_generator_create(&REQUEST(.patterns = own, .pattern_count = 300),
                                            &generator, &refusal, NULL),
                     NONET_IMPOSSIBLE);
    assert_int_equal(refusal.obstacle, NONET_OBSTACLE_IMPROPER_PATTERN);
    assert_int_equal(refusal.pattern, 299);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stock_has_200_different_puzzles_each_of_17_and_18_givens),
        cmocka_unit_test(the_search_finds_the_stock_again_on_this_machine),
        cmocka_unit_test(auto_takes_patterns_for_17_and_18_givens_only_where_they_serve),
        cmocka_unit_test(patterns_gain_givens_and_with_enough_of_them_symmetry),
        cmocka_unit_test(own_patterns_are_disguised_and_keep_their_symmetry),
        cmocka_unit_test(what_patterns_cannot_meet_is_refused_or_searched_for),
        cmocka_unit_test(an_improper_pattern_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
