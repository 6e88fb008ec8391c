#include "format/fpuzzles.h"

#include <stdlib.h>
#include <string.h>

#include "core/error.h"
#include "core/shape.h"
#include "format/lz_string.h"

enum { MOST_UNPACKED = 1 << 20 };

typedef const jsmntok_t *token;

typedef struct board {
    const char *text;
    token root, end;
    token key; /* the member of the root that is being read */
    int side;
    fpuzzles_result *result;
    nonet_error *error;
    nonet_status status;
    int regions[MAX_VARIANT_CELLS];     /* by cell; -1 for none */
    bool is_extreme[MAX_VARIANT_CELLS]; /* among the maximums, or minimums, that are being read */

    nonet_constraint constraint;
    uint16_t cells[MAX_VARIANT_CELLS + 1];
} board;

/* The token after a value and all that it holds. */
static token after(const board *b, token t)
{
    token next = t + 1;
    while (next < b->end && next->start < t->end)
        next++;
    return next;
}

/* The elements of an array, or the keys and values of an object by turns; none of anything else. */
#define FOR_EACH_PART(part, b, whole)                                                  \
    for (token part = (whole) ? (whole) + 1 : (b)->end;                                \
         (b)->status == NONET_OK && (part) < (b)->end && (part)->start < (whole)->end; \
         (part) = after(b, part))

static bool spells(const board *b, token t, const char *word)
{
    size_t length = strlen(word);
    return t && (size_t)(t->end - t->start) == length && !memcmp(b->text + t->start, word, length);
}

static bool is_key(const board *b, token t)
{
    return t->type == JSMN_STRING && t->size == 1 && t + 1 < b->end;
}

static token member(const board *b, token object, const char *name)
{
    FOR_EACH_PART (part, b, object)
        if (is_key(b, part) && spells(b, part, name))
            return part + 1;
    return NULL;
}

static bool is_blank(const board *b, token t)
{
    return !t || spells(b, t, "") || spells(b, t, "null") || spells(b, t, "false") ||
           (t->type == JSMN_ARRAY && !t->size);
}

static void fail(board *b, nonet_flaw flaw, token item, const char *complaint)
{
    item = item ? item : b->key;
    if (b->status != NONET_OK)
        return;
    b->status = NONET_BAD_TEXT;
    nonet_error_set(b->error, flaw, (size_t)item->start, b->text + item->start,
                    (size_t)(item->end - item->start), "%s", complaint);
}

/* Reads the digits at *at, and returns -1 if there are none or too many. */
static int scan_number(const char **at, const char *end)
{
    int number = 0, count = 0;
    for (; *at < end && **at >= '0' && **at <= '9' && count < 6; count++)
        number = number * 10 + *(*at)++ - '0';
    return count && count < 6 ? number : -1;
}

/* A number may be in quotes. */
static int number_or(board *b, token t, int otherwise)
{
    if (is_blank(b, t))
        return otherwise;
    const char *at = b->text + t->start, *end = b->text + t->end;
    int number = scan_number(&at, end);
    if (number < 0 || at != end)
        fail(b, NONET_FLAW_NUMBER, t, "f-puzzles has this where Nonet needs a whole number");
    return number < 0 ? 0 : number;
}

/* Reads a name such as "R3C10". The clues around the grid are in rows and columns 0 and side + 1.
 */
static bool scan_place(const board *b, token t, int *row, int *column)
{
    if (!t || t->type != JSMN_STRING)
        return false;
    const char *at = b->text + t->start, *end = b->text + t->end;
    return at < end && (*at++ | ' ') == 'r' && (*row = scan_number(&at, end)) >= 0 && at < end &&
           (*at++ | ' ') == 'c' && (*column = scan_number(&at, end)) >= 0 && at == end;
}

static bool is_inside(const board *b, int row, int column)
{
    return row >= 1 && row <= b->side && column >= 1 && column <= b->side;
}

