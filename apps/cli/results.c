#include "results.h"

#include <stdlib.h>
#include <string.h>

#include "core/puzzle.h"
#include "summary.h"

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

static void write_json_characters(chunk *c, const char *text)
{
    for (; *text; text++) {
        if (*text == '"' || *text == '\\')
            write_char(c, '\\');
        if ((unsigned char)*text < ' ')
            chunk_printf(c, "\\u%04x", (unsigned)*text);
        else
            write_char(c, *text);
    }
}

static void write_json_string(chunk *c, const char *text)
{
    write_char(c, '"');
    write_json_characters(c, text);
    write_char(c, '"');
}

static void write_csv_parts(chunk *c, const char *prefix, const char *text)
{
    const char *quote = strpbrk(text, ",\"\r\n") ? "\"" : "";
    chunk_puts(c, quote);
    chunk_puts(c, prefix);
    for (; *text; text++) {
        if (*text == '"')
            write_char(c, '"');
        write_char(c, *text);
    }
    chunk_puts(c, quote);
}

static void write_csv_field(chunk *c, const char *text)
{
    write_csv_parts(c, "", text);
}

static void write_cells(chunk *c, const uint8_t *digits, int side)
{
    char *line = chunk_extend(c, (size_t)side * (size_t)side);
    if (side == 9)
        nonet_grid_format((const nonet_grid *)digits, line);
    else
        nonet_digits_format(digits, side, line);
}

/* Spreads the cells that were just written out, with a space between each two rows. */
static void space_rows(chunk *c, size_t side)
{
    char *line = chunk_extend(c, side - 1) - side * side;
    for (size_t row = side - 1; row > 0; row--) {
        memmove(line + row * (side + 1), line + row * side, side);
        line[row * (side + 1) - 1] = ' ';
    }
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
        if (c->spaced && (v.kind == VALUE_DIGITS || nonet_puzzle_is_plain(v.puzzle)))
            space_rows(c, (size_t)(v.kind == VALUE_DIGITS ? v.side : v.puzzle->side));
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

/* Text from the input that a spreadsheet would run as a formula gets the mark of plain text. */
static void write_input_csv(chunk *c, const char *prefix, const char *text)
{
    char *end;
    strtod(text, &end);
    if (!*prefix && *text && strchr("=+-@\t\r", *text) && (*end || end == text))
        prefix = "'";
    write_char(c, ',');
    write_csv_parts(c, prefix, text);
}

/* An input's field gives way to a result of the same name. */
static const char *input_prefix(const chunk *c, const char *name)
{
    for (const char *const *taken = c->columns; *taken; taken++)
        if (strcmp(*taken, name) == 0)
            return "input_";
    return "";
}

static void write_input_members(chunk *c)
{
    const extras *e = c->with_input ? chunk_extras(c, c->current) : NULL;
    for (size_t i = 0; e && i < e->field_count; i++) {
        const nonet_field *field = &e->fields[i];
        chunk_printf(c, ",\"%s", input_prefix(c, field->name));
        write_json_characters(c, field->name);
        chunk_puts(c, "\":");
        (field->is_json ? chunk_puts : write_json_string)(c, field->value);
    }
}

static void write_input_fields(chunk *c)
{
    static const note_kind left_out = {"records with fields that the header lacks"};
    const extras *e = c->with_input ? chunk_extras(c, c->current) : NULL,
                 *header = c->input_columns;
    size_t written = 0;
    for (size_t i = 0; header && i < header->field_count; i++) {
        const char *name = header->fields[i].name;
        int occurrence = 0;
        while (extras_find(header, name, occurrence) != &header->fields[i])
            occurrence++;
        const nonet_field *field = extras_find(e, name, occurrence);
        write_input_csv(c, "", field ? field->value : "");
        written += field != NULL;
    }
    if (e && written < e->field_count)
        chunk_note(c, c->current, &left_out,
                   "fields that the first record lacks have no column; --format json keeps them");
}

void write_input(chunk *c)
{
    const extras *e = chunk_extras(c, c->current);
    if (e && e->line)
        chunk_puts(c, e->line);
    else if (c->records[c->current].valid)
        write_value(c, record_value(c, c->current));
    write_char(c, '\t');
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
    (c->format == FORMAT_JSON ? write_input_members : write_input_fields)(c);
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
    write_input_members(c);
}

void write_column_names(chunk *c)
{
    if (c->format != FORMAT_CSV)
        return;
    for (int i = 0; c->columns[i]; i++) {
        open_column(c, i);
        chunk_puts(c, c->columns[i]);
    }
    for (size_t i = 0; c->input_columns && i < c->input_columns->field_count; i++) {
        const char *name = c->input_columns->fields[i].name;
        write_input_csv(c, input_prefix(c, name), name);
    }
    write_char(c, '\n');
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
        open_column(c, i);
        chunk_puts(c, i == status ? "invalid" : "");
    }
}

void write_invalid(chunk *c)
{
    if (c->summary) {
        summary_add_invalid(c->summary);
    } else if (wants_rows(c)) {
        if (c->format == FORMAT_JSON)
            chunk_puts(c, "{\"puzzle\":null,\"status\":\"invalid\"");
        else
            write_invalid_csv(c);
        close_row(c);
    } else {
        write_word(c, "invalid");
    }
}
