#include "generate/shortcuts.h"

#include "logic/sets.h"

void nonet_census_toggle(census *givens, int cell, int digit)
{
    const cell_address at = nonet_addresses[cell];
    for (house_kind kind = ROW; kind < HOUSE_KINDS; kind++) {
        givens->digits[at.house[kind]] ^= digit_bit(digit);
        givens->empty[at.house[kind]] ^= 1U << at.spot[kind];
        givens->houses[digit] ^= house_bit(at.house[kind]);
    }
}

void nonet_census_take(census *givens, const nonet_grid *puzzle, const nonet_grid *solution)
{
    for (int house = 0; house < HOUSE_COUNT; house++) {
        givens->digits[house] = ALL_DIGITS;
        givens->empty[house] = 0;
    }
    for (int digit = 0; digit <= 9; digit++)
        givens->houses[digit] = (1U << HOUSE_COUNT) - 1;
    for (int cell = 0; cell < NONET_CELLS; cell++)
        if (!puzzle->cells[cell])
            nonet_census_toggle(givens, cell, solution->cells[cell]);
}

/* Repeats each of three bits three times. */
static unsigned tripled(unsigned bits)
{
    static const uint16_t table[8] = {0000, 0007, 0070, 0077, 0700, 0707, 0770, 0777};
    return table[bits & 7];
}

static int is_single(unsigned bits)
{
    return !has_several(bits);
}

nonet_digits nonet_census_candidates(const census *givens, int cell)
{
    const cell_address at = nonet_addresses[cell];
    return ALL_DIGITS & ~(givens->digits[at.house[ROW]] | givens->digits[at.house[COLUMN]] |
                          givens->digits[at.house[BOX]]);
}

/* No branches: which of the four tests succeeds is anyone's guess. */
bool nonet_census_forces(const census *givens, int cell, int digit)
{
    const cell_address at = nonet_addresses[cell];
    const unsigned rows = givens->houses[digit];
    const unsigned columns = rows >> FIRST_COLUMN_HOUSE;
    const unsigned boxes = rows >> FIRST_BOX_HOUSE;
    const int top = at.house[ROW] - at.spot[BOX] / 3;
    const int stack = at.house[BOX] - FIRST_BOX_HOUSE - top;

    const unsigned barred_in_row = columns | tripled(boxes >> top);
    const unsigned barred_in_column = rows | (boxes >> stack & 0111) * 7;
    const unsigned barred_in_box = tripled(rows >> top) | (columns >> 3 * stack & 7) * 0111;
    return is_single(nonet_census_candidates(givens, cell)) |
           is_single(givens->empty[at.house[ROW]] & ~barred_in_row) |
           is_single(givens->empty[at.house[COLUMN]] & ~barred_in_column) |
           is_single(givens->empty[at.house[BOX]] & ~barred_in_box);
}

void nonet_places_find(digit_places *places, const nonet_grid *solution)
{
    for (int cell = 0; cell < NONET_CELLS; cell++)
        for (house_kind kind = ROW; kind <= COLUMN; kind++)
            places->cell[nonet_addresses[cell].house[kind]][solution->cells[cell]] = (uint8_t)cell;
}

/* Follows the digits round from `cell`. `offset` leads from a cell of `line` to its neighbour in
 * the other line. */
static bool cycle_is_empty(const nonet_grid *puzzle, const nonet_grid *solution,
                           const uint8_t line[10], int cell, int offset)
{
    int at = cell;
    do {
        if (puzzle->cells[at] | puzzle->cells[at + offset])
            return false;
        at = line[solution->cells[at + offset]];
    } while (at != cell);
    return true;
}

bool nonet_lines_can_trade(const nonet_grid *puzzle, const nonet_grid *solution,
                           const digit_places *places, int cell)
{
    static const int to_others[3][2] = {{1, 2}, {-1, 1}, {-2, -1}};
    const cell_address at = nonet_addresses[cell];
    const uint8_t *row = places->cell[at.house[ROW]];
    const uint8_t *column = places->cell[at.house[COLUMN]];
    for (int i = 0; i < 2; i++)
        if (cycle_is_empty(puzzle, solution, row, cell, 9 * to_others[at.spot[BOX] / 3][i]) ||
            cycle_is_empty(puzzle, solution, column, cell, to_others[at.spot[BOX] % 3][i]))
            return true;
    return false;
}
