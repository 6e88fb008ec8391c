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

/* The line so many further on in the same band or stack, cyclically. */
static int line_after(int line, int distance)
{
    return line - line % 3 + (line + distance) % 3;
}

/* A cycle has at most nine positions, so three steps and then three leaps of three cover it with no
 * branch. */
static void trace_cycles(uint16_t through[9], const uint8_t line[9], const uint8_t other[9])
{
    uint8_t position_of[10], step[9], leap[9];
    uint16_t three[9];
    for (uint8_t i = 0; i < 9; i++)
        position_of[line[i]] = i;
    for (int i = 0; i < 9; i++)
        step[i] = position_of[other[i]];
    for (int i = 0; i < 9; i++) {
        three[i] = (uint16_t)(1U << i | 1U << step[i] | 1U << step[step[i]]);
        leap[i] = step[step[step[i]]];
    }
    for (int i = 0; i < 9; i++)
        through[i] = three[i] | three[leap[i]] | three[leap[leap[i]]];
}

void nonet_cycles_find(digit_cycles *cycles, const nonet_grid *solution)
{
    uint8_t lines[FIRST_BOX_HOUSE][9];
    for (int row = 0; row < 9; row++)
        for (int column = 0; column < 9; column++)
            lines[FIRST_ROW_HOUSE + row][column] = lines[FIRST_COLUMN_HOUSE + column][row] =
                solution->cells[9 * row + column];
    for (int line = 0; line < FIRST_BOX_HOUSE; line++)
        trace_cycles(cycles->through[line], lines[line], lines[line_after(line, 1)]);
}

bool nonet_lines_can_trade(const census *givens, const digit_cycles *cycles, int cell)
{
    const cell_address at = nonet_addresses[cell];
    const uint16_t *empty = givens->empty;
    bool can_trade = false;
    for (house_kind kind = ROW; kind <= COLUMN; kind++) {
        const int line = at.house[kind], next = line_after(line, 1), last = line_after(line, 2);
        can_trade |= !(cycles->through[line][at.spot[kind]] & ~(empty[line] & empty[next]));
        can_trade |= !(cycles->through[last][at.spot[kind]] & ~(empty[line] & empty[last]));
    }
    return can_trade;
}
