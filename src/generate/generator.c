/* From a request to a method, and from there to puzzles. */
#include <nonet/generate.h>

#include <stdlib.h>

#include <nonet/rate.h>

#include "core/grid.h"
#include "core/sized.h"
#include "generate/climb.h"
#include "generate/draw.h"
#include "generate/general/setter.h"
#include "generate/obstacles.h"
#include "generate/patterns.h"
#include "generate/walk.h"

enum {
    MOST_GIVENS_IN_STOCK = 18,
    GIVENS_FOR_BEGINNERS = 36,
    GIVENS_FOR_LAST_CELLS_ONLY = 64,
    PUZZLES_BETWEEN_REPORTS = 1024,
};

struct nonet_generator {
    recipe wanted;
    nonet_method method;
    catalogue patterns;
};

static bool is_well_formed(const nonet_request *request)
{
    return request->min_rating >= 0 && request->max_rating >= 0 &&
           (unsigned)request->symmetry <= NONET_SYMMETRY_DIAGONAL &&
           request->variants >> VARIANT_COUNT == 0 &&
           (unsigned)request->method <= NONET_METHOD_PATTERN &&
           (request->patterns ? nonet_grids_well_formed(request->patterns, request->pattern_count)
                              : request->pattern_count == 0);
}

/* Each kind of request has its own sequence, or the sections of a graded book would repeat each
 * other's answers. The plain request uses the seed as it is. So do the counts of the stock, whose
 * puzzles lie too far from any others to share their answers. */
static uint64_t seed_for(const nonet_request *request, const recipe *wanted)
{
    const bool is_stock_count = wants_classic(wanted) && wanted->givens <= MOST_GIVENS_IN_STOCK;
    const int traits[] = {
        wanted->side - 9,
        (int)wanted->variants,
        is_stock_count ? 0 : wanted->givens,
        is_stock_count ? 0 : wanted->minimal,
        wanted->min_rating,
        wanted->max_rating % NONET_NO_CEILING,
        (int)wanted->symmetry,
    };
    uint64_t seed = request->seed;
    for (size_t i = 0; i < sizeof traits / sizeof *traits; i++)
        if (traits[i])
            seed = random_start(seed, (uint64_t)(i + 1) << 48 | (uint32_t)traits[i]).state;
    return seed;
}

static recipe recipe_for(const nonet_request *request, nonet_method method)
{
    const bool capped = request->max_rating > 0 && request->max_rating < NONET_NO_CEILING;
    recipe wanted = {
        .side = request->side ? request->side : 9,
        .variants = request->variants,
        .givens = request->givens,
        .minimal = request->minimal,
        .min_rating = request->min_rating > LAST_CELL_RATING ? request->min_rating : 0,
        .max_rating = capped ? request->max_rating : NONET_NO_CEILING,
        .symmetry = request->symmetry,
    };
    wanted.seed = seed_for(request, &wanted);
    nonet_orbits_list(request->symmetry, &wanted.orbits);
    if (wanted.givens || wanted.minimal || !wants_classic(&wanted))
        return wanted;

    if (wants_last_cells_only(&wanted))
        wanted.givens = GIVENS_FOR_LAST_CELLS_ONLY;
    else if (wanted.max_rating <= nonet_level_ceiling(NONET_LEVEL_BEGINNER))
        wanted.givens = GIVENS_FOR_BEGINNERS;
    else
        wanted.minimal = method == NONET_METHOD_SEARCH || !request->patterns;
    return wanted;
}

static bool prefers_patterns(const nonet_request *request)
{
    if (request->method != NONET_METHOD_AUTO)
        return request->method == NONET_METHOD_PATTERN;
    return request->patterns ||
           (request->givens >= NONET_FEWEST_GIVENS && request->givens <= MOST_GIVENS_IN_STOCK);
}

