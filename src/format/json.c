/* Finds the grids in a JSON document, at any depth and under any key. An array is a grid if it has
 * the cells, the rows or the placed cells of one; an object keeps the grid with the best name. */
#include <stdlib.h>

#include "format/fpuzzles.h"
#include "format/scanner.h"

typedef struct document {
    context *c;
    const char *text;
    const jsmntok_t *tokens;
    int count;
    int position;  /* the last whose line was asked for... */
    uint64_t line; /* ...and that line */
    text_store string;
} document;

#define FOR_EACH_ITEM(d, item, container)                                       \
    for (int item = (container) + 1, last_ = after(d, container); item < last_; \
         item = after(d, item))

/* The token that follows a value and all that is in it. */
static int after(const document *d, int token)
{
    int low = token + 1, high = d->count;
    while (d->tokens[token].type <= JSMN_ARRAY && low < high) {
        int middle = low + (high - low) / 2;
        if (d->tokens[middle].start < d->tokens[token].end)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool is(const document *d, int token, jsmntype_t type)
{
    return token >= 0 && d->tokens[token].type == type;
}

/* Empty for a member that is absent. */
static slice text_of(const document *d, int token)
{
    const jsmntok_t *t = &d->tokens[token < 0 ? 0 : token];
    return (slice){d->text + t->start, token < 0 ? 0 : (size_t)(t->end - t->start)};
}

static origin origin_of(document *d, int token)
{
    for (; d->position < d->tokens[token].start; d->position++)
        d->line += d->text[d->position] == '\n';
    for (; d->position > d->tokens[token].start; d->position--)
        d->line -= d->text[d->position - 1] == '\n';
    return (origin){d->c->pool, d->line};
}

/* Takes "uXXXX", which jsmn has checked. */
static unsigned take_code_unit(slice *rest)
{
    char digits[5] = "";
    memcpy(digits, rest->at + 1, 4);
    *rest = slice_from(*rest, 5);
    return (unsigned)strtoul(digits, NULL, 16);
}

/* jsmn leaves escapes as they are. The result is valid until the next call. */
static slice unescaped(document *d, int token)
{
    slice rest = text_of(d, token);
    if (!is(d, token, JSMN_STRING) || !slice_holds(rest, "\\"))
        return rest;
    for (d->string.size = 0;;) {
        nonet_store_add(d->c->pool, &d->string, slice_split(&rest, "\\"));
        if (!rest.size)
            return stored(&d->string);
        char bytes[4];
        size_t size = 1;
        if (rest.at[0] == 'u') {
            unsigned code = take_code_unit(&rest);
            if (code >> 10 == 0x36 && rest.size && memcmp(rest.at, "\\u", 2) == 0) {
                rest = slice_from(rest, 1);
                code = 0x10000 + ((code & 0x3ff) << 10 | (take_code_unit(&rest) & 0x3ff));
            }
            size = !code ? 0 : code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
            for (size_t i = size; i-- > 0; code >>= 6)
                bytes[i] = (char)(size == 1 ? code
                                  : i       ? 0x80 | (code & 0x3f)
                                            : 0xf00 >> size | code);
        } else {
            bytes[0] = strchr("b\bf\fn\nr\rt\t//\\\\\"\"", rest.at[0])[1];
            rest = slice_from(rest, 1);
        }
        nonet_store_add(d->c->pool, &d->string, (slice){bytes, size});
    }
}

/* The value of the first member that has one of these keys, or -1. */
static int member(const document *d, int object, const char *const *keys)
{
    for (int key = object + 1, last = is(d, object, JSMN_OBJECT) ? after(d, object) : 0;
         key + 1 < last; key = after(d, key + 1))
        if (slice_any(text_of(d, key), slice_is, keys))
            return key + 1;
    return -1;
}

static int number_of(const document *d, int token)
{
    return slice_number(text_of(d, token));
}

/* An array of one item, as in Some(5) or array([...]), stands for that. */
static int unwrapped(const document *d, int token)
{
    while (is(d, token, JSMN_ARRAY) && d->tokens[token].size == 1)
        token++;
    return token;
}

/* Reads what an object says of one cell, and returns its digit's token or -1. */
static int read_cell_object(const document *d, int object, placed_cell *cell)
{
    int value = member(d, object, WORDS("value", "digit", "val", "v", "number", "num", "n", "d"));
    int fixed = member(d, object,
                       WORDS("fixed", "given", "isgiven", "is_given", "isfixed", "locked",
                             "readonly", "clue", "initial", "prefilled"));
    int marks = member(d, object, WORDS("earmarks", "notes", "candidates"));
    cell->is_entry = slice_is(text_of(d, fixed), "false") ||
                     slice_is(text_of(d, member(d, object, WORDS("editable"))), "true");
    cell->digit = nonet_cell_of_word(text_of(d, value)) == *BLANK_CELL ? 0 : number_of(d, value);
    for (int item = marks + 1, last = is(d, marks, JSMN_ARRAY) ? after(d, marks) : 0; item < last;
         item++)
        if (number_of(d, item) >= 1 && number_of(d, item) <= 9)
            cell->marks |= candidate_bit(number_of(d, item));
    return value;
}

static char cell_of(document *d, int token)
{
    placed_cell cell = {0};
    token = unwrapped(d, token);
    if (is(d, token, JSMN_OBJECT) && (token = read_cell_object(d, token, &cell)) < 0)
        return *OTHER_CELL;
    slice word = unescaped(d, token);
    if (d->tokens[token].type <= JSMN_ARRAY || word.size > ROW_MAX_CELLS)
        return *OTHER_CELL;
    return cell.is_entry ? *BLANK_CELL
                         : nonet_cell_of_word(
                               slice_trim(nonet_fold(d->c->pool, word, &d->c->folded), BLANKS));
}

/* Stores what fits, and returns the number of cells if at least half are sound; or else -1. */
static int read_cells(document *d, int array, char *cells, int capacity)
{
    int count = 0, sound = 0;
    FOR_EACH_ITEM(d, item, array)
    {
        char cell = cell_of(d, item);
        sound += cell != *OTHER_CELL;
        if (count++ < capacity)
            cells[count - 1] = cell;
        if (count - sound > ROW_MAX_CELLS + sound)
            return -1;
    }
    return 2 * sound >= count ? count : -1;
}

/* The width, or -1 if the token is no row. */
static int read_row(document *d, int token, char cells[ROW_MAX_CELLS])
{
    token = unwrapped(d, token);
    if (is(d, token, JSMN_ARRAY))
        return d->tokens[token].size > ROW_MAX_CELLS ? -1
                                                     : read_cells(d, token, cells, ROW_MAX_CELLS);
    slice text = unescaped(d, token);
    if (!is(d, token, JSMN_STRING) && text.size != 9)
        return -1;
    if (text.size < 4 || text.size > NONET_CELLS || nonet_cell_of_word(text) != *OTHER_CELL)
        return -1;
    text = nonet_fold(d->c->pool, text, &d->c->folded);
    grid_row parsed = {.width = (int)text.size};
    if (text.size <= 9 && slice_run(text, " " DIGITS EMPTY_MARKS) == text.size &&
        (text.size == 9 || !slice_has(text, " ")))
        for (size_t i = 0; i < text.size; i++)
            parsed.cells[i] = (char)(text.at[i] == ' ' ? *BLANK_CELL : text.at[i]);
    else if (nonet_row_parse(text, &parsed) != ROW_CELLS)
        return -1;
    memcpy(cells, parsed.cells, ROW_MAX_CELLS);
    return parsed.width;
}

/* Some generators number the digits from 0 to 8, with null for an empty cell. */
static record read_grid(origin at, char *cells, size_t count)
{
    slice all = {cells, count};
    if (count == NONET_CELLS && slice_count(all, BLANK_CELL) >= FEWEST_GIVENS &&
        !slice_holds(all, "9") && slice_holds(all, "0") && slice_count(all, "0") <= 9)
        cells[slice_until(all, "0")] = *OTHER_CELL;
    return nonet_cells_read(at, all);
}

static bool read_rows(document *d, int array, record *found)
{
    char cells[NONET_MAX_CELLS], one[ROW_MAX_CELLS];
    int count = d->tokens[array].size, side = count, tokens[ROW_MAX_CELLS], widths[ROW_MAX_CELLS];
    int rows = 0, square = 0, wide = 0, index = 0;
    if (count < 2 || count > ROW_MAX_CELLS)
        return false;
    FOR_EACH_ITEM(d, item, array)
    {
        int width = widths[index % count] = read_row(d, tokens[index % count] = item, one);
        if (width == count && count <= NONET_MAX_SIDE && index < count)
            memcpy(cells + index * count, one, (size_t)count);
        rows += width >= 0, square += width == count, wide += width >= 8 && width <= 10;
        index++;
    }
    origin at = origin_of(d, array);
    if (index != count ||
        (2 * square <= count || count < 4 ? (side = 9, 2 * wide <= count) : false))
        return false;
    *found = !is_valid_side(side)
                 ? invalid(at, MESSAGE_OTHER_SIZE, (size_t)side)
                 : invalid(at, MESSAGE_ROW_COUNT, (size_t)(rows == side ? count : rows));
    for (int r = count - 1; rows == side && count == side && r >= 0; r--) {
        if (widths[r] != side) {
            *found = invalid(origin_of(d, tokens[r]), MESSAGE_ROW_LENGTH, (size_t)widths[r]);
            found->row = (uint32_t)r + 1;
        }
    }
    found->side = (uint8_t)side;
    if (square == side && count == side && is_valid_side(side)) {
        *found = read_grid(at, cells, (size_t)side * (size_t)side);
        if (!is_puzzle(found) && found->row)
            found->line = origin_of(d, tokens[found->row - 1]).line;
    }
    /* Sixteen strings of sixteen cells may also be sixteen small puzzles. */
    return !(is_puzzle(found) && nonet_side_of((size_t)side) && is(d, array + 1, JSMN_STRING) &&
             nonet_count_repeats(found->givens, side) > side);
}

static bool read_flat(document *d, int array, record *found)
{
    char cells[9 * NONET_CELLS];
    int size = d->tokens[array].size, lines = 0, index = 0;
    bool ragged = false;
    int count =
        size > ROW_MAX_CELLS || size == 4 * 4 ? read_cells(d, array, cells, sizeof cells) : -1;
    if (count < 0)
        return false;
    origin at = origin_of(d, array);
    *found = count > (int)sizeof cells ? invalid(at, MESSAGE_CELL_COUNT, (size_t)count)
                                       : read_grid(at, cells, (size_t)count);
    for (int item = array + 1; count == NONET_CELLS && index < count;
         item = after(d, item), index++) {
        bool starts_line = origin_of(d, item).line > at.line || !index;
        at.line = origin_of(d, item).line;
        lines += starts_line;
        ragged |= starts_line && index % 9;
    }
    if (lines == 9 && ragged)
        *found = invalid(origin_of(d, array), MESSAGE_UNEVEN_GROUPS, 0);
    return count > ROW_MAX_CELLS || (is_puzzle(found) && !nonet_count_repeats(found->givens, 4) &&
                                     nonet_count_givens(found) >= 3);
}

/* [row, column, digit], or an object that says as much. */
static bool read_placed_cell(const document *d, int token, placed_cell *cell)
{
    int row = token + 1, column = token + 2,
        pair = member(d, token, WORDS("position", "pos", "cell", "index"));
    slice place = text_of(d, pair);
    *cell = (placed_cell){0};
    if (is(d, token, JSMN_ARRAY) && d->tokens[token].size == 3) {
        cell->digit = number_of(d, token + 3);
    } else if (!is(d, token, JSMN_OBJECT) || read_cell_object(d, token, cell) < 0) {
        return false;
    } else if (is(d, pair, JSMN_ARRAY) && d->tokens[pair].size == 2) {
        row = pair + 1, column = pair + 2;
    } else if (place.size == 4 && slice_starts(place, "r")) {
        cell->row = place.at[1] - '0', cell->column = place.at[3] - '0';
        return cell->digit >= 0;
    } else if (slice_number(place) >= 0 && member(d, token, WORDS("row")) < 0) {
        cell->row = slice_number(place) / 9, cell->column = slice_number(place) % 9;
        return cell->digit >= 0;
    } else {
        row = member(d, token, WORDS("row", "r", "y", "i"));
        column = member(d, token, WORDS("col", "column", "c", "x", "j"));
    }
    cell->row = number_of(d, row), cell->column = number_of(d, column);
    return cell->row >= 0 && cell->column >= 0 && cell->digit >= 0;
}

/* A member such as "A1": 5 or "r1c1": 5. */
static bool read_named_cell(document *d, int key, placed_cell *cell)
{
    slice name = text_of(d, key);
    bool numbered = name.size == 4 && slice_starts(name, "r") && lower_case(name.at[2]) == 'c';
    char symbol = name.size == 2 || numbered ? cell_of(d, key + 1) : *OTHER_CELL;
    *cell = (placed_cell){numbered ? name.at[1] - '0' : lower_case(name.at[0]) - 'a' + 1,
                          slice_last(name) - '0', .digit = is_digit(symbol) ? symbol - '0' : 0};
    return (is_cell(symbol) || symbol == *BLANK_CELL) && is_digit(slice_last(name));
}

static bool read_placed(document *d, int container, record *found)
{
    placed_cell cells[NONET_CELLS];
    int count = d->tokens[container].size, item = container + 1;
    bool is_object = is(d, container, JSMN_OBJECT);
    bool is_explicit =
        count && is(d, item, JSMN_OBJECT) && member(d, item, WORDS("position", "row")) >= 0;
    if (count > NONET_CELLS || count < (is_explicit ? 4 : FEWEST_GIVENS))
        return false;
    for (int i = 0; i < count; i++, item = after(d, item + is_object))
        if (item + is_object >= d->count || !(is_object ? read_named_cell(d, item, &cells[i])
                                                        : read_placed_cell(d, item, &cells[i])))
            return false;
    *found = nonet_cells_place(origin_of(d, container), cells, (size_t)count);
    return count >= FEWEST_GIVENS ||
           (is_puzzle(found) && member(d, container + 1, WORDS("fixed")) >= 0);
}

static slice read_value(document *d, int token);

static record stand_in(document *d, int token)
{
    record found = invalid(origin_of(d, token), MESSAGE_MISSING_PUZZLE, 0);
    found.is_stand_in = true;
    return found;
}

/* In a list of puzzles, an item that lacks one keeps its place. */
static void read_items(document *d, int array)
{
    record_list *list = &d->c->found;
    size_t first = list->count, puzzles = 0, gaps = 0, kept = first;
    bool has_objects = false;
    FOR_EACH_ITEM(d, item, array)
    {
        size_t before = list->count;
        read_value(d, item);
        bool is_object = is(d, item, JSMN_OBJECT);
        has_objects |= is_object && list->count > before;
        if (list->count == before && before > first && is_object && has_objects) {
            add_found(d->c, invalid(origin_of(d, item), MESSAGE_MISSING_PUZZLE, 0));
        } else if (list->count == before && before > first && d->tokens[item].type > JSMN_ARRAY &&
                   !is_digit(*text_of(d, item).at)) {
            add_found(d->c, stand_in(d, item));
            list->items[list->count - 1].count = 1;
            gaps++;
        }
        for (size_t i = before; i < list->count; i++)
            puzzles += is_puzzle(&list->items[i]) && !is_full_grid(&list->items[i]);
    }
    for (size_t i = first; i < list->count; i++) {
        record found = list->items[i];
        if (found.is_stand_in && found.count && (puzzles < 2 || gaps > puzzles))
            continue;
        found.count = found.is_stand_in ? 0 : found.count;
        found.is_stand_in = false;
        list->items[kept++] = found;
    }
    list->count = kept;
}

/* LibreSudoku keeps a game's pencil marks as "row,column,digit;" beside its current board. */
static void read_notes(document *d, slice notes, record *state)
{
    nonet_candidates marks[NONET_MAX_CELLS] = {0};
    while (notes.size && is_puzzle(state)) {
        slice note = slice_split(&notes, ";");
        int row = slice_number(slice_split(&note, ",")),
            column = slice_number(slice_split(&note, ","));
        int digit = slice_number(note);
        if (row >= 0 && row < state->side && column >= 0 && column < state->side && digit > 0 &&
            digit <= state->side)
            marks[row * state->side + column] |= candidate_bit(digit);
    }
    nonet_record_set_progress(d->c->pool, state, NULL, marks);
}

static void keep_members(document *d, int object, int source, size_t first)
{
    pool *p = d->c->pool;
    nonet_field *fields = nonet_pool_copy(p, NULL, (size_t)d->tokens[object].size * sizeof *fields);
    size_t count = 0;
    for (int key = object + 1, i = 0; fields && i < d->tokens[object].size;
         key = after(d, key + 1), i++) {
        const char *texts[2];
        for (int part = 0; key != source && part < 2; part++) {
            slice text = unescaped(d, key + part);
            texts[part] = nonet_pool_copy(p, text.at, text.size);
        }
        if (key != source)
            fields[count++] = (nonet_field){texts[0], texts[1], !is(d, key + 1, JSMN_STRING)};
    }
    for (record *found = d->c->found.items + first; found < d->c->found.items + d->c->found.count;
         found++)
        if (!found->fields)
            found->fields = fields, found->field_count = count;
}

/* Returns the rule that the object speaks of, if it has no puzzle to refuse for it. */
static slice read_members(document *d, int object)
{
    record_list *list = &d->c->found;
    size_t first = list->count;
    slice rule = EMPTY_SLICE;
    int source = -1, best = -1;
    for (int key = object + 1, last = after(d, object); key + 1 < last;
         key = after(d, after(d, key))) {
        slice name = text_of(d, key), value = text_of(d, key + 1);
        size_t before = list->count;
        slice inner = read_value(d, key + 1), own = nonet_rule_in_field(name, value);
        if (own.size && is(d, key + 1, JSMN_OBJECT) && own.at != name.at)
            own = inner; /* "rules": {"diagonal": false} */
        rule = rule.size ? rule : own.size ? own : inner;
        if (own.size && own.at == name.at && before > first)
            list->count = before; /* a map of regions is no puzzle */
        if (list->count == before &&
            slice_any(name, slice_is, WORDS("puzzle", "board", "grid", "quiz")))
            add_found(d->c, stand_in(d, key + 1));
        int named = list->count > before ? (int)nonet_name_of(name) : -1;
        source = named > best ? key : source;
        best = named > best ? named : best;
        for (record *found = list->items + before; named >= 0 && found < list->items + list->count;
             found++) {
            if (named < NAMED_NOTHING || (named > NAMED_NOTHING && found->name >= NAMED_NOTHING))
                found->name = (uint8_t)named;
            found->is_stand_in &= named >= NAMED_NOTHING;
            if (named == NAMED_PROGRESS)
                read_notes(d, text_of(d, member(d, object, WORDS("notes"))), found);
        }
    }
    if (list->count == first)
        return rule;
    if (list->count > first + 1)
        nonet_records_choose(d->c->pool, list, first);
    nonet_records_refuse(d->c->pool, list, first, rule);
    if (d->c->keeps_input)
        keep_members(d, object, source, first);
    return EMPTY_SLICE;
}

static slice read_value(document *d, int token)
{
    record found;
    if (d->c->found.count > MAX_RECORDS || d->c->pool->out_of_memory)
        return EMPTY_SLICE;
    if (d->tokens[token].type > JSMN_ARRAY) {
        if (text_of(d, token).size >= 4 * 4)
            nonet_value_read(d->c, unescaped(d, token), origin_of(d, token).line);
    } else if (is(d, token, JSMN_OBJECT) &&
               nonet_fpuzzles_is_board(d->text, d->tokens + token, d->tokens + d->count)) {
        fpuzzles_result result = {0};
        nonet_error error = NONET_ERROR_INIT;
        nonet_status status =
            nonet_fpuzzles_read(d->text, d->tokens + token, d->tokens + d->count, &result, &error);
        add_found(d->c, nonet_record_of_fpuzzles(origin_of(d, token), status, &result, &error));
    } else if (read_placed(d, token, &found) ||
               (is(d, token, JSMN_ARRAY) &&
                (read_rows(d, token, &found) || read_flat(d, token, &found)))) {
        add_found(d->c, found);
    } else if (is(d, token, JSMN_ARRAY)) {
        read_items(d, token);
    } else {
        return read_members(d, token);
    }
    return EMPTY_SLICE;
}

bool nonet_json_read(context *c, const literal *l)
{
    jsmntok_t *tokens = NULL;
    int count = 0;
    c->pool->out_of_memory |=
        nonet_json_tokenize(l->json.bytes, l->json.size, &tokens, &count) == NONET_OUT_OF_MEMORY;
    document d = {c, l->json.bytes, tokens, count, .line = l->line};
    if (count > 0)
        read_value(&d, 0);
    free(d.string.bytes);
    free(tokens);
    return count > 0;
}
