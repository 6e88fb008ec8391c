/* The promises of nonet/solve.h. */
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include <nonet/nonet.h>

#include "support/grids.h"
#include "support/reference.h"
#include "support/unit.h"

static const char classic[] =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
static const nonet_grid empty;

TEST(solve_works_in_place_and_leaves_an_unsolvable_grid_alone)
{
    const nonet_grid puzzle = grid_from(classic);
    nonet_grid grid = puzzle;
    assert_int_equal(nonet_solve(&grid, &grid, NULL), NONET_OK);
    assert_true(reference_solves(&grid, &puzzle));

    nonet_grid unsolvable = puzzle;
    unsolvable.cells[2] = 1;
    grid = unsolvable;
    assert_int_equal(nonet_solve(&grid, &grid, NULL), NONET_NO_SOLUTION);
    assert_memory_equal(&grid, &unsolvable, sizeof grid);
}

static nonet_verdict verdict_of(nonet_grid grid)
{
    nonet_verdict verdict;
    assert_int_equal(nonet_check(&grid, &verdict, NULL, NULL), NONET_OK);
    return verdict;
}

TEST(check_tells_none_from_one_from_many)
{
    assert_int_equal(verdict_of(grid_from(classic)), NONET_UNIQUE);
    assert_int_equal(verdict_of(empty), NONET_MULTIPLE);
    assert_int_equal(verdict_of((nonet_grid){{5, 5}}), NONET_NONE);
}

static bool refuse(void *calls)
{
    ++*(int *)calls;
    return false;
}

/* Peter Norvig's grid keeps plain searches busy for minutes. The others were bred to do the same to
 * searches that choose their guesses from the candidates alone. */
TEST(sparse_contradictions_are_found_before_the_first_progress_call)
{
    static const char *const traps[] = {
        ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
        "..21........6..1........2.........64................5........4519.........5.....6",
        "..7....5...............8.........7.....5..6.9......2.3...............38.39.....1.",
    };
    int calls = 0;
    nonet_options options = {
        .size = sizeof options, .kernel = NONET_KERNEL_AUTO, .progress = refuse, .context = &calls};
    for (size_t i = 0; i < sizeof traps / sizeof *traps; i++) {
        nonet_grid grid = grid_from(traps[i]);
        assert_int_equal(nonet_solve(&grid, &grid, &options), NONET_NO_SOLUTION);
    }

    /* Here the contradiction comes from an early guess. */
    const nonet_grid solvable = grid_from(
        ".4..6......9.........29..6............2...........4..2.....7............7.6......");
    nonet_verdict verdict;
    assert_int_equal(nonet_check(&solvable, &verdict, NULL, &options), NONET_OK);
    assert_int_equal(verdict, NONET_MULTIPLE);
}

typedef struct collection {
    nonet_grid grids[500];
    size_t count;
    size_t wanted;
} collection;

static bool collect(const nonet_grid *solution, void *context)
{
    collection *found = context;
    found->grids[found->count++] = *solution;
    return found->count < found->wanted;
}

static int compare_grids(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(nonet_grid));
}

TEST(enumerate_visits_each_solution_once_until_told_to_stop)
{
    random_stream random = random_start(5, 0);
    for (int i = 0; i < 30; i++) {
        nonet_grid puzzle = random_solvable_grid(&random, 24 + i / 2);
        static collection found;
        found = (collection){.wanted = 500};
        assert_int_equal(nonet_enumerate(&puzzle, collect, &found, NULL), NONET_OK);
        assert_int_equal(found.count, reference_count(&puzzle, found.wanted, NULL));
        qsort(found.grids, found.count, sizeof puzzle, compare_grids);
        for (size_t j = 0; j < found.count; j++) {
            assert_true(reference_solves(&found.grids[j], &puzzle));
            assert_true(j == 0 || compare_grids(&found.grids[j - 1], &found.grids[j]) != 0);
        }
    }
}

