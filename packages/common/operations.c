/* The table of operations, and those that only rewrite a puzzle. */
#include "operations.h"

#include <string.h>

#include <nonet/equivalence.h>
#include <nonet/print.h>
#include <nonet/write.h>

static void operation_line(piece *p, const nonet_puzzle *puzzle)
{
    piece_put_puzzle(p, puzzle);
    piece_put(p, "\n");
}

static void operation_canon(piece *p, const nonet_puzzle *puzzle)
{
    nonet_grid grid;
    if (!nonet_puzzle_to_grid(puzzle, &grid))
        piece_reject(p, "only a classic 9x9 puzzle has a canonical form");
    else if (piece_check(p, nonet_canon(&grid, &grid)))
        piece_put_digits(p, grid.cells, 9);
}

static void operation_shuffle(piece *p, const nonet_puzzle *puzzle)
{
    uint64_t seed = setting_number(p, "seed", 0, UINT64_MAX, 0);
    nonet_puzzle *shuffled = NULL;
    if (nonet_puzzle_constraint(puzzle, 0))
        piece_reject(p, "a variant's constraints would not survive shuffling");
    else if (piece_check(p, nonet_puzzle_shuffle(puzzle, seed, p->index, &shuffled)))
        operation_line(p, shuffled);
    nonet_puzzle_free(shuffled);
}

static const char *format_name(int index)
{
    return nonet_format_name((nonet_format)index);
}

static void operation_write(piece *p, const nonet_puzzle *puzzle)
{
    nonet_format format = setting_choice(p, "format", format_name, NONET_FORMAT_LINE);
    nonet_error error = NONET_ERROR_INIT;
    size_t length = 0;
    nonet_status status = nonet_puzzle_write(puzzle, format, p->index, NULL, 0, &length, &error);
    if (status == NONET_BAD_ARGUMENT)
        piece_refuse(p, "the format '%s' is only read", nonet_format_name(format));
    if (status == NONET_UNSUPPORTED)
        piece_reject(p, "%s", error.message);
    piece_check(p, status);

    piece_put(p, p->index == 0 ? nonet_format_header(format) : "");
    char *room = piece_extend(p, length);
    if (room)
        piece_check(p,
                    nonet_puzzle_write(puzzle, format, p->index, room, length + 1, &length, NULL));
    piece_put(p, p->index + 1 == p->call->count ? nonet_format_footer(format) : "");
}

static void operation_svg(piece *p, const nonet_puzzle *puzzle)
{
    nonet_svg_options options = NONET_SVG_OPTIONS_INIT;
    options.language = setting_choice(p, "language", language_code, NONET_ENGLISH);
    size_t length = nonet_puzzle_svg(puzzle, &options, NULL, 0);
    char *room = piece_extend(p, length);
    if (room && !(length && nonet_puzzle_svg(puzzle, &options, room, length + 1)))
        piece_check(p, NONET_OUT_OF_MEMORY);
}

static const struct operation {
    const char *name;
    const char *settings; /* with a space after each */
    puzzle_fn *each;
    piece_fn *whole;
} operations[] = {
    {"solve", "", .whole = operation_solve},
    {"count", "limit ", .whole = operation_count},
    {"generate",
     "number size rules givens symmetry minimal difficulty comfortable technique mask method seed "
     "start ",
     .whole = operation_generate},
    {"solutions", "limit ", .each = operation_solutions},
    {"rate", "ceiling ", .each = operation_rate},
    {"analyze", "", .each = operation_analyze},
    {"hint", "board removed language ", .each = operation_hint},
    {"explain", "board removed language ", .each = operation_explain},
    {"line", "", .each = operation_line},
    {"canon", "", .each = operation_canon},
    {"shuffle", "seed ", .each = operation_shuffle},
    {"write", "format ", .each = operation_write},
    {"svg", "language ", .each = operation_svg},
};

static const struct operation *operation_of(const call *c)
{
    for (size_t i = 0; i < sizeof operations / sizeof *operations; i++)
        if (strcmp(operations[i].name, c->operation) == 0)
            return &operations[i];
    return NULL;
}

static bool is_listed(const char *word, const char *list)
{
    for (size_t length = strlen(word); *list; list += strcspn(list, " ") + 1)
        if (strncmp(list, word, length) == 0 && list[length] == ' ')
            return true;
    return false;
}

static void answer_each(piece *p)
{
    puzzle_fn *each = operation_of(p->call)->each;
    for (; p->index < p->end && piece_is_well(p); p->index++) {
        nonet_puzzle *puzzle = piece_take_puzzle(p);
        if (puzzle)
            each(p, puzzle);
        nonet_puzzle_free(puzzle);
    }
}

answer call_run(const call *c)
{
    enum { PUZZLES_PER_PIECE = 64 };
    piece whole = {.call = c, .options = c->options, .end = c->count, .text = c->texts};
    const struct operation *operation = operation_of(c);
    if (!operation) {
        piece_refuse(&whole, "there is no operation '%s'", c->operation);
        return whole.answer;
    }
    for (const char *name = c->settings; *name;) {
        if (!is_listed(name, operation->settings))
            piece_refuse(&whole, "%s has no option '%s'", c->operation, name);
        const char *value = name + strlen(name) + 1;
        name = value + strlen(value) + 1;
    }
    if (piece_is_well(&whole) && operation->whole)
        operation->whole(&whole);
    else if (piece_is_well(&whole))
        piece_divide(&whole, PUZZLES_PER_PIECE, answer_each);
    return whole.answer;
}
