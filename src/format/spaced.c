/* Grids with spaces for empty cells, whose rows may have lost their trailing spaces. */
#include "format/block.h"

enum { WIDEST_PITCH = 4, WIDEST_BOX_GAP = 4, FEWEST_COLUMNS_USED = 6 };

/* Sets of positions in a line. */
typedef uint64_t positions;
_Static_assert(ROW_PICTURE_SIZE <= 64, "a position is a bit");

typedef struct layout {
    int margin, pitch, box_gap;
} layout;

static int position_of(layout l, int column)
{
    return l.margin + l.pitch * column + l.box_gap * (column / 3);
}

static positions positions_of(const row *const rows[9], const char *characters)
{
    positions found = 0;
    for (int r = 0; r < 9; r++)
        for (int x = 0; rows[r]->picture[x]; x++)
            found |= (positions)is_one_of(rows[r]->picture[x], characters) << x;
    return found;
}

/* Every digit is in a cell, and every bar is outside the boxes. */
static bool fits(layout l, positions digits, positions bars)
{
    positions cells = 0, boxes = 0;
    if (position_of(l, 8) >= ROW_PICTURE_SIZE - 1)
        return false;
    for (int column = 0; column < 9; column++)
        cells |= (positions)1 << position_of(l, column);
    for (int column = 0; column < 9; column += 3)
        boxes |=
            ((positions)2 << position_of(l, column + 2)) - ((positions)1 << position_of(l, column));
    return !(digits & ~cells) && !(bars & boxes);
}

static nonet_grid read_by_layout(const row *const rows[9], layout l)
{
    nonet_grid grid;
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        char c = rows[cell / 9]->picture[position_of(l, cell % 9)];
        grid.cells[cell] = is_given(c) ? (uint8_t)(c - '0') : 0;
    }
    return grid;
}

/* Of readings with the fewest clashes, keeps the first. Returns how many there are, up to 2. */
static int keep_better(nonet_grid found, nonet_grid *best, int count)
{
    int excess = count ? nonet_grid_count_repeats(&found) - nonet_grid_count_repeats(best) : -1;
    if (excess < 0) {
        *best = found;
        return 1;
    }
    return excess == 0 && memcmp(&found, best, sizeof found) != 0 ? 2 : count;
}

/* The position of the rows' numbers, if they stand to the left of a bar. */
static positions row_labels(const row *const rows[9], positions digits, positions bars)
{
    if (!digits || !bars || __builtin_ctzll(bars) < __builtin_ctzll(digits))
        return 0;
    int x = __builtin_ctzll(digits);
    for (int r = 0; r < 9; r++)
        if (rows[r]->picture[x] != '1' + r)
            return 0;
    return (positions)1 << x;
}

int nonet_spaced_read(const row *const rows[9], nonet_grid *grid)
{
    positions digits = positions_of(rows, DIGITS), bars = positions_of(rows, BARS);
    positions labels = row_labels(rows, digits, bars);
    digits &= ~labels;
    if (__builtin_popcountll(digits) < FEWEST_COLUMNS_USED)
        return 0;
    int count = 0;
    for (layout l = {.pitch = 1}; l.pitch <= WIDEST_PITCH; l.pitch++) {
        for (l.box_gap = 0; l.box_gap <= WIDEST_BOX_GAP; l.box_gap++) {
            for (l.margin = 0; l.margin <= __builtin_ctzll(digits); l.margin++) {
                if ((labels >> l.margin) || !fits(l, digits, bars))
                    continue;
                count = keep_better(read_by_layout(rows, l), grid, count);
            }
        }
    }
    /* A full grid that has lost a few digits is not a puzzle. */
    return count && nonet_grid_count_givens(grid) <= NONET_CELLS - FEWEST_GIVENS ? count : 0;
}
