/* One puzzle a line, with any labels, ratings and solutions around it. */
#include "format/line.h"

#include "format/cells.h"
#include "format/fold.h"

enum {
    SHORTEST_DAMAGED = 31, /* anything shorter is a label, or a row of some grid */
    FEWEST_TELLING_DIGITS = 5,
    MOST_REPEATS_IN_A_SOLUTION = 20,
};

static bool is_field_character(char c)
{
    return is_cell(c) || is_letter(c) || c == FOLDED_FOREIGN;
}

/* Markdown's emphasis is no part of a field. */
static span without_emphasis(span field)
{
    size_t marks = span_run(span_head(field, 2), "*_");
    bool wrapped = marks && field.size == NONET_CELLS + 2 * marks &&
                   span_run(span_from(field, marks + NONET_CELLS), "*_") == marks &&
                   span_count(field, "*_") == 2 * marks;
    return wrapped ? (span){field.at + marks, NONET_CELLS} : field;
}

static bool next_field(span *rest, span *field)
{
    size_t start = 0;
    while (start < rest->size && !is_field_character(rest->at[start]))
        start++;
    size_t end = start;
    while (end < rest->size && is_field_character(rest->at[end]))
        end++;
    *field = (span){rest->at + start, end - start};
    *rest = span_from(*rest, end);
    /* Some scripts put no space between a label and what it labels. */
    span latin = span_trim(*field, (const char[]){FOLDED_FOREIGN, '\0'});
    if (field->size > NONET_CELLS && latin.size > 0)
        *field = without_emphasis(latin);
    return end > start;
}

static size_t count_cells(span text)
{
    size_t count = 0;
    for (size_t i = 0; i < text.size; i++)
        count += is_cell(text.at[i]);
    return count;
}

/* A rule of 81 dashes is not an empty grid, but 81 dots are. */
static bool has_content(span cells)
{
    return span_holds(cells, DIGITS "." BLANK_CELL);
}

typedef struct line_grids {
    readings *out;
    size_t first;
    uint64_t line;
    const char *start; /* of the first grid */
} line_grids;

static void add_grid(line_grids *grids, const char *cells, const char *start)
{
    if (!has_content((span){cells, NONET_CELLS}))
        return;
    nonet_readings_add(grids->out, nonet_cells_read(cells, grids->line));
    grids->start = grids->start ? grids->start : start;
}

/* Neighbouring fields of one length: cells, thirds of rows, rows or bands. */
typedef struct field_run {
    char cells[2 * NONET_CELLS]; /* a puzzle, and perhaps its solution */
    size_t count;
    size_t field_size;
    const char *start;
} field_run;

static void end_run(line_grids *grids, field_run *run)
{
    if (run->count == NONET_CELLS || run->count == sizeof run->cells)
        for (size_t offset = 0; offset < run->count; offset += NONET_CELLS)
            add_grid(grids, run->cells + offset, run->start);
    run->count = 0;
}

static void extend_run(field_run *run, span field)
{
    if (run->count == 0)
        run->start = field.at;
    if (run->count + field.size <= sizeof run->cells)
        memcpy(run->cells + run->count, field.at, field.size);
    run->count += field.size;
    run->field_size = field.size;
}

static void find_in_fields(line_grids *grids, span text)
{
    bool dashes_are_rules = span_holds(text, ".0");
    field_run run = {.count = 0};
    for (span field; next_field(&text, &field);) {
        if (dashes_are_rules && field.size > 1 && span_run(field, "-") == field.size)
            continue;
        bool fits = NONET_CELLS % field.size == 0 && count_cells(field) == field.size;
        if (!fits || field.size != run.field_size || field.size == NONET_CELLS)
            end_run(grids, &run);
        if (fits)
            extend_run(&run, field);
    }
    end_run(grids, &run);
}

