/* The tables are constant expressions, so that the library needs no start-up work. */
#include "logic/sets.h"

#define NINE(f, n)                                                                            \
    f(n), f((n) + 1), f((n) + 2), f((n) + 3), f((n) + 4), f((n) + 5), f((n) + 6), f((n) + 7), \
        f((n) + 8)
#define TWENTY_SEVEN(f, n) NINE(f, n), NINE(f, (n) + 9), NINE(f, (n) + 18)
#define EVERY_CELL(f) TWENTY_SEVEN(f, 0), TWENTY_SEVEN(f, 27), TWENTY_SEVEN(f, 54)

#define BOX_OF(cell) ((cell) / 27 * 3 + (cell) % 9 / 3)
#define BOX_CORNER(box) ((box) / 3 * 27 + (box) % 3 * 3)

/* clang-format off */
#define ADDRESS(cell)                                                              \
    {{(cell) / 9, FIRST_COLUMN_HOUSE + (cell) % 9, FIRST_BOX_HOUSE + BOX_OF(cell)}, \
     {(cell) % 9, (cell) / 9, (cell) / 9 % 3 * 3 + (cell) % 3}}

/* Three runs of three cells. */
#define CELLS(first, next, run)                                             \
    {(first),             (first) + (next),             (first) + 2 * (next),         \
     (first) + (run),     (first) + (run) + (next),     (first) + (run) + 2 * (next), \
     (first) + 2 * (run), (first) + 2 * (run) + (next), (first) + 2 * (run) + 2 * (next)}
/* clang-format on */
#define ROW_CELLS(row) CELLS(9 * (row), 1, 3)
#define COLUMN_CELLS(column) CELLS(column, 9, 27)
#define BOX_CELLS(box) CELLS(BOX_CORNER(box), 1, 9)

/* In octal, three figures are one row. */
#define ROW_SET(row) ((cell_set)0777 << 9 * (row))
#define COLUMN_SET(column) ((cell_set)01001001 * 01000000001000000001 << (column))
#define BOX_SET(box) ((cell_set)07007007 << BOX_CORNER(box))
#define PEER_SET(cell) \
    ((ROW_SET((cell) / 9) | COLUMN_SET((cell) % 9) | BOX_SET(BOX_OF(cell))) ^ (cell_set)1 << (cell))

#define COUNTS_3(n) (n), (n) + 1, (n) + 1, (n) + 2, (n) + 1, (n) + 2, (n) + 2, (n) + 3
#define COUNTS_5(n) COUNTS_3(n), COUNTS_3((n) + 1), COUNTS_3((n) + 1), COUNTS_3((n) + 2)
#define COUNTS_7(n) COUNTS_5(n), COUNTS_5((n) + 1), COUNTS_5((n) + 1), COUNTS_5((n) + 2)

const cell_address nonet_addresses[NONET_CELLS] = {EVERY_CELL(ADDRESS)};
const uint8_t nonet_house_cells[HOUSE_COUNT][9] = {NINE(ROW_CELLS, 0), NINE(COLUMN_CELLS, 0),
                                                   NINE(BOX_CELLS, 0)};
const cell_set nonet_house_sets[HOUSE_COUNT] = {NINE(ROW_SET, 0), NINE(COLUMN_SET, 0),
                                                NINE(BOX_SET, 0)};
const cell_set nonet_peer_sets[NONET_CELLS] = {EVERY_CELL(PEER_SET)};
const uint8_t nonet_nine_bit_counts[512] = {COUNTS_7(0), COUNTS_7(1), COUNTS_7(1), COUNTS_7(2)};
