#include "requests.h"
#include "support/unit.h"

TEST(every_level_comes_alone_and_with_a_count_and_a_symmetry)
{
    for (nonet_level level = NONET_LEVEL_BEGINNER; nonet_level_name(level); level++) {
        assert_generates(at_level(level, REQUEST(.seed = 1)), 3, NULL);
        assert_generates(at_level(level, REQUEST(.givens = 24)), 1, NULL);
        assert_generates(at_level(level, REQUEST(.givens = 40)), 1, NULL);
        assert_generates(
            at_level(level, REQUEST(.givens = 31, .symmetry = NONET_SYMMETRY_ROTATE180)), 1, NULL);
    }
}

TEST(narrow_ranges_are_met)
{
    assert_generates(REQUEST(.min_rating = 42, .max_rating = 44), 3, NULL);
    assert_generates(REQUEST(.min_rating = 15, .max_rating = 15), 3, NULL);
    assert_generates(REQUEST(.min_rating = 10, .max_rating = 10), 3, NULL);
    assert_generates(REQUEST(.givens = 60, .max_rating = 10), 1, NULL);
    assert_generates(REQUEST(.givens = 77, .min_rating = 12, .max_rating = 15), 1, NULL);
}

TEST(rare_counts_and_patterns_heed_the_rating_too)
{
    assert_generates(at_level(NONET_LEVEL_BEGINNER, REQUEST(.minimal = true)), 2, NULL);
    assert_generates(at_level(NONET_LEVEL_HARD, REQUEST(.givens = 20)), 1, NULL);
    assert_generates(at_level(NONET_LEVEL_EASY, REQUEST(.givens = 30, .minimal = true)), 1, NULL);
    assert_int_equal(assert_generates(at_level(NONET_LEVEL_MEDIUM, REQUEST(.givens = 17)), 3, NULL),
                     NONET_METHOD_PATTERN);
    assert_generates(
        at_level(NONET_LEVEL_EASY, REQUEST(.givens = 30, .method = NONET_METHOD_PATTERN)), 3, NULL);
}

TEST(impossible_ratings_are_refused)
{
    assert_refused(at_level(NONET_LEVEL_EASY, REQUEST(.givens = 78)),
                   NONET_OBSTACLE_RATING_TOO_MANY, 64, 0);
    assert_refused(REQUEST(.givens = 79, .min_rating = 12, .max_rating = 15),
                   NONET_OBSTACLE_RATING_TOO_MANY, 72, 0);
    assert_refused(REQUEST(.givens = 30, .max_rating = 10), NONET_OBSTACLE_RATING_TOO_FEW, 0, 60);
    assert_refused(REQUEST(.minimal = true, .max_rating = 11), NONET_OBSTACLE_RATING_TOO_FEW, 0, 0);
    assert_refused(REQUEST(.min_rating = 41, .max_rating = 41), NONET_OBSTACLE_NO_SUCH_RATING, 0,
                   0);
    assert_refused(REQUEST(.min_rating = 50, .max_rating = 40), NONET_OBSTACLE_NO_SUCH_RATING, 0,
                   0);
    assert_refused(REQUEST(.max_rating = 9), NONET_OBSTACLE_NO_SUCH_RATING, 0, 0);
    assert_refused(REQUEST(.min_rating = 130), NONET_OBSTACLE_NO_SUCH_RATING, 0, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_comes_alone_and_with_a_count_and_a_symmetry),
        cmocka_unit_test(narrow_ranges_are_met),
        cmocka_unit_test(rare_counts_and_patterns_heed_the_rating_too),
        cmocka_unit_test(impossible_ratings_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