static nonet_obstacle obstacle_at(const nonet_generator *g, int givens)
{
    recipe wanted = g->wanted;
    wanted.givens = givens;
    const nonet_obstacle known = nonet_known_obstacle(&wanted);
    if (!known && g->method == NONET_METHOD_PATTERN &&
        !nonet_catalogue_serves(&g->patterns, &wanted))
        return NONET_OBSTACLE_NO_PATTERN;
    return known;
}

static void find_nearest_counts(nonet_generator *g, const nonet_request *request,
                                nonet_refusal *refusal)
{
    g->wanted.minimal = request->minimal; /* with a count, it is no longer implied */
    const int side = is_valid_side(g->wanted.side) ? g->wanted.side : 0;
    for (int givens = 1; givens < side * side; givens++) {
        if (givens == g->wanted.givens || obstacle_at(g, givens))
            continue;
        if (givens > g->wanted.givens) {
            refusal->more_givens = givens;
            return;
        }
        refusal->fewer_givens = givens;
    }
}

static void adopt_method(nonet_generator *g, const nonet_request *request, nonet_method method)
{
    g->method = method;
    g->wanted = recipe_for(request, method);
}

static void plan(task *t, nonet_generator *g, const nonet_request *request, nonet_refusal *refusal)
{
    adopt_method(g, request, NONET_METHOD_SEARCH);
    if (!wants_classic(&g->wanted)) {
        if (request->patterns || request->method == NONET_METHOD_PATTERN) {
            refusal->obstacle = NONET_OBSTACLE_CLASSIC_ONLY;
            t->status = NONET_IMPOSSIBLE;
            return;
        }
    } else if (prefers_patterns(request)) {
        adopt_method(g, request, NONET_METHOD_PATTERN);
        size_t improper = 0;
        if (!nonet_catalogue_load(t, request->patterns, request->pattern_count, &g->patterns,
                                  &improper)) {
            refusal->obstacle = NONET_OBSTACLE_IMPROPER_PATTERN;
            refusal->pattern = improper;
            return;
        }
        if (request->method == NONET_METHOD_AUTO && obstacle_at(g, g->wanted.givens))
            adopt_method(g, request, NONET_METHOD_SEARCH);
    }

    refusal->obstacle = obstacle_at(g, g->wanted.givens);
    if (refusal->obstacle) {
        find_nearest_counts(g, request, refusal);
        t->status = NONET_IMPOSSIBLE;
    } else if (g->method == NONET_METHOD_PATTERN) {
        nonet_catalogue_narrow(&g->patterns, &g->wanted);
    } else if (nonet_rules_plainly_clash(t)) {
        refusal->obstacle = NONET_OBSTACLE_NO_GRID;
    }
}

nonet_status nonet_generator_create(const nonet_request *request, nonet_generator **generator,
                                    nonet_refusal *refusal, const nonet_options *options)
{
    nonet_request ours;
    nonet_refusal reason = NONET_REFUSAL_INIT;
    nonet_status status = nonet_sized_import(&ours, sizeof ours, request);
    if (status == NONET_OK && refusal)
        status = nonet_sized_export(refusal, &reason, sizeof reason);
    if (status != NONET_OK)
        return status;
    if (!request || !generator || !is_well_formed(&ours))
        return NONET_BAD_ARGUMENT;

    nonet_generator *g = calloc(1, sizeof *g);
    if (!g)
        return NONET_OUT_OF_MEMORY;
    task t = nonet_task_start(&g->wanted, options);
    if (t.status == NONET_OK)
        plan(&t, g, &ours, &reason);
    if (t.status == NONET_IMPOSSIBLE && refusal)
        nonet_sized_export(refusal, &reason, sizeof reason);
    if (t.status == NONET_OK)
        *generator = g;
    else
        nonet_generator_free(g);
    return t.status;
}

nonet_method nonet_generator_method(const nonet_generator *generator)
{
    return generator->method;
}

