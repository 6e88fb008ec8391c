/* Words that stand for a puzzle: links, rule strings, and HoDoKu's and Solo's codes. An address
 * with the cells in its path is read as a line, and one that has none is prose. */
#include "core/rule_string.h"
#include "format/scanner.h"

static int value_of(char c)
{
    return is_digit(c) ? c - '0' : is_letter(c) ? lower_case(c) - 'a' + 10 : 99;
}

static slice unescape(pool *p, slice link)
{
    char *plain = slice_holds(link, "%") ? nonet_pool_copy(p, NULL, link.size) : NULL;
    size_t size = 0;
    for (size_t i = 0; plain && i < link.size; i++) {
        int high = value_of(slice_char(link, i + 1)), low = value_of(slice_char(link, i + 2));
        bool escaped = link.at[i] == '%' && high >= 2 && high < 8 && low < 16;
        plain[size++] = (char)(escaped ? high * 16 + low : link.at[i]);
        i += escaped ? 2 : 0;
    }
    return plain ? (slice){plain, size} : link;
}

static bool next_parameter(slice *rest, slice *name, slice *value)
{
    bool any = rest->size > 0;
    *value = slice_split(rest, "?#&;");
    *name = slice_holds(*value, "=") ? slice_split(value, "=") : EMPTY_SLICE;
    return any;
}

static bool find_parameter(slice link, const char *wanted, slice *value)
{
    slice name;
    for (slice_split(&link, "?#"); next_parameter(&link, &name, value);)
        if (slice_is(name, wanted))
            return true;
    return false;
}

/* The parameter that is mostly cells, and has the best name for a puzzle. */
static bool find_cells(slice link, slice *cells)
{
    int best = -1;
    slice name, value;
    for (slice_split(&link, "?#"); next_parameter(&link, &name, &value);) {
        size_t figures = slice_count(value, DIGITS EMPTY_MARKS ",");
        if ((int)nonet_name_of(name) > best && name.size && figures > NONET_CELLS / 2 &&
            figures + 2 >= value.size) {
            best = (int)nonet_name_of(name);
            *cells = value;
        }
    }
    return best >= 0;
}

/* An item such as ".Cage~10", ".~R1C1_5" or ".AntiKnight", which no line of cells starts with. */
static bool is_rule_string(slice word)
{
    word = slice_head(word, NONET_CELLS);
    slice name = slice_head(slice_from(word, 1), slice_until(slice_from(word, 1), ".~"));
    bool has_arguments = slice_char(word, 1 + name.size) == '~';
    bool is_name = is_letter(slice_char(name, 0)) && name.at[0] != lower_case(name.at[0]) &&
                   (has_arguments || (name.size > 6 && name.at[1] == lower_case(name.at[1])));
    return slice_starts(word, ".") && (is_name || slice_starts(word, ".~r")) &&
           !slice_holds(name, "/_-") && !slice_has(word, "...");
}

static record read_rule_string(origin at, slice text)
{
    nonet_error error = NONET_ERROR_INIT;
    nonet_puzzle *puzzle = NULL;
    nonet_status status = nonet_rule_string_parse(text.at, text.size, &puzzle, &error);
    return nonet_record_of_puzzle(at, status, puzzle, &error);
}

static record read_cells(origin at, slice value)
{
    if (is_rule_string(value))
        return read_rule_string(at, value);
    if (value.size == NONET_CELLS + 1 && slice_count(value, ".") == 1 && slice_last(value) == '.')
        value.size--; /* the full stop of a sentence */
    return nonet_cells_read_among(at, value, ",");
}

/* Sudoku Exchange packs a cell and the up to five empty ones after it into one of 60 characters. */
static record read_exchange(origin at, slice value)
{
    static const char alphabet[] = DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
    if (value.size < NONET_CELLS && slice_count(value, ".") == 1 && slice_last(value) == '.')
        value.size--;
    if (value.size >= NONET_CELLS || slice_run(value, alphabet) < value.size)
        return read_cells(at, value);
    uint8_t givens[6 * NONET_CELLS] = {0};
    size_t count = 0;
    for (size_t i = 0; i < value.size; i++) {
        size_t code = (size_t)(strchr(alphabet, value.at[i]) - alphabet);
        givens[count] = (uint8_t)(code % 10);
        count += 1 + code / 10;
    }
    return count == NONET_CELLS ? nonet_record_of_givens(at, givens, 9)
                                : invalid(at, MESSAGE_CELL_COUNT, count);
}

/* After "S9B", SudokuWiki has two digits of base 36 a cell: 1 to 9 is a given, 10 to 18 an entry,
 * and anything above that is 18 plus a set of candidates. */