static int cell_of(board *b, token t)
{
    int row, column;
    if (scan_place(b, t, &row, &column) && is_inside(b, row, column))
        return (row - 1) * b->side + column - 1;
    fail(b, NONET_FLAW_CELL, t, t ? "not a cell of this grid" : "a cell is missing");
    return 0;
}

static nonet_candidates digits_of(board *b, token list)
{
    nonet_candidates digits = 0;
    FOR_EACH_PART (part, b, list) {
        int digit = number_or(b, part, 0);
        if (digit < 1 || digit > b->side)
            fail(b, NONET_FLAW_NUMBER, part, "not a digit of this grid");
        else
            digits |= candidate_bit(digit);
    }
    return digits;
}

static void begin(board *b, nonet_rule rule, int number)
{
    b->constraint = (nonet_constraint){sizeof b->constraint, rule, {number}, 0, b->cells};
}

static void add_cell(board *b, int cell)
{
    if (b->constraint.cell_count <= MAX_VARIANT_CELLS)
        b->cells[b->constraint.cell_count++] = (uint16_t)cell;
}

static void add_cells(board *b, token list)
{
    if (!list || list->type != JSMN_ARRAY)
        fail(b, NONET_FLAW_CELLS, NULL, "a list of cells is missing");
    FOR_EACH_PART (part, b, list)
        add_cell(b, cell_of(b, part));
}

static void add_run(board *b, int row, int column, int down, int across)
{
    for (row += down, column += across; is_inside(b, row, column); row += down, column += across)
        add_cell(b, (row - 1) * b->side + column - 1);
}

static void commit(board *b)
{
    if (b->status != NONET_OK)
        return;
    nonet_error refusal = NONET_ERROR_INIT;
    nonet_status status = nonet_puzzle_add_constraint(b->result->puzzle, &b->constraint, &refusal);
    if (status == NONET_BAD_ARGUMENT)
        fail(b, refusal.flaw, NULL, refusal.message);
    else
        b->status = status;
}

static void add_global(board *b, nonet_rule rule, int number)
{
    begin(b, rule, number);
    commit(b);
}

static void add_pair(board *b, nonet_rule rule, int number, int first, int second)
{
    begin(b, rule, number);
    add_cell(b, first);
    add_cell(b, second);
    commit(b);
}

/* A key of the root: a switch if it has no `read`, or else a list of items. */
typedef struct known_key {
    const char *name;
    void (*read)(board *b, token item, const struct known_key *key);
    nonet_rule rule;
    int number;
} known_key;

static void read_cage(board *b, token item, const known_key *key)
{
    begin(b, key->rule,
          key->rule == NONET_RULE_CAGE ? number_or(b, member(b, item, "value"), 0) : 0);
    add_cells(b, member(b, item, "cells"));
    commit(b);
}

/* A loop repeats its first cell, which only a whisper needs. One that sums by regions has to start
 * where it enters one. */
static void open_loop(board *b)
{
    int count = --b->constraint.cell_count;
    for (int turns = 0; b->constraint.rule == NONET_RULE_REGION_SUM && turns < count &&
                        b->regions[b->cells[0]] == b->regions[b->cells[count - 1]];
         turns++) {
        b->cells[count] = b->cells[0];
        memmove(b->cells, b->cells + 1, (size_t)count * sizeof *b->cells);
    }
}

static token lines_of(board *b, token item)
{
    token lines = member(b, item, "lines");
    if (!lines || lines->type != JSMN_ARRAY)
        fail(b, NONET_FLAW_CELLS, NULL, "a list of lines is missing");
    return lines;
}

static void read_lines(board *b, token item, const known_key *key)
{
    bool whispers = key->rule == NONET_RULE_WHISPER;
    int gap = whispers ? number_or(b, member(b, item, "value"), (b->side + 1) / 2) : 0;
    token lines = lines_of(b, item);
    FOR_EACH_PART (line, b, lines) {
        begin(b, key->rule, gap);
        add_cells(b, line);
        int count = b->constraint.cell_count;
        if (count > 2 && b->cells[0] == b->cells[count - 1] &&
            (key->rule == NONET_RULE_RENBAN || key->rule == NONET_RULE_REGION_SUM))
            open_loop(b);
        if (count > 1)
            commit(b);
    }
}