typedef enum search_kind { DRAW, WALK, CLIMB } search_kind;

/* Within the usual counts, digging a random grid succeeds often enough to beat the others. */
static search_kind search_for(const recipe *wanted)
{
    static const struct {
        int fewest, most_if_minimal;
    } usual[] = {
        [NONET_SYMMETRY_NONE] = {22, 28},     [NONET_SYMMETRY_ROTATE180] = {24, 32},
        [NONET_SYMMETRY_ROTATE90] = {24, 37}, [NONET_SYMMETRY_MIRROR] = {24, 32},
        [NONET_SYMMETRY_DIAGONAL] = {23, 32},
    };
    if (wanted->givens && wanted->givens < usual[wanted->symmetry].fewest)
        return WALK;
    if (wanted->minimal && wanted->givens > usual[wanted->symmetry].most_if_minimal)
        return CLIMB;
    return DRAW;
}

static bool make_one(task *t, const nonet_generator *g, uint64_t index, nonet_grid *puzzle)
{
    random_stream random = random_start(g->wanted.seed, index);
    if (g->method == NONET_METHOD_PATTERN)
        return nonet_disguise(t, &g->patterns, &random, puzzle);
    if (search_for(&g->wanted) == WALK)
        return nonet_walk(t, &random, puzzle);
    return nonet_climb(t, &random, puzzle);
}

nonet_status nonet_generator_run(const nonet_generator *generator, uint64_t first, size_t count,
                                 nonet_grid *puzzles, size_t *made, const nonet_options *options)
{
    size_t own_tally;
    made = made ? made : &own_tally;
    *made = 0;
    if (!generator || !wants_classic(&generator->wanted) || (!puzzles && count > 0))
        return NONET_BAD_ARGUMENT;

    task t = nonet_task_start(&generator->wanted, options);
    if (generator->method == NONET_METHOD_SEARCH && search_for(&generator->wanted) == DRAW) {
        nonet_draw(&t, first, count, puzzles, made);
        return t.status;
    }
    while (*made < count && t.status == NONET_OK &&
           make_one(&t, generator, first + *made, &puzzles[*made]))
        if (++*made % PUZZLES_BETWEEN_REPORTS == 0)
            nonet_task_continues(&t);
    return t.status;
}

nonet_status nonet_generator_make(const nonet_generator *generator, uint64_t index,
                                  nonet_puzzle **puzzle, const nonet_options *options)
{
    if (!generator || !puzzle)
        return NONET_BAD_ARGUMENT;
    if (wants_classic(&generator->wanted)) {
        nonet_grid grid;
        const nonet_status status = nonet_generator_run(generator, index, 1, &grid, NULL, options);
        return status == NONET_OK ? nonet_puzzle_from_grid(&grid, puzzle) : status;
    }
    task t = nonet_task_start(&generator->wanted, options);
    nonet_set_puzzle(&t, random_start(generator->wanted.seed, index), puzzle);
    return t.status;
}

void nonet_generator_free(nonet_generator *generator)
{
    if (generator)
        free(generator->patterns.patterns);
    free(generator);
}

nonet_status nonet_generate(const nonet_request *request, nonet_grid *puzzle,
                            const nonet_options *options)
{
    nonet_generator *generator = NULL;
    nonet_status status = nonet_generator_create(request, &generator, NULL, options);
    if (status == NONET_OK)
        status = nonet_generator_run(generator, 0, 1, puzzle, NULL, options);
    nonet_generator_free(generator);
    return status;
}

nonet_status nonet_puzzle_generate(const nonet_request *request, nonet_puzzle **puzzle,
                                   const nonet_options *options)
{
    nonet_generator *generator = NULL;
    nonet_status status = nonet_generator_create(request, &generator, NULL, options);
    if (status == NONET_OK)
        status = nonet_generator_make(generator, 0, puzzle, options);
    nonet_generator_free(generator);
    return status;
}
