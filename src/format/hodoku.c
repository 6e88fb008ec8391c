/* HoDoKu's library lines, ":technique:digits:grid:...", and its grids, in which "+5" is a digit
 * that the player placed and so no part of the puzzle. */
#include "format/cells.h"
#include "format/codes.h"

static reading read_grid(span grid, uint64_t line)
{
    char cells[NONET_CELLS];
    size_t count = 0;
    for (size_t i = 0; i < grid.size; i++, count++) {
        bool placed = grid.at[i] == '+' && is_given(span_char(grid, i + 1));
        if (count < NONET_CELLS)
            cells[count] = (char)(placed ? '.' : grid.at[i]);
        i += placed;
    }
    return count == NONET_CELLS ? nonet_cells_read(cells, line)
                                : invalid_record(line, CAUSE_CELL_COUNT, count);
}

bool nonet_hodoku_read(span *rest, uint64_t line, reading *found)
{
    span text = *rest;
    text = span_trim(text, BLANKS "\"");
    if (span_char(text, 0) == ':' && is_digit(span_char(text, 1)) && span_count(text, ":") >= 6) {
        for (int field = 0; field < 3; field++)
            span_split(&text, ":");
        *found = read_grid(span_trim(span_split(&text, ":"), BLANKS), line);
        *rest = span_of("");
        return true;
    }
    if (!span_holds(text, "+"))
        return false;
    while (text.size > NONET_CELLS) {
        span grid = span_split(&text, BLANKS ":,;#\"");
        size_t placed = span_count(grid, "+");
        if (!placed || grid.size != NONET_CELLS + placed || span_run(grid, DIGITS ".+") < grid.size)
            continue;
        *found = read_grid(grid, line);
        *rest = text;
        return true;
    }
    return false;
}
