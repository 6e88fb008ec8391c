/* Writes results into a chunk, in the four formats that all commands share. */
#ifndef NONET_CLI_RESULTS_H
#define NONET_CLI_RESULTS_H

#include "chunk.h"

typedef enum value_kind {
    VALUE_NULL,
    VALUE_TEXT,
    VALUE_GRID,
    VALUE_NUMBER,
    VALUE_TENTHS, /* 42 is written 4.2 */
    VALUE_BOOL,
} value_kind;

typedef struct value {
    value_kind kind;
    union {
        const char *text;
        const nonet_grid *grid;
        uint64_t number;
    };
} value;

/* Text and grids that are NULL become null. */
static inline value text_value(const char *text)
{
    return (value){text ? VALUE_TEXT : VALUE_NULL, .text = text};
}

static inline value grid_value(const nonet_grid *grid)
{
    return (value){grid ? VALUE_GRID : VALUE_NULL, .grid = grid};
}

static inline value number_value(uint64_t number)
{
    return (value){VALUE_NUMBER, .number = number};
}

static inline value tenths_value(uint64_t tenths)
{
    return (value){VALUE_TENTHS, .number = tenths};
}

static inline value bool_value(bool truth)
{
    return (value){VALUE_BOOL, .number = truth};
}

/* Whether the format is JSON or CSV, which take write_row. The others take write_grid and
 * write_word. */
static inline bool wants_rows(const chunk *c)
{
    return c->format == FORMAT_JSON || c->format == FORMAT_CSV;
}

/* `values` has an entry for each of the chunk's columns. */
void write_row(chunk *c, const value *values);
void write_value(chunk *c, value v);

/* For JSON that is written in pieces: the opening of a record's object, with the keys that every
 * command starts with, and a further key and its value. */
void open_json_record(chunk *c, size_t index, const char *status);
void write_member(chunk *c, const char *key, value v);

/* The header of CSV; nothing in any other format. */
void write_column_names(chunk *c);

/* A line of 81 cells, or a drawing in which the cells that `givens` fills are bold. */
void write_grid(chunk *c, const nonet_grid *grid, const nonet_grid *givens);

/* A result that stands where a grid would, such as "none". */
void write_word(chunk *c, const char *word);

/* A result that is one line in the grid format too. */
void write_line(chunk *c, const char *text);

/* Keeps the place of a record that could not be read, in any format. */
void write_invalid(chunk *c);

/* Moves *index past any records that could not be read, keeping their places, and returns whether
 * a puzzle follows. */
static inline bool reach_puzzle(chunk *c, size_t *index)
{
    for (; *index < c->count && !c->records[*index].valid; ++*index)
        write_invalid(c);
    return *index < c->count;
}

#endif
