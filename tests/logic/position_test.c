#include "logic/position.h"
#include "logic/techniques/triads.h"
#include "support/grids.h"
#include "support/unit.h"

TEST(tables_match_the_geometry)
{
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        const cell_address *at = &nonet_addresses[cell];
        for (int kind = 0; kind < HOUSE_KINDS; kind++) {
            assert_int_equal(at->house[kind] / 9, kind);
            assert_int_equal(house_cell(at->house[kind], at->spot[kind]), cell);
            assert_int_equal(nonet_house_cells[at->house[kind]][at->spot[kind]], cell);
        }
        for (int other = 0; other < NONET_CELLS; other++)
            assert_int_equal(has_cell(peers_of(cell), other), are_peers(cell, other));
    }
    for (int house = 0; house < HOUSE_COUNT; house++)
        assert_true(cells_of(house) == cells_at(house, ALL_DIGITS));
    for (unsigned bits = 0; bits <= ALL_DIGITS; bits++)
        assert_int_equal(count_of(bits), count_cells(bits));
}

TEST(lone_cells_are_found_in_every_house)
{
    random_stream random = random_start(1, 0);
    for (int round = 0; round < 2000; round++) {
        cell_set cells = 0;
        for (int i = 0; i < round % 30; i++)
            cells |= cell_bit((int)random_below(&random, NONET_CELLS));
        cell_set alone[HOUSE_KINDS] = {0};
        for (int house = 0; house < HOUSE_COUNT; house++)
            if (count_cells(cells & cells_of(house)) == 1)
                alone[house / 9] |= cells & cells_of(house);
        assert_true(alone_in_row(cells) == alone[ROW]);
        assert_true(alone_in_column(cells) == alone[COLUMN]);
        assert_true(alone_in_box(cells) == alone[BOX]);
    }
}

/* `struck` holds what was eliminated by hand. */
static void assert_views_agree(const position *p, const nonet_digits struck[NONET_CELLS])
{
    for (int house = 0; house < HOUSE_COUNT; house++) {
        unsigned missing = ALL_DIGITS;
        for (int spot = 0; spot < 9; spot++) {
            int cell = house_cell(house, spot);
            int placed = p->grid.cells[cell];
            unsigned expected =
                placed ? 0 : nonet_grid_legal_digits(&p->grid, cell) & ~struck[cell];
            missing &= ~digit_bit(placed);
            assert_int_equal(p->candidates[cell], expected);
            assert_int_equal(has_cell(p->empty, cell), !placed);
            for (int digit = 1; digit <= 9; digit++) {
                bool present = expected & digit_bit(digit);
                assert_int_equal(has_cell(places_of(p, digit), cell), present);
                assert_int_equal(spots_of(p, digit, house) >> spot & 1, present);
            }
            for (int count = 1; count <= 3; count++)
                assert_int_equal(has_cell(nonet_position_cells_with(p, count), cell),
                                 count_of(expected) == count);
        }
        assert_int_equal(p->missing[house], missing);
    }
}

TEST(views_agree_through_any_changes)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        random_stream random = random_start(2, seed);
        nonet_grid grid = random_sparse_grid(&random, (int)seed);
        nonet_digits struck[NONET_CELLS] = {0};
        position p;
        assert_true(nonet_position_init(&p, &grid));
        for (int move = 0; move < 60; move++) {
            assert_views_agree(&p, struck);
            int cell = (int)random_below(&random, NONET_CELLS);
            if (move % 3 == 0 || !p.candidates[cell]) {
                struck[cell] |= (nonet_digits)random_below(&random, ALL_DIGITS);
                nonet_position_eliminate(&p, cell, struck[cell]);
            } else if (move % 3 == 1) {
                nonet_position_place(&p, cell, first_digit(p.candidates[cell]));
            } else {
                place_in_bulk(&p, cell, first_digit(p.candidates[cell]));
                nonet_position_end_bulk(&p);
            }
        }
    }
}

TEST(clashing_givens_are_refused)
{
    for (int other = 1; other < NONET_CELLS; other++) {
        nonet_grid grid = {{5}};
        grid.cells[other] = 5;
        position p;
        assert_int_equal(nonet_position_init(&p, &grid), !are_peers(0, other));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tables_match_the_geometry),
        cmocka_unit_test(lone_cells_are_found_in_every_house),
        cmocka_unit_test(views_agree_through_any_changes),
        cmocka_unit_test(clashing_givens_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
