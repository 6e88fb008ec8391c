/* Sets of cells, digits, houses and spots, as bits. A spot is a cell's position in a house. */
#ifndef NONET_LOGIC_SETS_H
#define NONET_LOGIC_SETS_H

#include "core/houses.h"

/* Bit n stands for cell n, or for house n. */
__extension__ typedef unsigned __int128 cell_set;
typedef uint32_t house_set;

enum {
    ALL_ROWS = 0x1ff << FIRST_ROW_HOUSE,
    ALL_COLUMNS = 0x1ff << FIRST_COLUMN_HOUSE,
    ALL_BOXES = 0x1ff << FIRST_BOX_HOUSE,
    ALL_LINES = ALL_ROWS | ALL_COLUMNS,
};

/* The geometry of core/houses.h, as tables for inner loops. */
typedef enum house_kind { ROW, COLUMN, BOX, HOUSE_KINDS } house_kind;

typedef struct cell_address {
    uint8_t house[HOUSE_KINDS];
    uint8_t spot[HOUSE_KINDS];
} cell_address;

extern const cell_address nonet_addresses[NONET_CELLS];
extern const uint8_t nonet_house_cells[HOUSE_COUNT][9];
extern const cell_set nonet_house_sets[HOUSE_COUNT];
extern const cell_set nonet_peer_sets[NONET_CELLS];
extern const uint8_t nonet_nine_bit_counts[512];

/* Sets of digits, spots or houses. */

static inline int first_bit(unsigned bits)
{
    return __builtin_ctz(bits);
}

static inline int second_bit(unsigned bits)
{
    return first_bit(bits & (bits - 1));
}

static inline int first_digit(unsigned digits)
{
    return first_bit(digits) + 1;
}

/* The size of a set of digits or spots. */
static inline int count_of(unsigned nine_bits)
{
    return nonet_nine_bit_counts[nine_bits];
}

static inline bool has_several(unsigned bits)
{
    return (bits & (bits - 1)) != 0;
}

static inline house_set house_bit(int house)
{
    return (house_set)1 << house;
}

/* Sets of cells. */

static inline cell_set cell_bit(int cell)
{
    return (cell_set)1 << cell;
}

static inline bool has_cell(cell_set cells, int cell)
{
    return (uint64_t)(cell < 64 ? cells : cells >> 64) >> (cell & 63) & 1;
}

static inline int first_cell(cell_set cells)
{
    return (uint64_t)cells ? __builtin_ctzll((uint64_t)cells)
                           : 64 + __builtin_ctzll((uint64_t)(cells >> 64));
}

static inline bool has_several_cells(cell_set cells)
{
    return (cells & (cells - 1)) != 0;
}

static inline int count_cells(cell_set cells)
{
    return __builtin_popcountll((uint64_t)cells) + __builtin_popcountll((uint64_t)(cells >> 64));
}

static inline cell_set cells_of(int house)
{
    return nonet_house_sets[house];
}

static inline cell_set peers_of(int cell)
{
    return nonet_peer_sets[cell];
}

/* Loops that declare `name` and visit a set in rising order. The set is read once. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `name` is a declarator */
#define FOR_EACH_BIT(name, set)                                                                    \
    for (int name, name##_rest = (int)(set); name##_rest && (name = first_bit(name##_rest), true); \
         name##_rest &= name##_rest - 1)

#define FOR_EACH_DIGIT(name, set) FOR_EACH_BIT (name, (set) << 1)

#define FOR_EACH_CELL(name, set)                                              \
    for (cell_set name##_rest = (set); name##_rest; name##_rest = 0)          \
        for (int name; name##_rest && (name = first_cell(name##_rest), true); \
             name##_rest &= name##_rest - 1)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline cell_set cells_at(int house, unsigned spots)
{
    cell_set cells = 0;
    FOR_EACH_BIT (spot, spots)
        cells |= cell_bit(nonet_house_cells[house][spot]);
    return cells;
}

static inline uint16_t spots_in(int house, cell_set cells)
{
    unsigned spots = 0;
    FOR_EACH_CELL (cell, cells & cells_of(house))
        spots |= 1U << nonet_addresses[cell].spot[house / 9];
    return (uint16_t)spots;
}

static inline cell_set cells_of_all(house_set houses)
{
    cell_set cells = 0;
    FOR_EACH_BIT (house, houses)
        cells |= cells_of(house);
    return cells;
}

/* Those of the houses that hold any of the cells. */
static inline house_set houses_meeting(house_set houses, cell_set cells)
{
    house_set meeting = 0;
    FOR_EACH_BIT (house, houses)
        if (cells & cells_of(house))
            meeting |= house_bit(house);
    return meeting;
}

/* The cells that see every one of `cells`, which must not be empty. */
static inline cell_set common_peers(cell_set cells)
{
    cell_set common = ~(cell_set)0;
    FOR_EACH_CELL (cell, cells)
        common &= peers_of(cell);
    return common;
}

#endif
