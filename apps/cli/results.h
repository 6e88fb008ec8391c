/* Writes results into a chunk, in the four formats that all commands share. */
#ifndef NONET_CLI_RESULTS_H
#define NONET_CLI_RESULTS_H

#include "chunk.h"

typedef enum value_kind {
    VALUE_NULL,
    VALUE_TEXT,
    VALUE_DIGITS,
    VALUE_PUZZLE,
    VALUE_NUMBER,
    VALUE_TENTHS, /* 42 is written 4.2 */
    VALUE_BOOL,
} value_kind;

typedef struct value {
    value_kind kind;
    int side; /* of `digits` */
    union {
        const char *text;
        const uint8_t *digits;
        const nonet_puzzle *puzzle;
        uint64_t number;
    };
} value;

/* Text, digits and grids that are NULL become null. */
static inline value text_value(const char *text)
{
    return (value){text ? VALUE_TEXT : VALUE_NULL, .text = text};
}

static inline value digits_value(const uint8_t *digits, int side)
{
    return (value){digits ? VALUE_DIGITS : VALUE_NULL, .digits = digits, .side = side};
}

static inline value grid_value(const nonet_grid *grid)
{
    return digits_value(grid ? grid->cells : NULL, 9);
}

static inline value puzzle_value(const nonet_puzzle *puzzle)
{
    return (value){VALUE_PUZZLE, .puzzle = puzzle};
}

/* The puzzle of a valid record. */
static inline value record_value(const chunk *c, size_t index)
{
    const nonet_puzzle *variant = chunk_variant(c, index);
    return variant ? puzzle_value(variant) : grid_value(&c->grids[index]);
}

/* A solution of that puzzle. */
static inline value solution_value(const chunk *c, size_t index, const uint8_t *solution)
{
    const nonet_puzzle *variant = chunk_variant(c, index);
    return digits_value(solution, variant ? nonet_puzzle_side(variant) : 9);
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

/* Whether the format is JSON or CSV, which take write_row. The others take write_grid,
 * write_word and their like. */
static inline bool wants_rows(const chunk *c)
{
    return c->format == FORMAT_JSON || c->format == FORMAT_CSV;
}

/* `values` has an entry for each of the chunk's columns. */
void write_row(chunk *c, const value *values);
void write_value(chunk *c, value v);

/* A row in pieces: what stands before each column's value, and what follows the last. */
void open_column(chunk *c, int column);
void close_row(chunk *c);

/* For JSON that is written in pieces: the opening of a record's object, with the keys that every
 * command starts with, and a further key and its value. */
void open_json_record(chunk *c, size_t index, const char *status);
void write_member(chunk *c, const char *key, value v);

/* The header of CSV; nothing in any other format. */
void write_column_names(chunk *c);

/* Each of these writes a line of cells, or a drawing in which the givens are bold. A drawing cannot
 * show constraints, so a puzzle that is not plain is always its rule string. */
void write_grid(chunk *c, const nonet_grid *grid);
void write_puzzle(chunk *c, const nonet_puzzle *puzzle);
void write_solution(chunk *c, size_t index, const uint8_t *solution);

/* A result that stands where a grid would, such as "none". */
void write_word(chunk *c, const char *word);

/* A result that is one line in the grid format too. */
void write_line(chunk *c, const char *text);

/* Keeps the place of a record that could not be read, in any format. */
void write_invalid(chunk *c);

void write_input(chunk *c);

/* Starts a result of record `index`. With --with-input, that puts the input's line before it, or
 * has its other fields added to the rows that follow. */
static inline void begin_result(chunk *c, size_t index)
{
    c->current = index;
    if (c->with_input && !wants_rows(c))
        write_input(c);
}

/* Moves *index past any records that could not be read, keeping their places, and returns whether
 * a puzzle follows. If so, begins its result. */
static inline bool reach_puzzle(chunk *c, size_t *index)
{
    for (; *index < c->count; ++*index) {
        begin_result(c, *index);
        if (c->records[*index].valid)
            return true;
        write_invalid(c);
    }
    return false;
}

#endif
