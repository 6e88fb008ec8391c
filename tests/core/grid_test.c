#include <string.h>

#include <nonet/nonet.h>

#include "core/houses.h"
#include "core/sized.h"
#include "support/grids.h"
#include "support/unit.h"

static const char classic[] =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

TEST(rows_with_zeros_read_back_as_a_line)
{
    nonet_grid grid = grid_from("530070000\r\n600195000\n098000060\n800060003\n400803001\n"
                                "700020006\n060000280\n000 419 005\n000080079\n");
    char line[NONET_LINE_SIZE];
    nonet_grid_format(&grid, line);
    assert_string_equal(line, classic);
    assert_int_equal(nonet_grid_count_givens(&grid), 30);
}

TEST(bad_text_names_its_offset_and_keeps_the_grid)
{
    nonet_grid grid = {{7}};
    size_t offset = 0;
    char text[100];
    assert_int_equal(nonet_grid_parse(classic, 80, &grid, &offset), NONET_BAD_TEXT);
    assert_int_equal(offset, 80);
    snprintf(text, sizeof text, "%s 1", classic);
    assert_int_equal(nonet_grid_parse(text, 83, &grid, &offset), NONET_BAD_TEXT);
    assert_int_equal(offset, 82);
    text[5] = 'q';
    assert_int_equal(nonet_grid_parse(text, 81, &grid, &offset), NONET_BAD_TEXT);
    assert_int_equal(offset, 5);
    assert_int_equal(grid.cells[0], 7);
}

TEST(clashes_are_found_in_rows_columns_and_boxes)
{
    nonet_grid grid = {{[0] = 5, [8] = 5, [10] = 5, [72] = 5, [40] = 5}};
    nonet_clash found[4];
    const nonet_clash expected[] = {{0, 8}, {0, 10}, {0, 72}};
    assert_int_equal(nonet_grid_find_clashes(&grid, found, 4), 3);
    assert_memory_equal(found, expected, sizeof expected);
    memset(&grid, 1, sizeof grid);
    assert_int_equal(nonet_grid_find_clashes(&grid, NULL, 0), NONET_MAX_CLASHES);
}

TEST(legal_digits_ignore_the_cell_itself)
{
    nonet_grid grid = grid_from(classic);
    assert_int_equal(nonet_grid_legal_digits(&grid, 2), digit_bit(1) | digit_bit(2) | digit_bit(4));
    assert_int_equal(nonet_grid_legal_digits(&grid, 0), digit_bit(1) | digit_bit(2) | digit_bit(5));
    assert_int_equal(nonet_grid_legal_digits(&grid, 81), 0);
}

TEST(sized_structs_cross_versions)
{
    struct {
        size_t size, first;
    } older = {sizeof older, 7};
    struct {
        size_t size, first, second;
    } newer = {0, 1, 1};
    assert_int_equal(nonet_sized_import(&older, sizeof older, &newer), NONET_BAD_ARGUMENT);

    older.size = sizeof older;
    older.first = 7;
    assert_int_equal(nonet_sized_import(&newer, sizeof newer, &older), NONET_OK);
    assert_true(newer.first == 7 && newer.second == 0);
    assert_int_equal(nonet_sized_import(&older, sizeof older, &newer), NONET_OK);

    newer.first = 8;
    newer.second = 9;
    assert_int_equal(nonet_sized_export(&older, &newer, sizeof newer), NONET_OK);
    assert_true(older.size == sizeof older && older.first == 8);
    assert_int_equal(nonet_sized_import(&older, sizeof older, &newer), NONET_UNSUPPORTED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rows_with_zeros_read_back_as_a_line),
        cmocka_unit_test(bad_text_names_its_offset_and_keeps_the_grid),
        cmocka_unit_test(clashes_are_found_in_rows_columns_and_boxes),
        cmocka_unit_test(legal_digits_ignore_the_cell_itself),
        cmocka_unit_test(sized_structs_cross_versions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
