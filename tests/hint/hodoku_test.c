/* Runs the finders on the cases of Bernhard Hobiger's HoDoKu, for every technique that the two
 * programs share. docs/techniques.md lists what is left out. */
#include <string.h>

#include <nonet/solve.h>

#include "cases.h"
#include "logic/techniques/finders.h"
#include "logic/techniques/hint_finders.h"
#include "support/grids.h"
#include "support/unit.h"

typedef enum match {
    ONE_STEP,      /* some step is exactly the expected one */
    SEVERAL_STEPS, /* HoDoKu joins what are several steps here, which together do no less */
    NO_STEP,
} match;

typedef struct shared_technique {
    const char *code;
    finder_fn *find;
    int size;
    technique first, last; /* the techniques whose steps count */
    int type;
    match match;
} shared_technique;

#define ONLY(name) TECHNIQUE_##name, TECHNIQUE_##name
#define ANY_STATIC_CHAIN TECHNIQUE_X_CYCLE, TECHNIQUE_FORCING_CHAIN

static const shared_technique shared[] = {
    {"0000", nonet_find_full_houses, 1, ONLY(FULL_HOUSE), 0, ONE_STEP},
    {"0002", nonet_find_hidden_singles, 1, ONLY(HIDDEN_SINGLE), 0, ONE_STEP},
    {"0003", nonet_find_naked_singles, 1, ONLY(NAKED_SINGLE), 0, ONE_STEP},
    {"0100", nonet_find_locked_candidates, 1, ONLY(POINTING), 0, ONE_STEP},
    {"0101", nonet_find_locked_candidates, 1, ONLY(CLAIMING), 0, ONE_STEP},
    {"0110-1", nonet_find_naked_subsets, 2, ONLY(NAKED_PAIR), 0, SEVERAL_STEPS},
    {"0111-1", nonet_find_naked_subsets, 3, ONLY(NAKED_TRIPLE), 0, SEVERAL_STEPS},
    {"0200", nonet_find_naked_subsets, 2, ONLY(NAKED_PAIR), 0, ONE_STEP},
    {"0201", nonet_find_naked_subsets, 3, ONLY(NAKED_TRIPLE), 0, ONE_STEP},
    {"0202", nonet_find_naked_subsets, 4, ONLY(NAKED_QUAD), 0, ONE_STEP},
    {"0210", nonet_find_hidden_subsets, 2, ONLY(HIDDEN_PAIR), 0, ONE_STEP},
    {"0211", nonet_find_hidden_subsets, 3, ONLY(HIDDEN_TRIPLE), 0, ONE_STEP},
    {"0212", nonet_find_hidden_subsets, 4, ONLY(HIDDEN_QUAD), 0, ONE_STEP},
    {"0300", nonet_find_fish, 2, ONLY(X_WING), 0, ONE_STEP},
    {"0301", nonet_find_fish, 3, ONLY(SWORDFISH), 0, ONE_STEP},
    {"0302", nonet_find_fish, 4, ONLY(JELLYFISH), 0, ONE_STEP},
    {"0310", nonet_find_finned_fish, 2, ONLY(FINNED_X_WING), 0, ONE_STEP},
    {"0311", nonet_find_finned_fish, 3, ONLY(FINNED_SWORDFISH), 0, ONE_STEP},
    {"03111", nonet_find_finned_fish, 3, ONLY(FINNED_SWORDFISH), 0, SEVERAL_STEPS},
    {"0312", nonet_find_finned_fish, 4, ONLY(FINNED_JELLYFISH), 0, ONE_STEP},
    {"03121", nonet_find_finned_fish, 4, ONLY(FINNED_JELLYFISH), 0, SEVERAL_STEPS},
    {"0320", nonet_find_finned_fish, 2, ONLY(FINNED_X_WING), 0, ONE_STEP},
    {"0321", nonet_find_finned_fish, 3, ONLY(FINNED_SWORDFISH), 0, ONE_STEP},
    {"03211", nonet_find_finned_fish, 3, ONLY(FINNED_SWORDFISH), 0, SEVERAL_STEPS},
    {"0322", nonet_find_finned_fish, 4, ONLY(FINNED_JELLYFISH), 0, ONE_STEP},
    {"03221", nonet_find_finned_fish, 4, ONLY(FINNED_JELLYFISH), 0, SEVERAL_STEPS},
    {"0400", nonet_find_skyscrapers, 0, ONLY(SKYSCRAPER), 0, ONE_STEP},
    {"0401", nonet_find_two_string_kites, 0, ONLY(TWO_STRING_KITE), 0, ONE_STEP},
    {"0402", nonet_find_empty_rectangles, 0, ONLY(EMPTY_RECTANGLE), 0, ONE_STEP},
    {"0402-1", nonet_find_empty_rectangles, 0, ONLY(EMPTY_RECTANGLE), 0, ONE_STEP},
    {"0403", nonet_find_static_chains, 0, ONLY(X_CHAIN), 0, SEVERAL_STEPS},
    {"0404", nonet_find_two_string_kites, 0, ONLY(TWO_STRING_KITE), 0, SEVERAL_STEPS},
    {"0405", nonet_find_empty_rectangles, 0, ONLY(EMPTY_RECTANGLE), 0, SEVERAL_STEPS},
    {"0600-1", nonet_find_unique_loops, 0, ONLY(UNIQUE_RECTANGLE), 1, ONE_STEP},
    {"0601-1", nonet_find_unique_loops, 0, ONLY(UNIQUE_RECTANGLE), 2, ONE_STEP},
    {"0602-1", nonet_find_unique_loops, 0, ONLY(UNIQUE_RECTANGLE), 3, SEVERAL_STEPS},
    {"0603-1", nonet_find_unique_loops, 0, ONLY(UNIQUE_RECTANGLE), 4, ONE_STEP},
    {"0604-1", nonet_find_unique_loops, 0, ONLY(UNIQUE_RECTANGLE), 2, ONE_STEP},
    {"0610", nonet_find_bugs, 0, ONLY(BUG), 1, ONE_STEP},
    {"0610-x", nonet_find_bugs, 0, ONLY(BUG), 1, NO_STEP},
    {"0701", nonet_find_static_chains, 0, ONLY(X_CHAIN), 0, SEVERAL_STEPS},
    {"0702", nonet_find_static_chains, 0, ANY_STATIC_CHAIN, 0, SEVERAL_STEPS},
    {"0703", nonet_find_static_chains, 0, ANY_STATIC_CHAIN, 0, SEVERAL_STEPS},
    {"0706", nonet_find_static_chains, 0, ANY_STATIC_CHAIN, 0, SEVERAL_STEPS},
    {"0707-1", nonet_find_static_chains, 0, ANY_STATIC_CHAIN, 0, SEVERAL_STEPS},
    {"0707-2", nonet_find_static_chains, 0, ANY_STATIC_CHAIN, 0, SEVERAL_STEPS},
    {"0708-1", nonet_find_static_chains, 0, ANY_STATIC_CHAIN, 0, SEVERAL_STEPS},
    {"0708-2", nonet_find_static_chains, 0, ANY_STATIC_CHAIN, 0, SEVERAL_STEPS},
    {"0800", nonet_find_wings, 2, ONLY(XY_WING), 0, ONE_STEP},
    {"0801", nonet_find_wings, 3, ONLY(XYZ_WING), 0, ONE_STEP},
    {"0803", nonet_find_w_wings, 0, ONLY(W_WING), 0, ONE_STEP},
};

