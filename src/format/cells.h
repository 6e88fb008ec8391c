/* Cells as characters, which is the form that every format is brought to, and how grids relate. */
#ifndef NONET_FORMAT_CELLS_H
#define NONET_FORMAT_CELLS_H

#include "format/readings.h"

#define EMPTY_MARKS ".0_-*?xXoO"

/* Cells that were not one character. */
enum {
    CELL_BLANK = '\1', /* an empty field, or a word such as "null" */
    CELL_OTHER = '\2', /* any other word or number */
};

/* The same as strings, for sets of characters. */
#define BLANK_CELL "\1"
#define OTHER_CELL "\2"

enum { FEWEST_GIVENS = 17 }; /* of any proper puzzle */

static inline bool is_given(char c)
{
    return c >= '1' && c <= '9';
}

static inline bool is_cell(char c)
{
    return is_digit(c) || is_one_of(c, EMPTY_MARKS);
}

/* The cell that a whole field spells, such as "5", "5.0", "" or "None". */
char nonet_cell_of_word(span word);

/* The puzzle; or an invalid record that names a cell which is neither a digit nor an empty mark.
 * A mark that occurs once or twice among others counts as a slip, not as an empty cell. */
reading nonet_cells_read(const char cells[NONET_CELLS], uint64_t line);

/* The invalid record for `count` cells, which names the size or variant that has so many. */
reading nonet_cells_miscounted(size_t count, uint64_t line);

static inline bool grid_is_full(const nonet_grid *grid)
{
    return memchr(grid->cells, 0, NONET_CELLS) == NULL;
}

/* Whether the grid could be a ninth of a Sukaku: nine lists of candidates, each digit in the column
 * of its own number. */
bool nonet_grid_lists_candidates(const nonet_grid *grid);

/* Whether `later` has all the givens of `puzzle`. */
bool nonet_grid_extends(const nonet_grid *later, const nonet_grid *puzzle);

/* The number of givens that repeat an earlier one in their row, column or box. */
int nonet_grid_count_repeats(const nonet_grid *grid);

#endif
