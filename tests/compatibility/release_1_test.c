/* Calls every function of the first release, with that release's structs and constants. */
#include <string.h>

#include <nonet/nonet.h>

#include "support/unit.h"

#ifdef NONET_PUZZLE_H
#error "this test must not see today's headers"
#endif

#define OK(call) assert_int_equal(call, NONET_OK)

/* A struct with bytes behind it, which the library must neither read as new fields nor write. */
#define GUARDED(type, name, ...) \
    struct {                     \
        type value;              \
        uint64_t guard[4];       \
    } name = {__VA_ARGS__, {~0ULL, ~0ULL, ~0ULL, ~0ULL}}
#define assert_guarded(name) assert_true((name).guard[0] == ~0ULL && (name).guard[3] == ~0ULL)

static const char puzzle_line[] =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
static const char solution_line[] =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

static nonet_grid puzzle(void)
{
    nonet_grid grid;
    OK(nonet_grid_parse(puzzle_line, NONET_CELLS, &grid, NULL));
    return grid;
}

static void assert_solved(const nonet_grid *grid)
{
    char line[NONET_LINE_SIZE];
    nonet_grid_format(grid, line);
    assert_string_equal(line, solution_line);
}

static bool count_call(void *calls)
{
    return ++*(int *)calls < 2;
}

static bool keep_solution(const nonet_grid *solution, void *kept)
{
    *(nonet_grid *)kept = *solution;
    return true;
}

TEST(names_and_grids)
{
    assert_true(strlen(nonet_version()) >= strlen("0.1.0"));
    assert_string_equal(nonet_status_message(NONET_CANCELLED), "cancelled");
    assert_string_equal(nonet_kernel_name(NONET_KERNEL_NEON), "neon");
    assert_true(nonet_kernel_available(nonet_kernel_best()));
    assert_string_equal(nonet_level_name(NONET_LEVEL_HARD), "hard");
    assert_int_equal(nonet_level_floor(NONET_LEVEL_HARD), 41);
    assert_int_equal(nonet_level_ceiling(NONET_LEVEL_EXTREME), NONET_NO_CEILING);

    nonet_grid grid = puzzle(), shuffled, first, second;
    assert_int_equal(nonet_grid_count_givens(&grid), 30);
    assert_int_equal(nonet_grid_legal_digits(&grid, 2), 0xb);
    OK(nonet_shuffle(&grid, 1, 2, &shuffled));
    OK(nonet_canon(&grid, &first));
    OK(nonet_canon(&shuffled, &second));
    assert_memory_equal(&first, &second, sizeof first);
    nonet_clash clash;
    grid.cells[8] = 5;
    assert_int_equal(nonet_grid_find_clashes(&grid, &clash, 1), 2);
    assert_int_equal(clash.second, 8);
    assert_non_null(nonet_example(3, &grid));
}

TEST(solving)
{
    int calls = 0;
    GUARDED(nonet_options, options, NONET_OPTIONS_INIT);
    nonet_grid grid = puzzle(), found[4], empty = {{0}};
    nonet_verdict verdict;
    uint64_t count;
    OK(nonet_solve(&grid, &found[0], &options.value));
    OK(nonet_check(&grid, &verdict, &found[1], &options.value));
    OK(nonet_enumerate(&grid, keep_solution, &found[2], &options.value));
    OK(nonet_solve_batch(&grid, 1, 2, &count, &found[3], &options.value));
    assert_true(verdict == NONET_UNIQUE && count == 1);
    for (int i = 0; i < 4; i++)
        assert_solved(&found[i]);
    options.value.progress = count_call;
    options.value.context = &calls;
    assert_int_equal(nonet_count(&empty, NONET_NO_LIMIT, &count, &options.value), NONET_CANCELLED);
    assert_int_equal(calls, 2);
}

TEST(backtracking_and_rating)
{
    nonet_grid grid = puzzle();
    nonet_backtracker *backtracker;
    GUARDED(nonet_backtrack_state, progress, NONET_BACKTRACK_STATE_INIT);
    OK(nonet_backtracker_create(&grid, NONET_DEFAULT_STEP_LIMIT, &backtracker));
    OK(nonet_backtracker_advance(backtracker, 100000, &progress.value));
    nonet_backtracker_free(backtracker);
    assert_int_equal(progress.value.phase, NONET_BACKTRACK_SOLVED);
    assert_solved(&progress.value.grid);
    assert_guarded(progress);

    GUARDED(nonet_rating, rating, NONET_RATING_INIT);
    OK(nonet_rate(&grid, NONET_NO_CEILING, &rating.value, NULL));
    assert_true(rating.value.er == 12 && rating.value.level == NONET_LEVEL_BEGINNER);
    assert_false(rating.value.lower_bound);
    assert_guarded(rating);
}

TEST(generating)
{
    GUARDED(nonet_request, request, NONET_REQUEST_INIT);
    GUARDED(nonet_refusal, refusal, NONET_REFUSAL_INIT);
    nonet_generator *generator;
    request.value.givens = 16;
    assert_int_equal(nonet_generator_create(&request.value, &generator, &refusal.value, NULL),
                     NONET_IMPOSSIBLE);
    assert_int_equal(refusal.value.obstacle, NONET_OBSTACLE_TOO_FEW_GIVENS);
    assert_int_equal(refusal.value.more_givens, NONET_FEWEST_GIVENS);
    assert_guarded(refusal);

    nonet_grid made[2], alone;
    request.value.givens = 30;
    request.value.symmetry = NONET_SYMMETRY_ROTATE180;
    OK(nonet_generator_create(&request.value, &generator, NULL, NULL));
    assert_int_equal(nonet_generator_method(generator), NONET_METHOD_SEARCH);
    OK(nonet_generator_run(generator, 0, 2, made, NULL, NULL));
    nonet_generator_free(generator);
    OK(nonet_generate(&request.value, &alone, NULL));
    assert_memory_equal(&alone, &made[0], sizeof alone);
    assert_int_equal(nonet_grid_count_givens(&made[1]), 30);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_and_grids),
        cmocka_unit_test(solving),
        cmocka_unit_test(backtracking_and_rating),
        cmocka_unit_test(generating),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
