/* The grid: reading and writing it, and what the rules say about it without any search. */
#ifndef NONET_GRID_H
#define NONET_GRID_H

#include <nonet/base.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    NONET_CELLS = 81,
    NONET_LINE_SIZE = 82, /* a grid as a line of text, with its terminating NUL */
};

/* Cells run row by row from the top left, so cell = 9 * row + column, all counted from 0. A cell
 * holds a digit from 1 to 9, or 0 if it is empty. A grid is a plain value of exactly 81 bytes. */
typedef struct nonet_grid {
    uint8_t cells[NONET_CELLS];
} nonet_grid;

/* A set of digits: bit d - 1 stands for digit d. */
typedef uint16_t nonet_digits;

/* Reads exactly 81 cells from `length` bytes of text: 1 to 9, and '.' or '0' for an empty cell.
 * White space is skipped, so nine rows do as well as one line.
 *
 * Anything else gives NONET_BAD_TEXT and leaves `grid` alone. `error_offset`, which may be NULL,
 * then receives the offset of the first byte that does not belong, or `length` if cells are
 * missing. */
NONET_API nonet_status nonet_grid_parse(const char *text, size_t length, nonet_grid *grid,
                                        size_t *error_offset);

/* Writes the grid as 81 characters and a NUL, with '.' for an empty cell. */
NONET_API void nonet_grid_format(const nonet_grid *grid, char line[NONET_LINE_SIZE]);

/* The number of cells that hold a digit. */
NONET_API int nonet_grid_count_givens(const nonet_grid *grid);

/* Two cells of one row, column or box that hold the same digit; first < second. */
typedef struct nonet_clash {
    uint8_t first;
    uint8_t second;
} nonet_clash;

enum { NONET_MAX_CLASHES = 810 };

/* Returns the number of clashes, and stores the first `capacity` of them in order of their cells.
 * `clashes` may be NULL if `capacity` is 0. */
NONET_API size_t nonet_grid_find_clashes(const nonet_grid *grid, nonet_clash *clashes,
                                         size_t capacity);

/* The digits that no other cell in the row, column or box of `cell` holds. The cell's own content
 * does not matter. The set is empty if `cell` is not from 0 to 80. */
NONET_API nonet_digits nonet_grid_legal_digits(const nonet_grid *grid, int cell);

#ifdef __cplusplus
}
#endif

#endif