/* Each line starts in the pill, and makes its sum alone. */
static void read_arrow(board *b, token item, const known_key *key)
{
    token lines = lines_of(b, item);
    FOR_EACH_PART (line, b, lines) {
        begin(b, key->rule, 0);
        add_cells(b, member(b, item, "cells"));
        int pill = b->constraint.numbers[0] = b->constraint.cell_count;
        FOR_EACH_PART (part, b, line)
            if (part != line + 1)
                add_cell(b, cell_of(b, part));
        if (b->constraint.cell_count > pill)
            commit(b);
    }
}

static void read_edge(board *b, token item, const known_key *key)
{
    token value = member(b, item, "value");
    if (key->rule != NONET_RULE_XV)
        begin(b, key->rule, number_or(b, value, key->number));
    else if (spells(b, value, "X") || spells(b, value, "x"))
        begin(b, key->rule, 10);
    else if (spells(b, value, "V") || spells(b, value, "v"))
        begin(b, key->rule, 5);
    else if (!is_blank(b, value))
        fail(b, NONET_FLAW_NUMBER, value, "neither X nor V");
    else
        return;
    add_cells(b, member(b, item, "cells"));
    if (b->constraint.cell_count != 2 || !are_neighbours(b->side, b->cells[0], b->cells[1]))
        fail(b, NONET_FLAW_CELLS, NULL, "this needs two cells that share a side");
    commit(b);
}

static void read_outside(board *b, token item, const known_key *key)
{
    token place = member(b, item, "cell"), direction = member(b, item, "direction");
    int row = 0, column = 0, sum = number_or(b, member(b, item, "value"), -1);
    if (sum < 0)
        return;
    if (!scan_place(b, place, &row, &column) || is_inside(b, row, column))
        fail(b, NONET_FLAW_CELL, place, "not a place beside the grid");
    begin(b, key->rule, sum);
    if (key->rule == NONET_RULE_SANDWICH)
        add_run(b, row, column, (row == 0) - (row > b->side), (column == 0) - (column > b->side));
    else if (direction && direction->end - direction->start == 2)
        add_run(b, row, column, b->text[direction->start] == 'U' ? -1 : 1,
                b->text[direction->start + 1] == 'L' ? -1 : 1);
    else
        add_cells(b, member(b, item, "cells"));
    if (b->constraint.cell_count == 1 && sum) /* across a corner */
        b->constraint.rule = NONET_RULE_CAGE;
    commit(b);
}

static void read_quad(board *b, token item, const known_key *key)
{
    int count = 0;
    token values = member(b, item, "values");
    begin(b, key->rule, 0);
    add_cells(b, member(b, item, "cells"));
    FOR_EACH_PART (part, b, values) {
        if (count == 4)
            fail(b, NONET_FLAW_NUMBER, NULL, "this takes at most four digits");
        else
            b->constraint.numbers[count++] = number_or(b, part, 0);
    }
    if (count)
        commit(b);
}

static void read_clone(board *b, token item, const known_key *key)
{
    token cells = member(b, item, "cells"), clones = member(b, item, "cloneCells");
    if (!cells || !clones || cells->size != clones->size)
        fail(b, NONET_FLAW_CELLS, NULL, "this needs two lists with as many cells");
    FOR_EACH_PART (part, b, cells) {
        int cell = cell_of(b, part);
        token other = clones + (part - cells);
        add_pair(b, key->rule, 2, cell, cell_of(b, other < b->end ? other : NULL));
    }
}

static void read_parity(board *b, token item, const known_key *key)
{
    b->result->puzzle->candidates[cell_of(b, member(b, item, "cell"))] &= 0x55555555U
                                                                          << key->number;
}

