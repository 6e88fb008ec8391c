#include "results.h"

#include <string.h>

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
    case VALUE_GRID:
        chunk_puts(c, json ? "\"" : "");
        nonet_grid_format(v.grid, chunk_extend(c, NONET_CELLS));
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

void write_row(chunk *c, const value *values)
{
    bool json = c->format == FORMAT_JSON;
    for (int i = 0; c->columns[i]; i++) {
        if (json) {
            write_char(c, i ? ',' : '{');
            write_json_string(c, c->columns[i]);
            write_char(c, ':');
        } else if (i) {
            write_char(c, ',');
        }
        write_value(c, values[i]);
    }
    chunk_puts(c, json ? "}\n" : "\n");
}

void write_member(chunk *c, const char *key, value v)
{
    chunk_printf(c, ",\"%s\":", key);
    write_value(c, v);
}

void open_json_record(chunk *c, size_t index, const char *status)
{
    chunk_puts(c, "{\"puzzle\":");
    write_value(c, grid_value(&c->grids[index]));
    write_member(c, "status", text_value(status));
}

void write_column_names(chunk *c)
{
    for (int i = 0; c->format == FORMAT_CSV && c->columns[i]; i++) {
        chunk_puts(c, c->columns[i]);
        write_char(c, c->columns[i + 1] ? ',' : '\n');
    }
}

static void draw_grid(chunk *c, const nonet_grid *grid, const nonet_grid *givens)
{
    static const char rule[] = "+-------+-------+-------+\n";
    char cells[NONET_LINE_SIZE];
    nonet_grid_format(grid, cells);
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        bool bold = c->bold && givens->cells[cell];
        chunk_puts(c, cell % 27 == 0 ? rule : "");
        chunk_puts(c, cell % 3 == 0 ? "| " : "");
        chunk_puts(c, bold ? "\033[1m" : "");
        write_char(c, cells[cell]);
        chunk_puts(c, bold ? "\033[0m " : " ");
        chunk_puts(c, cell % 9 == 8 ? "|\n" : "");
    }
    chunk_puts(c, rule);
    write_char(c, '\n');
}

void write_grid(chunk *c, const nonet_grid *grid, const nonet_grid *givens)
{
    if (c->format == FORMAT_GRID) {
        draw_grid(c, grid, givens);
        return;
    }
    char *line = chunk_extend(c, NONET_LINE_SIZE);
    nonet_grid_format(grid, line);
    line[NONET_CELLS] = '\n';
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