static record read_sudokuwiki(origin at, slice value)
{
    if (!slice_starts(value, "s9b")) {
        bool packed = value.size == 2 * NONET_CELLS ||
                      (value.size > NONET_CELLS + 9 && slice_run(value, DIGITS ".") < value.size);
        return packed ? refusal(at, MESSAGE_PACKED, slice_of("SudokuWiki")) : read_cells(at, value);
    }
    uint8_t givens[NONET_CELLS], entries[NONET_CELLS];
    nonet_candidates marks[NONET_CELLS];
    bool all_marked = true;
    value = slice_trim(slice_from(value, 3), ".");
    for (size_t cell = 0; cell < NONET_CELLS; cell++) {
        int low = value_of(slice_char(value, 2 * cell + 1));
        int code = 36 * value_of(slice_char(value, 2 * cell)) + low;
        if (value.size != 2 * NONET_CELLS || low >= 36 || code > 18 + (int)digits_up_to(9))
            return refusal(at, MESSAGE_BAD_CODE, slice_of("SudokuWiki"));
        givens[cell] = (uint8_t)(code <= 9 ? code : 0);
        entries[cell] = (uint8_t)(code > 9 && code <= 18 ? code - 9 : 0);
        marks[cell] = (nonet_candidates)(code > 18 ? code - 18 : 0);
        all_marked &= code > 0;
    }
    record found = nonet_record_of_givens(at, givens, 9);
    nonet_record_set_progress(at.pool, &found, entries, marks);
    found.marks_are_candidates = all_marked && found.marks;
    return found;
}

record nonet_record_of_fpuzzles(origin at, nonet_status status, const fpuzzles_result *result,
                                const nonet_error *error)
{
    record found =
        nonet_record_of_puzzle(at, status, status == NONET_OK ? result->puzzle : NULL, error);
    nonet_record_set_progress(at.pool, &found, result->entries, result->marks);
    if (!is_puzzle(&found) || !*result->doubt)
        return found;
    found.message = MESSAGE_DRAWINGS;
    return nonet_record_quote(at.pool, found, slice_of(result->doubt));
}

static record read_fpuzzles(origin at, slice packed)
{
    fpuzzles_result result = {0};
    nonet_error error = NONET_ERROR_INIT;
    nonet_status status = nonet_fpuzzles_unpack(packed.at, packed.size, &result, &error);
    return nonet_record_of_fpuzzles(at, status, &result, &error);
}

static const char *site_of_packed_link(slice link)
{
    if (slice_has(link, "f-puzzles.com/?"))
        return "f-puzzles";
    if (slice_has(link, "penpa") && slice_has(link, "p="))
        return "Penpa";
    if (slice_has(link, "sudoku.coach/") && slice_has(link, "scv7"))
        return "Sudoku Coach";
    bool pad =
        slice_any(link, slice_has, WORDS("sudokupad.app/", "crackingthecryptic.com/sudoku/"));
    return pad && slice_last(link) != '/' ? "SudokuPad" : NULL;
}

/* A rule that the page's name or a parameter speaks of. */
static slice find_rule(slice link)
{
    slice page = slice_split(&link, "?#"), name, value, rule = EMPTY_SLICE;
    while (!rule.size && next_parameter(&link, &name, &value))
        rule = slice_is(name, "rules") ? value
               : name.size             ? nonet_rule_in_field(name, value)
                                       : nonet_rule_in(value);
    if (slice_has(page, "://"))
        page = slice_from(page, slice_find(page, "://"));
    return rule.size || slice_has(page, "nonet") ? rule : nonet_rule_in(page);
}

static nonet_format read_link(origin at, slice link, record *found)
{
    slice value, packed = slice_from(link, slice_find(link, "fpuzzles"));
    const char *site = site_of_packed_link(link);
    bool own = slice_has(link, "nonet") || slice_starts(link, "#");
    if ((find_parameter(link, "load", &value) && (site || slice_starts(value, "n4ig"))) ||
        (is_one_of(slice_char(link, link.size - packed.size - 1), "/=") &&
         (site || slice_starts(packed, "fpuzzlesn4ig")) &&
         (value = slice_from(packed, strlen("fpuzzles"))).size)) {
        *found = read_fpuzzles(at, slice_split(&value, "?&#"));
        return NONET_FORMAT_FPUZZLES;
    }
    if ((find_parameter(link, "q", &value) || find_parameter(link, "p", &value)) &&
        is_rule_string(value)) {
        *found = read_rule_string(at, value);
        return NONET_FORMAT_LINK;
    }
    if (slice_has(link, "solo.html#"))
        return nonet_solo_read(at, link, found) ? NONET_FORMAT_SOLO : NONET_FORMAT_AUTO;
    if (site)
        *found = refusal(at, MESSAGE_PACKED, slice_of(site));
    else if (find_parameter(link, "bd", &value))
        *found = read_sudokuwiki(at, value);
    else if (find_parameter(link, "s", &value) &&
             (slice_any(link, slice_has, WORDS("sudokuexchange", "/play/?")) || link.at[0] == '?'))
        *found = read_exchange(at, value);
    else if ((find_parameter(link, "p", &value) &&
              (own || (slice_has(link, "#p=") && nonet_side_of(value.size)))) ||
             find_cells(link, &value))
        *found = read_cells(at, value);
    else if (own && find_parameter(link, "seed", &value))
        *found = refusal(at, MESSAGE_SEED, slice_of("Nonet studio"));
    else
        return NONET_FORMAT_AUTO;
    slice rule = found->message == MESSAGE_SEED ? EMPTY_SLICE : find_rule(link);
    if (rule.size)
        *found = refusal(at, MESSAGE_VARIANT, rule);
    return NONET_FORMAT_LINK;
}