/* A maximum exceeds its neighbours, but for other maximums; a minimum likewise. */
static void read_extreme(board *b, token item, const known_key *key)
{
    if (item == b->key + 2) {
        memset(b->is_extreme, 0, sizeof b->is_extreme);
        FOR_EACH_PART (part, b, b->key + 1)
            b->is_extreme[cell_of(b, member(b, part, "cell"))] = true;
    }
    int cell = cell_of(b, member(b, item, "cell"));
    for (int other = 0; other < b->side * b->side; other++)
        if (are_neighbours(b->side, cell, other) && !b->is_extreme[other])
            add_pair(b, key->rule, 0, key->number > 0 ? cell : other,
                     key->number > 0 ? other : cell);
}

static void doubt(board *b)
{
    char *name = b->result->doubt;
    for (int i = 0; i < b->key->end - b->key->start && i < (int)sizeof b->result->doubt - 1; i++)
        *name++ = printable(b->text[b->key->start + i]);
    *name = '\0';
}

/* Plug-ins draw the rules that f-puzzles lacks, and say so; those rules have keys of their own. */
static void read_drawing(board *b, token item, const known_key *key)
{
    (void)key;
    if (!member(b, item, "fromConstraint") && !member(b, item, "isNewConstraint"))
        doubt(b);
}

static void read_negative(board *b, token item, const known_key *key)
{
    if (spells(b, item, "xv"))
        add_global(b, key->rule, 0);
    else if (!spells(b, item, "ratio"))
        fail(b, NONET_FLAW_UNKNOWN_RULE, item, "Nonet does not know this negative rule");
}

static const known_key known_keys[] = {
    {"diagonal+", NULL, NONET_RULE_DIAGONAL, 1},
    {"diagonal-", NULL, NONET_RULE_DIAGONAL, -1},
    {"antiknight", NULL, NONET_RULE_ANTIKNIGHT, 0},
    {"antiking", NULL, NONET_RULE_ANTIKING, 0},
    {"disjointgroups", NULL, NONET_RULE_DISJOINT, 0},
    {"negative", read_negative, NONET_RULE_STRICT_XV, 0},
    {"killercage", read_cage, NONET_RULE_CAGE, 0},
    {"extraregion", read_cage, NONET_RULE_ALL_DIFFERENT, 0},
    {"littlekillersum", read_outside, NONET_RULE_LITTLE_KILLER, 0},
    {"sandwichsum", read_outside, NONET_RULE_SANDWICH, 0},
    {"arrow", read_arrow, NONET_RULE_ARROW, 0},
    {"thermometer", read_lines, NONET_RULE_THERMO, 0},
    {"whispers", read_lines, NONET_RULE_WHISPER, 0},
    {"renban", read_lines, NONET_RULE_RENBAN, 0},
    {"palindrome", read_lines, NONET_RULE_PALINDROME, 0},
    {"betweenline", read_lines, NONET_RULE_BETWEEN, 0},
    {"regionsumline", read_lines, NONET_RULE_REGION_SUM, 0},
    {"difference", read_edge, NONET_RULE_DIFFERENCE, 1},
    {"ratio", read_edge, NONET_RULE_RATIO, 2},
    {"xv", read_edge, NONET_RULE_XV, 0},
    {"maximum", read_extreme, NONET_RULE_GREATER_THAN, 1},
    {"minimum", read_extreme, NONET_RULE_GREATER_THAN, -1},
    {"quadruple", read_quad, NONET_RULE_QUAD, 0},
    {"clone", read_clone, NONET_RULE_SAME_VALUES, 0},
    {"odd", read_parity, .number = 0},
    {"even", read_parity, .number = 1},
    {"text", .read = read_drawing},
    {"line", .read = read_drawing},
    {"circle", .read = read_drawing},
    {"rectangle", .read = read_drawing},
    {"cage", .read = read_drawing},
};

static void read_unknown_key(board *b, token value)
{
    int row, column;
    for (token t = value, end = after(b, value); value->type != JSMN_STRING && t < end; t++)
        if (scan_place(b, t, &row, &column))
            fail(b, NONET_FLAW_UNKNOWN_RULE, NULL, "Nonet does not know this f-puzzles rule");
    if (spells(b, value, "true") && value->type == JSMN_PRIMITIVE &&
        !spells(b, b->key, "nonconsecutive") && !spells(b, b->key, "highlightConflicts"))
        doubt(b);
}

