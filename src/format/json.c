/* Values are reduced from the leaves up: scalars to cells, arrays of cells to rows, and arrays of
 * rows or of 81 cells to records. */
#include "format/json.h"

#include <stdlib.h>

#include "format/codes.h"
#include "format/fold.h"

enum { SHORT_STRING = 2048, LONGEST_KEY = 40, SMALLEST_SIDE = 4 };

static json_level *current(json_reader *j)
{
    return &j->levels[j->depth];
}

void nonet_json_start(json_reader *j)
{
    j->depth = 0;
    j->levels[0] = (json_level){.role = ROLE_NONE};
    j->found.list.count = 0;
    j->found.too_many = false;
}

static void add_cell(json_level *array, char cell, uint64_t line)
{
    if (array->scalars < NONET_CELLS && array->rows == 0) {
        array->cells[array->scalars] = cell;
        if (array->scalars % 9 == 0)
            array->lines[array->scalars / 9] = line;
    }
    if (line != array->last_line) {
        array->line_count++;
        array->ragged |= array->scalars % 9 != 0;
        array->last_line = line;
    }
    array->scalars++;
    array->sound_cells += cell != CELL_OTHER;
}

static void add_row(json_level *array, span cells, uint64_t line)
{
    if (array->rows < 9) {
        memcpy(array->cells + 9 * array->rows, cells.at, span_head(cells, 9).size);
        array->lines[array->rows] = line;
    }
    if (array->rows++ == 0)
        array->first_width = cells.size;
    array->same_width += cells.size == array->first_width;
    array->wide_rows += cells.size >= 8 && cells.size <= 10;
    if (cells.size != 9 && !array->odd_row) {
        array->odd_row = array->rows;
        array->odd_width = cells.size;
    }
}

/* Some generators number the digits from 0 to 8, with null for an empty cell. */
static reading read_cells(const json_level *array)
{
    span cells = {array->cells, NONET_CELLS};
    char checked[NONET_CELLS];
    bool from_zero = span_count(cells, BLANK_CELL) >= FEWEST_GIVENS &&
                     span_count(cells, "9") == 0 && span_count(cells, "0") <= 9;
    for (int cell = 0; cell < NONET_CELLS; cell++)
        checked[cell] = (char)(from_zero && cells.at[cell] == '0' ? CELL_OTHER : cells.at[cell]);
    reading found = nonet_cells_read(checked, array->line);
    if (found.kind == READING_INVALID)
        found.line = array->lines[found.row - 1];
    return found;
}

static bool read_rows(const json_level *array, reading *found)
{
    size_t count = array->rows + array->scalars + array->others;
    bool square = array->same_width == count && array->first_width == count;
    if (square && count != 9 && count >= SMALLEST_SIDE) {
        *found = invalid_record(array->line, CAUSE_OTHER_SIZE, count);
    } else if (2 * array->wide_rows <= count || count < 2) {
        return false;
    } else if (array->rows != 9 || count != 9) {
        *found =
            invalid_record(array->line, CAUSE_ROW_COUNT, array->rows == 9 ? count : array->rows);
    } else if (array->odd_row) {
        *found =
            invalid_record(array->lines[array->odd_row - 1], CAUSE_ROW_LENGTH, array->odd_width);
        found->row = (uint32_t)array->odd_row;
    } else {
        *found = read_cells(array);
    }
    return true;
}

static bool read_flat(const json_level *array, reading *found)
{
    if (array->scalars <= ROW_MAX_CELLS || array->sound_cells < array->scalars / 2 || array->others)
        return false;
    if (array->scalars != NONET_CELLS)
        *found = nonet_cells_miscounted(array->scalars, array->line);
    else if (array->line_count == 9 && array->ragged)
        *found = invalid_record(array->line, CAUSE_UNEVEN_GROUPS, 0);
    else
        *found = read_cells(array);
    return true;
}

/* An array of one cell or row, as in Some(5) or array([...]), stands for that. */
static void close_array(json_reader *j, const json_level *array, json_level *parent)
{
    reading found;
    size_t count = array->rows + array->scalars + array->others;
    bool has_records = j->found.list.count > array->first;
    nonet_claims_confirm(&j->found, array->first);
    if (!has_records && (array->rows ? read_rows(array, &found) : read_flat(array, &found))) {
        nonet_claims_add(&j->found, found);
        parent->others++;
    } else if (count == 1 && array->scalars == 1) {
        add_cell(parent, array->cells[0], array->line);
    } else if (count == 1 && array->rows == 1 && array->first_width <= 9) {
        add_row(parent, (span){array->cells, array->first_width}, array->line);
    } else if (count == array->scalars && count <= ROW_MAX_CELLS &&
               2 * array->sound_cells >= count) {
        add_row(parent, (span){array->cells, count}, array->line);
    } else {
        parent->others++;
    }
    parent->had_content = count > 0;
}

