#include "requests.h"
#include "support/unit.h"

TEST(without_a_count_puzzles_are_minimal_under_each_symmetry)
{
    for (nonet_symmetry s = NONET_SYMMETRY_NONE; s <= NONET_SYMMETRY_DIAGONAL; s++)
        assert_generates(REQUEST(.symmetry = s, .seed = 1), 12, NULL);
}

TEST(every_count_from_19_up_is_searched_for)
{
    for (int givens = 19; givens <= NONET_MOST_GIVENS; givens++)
        assert_int_equal(assert_generates(REQUEST(.givens = givens, .seed = 2), 1, NULL),
                         NONET_METHOD_SEARCH);
}

TEST(every_symmetry_reaches_every_count_from_24_up)
{
    for (nonet_symmetry s = NONET_SYMMETRY_ROTATE180; s <= NONET_SYMMETRY_DIAGONAL; s++)
        for (int givens = 24; givens <= NONET_MOST_GIVENS; givens++)
            if (s != NONET_SYMMETRY_ROTATE90 || givens % 4 < 2)
                assert_generates(REQUEST(.givens = givens, .symmetry = s, .seed = 3), 2, NULL);
}

TEST(unusual_counts_can_be_symmetric_or_minimal)
{
    assert_generates(REQUEST(.givens = 20, .symmetry = NONET_SYMMETRY_ROTATE180), 1, NULL);
    assert_generates(REQUEST(.givens = 21, .symmetry = NONET_SYMMETRY_ROTATE90), 1, NULL);
    assert_generates(REQUEST(.givens = 21, .symmetry = NONET_SYMMETRY_MIRROR), 1, NULL);
    assert_generates(REQUEST(.givens = 21, .minimal = true, .symmetry = NONET_SYMMETRY_DIAGONAL), 1,
                     NULL);
    for (int givens = 20; givens <= 31; givens++)
        assert_generates(REQUEST(.givens = givens, .minimal = true, .seed = 4), 1, NULL);
    for (nonet_symmetry s = NONET_SYMMETRY_ROTATE180; s <= NONET_SYMMETRY_DIAGONAL; s++)
        for (int givens = 28; givens <= 33; givens += 5)
            assert_generates(REQUEST(.givens = givens, .minimal = true, .symmetry = s), 1, NULL);
}

static void assert_repeatable(nonet_request request, size_t count)
{
    nonet_grid together[MOST_PUZZLES];
    assert_generates(request, count, together);
    assert_memory_not_equal(&together[0], &together[1], sizeof *together);
    nonet_generator *generator = generator_for(request);
    nonet_options options = NONET_OPTIONS_INIT;
    for (options.kernel = NONET_KERNEL_PORTABLE; nonet_kernel_name(options.kernel);
         options.kernel++) {
        nonet_grid last;
        nonet_status status = nonet_generator_run(generator, count - 1, 1, &last, NULL, &options);
        assert_int_equal(status,
                         nonet_kernel_available(options.kernel) ? NONET_OK : NONET_UNSUPPORTED);
        if (status == NONET_OK)
            assert_memory_equal(&last, &together[count - 1], sizeof last);
    }
    nonet_generator_free(generator);
}

TEST(a_puzzle_depends_on_neither_its_neighbours_nor_the_kernel)
{
    assert_repeatable(REQUEST(.seed = 5), 20);
    assert_repeatable(REQUEST(.givens = 22, .seed = 5), 20);
    assert_repeatable(REQUEST(.givens = 20, .seed = 5), 2);
    assert_repeatable(REQUEST(.givens = 22, .symmetry = NONET_SYMMETRY_DIAGONAL, .seed = 5), 2);
    assert_repeatable(REQUEST(.givens = 17, .seed = 5), 2);
    assert_repeatable(REQUEST(.givens = 30, .minimal = true, .seed = 5), 2);
    assert_repeatable(REQUEST(.givens = 25, .symmetry = NONET_SYMMETRY_MIRROR, .seed = 5), 9);
}

