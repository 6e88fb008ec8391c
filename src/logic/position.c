#include "logic/position.h"

#include <string.h>

/* Adds a candidate that is absent, or removes one that is present. */
static inline void toggle(position *p, int cell, int digit)
{
    const cell_address *at = &nonet_addresses[cell];
    uint16_t *spots = p->spots[digit - 1];
    spots[at->house[ROW]] ^= 1U << at->spot[ROW];
    spots[at->house[COLUMN]] ^= 1U << at->spot[COLUMN];
    spots[at->house[BOX]] ^= 1U << at->spot[BOX];
    p->places[digit - 1] ^= cell_bit(cell);
    p->candidates[cell] ^= digit_bit(digit);
}

static nonet_digits missing_around(const position *p, int cell)
{
    const uint8_t *house = nonet_addresses[cell].house;
    return p->missing[house[ROW]] & p->missing[house[COLUMN]] & p->missing[house[BOX]];
}

static void fill(position *p, int cell, int digit)
{
    for (int kind = 0; kind < HOUSE_KINDS; kind++)
        p->missing[nonet_addresses[cell].house[kind]] &= ~digit_bit(digit);
    p->empty &= ~cell_bit(cell);
    p->grid.cells[cell] = (uint8_t)digit;
}

bool nonet_position_init(position *p, const nonet_grid *grid)
{
    memset(p, 0, sizeof *p);
    p->empty = cell_bit(NONET_CELLS) - 1;
    for (int house = 0; house < HOUSE_COUNT; house++)
        p->missing[house] = ALL_DIGITS;

    nonet_digits clashing = 0;
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        int digit = grid->cells[cell];
        if (digit) {
            clashing |= digit_bit(digit) & ~missing_around(p, cell);
            fill(p, cell, digit);
        }
    }
    FOR_EACH_CELL(cell, p->empty)
    FOR_EACH_DIGIT(digit, missing_around(p, cell))
    toggle(p, cell, digit);
    return !clashing;
}

void nonet_position_place(position *p, int cell, int digit)
{
    nonet_position_eliminate(p, cell, ALL_DIGITS);
    FOR_EACH_CELL(peer, places_of(p, digit) & peers_of(cell))
    toggle(p, peer, digit);
    fill(p, cell, digit);
}

void nonet_position_eliminate(position *p, int cell, nonet_digits digits)
{
    FOR_EACH_DIGIT(digit, p->candidates[cell] & digits)
    toggle(p, cell, digit);
}

cell_set nonet_position_cells_with(const position *p, int count)
{
    cell_set more_than[4] = {0};
    for (int digit = 1; digit <= 9; digit++) {
        for (int n = 3; n > 0; n--)
            more_than[n] |= more_than[n - 1] & places_of(p, digit);
        more_than[0] |= places_of(p, digit);
    }
    return more_than[count - 1] & ~more_than[count];
}