/* A spreadsheet's row of 81 fields, of which the empty cells are blank. */
static void find_in_columns(line_grids *grids, span text)
{
    const char *start = text.at;
    char cells[NONET_CELLS];
    if (span_count(text, ",;\t") != NONET_CELLS - 1)
        return;
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        span field = span_trim(span_split(&text, ",;\t"), " \"'[]{}()");
        if (field.size >= SHORTEST_DAMAGED)
            return;
        cells[cell] = nonet_cell_of_word(field);
    }
    if (span_count((span){cells, NONET_CELLS}, DIGITS) > 0)
        add_grid(grids, cells, start);
}

/* Only the length shows that spaces are empty cells. Where every digit or every third is followed
 * by one, they separate instead. */
static void find_among_spaces(line_grids *grids, span text)
{
    if (text.size == NONET_CELLS + 2 && text.at[0] == '"' && span_last(text) == '"')
        text = (span){text.at + 1, NONET_CELLS};
    if (text.size != NONET_CELLS || span_run(text, " 123456789") != NONET_CELLS ||
        span_count(text, " ") < FEWEST_GIVENS || span_count(text, DIGITS) < FEWEST_TELLING_DIGITS ||
        !span_has(span_trim(text, " "), "  "))
        return;
    reading found = {READING_PUZZLE, .line = grids->line};
    for (int cell = 0; cell < NONET_CELLS; cell++)
        found.grid.cells[cell] = (uint8_t)(text.at[cell] == ' ' ? 0 : text.at[cell] - '0');
    /* A row of pencil marks can have this length too, but repeats its digits many times over. */
    if (nonet_grid_count_repeats(&found.grid) > 2 || span_count(text, DIGITS) <= 9)
        return;
    nonet_readings_add(grids->out, found);
    grids->start = text.at;
}

/* Whether a field has too much of a puzzle about it to be a word, a hash or a decorated title. */
static bool resembles_puzzle(span field)
{
    size_t digits = span_count(field, DIGITS);
    size_t dots = span_count(field, ".");
    if (field.size < SHORTEST_DAMAGED)
        return false;
    if (field.size >= NONET_CELLS)
        return digits + dots >= field.size / 4 ||
               (digits >= FEWEST_TELLING_DIGITS && count_cells(field) >= field.size / 2);
    if (digits < FEWEST_TELLING_DIGITS)
        return dots >= field.size - FEWEST_TELLING_DIGITS && field.size >= NONET_CELLS - 9;
    return count_cells(field) >= field.size - field.size / 8;
}

/* Finds the first such field that is not a sound grid. */
static bool find_damaged_field(span text, uint64_t line, reading *found)
{
    for (span field; next_field(&text, &field);) {
        if (!resembles_puzzle(field))
            continue;
        *found = field.size == NONET_CELLS ? nonet_cells_read(field.at, line)
                                           : nonet_cells_miscounted(field.size, line);
        if (found->kind == READING_INVALID)
            return true;
    }
    return false;
}

/* What a spreadsheet makes of 81 digits, such as 4.30021E+78. */
static bool find_rounded(span text, uint64_t line, reading *found)
{
    size_t at = span_find(text, "e+");
    span exponent = span_from(text, at + 2);
    size_t start = at;
    while (start > 0 && is_digit(text.at[start - 1]))
        start--;
    if (start == at || span_run(exponent, DIGITS) != 2 || !is_one_of(exponent.at[0], "45678"))
        return false;
    if (start >= 2 && is_one_of(text.at[start - 1], ".,") && is_digit(text.at[start - 2]))
        start -= 2;
    span number = {text.at + start, at + 4 - start};
    *found = nonet_reading_with_text(invalid_record(line, CAUSE_ROUNDED, 0), number);
    return true;
}

static bool is_open_puzzle(const reading *found)
{
    return found->kind != READING_PUZZLE || !grid_is_full(&found->grid);
}

