#include "requests.h"

#include "support/reference.h"
#include "support/unit.h"

static int image_of(nonet_symmetry symmetry, int cell)
{
    const int row = cell / 9, column = cell % 9;
    const int images[] = {cell, 80 - cell, 9 * (8 - column) + row, 9 * row + 8 - column,
                          9 * column + row};
    return images[symmetry];
}

static void assert_minimal(const nonet_grid *puzzle, nonet_symmetry symmetry)
{
    for (int first = 0; first < NONET_CELLS; first++) {
        if (!puzzle->cells[first])
            continue;
        nonet_grid thinner = *puzzle;
        for (int cell = first; thinner.cells[cell]; cell = image_of(symmetry, cell))
            thinner.cells[cell] = 0;
        assert_int_equal(reference_count(&thinner, 2, NULL), 2);
    }
}

static void assert_meets(const nonet_request *request, const nonet_grid *puzzle)
{
    assert_int_equal(reference_count(puzzle, 2, NULL), 1);
    if (request->givens)
        assert_int_equal(nonet_grid_count_givens(puzzle), request->givens);
    for (int cell = 0; cell < NONET_CELLS; cell++)
        assert_int_equal(!puzzle->cells[cell], !puzzle->cells[image_of(request->symmetry, cell)]);

    const bool for_beginners = request->max_rating > 0 && request->max_rating <= 15;
    const bool has_count = request->givens || request->mask || request->comfortable;
    if (request->minimal || !(has_count || for_beginners || request->patterns))
        assert_minimal(puzzle, request->symmetry);
    else if (for_beginners && !has_count)
        assert_true(nonet_grid_count_givens(puzzle) >= 36);

    if (request->min_rating || request->max_rating) {
        nonet_rating rating = NONET_RATING_INIT;
        assert_int_equal(nonet_rate(puzzle, NONET_NO_CEILING, &rating, NULL), NONET_OK);
        assert_in_range(rating.er, request->min_rating,
                        request->max_rating ? request->max_rating : NONET_NO_CEILING);
    }
}

nonet_request at_level(nonet_level level, nonet_request request)
{
    request.min_rating = nonet_level_floor(level);
    request.max_rating = nonet_level_ceiling(level);
    return request;
}

nonet_generator *generator_for(nonet_request request)
{
    nonet_generator *generator;
    assert_int_equal(nonet_generator_create(&request, &generator, NULL, NULL), NONET_OK);
    return generator;
}

nonet_method assert_generates(nonet_request request, size_t count, nonet_grid *puzzles)
{
    nonet_grid own[MOST_PUZZLES];
    puzzles = puzzles ? puzzles : own;
    nonet_generator *generator = generator_for(request);
    size_t made;
    assert_int_equal(nonet_generator_run(generator, 0, count, puzzles, &made, NULL), NONET_OK);
    assert_int_equal(made, count);
    for (size_t i = 0; i < count; i++)
        assert_meets(&request, &puzzles[i]);
    const nonet_method method = nonet_generator_method(generator);
    nonet_generator_free(generator);
    return method;
}

void assert_refused(nonet_request request, nonet_obstacle obstacle, int fewer_givens,
                    int more_givens)
{
    nonet_generator *generator = NULL;
    nonet_refusal refusal = NONET_REFUSAL_INIT;
    assert_int_equal(nonet_generator_create(&request, &generator, &refusal, NULL),
                     NONET_IMPOSSIBLE);
    assert_null(generator);
    assert_int_equal(refusal.obstacle, obstacle);
    assert_int_equal(refusal.fewer_givens, fewer_givens);
    assert_int_equal(refusal.more_givens, more_givens);
}
