#include "format/cells.h"

#include "core/houses.h"

enum { MARK_KINDS = 7, NO_MARK = MARK_KINDS, FEWEST_USES_OF_A_MARK = 3 };

/* Whether the text after a digit leaves its value alone: ".0", or NumPy's ".000e+00". */
static bool is_zero_fraction(span text)
{
    span exponent = span_starts(text, ".0") ? span_skip(span_from(text, 1), "0") : text;
    return exponent.size == 0 || span_is(exponent, "e+00");
}

char nonet_cell_of_word(span word)
{
    if (word.size == 0)
        return CELL_BLANK;
    if (word.size == 1 || (is_digit(word.at[0]) && is_zero_fraction(span_from(word, 1))))
        return word.at[0];
    bool empty =
        span_any(word, span_is, WORDS("null", "none", "nil", "nan", "na", "undefined", "-1"));
    return empty ? CELL_BLANK : CELL_OTHER;
}

static int mark_kind(char cell)
{
    static const char marks[MARK_KINDS + 1] = "._-*?xo";
    if (cell == '.' || cell == '0' || cell == CELL_BLANK)
        return 0;
    return (int)span_until(span_of(marks), (const char[]){lower_case(cell), '\0'});
}

static reading bad_cell(const char *cells, int cell, uint64_t line)
{
    reading found = invalid_record(line, CAUSE_BAD_CELL, (size_t)column_of(cell) + 1);
    found.row = (uint32_t)row_of(cell) + 1;
    if (cells[cell] < ' ' || cells[cell] > '~') {
        found.cause = CAUSE_BAD_VALUE;
        return found;
    }
    return nonet_reading_with_text(found, (span){&cells[cell], 1});
}

reading nonet_cells_read(const char cells[NONET_CELLS], uint64_t line)
{
    reading found = {READING_PUZZLE, .line = line};
    int uses[MARK_KINDS + 1] = {0};
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        if (is_given(cells[cell]))
            found.grid.cells[cell] = (uint8_t)(cells[cell] - '0');
        else
            uses[mark_kind(cells[cell])]++;
    }
    if (uses[0] + nonet_grid_count_givens(&found.grid) == NONET_CELLS)
        return found;
    int usual = 0;
    for (int kind = 1; kind < MARK_KINDS; kind++)
        usual = uses[kind] > uses[usual] ? kind : usual;

    for (int cell = 0; cell < NONET_CELLS; cell++) {
        int kind = found.grid.cells[cell] ? usual : mark_kind(cells[cell]);
        if (kind == NO_MARK || (kind != usual && uses[kind] < FEWEST_USES_OF_A_MARK))
            return bad_cell(cells, cell, line);
    }
    return found;
}

reading nonet_cells_miscounted(size_t count, uint64_t line)
{
    static const size_t sides[] = {4, 6, 12, 16, 25};
    if (count == 9 * NONET_CELLS)
        return invalid_record(line, CAUSE_SUKAKU, 0);
    for (size_t i = 0; i < sizeof sides / sizeof *sides; i++) {
        if (count != sides[i] * sides[i])
            continue;
        reading found = invalid_record(line, CAUSE_CELLS_OF_OTHER_SIZE, count);
        found.row = (uint32_t)sides[i];
        return found;
    }
    return invalid_record(line, CAUSE_CELL_COUNT, count);
}

bool nonet_grid_lists_candidates(const nonet_grid *grid)
{
    unsigned filled_rows = 0;
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        if (grid->cells[cell] == column_of(cell) + 1)
            filled_rows |= 1U << row_of(cell);
        else if (grid->cells[cell])
            return false;
    }
    return filled_rows == (1U << 9) - 1;
}

bool nonet_grid_extends(const nonet_grid *later, const nonet_grid *puzzle)
{
    int differences = 0;
    for (int cell = 0; cell < NONET_CELLS; cell++)
        differences += puzzle->cells[cell] && puzzle->cells[cell] != later->cells[cell];
    return differences == 0;
}

int nonet_grid_count_repeats(const nonet_grid *grid)
{
    nonet_digits rows[9] = {0}, columns[9] = {0}, boxes[9] = {0};
    int repeats = 0;
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        nonet_digits digit = digit_bit(grid->cells[cell]);
        repeats +=
            ((rows[row_of(cell)] | columns[column_of(cell)] | boxes[box_of(cell)]) & digit) != 0;
        rows[row_of(cell)] |= digit;
        columns[column_of(cell)] |= digit;
        boxes[box_of(cell)] |= digit;
    }
    return repeats;
}