/* Nine regions of nine cells, each numbered: full, yet nothing like a solution. */
static bool is_region_map(const reading *found)
{
    int sizes[10] = {0};
    if (is_open_puzzle(found))
        return false;
    for (int cell = 0; cell < NONET_CELLS; cell++)
        if (++sizes[found->grid.cells[cell]] > 9)
            return false;
    return nonet_grid_count_repeats(&found->grid) > MOST_REPEATS_IN_A_SOLUTION;
}

static bool repeats_puzzle(const reading *found, const reading *lead)
{
    return found->kind == READING_PUZZLE && lead->kind == READING_PUZZLE &&
           memcmp(&found->grid, &lead->grid, sizeof found->grid) == 0;
}

/* Beside a puzzle, full grids are solutions. Leaves the line's records, and returns how many. */
static size_t drop_solutions(reading *grids, size_t count)
{
    size_t open = 0;
    for (size_t i = 0; i < count; i++)
        open += is_open_puzzle(&grids[i]);
    if (count == 2 && open == 1 && is_region_map(&grids[1]) &&
        !nonet_grid_extends(&grids[1].grid, &grids[0].grid)) {
        grids[0] = refusal(grids[0].line, CAUSE_VARIANT, "jigsaw");
        return 1;
    }
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if ((!open || is_open_puzzle(&grids[i])) && !(kept && repeats_puzzle(&grids[i], &grids[0])))
            grids[kept++] = grids[i];
    return kept;
}

bool nonet_line_read(span text, uint64_t line, readings *out, span *label)
{
    line_grids grids = {out, out->count, line, NULL};
    if (text.size < NONET_CELLS)
        return false;
    find_in_columns(&grids, text);
    if (!grids.start)
        find_in_fields(&grids, text);
    if (!grids.start)
        find_among_spaces(&grids, text);
    if (out->count == grids.first)
        return false;

    reading *found = &out->items[grids.first];
    size_t count = drop_solutions(found, out->count - grids.first);
    out->count = grids.first + count;
    *label = span_head(text, (size_t)(grids.start - text.at));

    /* A solution must not stand in for the damaged puzzle beside it. */
    reading damaged;
    if (!is_open_puzzle(found) &&
        (find_damaged_field(text, line, &damaged) || find_rounded(text, line, &damaged))) {
        *found = damaged;
        out->count = grids.first + 1;
    } else if (count > 1) {
        nonet_readings_add(out, notice(line, CAUSE_SEVERAL_ON_LINE, count));
    }
    return true;
}

/* Cells in pieces: counts those in fields that hold nothing else, if such fields are the most. */
static size_t count_scattered_cells(span text)
{
    size_t cells = 0, fields = 0, others = 0;
    if (span_count(text, DIGITS) < FEWEST_TELLING_DIGITS)
        return 0;
    for (span field; next_field(&text, &field);) {
        bool numeric = count_cells(field) == field.size;
        cells += numeric ? field.size : 0;
        others += numeric ? 0 : field.size;
        fields += numeric;
    }
    if (others > cells / 3 || cells < SHORTEST_DAMAGED)
        return 0;
    return fields == 16 * 16 || fields == 25 * 25 || fields == 12 * 12 ? fields : cells;
}

bool nonet_line_read_damaged(span text, uint64_t line, reading *found)
{
    text = span_trim(text, BLANKS);
    if (text.size == NONET_CELLS && count_cells(text) > NONET_CELLS - 9 && resembles_puzzle(text)) {
        *found = nonet_cells_read(text.at, line);
        return found->kind == READING_INVALID;
    }
    bool in_one_piece = find_damaged_field(text, line, found);
    if (in_one_piece && (found->cause != CAUSE_CELL_COUNT || found->count > NONET_CELLS - 9))
        return true;
    if (find_rounded(text, line, found))
        return true;
    size_t cells = count_scattered_cells(text);
    if (cells)
        *found = cells == NONET_CELLS ? invalid_record(line, CAUSE_UNEVEN_GROUPS, 0)
                                      : nonet_cells_miscounted(cells, line);
    return cells || in_one_piece;
}
