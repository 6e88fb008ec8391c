/* A puzzle part of the way to its solution: the digits placed, and the candidates left. */
#ifndef NONET_LOGIC_POSITION_H
#define NONET_LOGIC_POSITION_H

#include "logic/sets.h"

/* A plain value, which may be copied. The candidates are held in three views, so that each
 * technique can read the one it thinks in; change them only through the functions below. */
typedef struct position {
    cell_set places[9];                   /* by digit - 1 */
    uint16_t spots[9][HOUSE_COUNT];       /* by digit - 1 and house */
    nonet_digits candidates[NONET_CELLS]; /* none in a filled cell */
    nonet_digits missing[HOUSE_COUNT];    /* the digits that a house has yet to receive */
    cell_set empty;
    nonet_grid grid;
} position;

/* Starts with every candidate that the grid allows. Returns false if digits of the grid clash. */
bool nonet_position_init(position *p, const nonet_grid *grid);

/* Fills an empty cell, and removes the digit from its peers. */
void nonet_position_place(position *p, int cell, int digit);

/* Removes those of `digits` that the cell has. */
void nonet_position_eliminate(position *p, int cell, nonet_digits digits);

/* A faster way to fill many cells. Until the end of the bulk only `grid`, `empty`, `missing`, and
 * `places` within `empty`, are up to date. */
static inline void place_in_bulk(position *p, int cell, int digit)
{
    for (int kind = 0; kind < HOUSE_KINDS; kind++)
        p->missing[nonet_addresses[cell].house[kind]] &= ~digit_bit(digit);
    p->places[digit - 1] &= ~(peers_of(cell) | cell_bit(cell));
    p->empty &= ~cell_bit(cell);
    p->grid.cells[cell] = (uint8_t)digit;
}

void nonet_position_end_bulk(position *p);

/* The cells that have exactly `count` candidates, from 1 to 3. */
cell_set nonet_position_cells_with(const position *p, int count);

/* The cells that have `digit` as a candidate. */
static inline cell_set places_of(const position *p, int digit)
{
    return p->places[digit - 1];
}

/* The same within one house. */
static inline unsigned spots_of(const position *p, int digit, int house)
{
    return p->spots[digit - 1][house];
}

static inline int empty_count(const position *p, int house)
{
    return count_of(p->missing[house]);
}

#endif