TEST(impossible_requests_name_the_obstacle_and_the_nearest_counts)
{
    assert_refused(REQUEST(.givens = 16), NONET_OBSTACLE_TOO_FEW_GIVENS, 0, 17);
    assert_refused(REQUEST(.givens = -1), NONET_OBSTACLE_TOO_FEW_GIVENS, 0, 17);
    assert_refused(REQUEST(.givens = 81), NONET_OBSTACLE_TOO_MANY_GIVENS, 80, 0);
    assert_refused(REQUEST(.givens = 30, .symmetry = NONET_SYMMETRY_ROTATE90),
                   NONET_OBSTACLE_SYMMETRY_COUNT, 29, 32);
    assert_refused(REQUEST(.givens = 17, .symmetry = NONET_SYMMETRY_ROTATE90),
                   NONET_OBSTACLE_SYMMETRY_TOO_FEW, 0, 24);
    assert_refused(REQUEST(.givens = 17, .symmetry = NONET_SYMMETRY_MIRROR),
                   NONET_OBSTACLE_SYMMETRY_TOO_FEW, 0, 20);
    assert_refused(REQUEST(.givens = 41, .minimal = true), NONET_OBSTACLE_MINIMAL_TOO_MANY, 32, 0);
}

TEST(bad_arguments_are_refused)
{
    nonet_grid puzzle;
    assert_int_equal(nonet_generate(NULL, &puzzle, NULL), NONET_BAD_ARGUMENT);
    assert_int_equal(nonet_generate(&REQUEST(.seed = 1), NULL, NULL), NONET_BAD_ARGUMENT);
    assert_int_equal(nonet_generate(&REQUEST(.symmetry = 5), &puzzle, NULL), NONET_BAD_ARGUMENT);
    assert_int_equal(nonet_generate(&REQUEST(.method = 3), &puzzle, NULL), NONET_BAD_ARGUMENT);
    assert_int_equal(nonet_generate(&REQUEST(.pattern_count = 1), &puzzle, NULL),
                     NONET_BAD_ARGUMENT);
    assert_int_equal(nonet_generate(&(nonet_request){0}, &puzzle, NULL), NONET_BAD_ARGUMENT);
}

static bool count_down(void *context)
{
    return --*(int *)context > 0;
}

TEST(every_search_stops_when_told_to)
{
    const nonet_request rare[] = {
        REQUEST(.givens = 17, .method = NONET_METHOD_SEARCH),
        REQUEST(.givens = 40, .minimal = true),
        REQUEST(.givens = 18, .symmetry = NONET_SYMMETRY_ROTATE180),
    };
    for (size_t i = 0; i < sizeof rare / sizeof *rare; i++) {
        int calls_left = 8;
        nonet_options options = {.size = sizeof options,
                                 .kernel = NONET_KERNEL_AUTO,
                                 .progress = count_down,
                                 .context = &calls_left};
        nonet_grid puzzle;
        assert_int_equal(nonet_generate(&rare[i], &puzzle, &options), NONET_CANCELLED);
        assert_int_equal(calls_left, 0);
    }
}

static bool until_some_are_made(void *context)
{
    return *(const size_t *)context < 10;
}

TEST(a_cancelled_run_keeps_the_puzzles_that_it_finished)
{
    enum { WANTED = 2000 };
    static nonet_grid puzzles[WANTED];
    size_t made;
    nonet_options options = {.size = sizeof options,
                             .kernel = NONET_KERNEL_AUTO,
                             .progress = until_some_are_made,
                             .context = &made};
    nonet_generator *generator = generator_for(REQUEST(.givens = 23));
    assert_int_equal(nonet_generator_run(generator, 0, WANTED, puzzles, &made, &options),
                     NONET_CANCELLED);
    assert_in_range(made, 10, WANTED - 1);
    nonet_grid last;
    assert_int_equal(nonet_generator_run(generator, made - 1, 1, &last, NULL, NULL), NONET_OK);
    assert_memory_equal(&last, &puzzles[made - 1], sizeof last);
    nonet_generator_free(generator);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_a_count_puzzles_are_minimal_under_each_symmetry),
        cmocka_unit_test(every_count_from_19_up_is_searched_for),
        cmocka_unit_test(every_symmetry_reaches_every_count_from_24_up),
        cmocka_unit_test(unusual_counts_can_be_symmetric_or_minimal),
        cmocka_unit_test(a_puzzle_depends_on_neither_its_neighbours_nor_the_kernel),
        cmocka_unit_test(impossible_requests_name_the_obstacle_and_the_nearest_counts),
        cmocka_unit_test(bad_arguments_are_refused),
        cmocka_unit_test(every_search_stops_when_told_to),
        cmocka_unit_test(a_cancelled_run_keeps_the_puzzles_that_it_finished),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