static void read_key(board *b, token value)
{
    const known_key *key = known_keys, *end = key + sizeof known_keys / sizeof *key;
    while (key < end && !spells(b, b->key, key->name))
        key++;
    if (key == end)
        read_unknown_key(b, value);
    else if (!key->read)
        add_global(b, key->rule, key->number);
    else if (value->type != JSMN_ARRAY)
        fail(b, NONET_FLAW_SYNTAX, NULL, "this needs a list");
    else
        FOR_EACH_PART (item, b, value)
            key->read(b, item, key);
}

/* Dots of either colour excuse an edge from both negative rules. The negative ratio forbids every
 * ratio that some dot has. */
static void read_bare_edges(board *b)
{
    const nonet_puzzle *puzzle = b->result->puzzle;
    int difference = !is_blank(b, member(b, b->root, "nonconsecutive"));
    uint32_t used = 0, ratios = 0;
    for (int i = 0; i < puzzle->constraint_count; i++)
        if (puzzle->constraints[i].rule == NONET_RULE_RATIO)
            used |= 1U << puzzle->constraints[i].numbers[0];
    token negative = member(b, b->root, "negative");
    FOR_EACH_PART (part, b, negative)
        if (spells(b, part, "ratio"))
            ratios = used ? used : 1U << 2;
    if (difference && !ratios && !used && !nonet_puzzle_find_rule(puzzle, NONET_RULE_DIFFERENCE)) {
        add_global(b, NONET_RULE_NONCONSECUTIVE, 0);
        return;
    }
    for (; difference || ratios; difference = 0, ratios &= ratios - 1) {
        begin(b, NONET_RULE_STRICT_KROPKI, difference);
        b->constraint.numbers[1] = ratios ? __builtin_ctz(ratios) : 0;
        commit(b);
    }
}

static void read_cell(board *b, token item, int cell)
{
    nonet_candidates *allowed = &b->result->puzzle->candidates[cell];
    token value = member(b, item, "value"), region = member(b, item, "region");
    int digit = number_or(b, value, 0);
    if (item->type != JSMN_OBJECT || digit > b->side)
        fail(b, NONET_FLAW_NUMBER, value ? value : item, "not a digit of this grid");
    else if (digit && !is_blank(b, member(b, item, "given")))
        *allowed &= candidate_bit(digit);
    else
        b->result->entries[cell] = (uint8_t)digit;
    nonet_candidates listed = digits_of(b, member(b, item, "givenPencilMarks"));
    if (listed && !(digit && only_digit(*allowed)))
        *allowed &= listed;
    b->result->marks[cell] = digits_of(b, member(b, item, "centerPencilMarks"));
    b->regions[cell] = region ? number_or(b, region, -1) : fpuzzles_usual_region(b->side, cell);
}

static void read_regions(board *b)
{
    int cell_count = b->side * b->side, usual = 0;
    bool done[MAX_VARIANT_CELLS] = {false};
    for (int cell = 0; cell < cell_count; cell++)
        usual += b->regions[cell] == fpuzzles_usual_region(b->side, cell);
    if (usual == cell_count)
        return;
    if (!is_blank(b, member(b, b->root, "disjointgroups")))
        fail(b, NONET_FLAW_UNKNOWN_RULE, member(b, b->root, "disjointgroups") - 1,
             "Nonet knows this rule only with regular boxes");
    if (box_height_for(b->side) > 1)
        add_global(b, NONET_RULE_NO_BOXES, 0);
    for (int first = 0; first < cell_count; first++) {
        if (done[first] || b->regions[first] < 0)
            continue;
        begin(b, NONET_RULE_JIGSAW, 0);
        for (int cell = first; cell < cell_count; cell++)
            if (b->regions[cell] == b->regions[first])
                add_cell(b, cell), done[cell] = true;
        commit(b);
    }
}

