/* Each technique on a puzzle of its own, from techniques.txt. */
#include <string.h>

#include <nonet/rate.h>

#include "logic/techniques/finders.h"
#include "path.h"
#include "support/grids.h"
#include "support/unit.h"

enum { TEXT_SIZE = 512 };

static void append_effect(char *text, int cell, char sign, int digit)
{
    size_t used = strlen(text);
    snprintf(text + used, TEXT_SIZE - used, " r%dc%d%c%d", row_of(cell) + 1, column_of(cell) + 1,
             sign, digit);
}

static void describe(const step *s, char text[TEXT_SIZE])
{
    snprintf(text, TEXT_SIZE, "%d.%d", s->value / 10, s->value % 10);
    if (s->placed_digit)
        append_effect(text, s->placed_cell, '=', s->placed_digit);
    for (int cell = 0; cell < NONET_CELLS; cell++)
        for (int digit = 1; digit <= 9; digit++)
            if (has_cell(s->eliminated[digit - 1], cell))
                append_effect(text, cell, '-', digit);
}

static bool is_named(const step *s, const char *name)
{
    char own[TEXT_SIZE];
    snprintf(own, sizeof own, "%s:%d", nonet_technique_key(s->technique), s->type);
    return strcmp(name, s->type ? own : nonet_technique_key(s->technique)) == 0;
}

static technique check_first_use(const nonet_grid *puzzle, const char *name, const char *expected)
{
    path walk;
    path_start(&walk, puzzle);
    do
        if (!path_advance(&walk))
            fail_msg("the path has no %s", name);
    while (!is_named(&walk.step, name));
    path_end(&walk);
    char found[TEXT_SIZE];
    describe(&walk.step, found);
    assert_string_equal(found, expected);
    return walk.step.technique;
}

static void check_rating(const nonet_grid *puzzle, const char *expected)
{
    nonet_rating r = NONET_RATING_INIT;
    assert_int_equal(nonet_rate(puzzle, NONET_NO_CEILING, &r, NULL), NONET_OK);
    char found[TEXT_SIZE];
    snprintf(found, sizeof found, "%.1f/%.1f/%.1f", r.er / 10.0, r.ep / 10.0, r.ed / 10.0);
    assert_string_equal(found, expected);
}

TEST(each_technique_takes_the_expected_step)
{
    FILE *fixtures = fopen("techniques.txt", "r");
    assert_non_null(fixtures);
    bool covered[TECHNIQUE_COUNT] = {[TECHNIQUE_DIRECT_CLAIMING] = true /* below */};
    char line[TEXT_SIZE], cells[NONET_LINE_SIZE], rating[16], name[32], effect[TEXT_SIZE];
    while (fgets(line, sizeof line, fixtures)) {
        if (line[0] == '#')
            continue;
        assert_int_equal(sscanf(line, "%81s %15s %31s %511[^\n]", cells, rating, name, effect), 4);
        nonet_grid puzzle = grid_from(cells);
        covered[check_first_use(&puzzle, name, effect)] = true;
        check_rating(&puzzle, rating);
    }
    fclose(fixtures);
    for (int t = 0; t <= TECHNIQUE_DYNAMIC_CHAINS_PLUS; t++)
        if (!covered[t])
            fail_msg("%s has no fixture", nonet_technique_name((technique)t));
}

static bool stop_at_direct_claiming(const step *s, void *text)
{
    describe(s, text);
    return s->technique != TECHNIQUE_DIRECT_CLAIMING;
}

/* On a path something easier comes first, so this asks the finder itself. Row 1 has its 9 in box 1,
 * which leaves one place for the 9 of row 2. */
TEST(direct_claiming_places_the_single_that_it_exposes)
{
    nonet_grid grid = grid_from("...123456 ...45678. ........."
                                "......... ......... ........."
                                "......... ......... .........");
    position p;
    assert_true(nonet_position_init(&p, &grid));
    char found[TEXT_SIZE];
    search s = {.visit = stop_at_direct_claiming, .context = found};
    assert_false(nonet_find_direct_locked_candidates(&p, 1, &s));
    assert_string_equal(found, "1.9 r2c9=9");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_technique_takes_the_expected_step),
        cmocka_unit_test(direct_claiming_places_the_single_that_it_exposes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