/* In HoDoKu's grids, "+5" is a digit that the player placed. */
static record read_hodoku_grid(origin at, slice grid)
{
    char cells[NONET_CELLS];
    uint8_t entries[NONET_CELLS];
    size_t count = 0;
    for (size_t i = 0; i < grid.size; i++, count++) {
        bool placed = grid.at[i] == '+' && is_given(slice_char(grid, i + 1));
        i += placed;
        cells[count % NONET_CELLS] = (char)(placed ? '.' : grid.at[i]);
        entries[count % NONET_CELLS] = (uint8_t)(placed ? grid.at[i] - '0' : 0);
    }
    if (count != NONET_CELLS)
        return invalid(at, MESSAGE_CELL_COUNT, count);
    record found = nonet_cells_read(at, (slice){cells, count});
    nonet_record_set_progress(at.pool, &found, entries, NULL);
    return found;
}

static nonet_format read_word(origin at, slice word, record *found)
{
    nonet_format format = NONET_FORMAT_AUTO;
    if (slice_holds(word, "?#/") && (format = read_link(at, unescape(at.pool, word), found)))
        return format;
    if (slice_holds(word, ":#") && nonet_solo_read(at, word, found))
        return NONET_FORMAT_SOLO;
    bool may_hold_code = slice_holds(word, "~+") || is_rule_string(word);
    for (slice rest = word; may_hold_code && rest.size;) {
        slice field = slice_split(&rest, is_rule_string(rest) ? ",;" : ":,;#=");
        size_t placed = slice_count(field, "+");
        if (is_rule_string(field)) {
            *found = read_rule_string(at, field);
            return NONET_FORMAT_ISS;
        }
        if (placed && field.size == NONET_CELLS + placed &&
            slice_run(field, DIGITS ".+") == field.size) {
            *found = read_hodoku_grid(at, field);
            return NONET_FORMAT_HODOKU;
        }
    }
    return format;
}

/* Cells after a code may also be its own again, a later state or a solution. */
static void add_other_puzzles(context *c, slice text, const record *code)
{
    slice label;
    size_t kept = c->found.count;
    nonet_line_read(c, text, code->line, &label);
    for (size_t i = kept; i < c->found.count; i++) {
        const record *found = &c->found.items[i];
        if (is_puzzle(found) && !is_full_grid(found) && !nonet_record_extends(found, code))
            c->found.items[kept++] = *found;
    }
    c->found.count = kept;
}

/* The items of a rule string may have spaces between them, and a packed link has them for '+'. */
static slice next_word(slice *rest)
{
    static const char ends[] = BLANKS "\"'`<>()[]|";
    slice word = slice_split(rest, ends);
    bool is_packed = slice_has(word, "n4ig"), has_items = is_rule_string(word);
    while (rest->size && rest->at[-1] == ' ') {
        slice more = slice_skip(*rest, " ");
        if (is_packed ? slice_holds(slice_head(more, slice_until(more, ends)), ".:") ||
                            word.at[word.size - 1] == '='
                      : !has_items || !is_rule_string(slice_head(more, slice_until(more, ends))))
            break;
        slice part = slice_split(&more, ends);
        word.size = (size_t)(part.at + part.size - word.at);
        *rest = more;
    }
    return slice_trim(word, ",;");
}

nonet_format nonet_codes_read(context *c, slice text, uint64_t line)
{
    origin at = {c->pool, line};
    /* If the first or second field is a puzzle, it does not matter what the others look like. */
    slice second = slice_skip(slice_skip(text, DIGITS "abcdef"), BLANKS ",;|\"");
    if (slice_run(text, DIGITS ".") == NONET_CELLS || slice_run(second, DIGITS ".") == NONET_CELLS)
        return NONET_FORMAT_AUTO;
    slice rest = slice_trim(text, BLANKS "\"");
    if (!slice_holds(rest, "=/:#~+") && !is_rule_string(rest))
        return NONET_FORMAT_AUTO;
    if (slice_starts(rest, ":") && is_digit(slice_char(rest, 1)) && slice_count(rest, ":") >= 6) {
        for (int field = 0; field < 3; field++) /* HoDoKu's ":technique:digits:grid:..." */
            slice_split(&rest, ":");
        add_found(c, read_hodoku_grid(at, slice_trim(slice_split(&rest, ":"), BLANKS)));
        return NONET_FORMAT_HODOKU;
    }

    nonet_format format = NONET_FORMAT_AUTO;
    record found;
    for (slice last = EMPTY_SLICE; rest.size;) {
        slice word = next_word(&rest);
        /* Markdown often gives an address twice. */
        if (!word.size || (word.size == last.size && memcmp(word.at, last.at, word.size) == 0))
            continue;
        nonet_format kind = read_word(at, word, &found);
        if (kind) {
            add_found(c, found);
            format = kind, last = word, text = rest;
        }
    }
    if (format && is_puzzle(&found))
        add_other_puzzles(c, text, &found);
    return format;
}