static void read_grid(board *b, token grid)
{
    int cell = 0;
    if (grid->size != b->side)
        fail(b, NONET_FLAW_SIZE, NULL, "the number of rows is not the size");
    FOR_EACH_PART (row, b, grid) {
        if (row->type != JSMN_ARRAY || row->size != b->side)
            fail(b, NONET_FLAW_SIZE, NULL, "the length of a row is not the size");
        FOR_EACH_PART (item, b, row)
            if (cell < b->side * b->side)
                read_cell(b, item, cell++);
    }
    read_regions(b);
}

bool nonet_fpuzzles_is_board(const char *text, const jsmntok_t *object, const jsmntok_t *end)
{
    board b = {.text = text, .end = end};
    token grid = member(&b, object, "grid");
    return grid && member(&b, object, "size") && end - grid > 2 && grid[0].type == JSMN_ARRAY &&
           grid[0].size && grid[1].type == JSMN_ARRAY && grid[1].size &&
           grid[2].type == JSMN_OBJECT;
}

nonet_status nonet_fpuzzles_read(const char *text, const jsmntok_t *object, const jsmntok_t *end,
                                 fpuzzles_result *result, nonet_error *error)
{
    *result = (fpuzzles_result){0};
    if (!nonet_fpuzzles_is_board(text, object, end)) {
        nonet_error_set(error, NONET_FLAW_SYNTAX, 0, "", 0, "f-puzzles needs a size and a grid");
        return NONET_BAD_TEXT;
    }
    board b = {text, object, end, .result = result, .error = error};
    token size = member(&b, object, "size"), grid = member(&b, object, "grid");
    b.key = grid - 1;
    b.side = number_or(&b, size, 0);
    for (token t = object, twice; t < end && t->start < object->end; t++)
        if ((twice = nonet_json_doubled_key(text, t, end)))
            fail(&b, NONET_FLAW_SYNTAX, twice, "this key is given twice");
    if (b.side < 4 || b.side > MAX_VARIANT_SIDE)
        fail(&b, NONET_FLAW_SIZE, size, "Nonet reads f-puzzles of the sizes from 4 to 16");
    if (b.status == NONET_OK)
        b.status = nonet_puzzle_create(b.side, &result->puzzle);
    if (b.status != NONET_OK)
        return b.status;

    read_grid(&b, grid);
    FOR_EACH_PART (part, &b, object) {
        b.key = part;
        if (is_key(&b, part) && part + 1 != grid && !is_blank(&b, part + 1))
            read_key(&b, part + 1);
    }
    read_bare_edges(&b);
    if (b.status != NONET_OK) {
        nonet_puzzle_free(result->puzzle);
        result->puzzle = NULL;
    }
    return b.status;
}

nonet_status nonet_fpuzzles_unpack(const char *code, size_t length, fpuzzles_result *result,
                                   nonet_error *error)
{
    static const char *const complaints[] = {
        [UNPACKED] = "does not hold JSON",
        [UNPACKING_CUT_SHORT] = "is cut short",
        [UNPACKING_DAMAGED] = "is damaged",
        [UNPACKING_TOO_LARGE] = "unpacks to more than the limit of 1 MB",
    };
    size_t size = MOST_UNPACKED;
    char *json = malloc(size);
    unpacking outcome = json ? nonet_lz_unpack(code, length, json, &size) : UNPACKING_OUT_OF_MEMORY;
    nonet_status status = outcome == UNPACKING_OUT_OF_MEMORY ? NONET_OUT_OF_MEMORY : NONET_BAD_TEXT;
    jsmntok_t *tokens = NULL;
    int count = 0;
    if (outcome == UNPACKED)
        status = nonet_json_tokenize(json, size, &tokens, &count);
    if (status == NONET_OK)
        status = nonet_fpuzzles_read(json, tokens, tokens + count, result, error);
    else if (status == NONET_BAD_TEXT)
        nonet_error_set(error,
                        outcome == UNPACKING_TOO_LARGE ? NONET_FLAW_TOO_LARGE : NONET_FLAW_SYNTAX,
                        0, "", 0, "the f-puzzles link %s", complaints[outcome]);
    free(tokens);
    free(json);
    return status;
}
