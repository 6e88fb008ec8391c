#include "generate/obstacles.h"

#include <nonet/rate.h>

enum {
    /* Records rather than theorems. Forty is the most that anyone has found in a minimal puzzle.
     * Under a symmetry the givens go in groups, which leaves room for more. */
    MOST_GIVENS_IF_MINIMAL = 40,
    MOST_GIVENS_IF_MINIMAL_IN_GROUPS = 56,

    /* With five empty cells or fewer, a hidden single is always at hand. */
    MOST_GIVENS_BEYOND_BEGINNER = 75,

    /* A rating of 1.0 means filling only the last cell of a house. With three empty cells or fewer
     * there always is one. Each such step uses up one house's sum, and only 21 of the 27 sums are
     * independent. */
    MOST_GIVENS_BEYOND_LAST_CELLS = 77,
    FEWEST_GIVENS_FOR_LAST_CELLS = NONET_CELLS - 21,

    HIGHEST_RATING = 119,
};

static bool is_on_the_scale(int rating)
{
    static const uint8_t gaps[] = {11, 13, 14, 16, 18, 21, 22, 24, 27, 29,
                                   31, 33, 35, 37, 39, 41, 43, 63, 64};
    for (size_t i = 0; i < sizeof gaps; i++)
        if (rating == gaps[i])
            return false;
    return rating >= LAST_CELL_RATING;
}

static bool some_rating_fits(const recipe *wanted)
{
    for (int rating = wanted->min_rating; rating <= HIGHEST_RATING; rating++)
        if (is_on_the_scale(rating))
            return rating <= wanted->max_rating;
    return false;
}

/* McGuire, Tugemann and Civario proved that 17 givens are needed. The list of puzzles with 17 is
 * believed complete, and a diagonal is the only symmetry that any of them can be given. */
static nonet_obstacle obstacle_to_count(const recipe *wanted)
{
    const int givens = wanted->givens;
    const bool symmetric = wanted->symmetry != NONET_SYMMETRY_NONE;
    if (givens < NONET_FEWEST_GIVENS)
        return NONET_OBSTACLE_TOO_FEW_GIVENS;
    if (givens > NONET_MOST_GIVENS)
        return NONET_OBSTACLE_TOO_MANY_GIVENS;
    if (!orbits_add_up(&wanted->orbits, givens, wanted->orbits.lone_cells))
        return NONET_OBSTACLE_SYMMETRY_COUNT;
    if (givens == NONET_FEWEST_GIVENS && symmetric && wanted->symmetry != NONET_SYMMETRY_DIAGONAL)
        return NONET_OBSTACLE_SYMMETRY_TOO_FEW;
    if (wanted->minimal &&
        givens > (symmetric ? MOST_GIVENS_IF_MINIMAL_IN_GROUPS : MOST_GIVENS_IF_MINIMAL))
        return NONET_OBSTACLE_MINIMAL_TOO_MANY;
    if (givens > MOST_GIVENS_BEYOND_BEGINNER &&
        wanted->min_rating > nonet_level_ceiling(NONET_LEVEL_BEGINNER))
        return NONET_OBSTACLE_RATING_TOO_MANY;
    if (givens > MOST_GIVENS_BEYOND_LAST_CELLS && wanted->min_rating > LAST_CELL_RATING)
        return NONET_OBSTACLE_RATING_TOO_MANY;
    if (givens < FEWEST_GIVENS_FOR_LAST_CELLS && wants_last_cells_only(wanted))
        return NONET_OBSTACLE_RATING_TOO_FEW;
    return NONET_OBSTACLE_NONE;
}

nonet_obstacle nonet_known_obstacle(const recipe *wanted)
{
    if (!some_rating_fits(wanted))
        return NONET_OBSTACLE_NO_SUCH_RATING;
    if (wanted->givens)
        return obstacle_to_count(wanted);
    return wanted->minimal && wants_last_cells_only(wanted) ? NONET_OBSTACLE_RATING_TOO_FEW
                                                            : NONET_OBSTACLE_NONE;
}
