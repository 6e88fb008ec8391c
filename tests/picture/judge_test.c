/* The solver's check mends a close call, says that it did, and invents nothing. */
#include "picture/judge.h"

#include "support/unit.h"

static const char puzzle[] =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/* Judges the puzzle with its first 5 read as a clashing 6, and the 5 this far behind. */
static nonet_sighting judge_misreading(float lead)
{
    static glyph glyphs[NONET_CELLS];
    costs readings[NONET_CELLS];
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        int digit = cell == 0 ? 6 : puzzle[cell] == '.' ? 0 : puzzle[cell] - '0';
        glyphs[cell] = digit ? (glyph){{1}, 1, 1} : (glyph){0};
        for (int i = 0; i < CLASSES; i++)
            readings[cell].of[i] = i == digit ? 0 : 99;
    }
    readings[0].of[5] = lead;
    nonet_sighting sighting;
    nonet_sighting_judge(glyphs, readings, &sighting);
    return sighting;
}

static void a_close_call_is_changed_and_named(void **state)
{
    (void)state;
    nonet_sighting s = judge_misreading(4);
    assert_int_equal(s.verdict, NONET_UNIQUE);
    assert_int_equal(s.grid.cells[0], 5);
    for (int cell = 0; cell < NONET_CELLS; cell++)
        assert_int_equal(s.certainty[cell], cell == 0 ? NONET_CELL_CHANGED : NONET_CELL_CLEAR);
}

static void a_plain_misprint_is_left_alone(void **state)
{
    (void)state;
    nonet_sighting s = judge_misreading(20);
    assert_int_equal(s.verdict, NONET_NONE);
    assert_int_equal(s.grid.cells[0], 6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_close_call_is_changed_and_named),
        cmocka_unit_test(a_plain_misprint_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