TEST(endless_work_can_be_cancelled)
{
    static const nonet_grid empties[100];
    uint64_t counts[100];
    int calls = 0;
    nonet_options options = {
        .size = sizeof options, .kernel = NONET_KERNEL_AUTO, .progress = refuse, .context = &calls};
    assert_int_equal(nonet_count(&empty, NONET_NO_LIMIT, counts, &options), NONET_CANCELLED);
    assert_true(counts[0] > 0);
    assert_int_equal(nonet_solve_batch(empties, 2, NONET_NO_LIMIT, counts, NULL, &options),
                     NONET_CANCELLED);
    assert_int_equal(nonet_solve_batch(empties, 100, NONET_NO_LIMIT, counts, NULL, &options),
                     NONET_CANCELLED);
    assert_int_equal(calls, 3);
}

TEST(bad_arguments_are_refused)
{
    nonet_grid grids[2] = {empty, {{[80] = 10}}};
    uint64_t counts[2];
    assert_int_equal(nonet_solve(&grids[1], &grids[0], NULL), NONET_BAD_ARGUMENT);
    assert_int_equal(nonet_solve(NULL, &grids[0], NULL), NONET_BAD_ARGUMENT);
    assert_int_equal(nonet_solve(&empty, NULL, NULL), NONET_BAD_ARGUMENT);
    assert_int_equal(nonet_check(&empty, NULL, NULL, NULL), NONET_BAD_ARGUMENT);
    assert_int_equal(nonet_count(&empty, 0, counts, NULL), NONET_BAD_ARGUMENT);
    assert_int_equal(nonet_enumerate(&empty, NULL, NULL, NULL), NONET_BAD_ARGUMENT);
    assert_int_equal(nonet_solve_batch(grids, 2, 1, counts, NULL, NULL), NONET_BAD_ARGUMENT);
    assert_int_equal(nonet_solve_batch(grids, 1, 1, NULL, NULL, NULL), NONET_BAD_ARGUMENT);
    assert_int_equal(nonet_solve_batch(NULL, 0, 1, NULL, NULL, NULL), NONET_OK);

    nonet_options options = NONET_OPTIONS_INIT;
    options.kernel =
        nonet_kernel_available(NONET_KERNEL_NEON) ? NONET_KERNEL_AVX2 : NONET_KERNEL_NEON;
    assert_int_equal(nonet_count(&empty, 1, counts, &options), NONET_UNSUPPORTED);
}

enum { THREADS = 4, SHARE = 80 };

typedef struct share {
    const nonet_grid *puzzles;
    nonet_grid solutions[SHARE];
    uint64_t counts[SHARE];
    nonet_status status;
} share;

static void *solve_share(void *context)
{
    share *s = context;
    s->status = nonet_solve_batch(s->puzzles, SHARE, 2, s->counts, s->solutions, NULL);
    return NULL;
}

TEST(threads_may_solve_the_same_puzzles_at_once)
{
    random_stream random = random_start(6, 0);
    nonet_grid puzzles[SHARE];
    for (int i = 0; i < SHARE; i++)
        puzzles[i] = random_solvable_grid(&random, 25);

    static share shares[THREADS];
    pthread_t threads[THREADS];
    for (int t = 0; t < THREADS; t++) {
        shares[t].puzzles = puzzles;
        assert_int_equal(pthread_create(&threads[t], NULL, solve_share, &shares[t]), 0);
    }
    for (int t = 0; t < THREADS; t++) {
        pthread_join(threads[t], NULL);
        assert_int_equal(shares[t].status, NONET_OK);
        for (int i = 0; i < SHARE; i++)
            assert_true(reference_solves(&shares[t].solutions[i], &puzzles[i]));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_may_solve_the_same_puzzles_at_once),
        cmocka_unit_test(solve_works_in_place_and_leaves_an_unsolvable_grid_alone),
        cmocka_unit_test(check_tells_none_from_one_from_many),
        cmocka_unit_test(sparse_contradictions_are_found_before_the_first_progress_call),
        cmocka_unit_test(enumerate_visits_each_solution_once_until_told_to_stop),
        cmocka_unit_test(endless_work_can_be_cancelled),
        cmocka_unit_test(bad_arguments_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
