/* One line of a grid that is drawn or typed row by row. */
#ifndef NONET_FORMAT_ROW_H
#define NONET_FORMAT_ROW_H

#include "format/cells.h"

#define BARS "|:!"

enum {
    ROW_MAX_CELLS = 30,
    ROW_PICTURE_SIZE = 64,
    GROUP_ENTERED = 1 << 9, /* in a group: the digit is a player's, written "u5" */
};

typedef struct row {
    uint64_t line;
    int width;
    char cells[ROW_MAX_CELLS];
    nonet_digits groups[ROW_MAX_CELLS]; /* for CELL_OTHER: the pencil marks that it lists, or 0 */
    char separator;                     /* of a spreadsheet's fields, or 0 */
    char mark;                          /* the first empty mark, a space if it may be that, or 0 */
    bool barred;                        /* whether bars divide it */
    bool compact;                       /* whether it has no spaces */
    bool hollow;   /* it has no digit, so it may be a rule or padding instead of an empty row */
    bool doubtful; /* it may be a number, a date or column headings instead */
    bool listed;   /* it directly follows puzzles that take one line each, so it may be one too */
    char picture[ROW_PICTURE_SIZE]; /* the text, if it is all digits, spaces and bars; else empty */
} row;

static inline span cells_of(const row *r)
{
    return (span){r->cells, (size_t)r->width};
}

typedef enum row_kind {
    ROW_CELLS,
    ROW_RULE,
    ROW_BLANK,
    ROW_PROSE,
} row_kind;

/* Text is folded ASCII. `parsed` has a meaning only for ROW_CELLS. */
row_kind nonet_row_parse(span text, uint64_t line, row *parsed);

/* Reads a spreadsheet's row that holds an error such as "#REF!". It must be tried first, since such
 * a cell looks like the start of a comment. */
bool nonet_row_parse_errors(span text, uint64_t line, row *parsed);

/* Whether the digits run from 1 to 9 or from 0 to 8, as column headings do. */
bool nonet_row_counts_columns(const row *r);

#endif
