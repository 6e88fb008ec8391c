#include <string.h>

#include "core/error.h"
#include "core/rule_items.h"
#include "core/rule_string.h"

/* The longest argument is the layout of a 16x16 grid. */
enum { ARGUMENT_SIZE = MAX_VARIANT_CELLS + 2 };

/* One item is being read. */
typedef struct parser {
    const char *text;
    const char *start, *next, *end; /* of the item, which starts with its '.' */
    char argument[ARGUMENT_SIZE];   /* the latest, without white space; "" past the last */
    nonet_puzzle *puzzle;
    nonet_error *error;
    nonet_status status;

    nonet_constraint constraint;
    uint16_t cells[MAX_VARIANT_CELLS + 1];
} parser;

static bool is_lower(char c)
{
    return c >= 'a' && c <= 'z';
}

static bool is_upper(char c)
{
    return c >= 'A' && c <= 'Z';
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

bool nonet_is_rule_string(const char *text, size_t length)
{
    while (length && is_white_space(*text))
        text++, length--;
    if (length < 3 || text[0] != '.')
        return false;
    /* A name has a small letter after its capitals, or arguments; a line of cells has neither. */
    size_t i = 1;
    while (i < length && is_upper(text[i]))
        i++;
    return i < length && (text[i] == '~' || (i > 1 && is_lower(text[i])));
}

/* The reason is `subject`, which is an argument or empty, and then `complaint`. */
static bool fail(parser *p, nonet_flaw flaw, const char *complaint, const char *subject)
{
    p->status = NONET_BAD_TEXT;
    return nonet_error_set(p->error, flaw, (size_t)(p->start - p->text), p->start,
                           (size_t)(p->end - p->start), "%.24s%s", subject, complaint);
}

/* Moves on to the next argument that is not empty, of which the item's name is the first. */
static bool advance(parser *p)
{
    size_t length = 0;
    for (; p->next < p->end && !(*p->next == '~' && length); p->next++)
        if (*p->next != '~' && !is_white_space(*p->next) && length < ARGUMENT_SIZE - 1)
            p->argument[length++] = printable(*p->next);
    p->argument[length] = '\0';
    return length > 0;
}

/* Reads digits, and returns what follows them, or NULL if there are none or too many. */
static const char *scan_number(const char *text, int *number)
{
    int count = 0;
    for (*number = 0; is_digit(text[count]) && count < 6; count++)
        *number = *number * 10 + text[count] - '0';
    return count && count < 6 ? text + count : NULL;
}

static bool take_number(parser *p, int *number)
{
    bool negative = p->argument[0] == '-';
    const char *rest = scan_number(p->argument + negative, number);
    if (!rest || *rest)
        return fail(p, NONET_FLAW_NUMBER,
                    p->argument[0] ? " is not a number" : "a number is missing", p->argument);
    *number = negative ? -*number : *number;
    advance(p);
    return true;
}

/* The row or column, from 0, that a letter such as 'R' and one character name; or -1. */
static int line_named(const char *text, char letter, int side)
{
    if ((text[0] | ' ') != (letter | ' ') || !text[1])
        return -1;
    char c = text[1];
    int number = is_digit(c) ? c - '0' : is_lower(c) || is_upper(c) ? (c | ' ') - 'a' + 10 : 0;
    return number <= side ? number - 1 : -1;
}

/* The cell whose four characters start the argument, and are followed by `after`; or -1. */
static int cell_named(parser *p, char after)
{
    int side = p->puzzle->side, row = line_named(p->argument, 'R', side);
    int column = row < 0 ? -1 : line_named(p->argument + 2, 'C', side);
    if (column >= 0 && p->argument[4] == after)
        return row * side + column;
    if (column >= 0 && after)
        fail(p, NONET_FLAW_NUMBER, " needs '_' and a digit", p->argument);
    else
        fail(p, NONET_FLAW_CELL,
             p->argument[0] ? " is not a cell of this grid" : "a cell is missing", p->argument);
    return -1;
}

static void add_cell(parser *p, int cell)
{
    if (p->constraint.cell_count <= MAX_VARIANT_CELLS)
        p->cells[p->constraint.cell_count++] = (uint16_t)cell;
}

static void add_run(parser *p, int row, int column, int down, int across)
{
    int side = p->puzzle->side;
    for (; row >= 0 && row < side && column >= 0 && column < side; row += down, column += across)
        add_cell(p, row * side + column);
}

static bool add_constraint(parser *p)
{
    nonet_error refusal = NONET_ERROR_INIT;
    p->status = nonet_puzzle_add_constraint(p->puzzle, &p->constraint, &refusal);
    if (p->status == NONET_BAD_ARGUMENT)
        fail(p, refusal.flaw, refusal.message, "");
    return p->status == NONET_OK;
}

static bool take_listed(parser *p)
{
    for (; p->argument[0]; advance(p)) {
        int cell = cell_named(p, '\0');
        if (cell < 0)
            return false;
        add_cell(p, cell);
    }
    return add_constraint(p);
}

static bool take_layout(parser *p)
{
    const char *layout = p->argument;
    if (strlen(layout) != (size_t)p->puzzle->cell_count)
        return fail(p, NONET_FLAW_CELLS, "the layout needs one character for each cell", "");
    for (const char *first = layout; *first; first++) {
        if (*first == OUTSIDE_REGIONS || strchr(layout, *first) != first)
            continue;
        p->constraint.cell_count = 0;
        for (const char *c = first; c; c = strchr(c + 1, *first))
            add_cell(p, (int)(c - layout));
        if (!add_constraint(p))
            return false;
    }
    advance(p);
    return true;
}

static bool take_diagonal(parser *p)
{
    int cell = cell_named(p, '\0'), side = p->puzzle->side;
    if (cell < 0)
        return false;
    int row = cell / side, column = cell % side, last = side - 1;
    if (column == 0 && row < last)
        add_run(p, row, column, 1, 1);
    else if (row == 0)
        add_run(p, row, column, 1, -1);
    else if (column == last && row < last)
        add_run(p, row, column, -1, -1);
    else if (row == last && column > 0 && column < last)
        add_run(p, row, column, -1, 1);
    else
        return fail(p, NONET_FLAW_CELL, " is not where a diagonal starts", p->argument);
    advance(p);
    return add_constraint(p);
}

static bool take_line(parser *p)
{
    int side = p->puzzle->side;
    int row = line_named(p->argument, 'R', side), column = line_named(p->argument, 'C', side);
    if ((row < 0 && column < 0) || p->argument[2])
        return fail(p, NONET_FLAW_CELL, "expected a row or column of this grid, such as R3", "");
    add_run(p, row < 0 ? 0 : row, row < 0 ? column : 0, row < 0, row >= 0);
    advance(p);
    return add_constraint(p);
}

static bool take_block(parser *p)
{
    int cell = cell_named(p, '\0'), side = p->puzzle->side;
    if (cell < 0)
        return false;
    for (int i = 0; i < 4; i++)
        add_cell(p, cell + i / 2 * side + i % 2);
    advance(p);
    for (int i = 0; i < 4 && p->argument[0]; i++)
        if (!take_number(p, &p->constraint.numbers[i]))
            return false;
    return add_constraint(p);
}

static bool take_constraint(parser *p, const rule_item *item)
{
    static bool (*const take_cells[])(parser *) = {
        [CELLS_LISTED] = take_listed,        [CELLS_OF_LAYOUT] = take_layout,
        [CELLS_OF_DIAGONAL] = take_diagonal, [CELLS_OF_LINE] = take_line,
        [CELLS_OF_BLOCK] = take_block,
    };
    p->constraint = (nonet_constraint){
        sizeof p->constraint, item->rule, {item->implied[0], item->implied[1]}, 0, p->cells};
    advance(p);
    bool left_out = item->implied[0] && !is_digit(p->argument[0]);
    for (int i = 0; i < item->number_count && !left_out && item->cells != CELLS_OF_BLOCK; i++)
        if (!take_number(p, &p->constraint.numbers[i]))
            return false;
    return take_cells[item->cells](p) &&
           (!p->argument[0] || fail(p, NONET_FLAW_SYNTAX, " is an argument too many", p->argument));
}

static bool take_candidates(parser *p)
{
    for (; p->argument[0]; advance(p)) {
        int cell = cell_named(p, '_');
        if (cell < 0)
            return false;
        nonet_candidates allowed = 0;
        for (const char *rest = p->argument + 4; *rest;) {
            int digit = 0;
            rest = *rest == '_' ? scan_number(rest + 1, &digit) : NULL;
            if (!rest || digit < 1 || digit > p->puzzle->side)
                return fail(p, NONET_FLAW_NUMBER, " has a digit that this grid lacks", p->argument);
            allowed |= candidate_bit(digit);
        }
        p->puzzle->candidates[cell] &= allowed;
    }
    return true;
}

static bool take_item(parser *p)
{
    if (p->start[1] == '~')
        return take_candidates(p);
    if (!strcmp(p->argument, "Given"))
        return !advance(p) || take_candidates(p);
    for (const rule_item *item = nonet_rule_items; item->name; item++)
        if (!strcmp(p->argument, item->name))
            return take_constraint(p, item);
    p->end = p->next;
    return !strcmp(p->argument, "Shape") ||
           fail(p, NONET_FLAW_UNKNOWN_RULE, "Nonet does not know this rule", "");
}

/* Moves to the next item that is not empty, and to its first argument. */
static bool next_item(parser *p, const char *end)
{
    while (p->next < end && (p->start = memchr(p->next, '.', (size_t)(end - p->next)))) {
        p->next = p->start + 1;
        p->end = memchr(p->next, '.', (size_t)(end - p->next));
        p->end = p->end ? p->end : end;
        if (advance(p))
            return true;
    }
    return false;
}

/* The shape may stand anywhere, and every other item depends on it. Returns 0 if it is refused. */
static int find_side(parser *p, const char *end)
{
    int side = 0;
    while (next_item(p, end)) {
        if (strcmp(p->argument, "Shape") != 0)
            continue;
        int rows, columns = 0;
        advance(p);
        const char *rest = scan_number(p->argument, &rows);
        rest = rest && *rest == 'x' ? scan_number(rest + 1, &columns) : NULL;
        if (!rest || *rest || advance(p) || rows != columns || !is_valid_side(rows))
            return fail(p, NONET_FLAW_SIZE,
                        "grids are square, from 4x4 to 16x16 or 25x25, with digits from 1", "");
        if (side && side != rows)
            return fail(p, NONET_FLAW_SIZE, "the puzzle has another size already", "");
        side = rows;
    }
    return side ? side : 9;
}

nonet_status nonet_rule_string_parse(const char *text, size_t length, nonet_puzzle **puzzle,
                                     nonet_error *error)
{
    parser p = {.text = text, .next = text, .error = error};
    int side = find_side(&p, text + length);
    if (side)
        p.status = nonet_puzzle_create(side, &p.puzzle);
    for (p.next = text; p.status == NONET_OK && next_item(&p, text + length);)
        take_item(&p);
    if (p.status == NONET_OK)
        *puzzle = p.puzzle;
    else
        nonet_puzzle_free(p.puzzle);
    return p.status;
}