static void close_object(json_reader *j, const json_level *object, json_level *parent)
{
    claims *found = &j->found;
    nonet_claims_choose(found, object->first);
    for (size_t i = object->first; object->variant && i < found->list.count; i++)
        if (is_record(&found->list.items[i]))
            found->list.items[i] =
                refusal(found->list.items[i].line, CAUSE_VARIANT, object->variant);

    /* In a list of records, one that lacks its puzzle keeps its place. */
    if (found->list.count > object->first)
        parent->has_objects = true;
    else if (parent->has_objects && !parent->is_object)
        nonet_claims_add_vacancy(found, object->line);
    parent->others++;
    parent->had_content = true;
}

static bool read_puzzle_string(json_reader *j, span text, uint64_t line)
{
    if (text.size == NONET_CELLS && span_run(text, "." DIGITS) == NONET_CELLS) {
        nonet_claims_add(&j->found, nonet_cells_read(text.at, line));
        return true;
    }
    j->scratch.count = 0;
    nonet_value_read(text, line, &j->scratch);
    for (size_t i = 0; i < j->scratch.count; i++)
        nonet_claims_add(&j->found, j->scratch.items[i]);
    j->found.list.out_of_memory |= j->scratch.out_of_memory;
    return j->scratch.count > 0;
}

static void add_folded(json_reader *j, char *folded, size_t size, uint64_t line)
{
    span text = {folded, size};
    span word = span_trim(text, BLANKS);
    json_level *level = current(j);
    char cell = nonet_cell_of_word(word);
    row parsed;
    if (level->names_kind && !level->variant)
        level->variant = nonet_variant_of_field(word);
    if (level->names_kind && !level->variant)
        level->variant = nonet_variant_in_prose(word);
    if (text.size == 9 && span_run(text, " " DIGITS EMPTY_MARKS) == 9) {
        for (size_t i = 0; i < text.size; i++)
            folded[i] = (char)(folded[i] == ' ' ? CELL_BLANK : folded[i]);
        add_row(level, text, line);
    } else if (cell == CELL_OTHER && read_puzzle_string(j, text, line)) {
        level->others++;
    } else if (cell == CELL_OTHER && !level->is_object && word.size >= SMALLEST_SIDE &&
               nonet_row_parse(text, line, &parsed) == ROW_CELLS) {
        add_row(level, cells_of(&parsed), line);
    } else {
        add_cell(level, cell, line);
    }
}

static void add_string(json_reader *j, span raw, uint64_t line)
{
    char room[FOLD_GROWTH * SHORT_STRING];
    char *folded = raw.size <= SHORT_STRING ? room : malloc(FOLD_GROWTH * raw.size);
    if (!folded) {
        j->found.list.out_of_memory = true;
        return;
    }
    add_folded(j, folded, nonet_fold_to_ascii(raw, folded), line);
    if (folded != room)
        free(folded);
}

static void add_scalar(json_reader *j, json_event event, span text, uint64_t line)
{
    json_level *level = current(j);
    size_t records = j->found.list.count;
    level->had_content = event == EVENT_TRUE;
    if (event == EVENT_STRING)
        add_string(j, text, line);
    else if (event == EVENT_NUMBER)
        add_cell(level, nonet_cell_of_word(text), line);
    else
        add_cell(level, event == EVENT_NULL ? CELL_BLANK : CELL_OTHER, line);
    if (!level->is_object && records > level->first && records == j->found.list.count &&
        event != EVENT_NUMBER)
        nonet_claims_add_gap(&j->found, line);
}

static void start_member(json_reader *j, span key)
{
    json_level *object = current(j);
    key = span_head(key, LONGEST_KEY);
    object->role = nonet_name_role(key);
    object->key_variant = nonet_variant_of_field(key);
    object->names_kind = span_any(key, span_is, WORDS("type", "variant", "kind", "mode", "rules"));
    object->expects_grid = span_any(key, span_is, WORDS("puzzle", "board", "grid", "quiz"));
    object->member_first = j->found.list.count;
}

static void end_member(json_reader *j, uint64_t line)
{
    json_level *object = current(j);
    if (!object->is_object)
        return;
    if (object->key_variant && object->had_content) {
        object->variant = object->key_variant;
        if (object->role == ROLE_NONE && object->member_first > object->first)
            j->found.list.count = object->member_first; /* a map of regions is no puzzle */
    }
    nonet_claims_name(&j->found, object->member_first, object->role);
    if (object->expects_grid && j->found.list.count == object->member_first)
        nonet_claims_add_vacancy(&j->found, line);
}

void nonet_json_event(json_reader *j, json_event event, span text, uint64_t line)
{
    if (event == EVENT_ARRAY || event == EVENT_OBJECT) {
        if (j->depth < READER_MAX_DEPTH)
            j->levels[++j->depth] = (json_level){.is_object = event == EVENT_OBJECT,
                                                 .line = line,
                                                 .first = j->found.list.count,
                                                 .role = ROLE_NONE,
                                                 .member_first = j->found.list.count};
    } else if (event == EVENT_KEY) {
        start_member(j, text);
    } else if (event != EVENT_END) {
        add_scalar(j, event, text, line);
        end_member(j, line);
    } else if (j->depth > 0) {
        const json_level *closed = &j->levels[j->depth--];
        (closed->is_object ? close_object : close_array)(j, closed, current(j));
        end_member(j, closed->line);
    }
}
