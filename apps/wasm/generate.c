/* Generating, with the requests that `nonet generate` makes, so that a seed gives the same puzzle.
 */
#include <nonet/generate.h>
#include <nonet/rate.h>

#include "export.h"
#include "reply.h"

static const char *obstacle_name(nonet_obstacle obstacle)
{
    switch (obstacle) {
    case NONET_OBSTACLE_SYMMETRY_COUNT:
    case NONET_OBSTACLE_SYMMETRY_TOO_FEW:
        return "symmetry";
    case NONET_OBSTACLE_RATING_TOO_MANY:
        return "level";
    case NONET_OBSTACLE_TOO_FEW_GIVENS:
        return "tooFew";
    case NONET_OBSTACLE_NEEDS_BOXES:
        return "needsBoxes";
    case NONET_OBSTACLE_NO_GRID:
        return "noGrid";
    case NONET_OBSTACLE_TOO_SMALL:
        return "tooSmall";
    case NONET_OBSTACLE_CLASSIC_ONLY:
        return "classicOnly";
    default:
        return "other";
    }
}

static void reply_refusal(const nonet_refusal *refusal)
{
    reply_text("obstacle", obstacle_name(refusal->obstacle));
    reply_open_array("nearestGivens");
    if (refusal->fewer_givens > 0)
        reply_number(NULL, refusal->fewer_givens);
    if (refusal->more_givens)
        reply_number(NULL, refusal->more_givens);
    reply_close_array();
}

static void reply_generated(const nonet_generator *generator, const nonet_puzzle *puzzle)
{
    reply_puzzle("puzzle", puzzle);
    reply_number("givens", nonet_puzzle_givens(puzzle, NULL));
    bool disguised = nonet_generator_method(generator) == NONET_METHOD_PATTERN;
    reply_text("method", disguised ? "pattern" : "search");
}

/* `level` is a nonet_level, or -1 for any. The rest are as in a nonet_request. */
EXPORT(const char *, generate, uint64_t seed, uint32_t index, int level, int givens,
       nonet_symmetry symmetry, bool must_search, int side, uint32_t variants)
{
    nonet_request request = NONET_REQUEST_INIT;
    request.side = side;
    request.variants = variants;
    request.seed = seed;
    request.givens = givens;
    request.symmetry = symmetry;
    request.method = must_search ? NONET_METHOD_SEARCH : NONET_METHOD_AUTO;
    if (level >= NONET_LEVEL_BEGINNER) {
        request.min_rating = nonet_level_floor((nonet_level)level);
        request.max_rating = nonet_level_ceiling((nonet_level)level);
    }

    nonet_generator *generator = NULL;
    nonet_refusal refusal = NONET_REFUSAL_INIT;
    nonet_status status = nonet_generator_create(&request, &generator, &refusal, NULL);
    nonet_puzzle *puzzle = NULL;
    if (status == NONET_OK) {
        status = nonet_generator_make(generator, index, &puzzle, NULL);
        refusal.obstacle = NONET_OBSTACLE_NO_GRID; /* if the search proves it impossible */
    }
    require(status == NONET_OK || status == NONET_IMPOSSIBLE);
    reply_start();
    if (status == NONET_OK)
        reply_generated(generator, puzzle);
    else
        reply_refusal(&refusal);
    nonet_puzzle_free(puzzle);
    nonet_generator_free(generator);
    return reply_finish();
}
