#include "generate/shortcuts.h"

/* A cell's houses, and its position in the box. Looking them up is quicker than dividing. */
typedef struct address {
    uint8_t row, column, box, in_box;
} address;

/* clang-format off */
#define ADDRESS(r, c) \
    {(r), FIRST_COLUMN_HOUSE + (c), FIRST_BOX_HOUSE + (r) / 3 * 3 + (c) / 3, (r) % 3 * 3 + (c) % 3}
#define THREE(r, c) ADDRESS(r, c), ADDRESS(r, (c) + 1), ADDRESS(r, (c) + 2)
#define ROW(r) THREE(r, 0), THREE(r, 3), THREE(r, 6)
static const address addresses[NONET_CELLS] = {
    ROW(0), ROW(1), ROW(2), ROW(3), ROW(4), ROW(5), ROW(6), ROW(7), ROW(8),
};
/* clang-format on */

void nonet_census_toggle(census *givens, int cell, int digit)
{
    const address at = addresses[cell];
    givens->digits[at.row] ^= digit_bit(digit);
    givens->digits[at.column] ^= digit_bit(digit);
    givens->digits[at.box] ^= digit_bit(digit);
    givens->empty[at.row] ^= 1U << (at.column - FIRST_COLUMN_HOUSE);
    givens->empty[at.column] ^= 1U << at.row;
    givens->empty[at.box] ^= 1U << at.in_box;
    givens->houses[digit] ^= 1U << at.row | 1U << at.column | 1U << at.box;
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

static int is_single_bit(unsigned bits)
{
    return (bits & (bits - 1)) == 0;
}

static nonet_digits candidates_of(const census *givens, address at)
{
    return ALL_DIGITS &
           ~(givens->digits[at.row] | givens->digits[at.column] | givens->digits[at.box]);
}

/* No branches: which of the four tests succeeds is anyone's guess. */
bool nonet_census_forces(const census *givens, int cell, int digit)
{
    const address at = addresses[cell];
    const unsigned rows = givens->houses[digit];
    const unsigned columns = rows >> FIRST_COLUMN_HOUSE;
    const unsigned boxes = rows >> FIRST_BOX_HOUSE;
    const int top = at.row - at.in_box / 3;
    const int stack = at.box - FIRST_BOX_HOUSE - top;

    const unsigned barred_in_row = columns | tripled(boxes >> top);
    const unsigned barred_in_column = rows | (boxes >> stack & 0111) * 7;
    const unsigned barred_in_box = tripled(rows >> top) | (columns >> 3 * stack & 7) * 0111;
    return is_single_bit(candidates_of(givens, at)) |
           is_single_bit(givens->empty[at.row] & ~barred_in_row) |
           is_single_bit(givens->empty[at.column] & ~barred_in_column) |
           is_single_bit(givens->empty[at.box] & ~barred_in_box);
}

void nonet_places_find(digit_places *places, const nonet_grid *solution)
{
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        const address at = addresses[cell];
        const int digit = solution->cells[cell];
        places->cell[at.row][digit] = (uint8_t)cell;
        places->cell[at.column][digit] = (uint8_t)cell;
        places->cell[at.box][digit] = (uint8_t)cell;
    }
}

static uint32_t houses_of(int cell)
{
    const address at = addresses[cell];
    return 1U << at.row | 1U << at.column | 1U << at.box;
}

/* Two digits can trade places throughout any set of houses that holds all the houses of those
 * cells. Grows the least such set from `cell`, and fails if either digit is given in it. */
static bool digits_can_trade(const census *givens, const digit_places *places, int cell, int a,
                             int b)
{
    const uint32_t pinned = givens->houses[a] | givens->houses[b];
    uint32_t reached = houses_of(cell);
    for (uint32_t done = 0; done != reached;) {
        const int house = __builtin_ctz(reached & ~done);
        done |= 1U << house;
        reached |= houses_of(places->cell[house][a]) | houses_of(places->cell[house][b]);
        if (reached & pinned)
            return false;
    }
    return true;
}

/* Two parallel lines of a band or stack can trade the cells along a cycle of their digits. `offset`
 * leads from a cell of `line` to its neighbour in the other line. */
static bool lines_can_trade(const nonet_grid *puzzle, const nonet_grid *solution,
                            const digit_places *places, int cell, int line, int offset)
{
    int at = cell;
    do {
        if (puzzle->cells[at] | puzzle->cells[at + offset])
            return false;
        at = places->cell[line][solution->cells[at + offset]];
    } while (at != cell);
    return true;
}

bool nonet_has_exchange(const nonet_grid *puzzle, const census *givens, const nonet_grid *solution,
                        const digit_places *places, int cell)
{
    static const int to_others[3][2] = {{1, 2}, {-1, 1}, {-2, -1}};
    const address at = addresses[cell];
    const int digit = solution->cells[cell];
    for (unsigned others = candidates_of(givens, at) & ~digit_bit(digit); others;
         others &= others - 1)
        if (digits_can_trade(givens, places, cell, digit, __builtin_ctz(others) + 1))
            return true;
    for (int i = 0; i < 2; i++)
        if (lines_can_trade(puzzle, solution, places, cell, at.row,
                            9 * to_others[at.in_box / 3][i]) ||
            lines_can_trade(puzzle, solution, places, cell, at.column, to_others[at.in_box % 3][i]))
            return true;
    return false;
}
