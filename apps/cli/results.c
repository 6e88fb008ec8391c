#include "results.h"

#include <string.h>

#include "core/puzzle.h"

static void write_char(chunk *c, char character)
{
    *chunk_extend(c, 1) = character;
}

static void write_number(chunk *c, uint64_t number)
{
    char digits[21] = "";
    char *first = &digits[20];
    do {
        *--first = (char)('0' + number % 10);
        number /= 10;
    } while (number);
    chunk_puts(c, first);
}

static void write_json_string(chunk *c, const char *text)
{
    write_char(c, '"');
    for (; *text; text++) {
        if (*text == '"' || *text == '\\')
            write_char(c, '\\');
        if ((unsigned char)*text < ' ')
            chunk_printf(c, "\\u%04x", (unsigned)*text);
        else
            write_char(c, *text);
    }
    write_char(c, '"');
}

static void write_csv_field(chunk *c, const char *text)
{
    if (!strpbrk(text, ",\"\r\n")) {
        chunk_puts(c, text);
        return;
    }
    write_char(c, '"');
    for (; *text; text++) {
        if (*text == '"')
            write_char(c, '"');
        write_char(c, *text);
    }
    write_char(c, '"');
}

static void write_cells(chunk *c, const uint8_t *digits, int side)
{
    char *line = chunk_extend(c, (size_t)side * (size_t)side);
    if (side == 9)
        nonet_grid_format((const nonet_grid *)digits, line);
    else
        nonet_digits_format(digits, side, line);
}

/* Neither JSON nor CSV needs any character of a puzzle's line escaped. */
static void write_puzzle_line(chunk *c, const nonet_puzzle *puzzle)
{
    size_t length = nonet_puzzle_format(puzzle, NULL, 0);
    nonet_puzzle_format(puzzle, chunk_extend(c, length), length + 1);
}

void write_value(chunk *c, value v)
{
    bool json = c->format == FORMAT_JSON;
    switch (v.kind) {
    case VALUE_NULL:
        chunk_puts(c, json ? "null" : "");
        break;
    case VALUE_TEXT:
        (json ? write_json_string : write_csv_field)(c, v.text);
        break;
    case VALUE_DIGITS:
    case VALUE_PUZZLE:
        chunk_puts(c, json ? "\"" : "");
        if (v.kind == VALUE_DIGITS)
            write_cells(c, v.digits, v.side);
        else
            write_puzzle_line(c, v.puzzle);
        chunk_puts(c, json ? "\"" : "");
        break;
    case VALUE_NUMBER:
        write_number(c, v.number);
        break;
    case VALUE_TENTHS:
        write_number(c, v.number / 10);
        write_char(c, '.');
        write_number(c, v.number % 10);
        break;
    case VALUE_BOOL:
        chunk_puts(c, v.number ? "true" : "false");
        break;
    }
}

void open_column(chunk *c, int column)
{
    if (c->format == FORMAT_JSON) {
        write_char(c, column ? ',' : '{');
        write_json_string(c, c->columns[column]);
        write_char(c, ':');
    } else if (column) {
        write_char(c, ',');
    }
}

void close_row(chunk *c)
{
    chunk_puts(c, c->format == FORMAT_JSON ? "}\n" : "\n");
}

void write_row(chunk *c, const value *values)
{
    for (int i = 0; c->columns[i]; i++) {
        open_column(c, i);
        write_value(c, values[i]);
    }
    close_row(c);
}

void write_member(chunk *c, const char *key, value v)
{
    chunk_printf(c, ",\"%s\":", key);
    write_value(c, v);
}

void open_json_record(chunk *c, size_t index, const char *status)
{
    chunk_puts(c, "{\"puzzle\":");
    write_value(c, record_value(c, index));
    write_member(c, "status", text_value(status));
}

void write_column_names(chunk *c)
{
    for (int i = 0; c->format == FORMAT_CSV && c->columns[i]; i++) {
        chunk_puts(c, c->columns[i]);
        write_char(c, c->columns[i + 1] ? ',' : '\n');
    }
}

static void draw_border(chunk *c, int side, int box_width)
{
    for (int column = 0; column < side; column++)
        chunk_puts(c, column % box_width ? "--" : "+---");
    chunk_puts(c, "+\n");
}

static void draw_digits(chunk *c, const nonet_puzzle *puzzle, const uint8_t *digits)
{
    int side = puzzle->side, height = box_height_for(side), width = side / height;
    if (height == 1 || nonet_puzzle_find_rule(puzzle, NONET_RULE_NO_BOXES))
        height = width = side;
    char cells[NONET_MAX_CELLS + 1];
    nonet_digits_format(digits, side, cells);
    for (int cell = 0; cell < side * side; cell++) {
        bool bold = c->bold && only_digit(puzzle->candidates[cell]);
        if (cell % (side * height) == 0)
            draw_border(c, side, width);
        chunk_puts(c, cell % width == 0 ? "| " : "");
        chunk_puts(c, bold ? "\033[1m" : "");
        write_char(c, cells[cell]);
        chunk_puts(c, bold ? "\033[0m " : " ");
        chunk_puts(c, cell % side == side - 1 ? "|\n" : "");
    }
    draw_border(c, side, width);
    write_char(c, '\n');
}

void write_grid(chunk *c, const nonet_grid *grid)
{
    if (c->format == FORMAT_GRID) {
        draw_digits(c, chunk_classic(c, grid), grid->cells);
        return;
    }
    write_cells(c, grid->cells, 9);
    write_char(c, '\n');
}

void write_puzzle(chunk *c, const nonet_puzzle *puzzle)
{
    if (c->format == FORMAT_GRID && nonet_puzzle_is_plain(puzzle)) {
        uint8_t givens[NONET_MAX_CELLS];
        nonet_puzzle_givens(puzzle, givens);
        draw_digits(c, puzzle, givens);
        return;
    }
    write_puzzle_line(c, puzzle);
    write_word(c, "");
}

void write_solution(chunk *c, size_t index, const uint8_t *solution)
{
    if (c->format == FORMAT_GRID) {
        draw_digits(c, chunk_puzzle(c, index), solution);
        return;
    }
    write_cells(c, solution, solution_value(c, index, solution).side);
    write_char(c, '\n');
}

void write_word(chunk *c, const char *word)
{
    chunk_puts(c, word);
    chunk_puts(c, c->format == FORMAT_GRID ? "\n\n" : "\n");
}

void write_line(chunk *c, const char *text)
{
    chunk_puts(c, text);
    write_char(c, '\n');
}

/* In CSV the word goes under `status`, or under the first column if there is no such one. */
static void write_invalid_csv(chunk *c)
{
    int status = 0;
    for (int i = 0; c->columns[i]; i++)
        if (strcmp(c->columns[i], "status") == 0)
            status = i;
    for (int i = 0; c->columns[i]; i++) {
        chunk_puts(c, i == status ? "invalid" : "");
        write_char(c, c->columns[i + 1] ? ',' : '\n');
    }
}

void write_invalid(chunk *c)
{
    if (c->format == FORMAT_JSON)
        chunk_puts(c, "{\"puzzle\":null,\"status\":\"invalid\"}\n");
    else if (c->format == FORMAT_CSV)
        write_invalid_csv(c);
    else
        write_word(c, "invalid");
}