enum { SHARED_COUNT = sizeof shared / sizeof *shared };

typedef struct tally {
    const shared_technique *technique;
    const test_case *sought;
    const nonet_grid *solution; /* NULL if the position has not exactly one */
    int steps, unsound;
    bool has_exact_step;
    outcome all;
} tally;

static bool count_step(const step *found, void *context)
{
    tally *t = context;
    t->unsound += t->solution && !is_sound(found, t->solution->cells);
    if (found->technique < t->technique->first || found->technique > t->technique->last ||
        found->type != t->technique->type)
        return true;
    outcome result = outcome_of(found);
    t->steps++;
    t->has_exact_step |= same_outcome(result, t->sought->expected);
    for (int digit = 1; digit <= 9; digit++) {
        t->all.placed[digit - 1] |= result.placed[digit - 1];
        t->all.eliminated[digit - 1] |= result.eliminated[digit - 1];
        /* Where a chain places a digit, HoDoKu removes the cell's other candidates. */
        if (found->placed_digit && digit != found->placed_digit)
            t->all.eliminated[digit - 1] |= cell_bit(found->placed_cell);
    }
    return true;
}

static bool covers(const outcome *all, const outcome *part)
{
    for (int i = 0; i < 9; i++)
        if ((part->placed[i] & ~all->placed[i]) || (part->eliminated[i] & ~all->eliminated[i]))
            return false;
    return true;
}

static bool passes(const shared_technique *how, const test_case *sought)
{
    nonet_verdict verdict;
    nonet_grid solution;
    assert_int_equal(nonet_check(&sought->board.digits, &verdict, &solution, NULL), NONET_OK);
    tally t = {
        .technique = how, .sought = sought, .solution = verdict == NONET_UNIQUE ? &solution : NULL};
    search s = {.visit = count_step, .context = &t, .exhaustive = true};
    position p = position_of(&sought->board);
    assert_true(how->find(&p, how->size, &s));
    nonet_search_end(&s);
    if (t.unsound)
        return false;
    if (how->match == NO_STEP)
        return t.steps == 0;
    return how->match == ONE_STEP ? t.has_exact_step : covers(&t.all, &sought->expected);
}

TEST(every_shared_technique_passes_its_cases)
{
    FILE *file = open_data("rate/hodoku-reglib-1.3.txt");
    if (!file)
        skip();
    int runs[SHARED_COUNT] = {0};
    int total = 0;
    int failures = 0;
    for (test_case next = {0}; read_case(file, &next);) {
        for (int i = 0; i < SHARED_COUNT; i++) {
            if (strcmp(shared[i].code, next.technique) != 0)
                continue;
            runs[i]++;
            total++;
            if (!passes(&shared[i], &next)) {
                print_error("line %d, technique %s, fails\n", next.line, next.technique);
                failures++;
            }
        }
    }
    fclose(file);
    print_message("%d of %d cases pass\n", total - failures, total);
    assert_int_equal(failures, 0);
    for (int i = 0; i < SHARED_COUNT; i++)
        assert_int_not_equal(runs[i], 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_shared_technique_passes_its_cases)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
