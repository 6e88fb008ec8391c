#include "format/scanner.h"

#include <stdlib.h>

enum {
    DEEPEST_VALUE = 3,
    MOST_LINES_IN_A_FIELD = 1000,
    LONGEST_DAMAGED_VALUE = 2048, /* further on, something is bound to resemble cells */
};

void nonet_scanner_start(scanner *s, pool *p, nonet_format format)
{
    *s = (scanner){.context.pool = p, .out.pool = p, .format = format, .run.out = &s->out};
    s->out.keeps_all =
        format == NONET_FORMAT_LINE || format == NONET_FORMAT_SDM || format == NONET_FORMAT_GRID;
    s->run.lone = format == NONET_FORMAT_SDX    ? LONE_TESTED
                  : format == NONET_FORMAT_GRID ? LONE_GIVEN
                                                : LONE_BY_LAYOUT;
}

void nonet_scanner_free(scanner *s)
{
    void *const owned[] = {
        s->context.found.items,
        s->context.folded.bytes,
        s->out.queue.items,
        s->folded.bytes,
        s->run.rows,
        s->table.heading.bytes,
        s->html.text.bytes,
        s->literal.json.bytes,
        s->quoted.bytes,
    };
    for (size_t i = 0; i < sizeof owned / sizeof *owned; i++)
        free(owned[i]);
}

bool nonet_scanner_accepts(const scanner *s, nonet_format form)
{
    static const uint8_t forms[NONET_FORMAT_FPUZZLES + 1][2] = {
        [NONET_FORMAT_LINE] = {NONET_FORMAT_ISS},
        [NONET_FORMAT_CSV] = {NONET_FORMAT_LINE, NONET_FORMAT_GRID},
        [NONET_FORMAT_SDK] = {NONET_FORMAT_GRID},
        [NONET_FORMAT_SDM] = {NONET_FORMAT_LINE},
        [NONET_FORMAT_SDX] = {NONET_FORMAT_GRID},
        [NONET_FORMAT_SS] = {NONET_FORMAT_GRID},
        [NONET_FORMAT_LEETCODE] = {NONET_FORMAT_JSON},
        [NONET_FORMAT_LINK] = {NONET_FORMAT_FPUZZLES},
        [NONET_FORMAT_ISS] = {NONET_FORMAT_LINK},
        [NONET_FORMAT_FPUZZLES] = {NONET_FORMAT_JSON},
    };
    return !s->format || s->format == form || forms[s->format][0] == form ||
           forms[s->format][1] == form;
}

static origin here(const scanner *s)
{
    return (origin){s->context.pool, s->line};
}

static void end_rows(scanner *s)
{
    nonet_rows_end(&s->run);
    s->run.empty_mark = s->run.next_frame = '\0';
    s->run.next_gap = 0;
    s->run.next_hint = HINT_NONE;
}

void nonet_scanner_note_list(scanner *s, uint64_t line)
{
    end_rows(s);
    s->listed_line = line;
}

void nonet_scanner_add_found(scanner *s, follow_hint hint)
{
    record_list *found = &s->context.found;
    if (found->count > MAX_RECORDS) {
        found->items[0] =
            invalid((origin){s->context.pool, found->items[0].line}, MESSAGE_TOO_LARGE, 0);
        found->count = 1;
    }
    hint = !hint || s->run.next_hint >= HINT_SECTION ? s->run.next_hint : hint;
    if (found->count)
        end_rows(s);
    for (size_t i = 0; i < found->count; i++)
        nonet_sequence_add(&s->out, found->items[i],
                           found->items[i].name > NAMED_NOTHING ? HINT_PUZZLE : hint);
    found->count = 0;
}

static void keep_input(scanner *s, slice raw)
{
    context *c = &s->context;
    raw = slice_starts(raw, "\xef\xbb\xbf") ? slice_from(raw, 3) : raw;
    const char *input = c->keeps_input ? nonet_pool_copy(c->pool, raw.at, raw.size) : NULL;
    for (size_t i = 0; i < c->found.count; i++)
        c->found.items[i].input = input;
}

/* Passes on what a line of a list has yielded, in this form unless that is AUTO. */
static void add_listed(scanner *s, slice raw, nonet_format form, follow_hint hint)
{
    record_list *found = &s->context.found;
    for (size_t i = 0; form && !nonet_scanner_accepts(s, form) && i < found->count; i++)
        if (takes_place(&found->items[i]))
            found->items[i] = invalid(here(s), MESSAGE_WRONG_FORMAT, 0);
    if (found->count)
        nonet_table_annotate(&s->context, &s->table, raw);
    if (raw.size && !slice_holds(raw, "\n"))
        keep_input(s, raw);
    nonet_scanner_add_found(s, hint);
    s->listed_line = s->line;
}

static void add_invalid(scanner *s, slice raw, record found)
{
    add_found(&s->context, found);
    add_listed(s, raw, NONET_FORMAT_AUTO, HINT_NONE);
}

static void mention(scanner *s, slice rule)
{
    if (rule.size)
        nonet_sequence_add(&s->out, as_notice(refusal(here(s), MESSAGE_VARIANT_MENTIONED, rule)),
                           HINT_NONE);
}

static void add_title(scanner *s, slice text, bool is_comment)
{
    follow_hint hint = hint_of_title(text), earlier = s->run.next_hint;
    slice rule = nonet_rule_in(text);
    if (is_comment)
        nonet_rows_add_gap(&s->run, GAP_BLANK);
    else
        end_rows(s);
    s->run.next_hint = hint ? hint : earlier < HINT_STATE || is_comment ? earlier : HINT_NONE;
    s->run.columns_first = slice_any(text, slice_starts, WORDS("col", "\"col", "x,", "x;", "x y"));
    if (slice_count(slice_trim(text, BLANKS "#%/"), " ") < 3 ||
        slice_any(text, slice_has, WORDS("sudoku", "variant", "rule")))
        mention(s, rule);

    /* "killer:" or "variant: killer" speaks of the next puzzle. */
    slice value = text, name = slice_trim(slice_split(&value, ":"), BLANKS "-");
    value = slice_trim(value, BLANKS);
    if (!is_comment && slice_holds(text, ":") && !slice_holds(name, " (") &&
        (!value.size || !nonet_rule_in(name).size))
        keep_name(s->out.next_rule, nonet_rule_in_field(name, value.size ? value : rule));
}

static bool is_in_list(const scanner *s)
{
    return s->listed_line > s->blank_line;
}

static bool list_has_labels(const scanner *s)
{
    return s->label_line && s->label_line + 1 == s->listed_line;
}

static void add_row(scanner *s, slice raw, grid_row *r)
{
    r->line = s->line;
    if (nonet_scanner_accepts(s, NONET_FORMAT_GRID)) {
        bool is_label = r->doubtful && (r->width > 6 || list_has_labels(s));
        r->listed = is_in_list(s) && r->width != 9 && !is_label && !r->hollow;
        if (r->doubtful && !r->listed)
            s->label_line = s->line;
        else if (!r->hollow && !r->listed)
            s->listed_line = 0;
        lone_digits lone = s->run.lone;
        s->run.lone = s->in_pencil_marks && s->run.next_hint == HINT_STATE ? LONE_MARK : lone;
        nonet_rows_add(&s->run, r);
        s->run.lone = lone;
    } else if (!r->hollow) {
        add_found(&s->context, invalid(here(s), MESSAGE_CELL_COUNT, (size_t)r->width));
        add_listed(s, raw, NONET_FORMAT_LINE, HINT_NONE);
    }
}

static bool is_label(slice text)
{
    text = slice_trim(text, BLANKS ",;\"");
    if (slice_has(text, "..") && slice_count(text, DIGITS) >= 4)
        return false; /* a labelled puzzle, cut short */
    size_t number = slice_run(text, DIGITS);
    char joint = slice_char(text, number);
    bool counted = number > 0 && is_one_of(joint, " .)") &&
                   is_letter(slice_char(text, number + 1 + (joint != ' ')));
    bool marked_up = is_one_of(slice_char(text, 0), "[<`=*~(\\") || slice_starts(text, "--");
    return counted || marked_up || slice_last(text) == ':' || slice_has(text, ": ") ||
           slice_has(text, "://") ||
           slice_any(text, slice_starts,
                     WORDS("puzzle", "sudoku", "grid", "board", "game", "level", "problem", "no.",
                           "solution", "solved", "answer", "the solution", "there are", "there is",
                           "easy", "medium", "hard", "expert", "very ", "beginner", "extreme",
                           "total", "end", "page", "source", "copyright", "generated", "exported"));
}

/* A grid in a layout that nothing here knows must not pass for prose. */
static void watch_for_unread_grid(scanner *s, slice words)
{
    size_t letters = 0, figures = slice_count(words, DIGITS ".");
    for (size_t i = 0; i < words.size; i++)
        letters += is_letter(words.at[i]);
    if (figures + slice_count(words, "#_") < 9 || figures <= letters) {
        s->figure_lines = 0;
        return;
    }
    if (s->figure_lines == 0 || s->line > s->figures_line + 2 * (uint64_t)s->figure_lines + 2) {
        s->figures_line = s->line;
        s->figure_lines = 0;
    }
    if (++s->figure_lines % 9 == 0) {
        add_found(&s->context,
                  invalid((origin){s->context.pool, s->figures_line}, MESSAGE_UNREADABLE_ROWS, 0));
        nonet_scanner_add_found(s, HINT_NONE);
        s->figure_lines = 0;
    }
}

/* In the middle of a list of puzzles, unexplained text takes a puzzle's place. */
static void add_prose(scanner *s, slice raw, slice words)
{
    bool only_lines = s->format == NONET_FORMAT_LINE || s->format == NONET_FORMAT_SDM;
    bool unexplained = s->listed_line && !is_label(words);
    bool in_article =
        s->label_line && (slice_count(words, " ") >= 3 ||
                          (is_letter(words.at[0]) && is_one_of(slice_last(words), ".!?,")));
    if (only_lines || (unexplained && is_in_list(s) && !list_has_labels(s) && !in_article)) {
        add_invalid(s, raw, refusal(here(s), MESSAGE_NOT_A_PUZZLE, words));
        return;
    }
    /* Nine stray characters where a row is due may be that row. */
    if (s->run.count % 9 > 1 && s->run.rows[s->run.count - 1].width == 9 &&
        s->run.next_gap < GAP_BLANK && !s->run.rows[s->run.count - 1].weak &&
        !s->run.rows[s->run.count - 1].hollow && !is_label(words) &&
        words.size - slice_count(words, BLANKS "|,;") == 9 && !slice_holds(words, "()")) {
        grid_row garbled = {.width = 9, .doubtful = true, .weak = true};
        memset(garbled.cells, *OTHER_CELL, 9);
        add_row(s, raw, &garbled);
        return;
    }
    watch_for_unread_grid(s, words);
    add_title(s, words, false);
    if (unexplained)
        nonet_sequence_add(&s->out, as_notice(refusal(here(s), MESSAGE_TEXT_SKIPPED, words)),
                           HINT_NONE);
    if (!s->listed_line && !nonet_table_read_heading(s->context.pool, &s->table, raw, false))
        s->table = (table){s->table.heading, .separator = '\0'}; /* it was a title with a comma */
    s->label_line = s->line;
}

static bool is_table_row(const scanner *s, slice text)
{
    const table *t = &s->table;
    return t->column < t->columns &&
           slice_count(text, (char[]){t->separator, '\0'}) + 1 >= t->columns;
}

/* A line that holds no puzzle of its own: a row of a grid, a heading, a fault or prose. */
static void read_other_line(scanner *s, slice raw, slice text, row_kind kind, grid_row *parsed)
{
    bool table_has_rows = s->listed_line && is_table_row(s, text);
    slice words = slice_trim(text, BLANKS);
    if (kind == ROW_CELLS && (parsed->hollow || !table_has_rows)) {
        s->blank_line = parsed->hollow ? s->line : s->blank_line;
        add_row(s, raw, parsed);
    } else if (kind == ROW_RULE || kind == ROW_BLANK) {
        s->run.next_frame = kind == ROW_RULE ? words.at[0] : s->run.next_frame;
        nonet_rows_add_gap(&s->run, kind == ROW_RULE ? GAP_RULE : GAP_BLANK);
        s->blank_line = s->line;
    } else if (!slice_starts(slice_skip(text, "\""), "total") &&
               nonet_line_read_damaged(&s->context, text, s->line)) {
        add_listed(s, raw, NONET_FORMAT_AUTO, HINT_NONE);
    } else if (nonet_scanner_accepts(s, NONET_FORMAT_CSV) &&
               nonet_table_read_heading(s->context.pool, &s->table, raw, true)) {
        end_rows(s);
    } else if ((is_table_row(s, text) && !is_label(slice_skip(text, DIGITS))) ||
               slice_any(slice_trim(text, BLANKS ",\""), slice_is, WORDS("invalid", "none"))) {
        add_invalid(s, raw, invalid(here(s), MESSAGE_MISSING_PUZZLE, 0));
    } else if (slice_starts(words, "p cnf ") && !s->out.records) {
        nonet_sequence_add(&s->out, (record){NONET_RECORD_FAILURE, .message = MESSAGE_CLAUSES},
                           HINT_NONE);
        s->gave_up = true;
    } else {
        add_prose(s, raw, words);
    }
}

/* A line of triples becomes rows of one each, unless it is a row already or a full grid in groups
 * of three. `parsed` is NULL if it is no row. */
static bool read_triples(scanner *s, slice text, grid_row *parsed)
{
    char digits[3 * NONET_CELLS];
    size_t count =
        nonet_scanner_accepts(s, NONET_FORMAT_GRID) ? nonet_triples_parse(text, digits) : 0;
    if (count && parsed && !slice_holds(text, "(c")) {
        slice cells = cells_of(parsed);
        parsed->triples = cells.size == 3 * count && memcmp(cells.at, digits, cells.size) == 0;
        if (parsed->triples || slice_count(cells, BLANK_CELL) > 1 ||
            (cells.size == 9 && count != 9))
            return false;
    }
    if (!count || (count == NONET_CELLS / 3 && nonet_is_full_grid(here(s), digits)))
        return false;
    if (count >= FEWEST_GIVENS)
        nonet_rows_add_gap(&s->run, GAP_BLANK);
    for (size_t i = 0; i < count; i++) {
        grid_row one = {s->line, 3, .triples = true, .weak = count == 1, .doubtful = count == 1};
        memcpy(one.cells, digits + 3 * i, 3);
        nonet_rows_add(&s->run, &one);
    }
    s->listed_line = 0;
    return true;
}

static bool read_line_of_cells(scanner *s, slice raw, slice text)
{
    context *c = &s->context;
    slice label;
    if (!nonet_line_read(c, text, s->line, &label))
        return false;
    if (is_table_row(s, text) && is_full_grid(c->found.items)) { /* only its solution */
        c->found.items[0] = invalid(here(s), MESSAGE_MISSING_PUZZLE, 0);
        c->found.count = 1;
    }
    /* A rule before the cells, or joined to them, is theirs. One in a remark may be. */
    slice rule = nonet_rule_in(text);
    bool is_theirs = rule.size && (rule.at < label.at + label.size ? slice_count(label, " ") < 4
                                                                   : is_one_of(rule.at[-1], ".="));
    nonet_records_refuse(c->pool, &c->found, 0, is_theirs ? rule : EMPTY_SLICE);
    add_listed(s, raw, NONET_FORMAT_LINE, hint_of_title(label));
    mention(s, is_theirs ? EMPTY_SLICE : rule);
    if (slice_holds(label, "=(") && slice_holds(label, "\"'"))
        s->listed_line = 0; /* a string in a program, not an item of a list */
    return true;
}

/* "#12 53..7..." numbers a puzzle. Any other puzzle after a '#' has been commented out. */
static bool is_comment(const scanner *s, slice text)
{
    text = slice_skip(text, BLANKS);
    slice body = slice_from(text, slice_starts(text, "\"#") ? 2 : 1), field;
    if (!slice_starts(text, "#") && !slice_starts(text, "\"#"))
        return slice_any(text, slice_starts, WORDS("//", "%", "/*", "<!doctype", "<!entity")) ||
               (slice_starts(text, "; ") && is_letter(slice_char(text, 2)));
    slice after = slice_skip(body, DIGITS);
    bool is_numbered = after.size < body.size && slice_run(body, DIGITS EMPTY_MARKS) < 9;
    bool is_name = s->table.column && is_table_row(s, text) && !slice_starts(body, " ");
    while ((is_numbered || is_name) &&
           (field = slice_split(&after, BLANKS ":,;)|\""), after.size + field.size))
        if (slice_run(field, DIGITS EMPTY_MARKS) > NONET_CELLS - 9)
            return false;
    return !(is_name && is_numbered) && !slice_any(body, slice_starts, WORDS("p=", "/?", "seed="));
}

static bool is_gnome_code(slice comment)
{
    slice code = slice_trim(comment, BLANKS);
    return slice_starts(code, "#") && code.size >= 20 && code.size <= NONET_CELLS &&
           !slice_holds(code, BLANKS) && !slice_has(code, "://") &&
           slice_count(code, DIGITS ".#-=") < code.size / 2;
}

/* The sections of an .sdk file. */
static bool read_section(scanner *s, slice text)
{
    text = slice_trim(text, BLANKS);
    follow_hint hint = slice_is(text, "[puzzle]")                                     ? HINT_SECTION
                       : slice_any(text, slice_is, WORDS("[state]", "[pencilmarks]")) ? HINT_STATE
                       : slice_any(text, slice_is, WORDS("[colours]", "[colors]", "[solution]"))
                           ? HINT_IGNORED
                           : HINT_NONE;
    if (hint) {
        end_rows(s);
        s->run.next_hint = hint;
        s->in_pencil_marks = slice_is(text, "[pencilmarks]");
        s->label_line = s->line;
    }
    return hint != HINT_NONE;
}

static void read_text(scanner *s, slice raw)
{
    context *c = &s->context;
    slice text = nonet_fold(c->pool, raw, &s->folded);
    grid_row parsed;
    nonet_format form;
    if (s->table.column == s->table.columns && nonet_row_parse_errors(text, &parsed)) {
        add_row(s, raw, &parsed);
    } else if (is_comment(s, text)) {
        s->saw_gnome_code |= is_gnome_code(text);
        add_title(s, text, true);
    } else if (read_section(s, text)) {
        return;
    } else if (s->table.column < s->table.columns &&
               nonet_table_read_row(c, &s->table, raw, s->line)) {
        add_listed(s, raw, NONET_FORMAT_LINE, HINT_PUZZLE);
    } else if ((form = nonet_codes_read(c, text, s->line))) {
        add_listed(s, raw, form, HINT_PUZZLE);
    } else if (text.size < NONET_CELLS ||
               !(read_triples(s, text, NULL) || read_line_of_cells(s, raw, text))) {
        /* By itself, a line of 16 or 25 cells may be one row of a large grid. */
        row_kind kind = nonet_row_parse(text, &parsed);
        bool is_row =
            kind == ROW_RULE || (kind == ROW_CELLS && nonet_scanner_accepts(s, NONET_FORMAT_GRID));
        if (text.size >= NONET_CELLS ||
            !(read_triples(s, text, kind == ROW_CELLS ? &parsed : NULL) ||
              (!is_row && read_line_of_cells(s, raw, text))))
            read_other_line(s, raw, text, kind, &parsed);
    }
}

static void end_quoted_row(scanner *s)
{
    slice text = stored(&s->quoted);
    if (nonet_table_read_row(&s->context, &s->table, text, s->quoted_line))
        add_listed(s, text, NONET_FORMAT_LINE, HINT_PUZZLE);
    else if (s->table.column < s->table.columns && is_table_row(s, text))
        add_invalid(s, text,
                    invalid((origin){s->context.pool, s->quoted_line}, MESSAGE_MISSING_PUZZLE, 0));
    s->quoted.size = 0;
}

/* Gathers a table's row that has line breaks in a quoted field. A stray quote must not cost the
 * rows after it, so a line that is a row in its own right ends the field. */
static bool read_quoted_row(scanner *s, slice line)
{
    context *c = &s->context;
    const char *separators = s->table.separator ? (char[]){s->table.separator, '\0'} : ",;\t";
    if (s->quoted.size) {
        slice label;
        bool quoted = nonet_ends_in_quotes(line, separators, true);
        bool is_row =
            slice_count(line, "\"") % 2 == 0 &&
            (s->table.column < s->table.columns
                 ? is_table_row(s, line) && nonet_table_read_row(c, &s->table, line, s->line)
                 : slice_holds(line, separators) && nonet_line_read(c, line, s->line, &label)) &&
            is_puzzle(c->found.items);
        c->found.count = 0;
        if (!is_row && s->quoted.size < MAX_LINE &&
            s->line < s->quoted_line + MOST_LINES_IN_A_FIELD) {
            nonet_store_add(c->pool, &s->quoted, slice_of("\n"));
            nonet_store_add(c->pool, &s->quoted, line);
            if (!quoted)
                end_quoted_row(s);
            return true;
        }
        end_quoted_row(s);
    }
    size_t quote = slice_until(line, "\"");
    char first = slice_char(line, quote + 1);
    bool may_open = s->table.separator || (quote && is_one_of(line.at[quote - 1], separators) &&
                                           (is_letter(first) || is_cell(first)));
    if (quote == line.size || !may_open || c->nesting ||
        !nonet_scanner_accepts(s, NONET_FORMAT_CSV) || (!s->listed_line && s->run.count > 1) ||
        is_comment(s, line) || !nonet_ends_in_quotes(line, separators, false))
        return false;
    nonet_store_add(c->pool, &s->quoted, line);
    s->quoted_line = s->line;
    return true;
}

static void read_document(scanner *s, slice raw, message_id fault)
{
    context *c = &s->context;
    literal *l = &s->literal;
    origin at = {c->pool, l->line};
    slice json = stored(&l->json);
    bool is_object = slice_starts(json, "{");
    fault = l->too_deep ? MESSAGE_TOO_DEEP : fault;
    if (!fault && (l->is_broken || !nonet_json_read(c, l)))
        fault = MESSAGE_BAD_JSON;
    /* A few words in brackets are prose or code. */
    if (fault && (fault != MESSAGE_BAD_JSON || (is_object && !s->literal_has_label) ||
                  slice_count(json, DIGITS ".") >= (s->literal_has_label ? FEWEST_GIVENS : 5)))
        add_found(c, invalid(at, fault, 0));
    else if (!c->found.count && is_object && s->in_json_lines)
        add_found(c, invalid(at, MESSAGE_MISSING_PUZZLE, 0));
    s->in_json_lines = is_object && c->found.count > 0 && !s->literal_has_label;
    if (!c->found.count)
        mention(s, slice_of(s->literal_rule));
    nonet_records_refuse(c->pool, &c->found, 0, slice_of(s->literal_rule));
    if (l->line == s->line && c->found.count == 1 && raw.size && raw.size <= MAX_LINE)
        keep_input(s, raw);
    nonet_scanner_add_found(s, s->literal_hint);
    s->listed_line = 0;
    if (l->depth && !fault)
        nonet_literal_reopen(l);
    else
        l->depth = 0;
}

/* Returns whether the text went to a literal, but for what it leaves in `*rest`. */
static bool read_literal(scanner *s, slice *rest, bool is_whole_line)
{
    literal *l = &s->literal;
    slice raw = is_whole_line ? *rest : EMPTY_SLICE;
    if (l->depth && is_whole_line && nonet_literal_breaks_at(l, *rest))
        read_document(s, EMPTY_SLICE, MESSAGE_BAD_JSON);
    if (!l->depth) {
        size_t start =
            nonet_scanner_accepts(s, NONET_FORMAT_JSON) ? nonet_literal_find(*rest) : rest->size;
        slice label = slice_head(*rest, start), rule = nonet_rule_in(label);
        if (start == rest->size || (s->table.separator && slice_holds(label, "\"")))
            return false;
        s->literal_rule[0] = '\0';
        keep_name(s->literal_rule, rule);
        s->literal_hint = hint_of_title(label);
        s->literal_hint = s->literal_hint || is_whole_line ? s->literal_hint : HINT_SOLUTION;
        s->literal_has_label = slice_trim(label, BLANKS "\xef\xbb\xbf").size > 0;
        *rest = slice_from(*rest, start);
    }
    if (nonet_literal_add(here(s), l, rest)) {
        read_document(s, raw, MESSAGE_NONE);
    } else if (l->json.size > MAX_DOCUMENT) {
        read_document(s, raw, MESSAGE_TOO_LARGE);
        s->gave_up = l->line < s->line;
    }
    if (!l->depth && rest->size < NONET_CELLS && !slice_holds(*rest, "[{"))
        rest->size = 0;
    return true;
}

static bool read_html(scanner *s, slice *rest)
{
    html_row *r = &s->html;
    if (!r->line) {
        size_t start = slice_holds(*rest, "<") ? slice_find(*rest, "<tr") : rest->size;
        if (!is_one_of(slice_char(*rest, start + 3), " >"))
            return false;
        if (slice_has(slice_head(*rest, start), "<table"))
            end_rows(s);
        *rest = slice_from(*rest, start);
    }
    if (nonet_html_add(here(s), r, rest)) {
        if (r->text.size)
            read_text(s, stored(&r->text));
        *r = (html_row){{r->text.bytes, 0, r->text.capacity}, .line = 0};
    }
    return true;
}

void nonet_scanner_read(scanner *s, slice *rest, bool is_whole_line)
{
    xml_document *x = s->xml && nonet_scanner_accepts(s, NONET_FORMAT_OPENSUDOKU) ? s->xml : NULL;
    bool is_free = !s->literal.depth && !s->html.line;
    if (is_free && (s->quoted.size || is_whole_line) && rest->size <= MAX_LINE &&
        !(x && x->state) &&
        !slice_holds(slice_head(slice_skip(*rest, BLANKS), s->quoted.size ? 0 : 1), "[{<") &&
        read_quoted_row(s, *rest)) {
        rest->size = 0;
    } else if (x && (x->state || (is_free && nonet_xml_start(x, rest, s->line)))) {
        nonet_xml_add(s->context.pool, x, rest);
        if (x->text.size > MAX_DOCUMENT) {
            add_invalid(s, EMPTY_SLICE,
                        invalid((origin){s->context.pool, x->line}, MESSAGE_TOO_LARGE, 0));
            x->state = XML_NONE;
            s->gave_up = true;
        }
    } else if ((!s->literal.depth && read_html(s, rest)) || read_literal(s, rest, is_whole_line)) {
        return;
    } else {
        if (rest->size > MAX_LINE)
            add_invalid(s, EMPTY_SLICE, invalid(here(s), MESSAGE_LINE_TOO_LONG, 0));
        else if (s->table.separator && s->table.column == s->table.columns &&
                 slice_has(*rest, "\"[") &&
                 nonet_table_read_row(&s->context, &s->table, *rest, s->line))
            add_listed(s, *rest, NONET_FORMAT_LINE, HINT_PUZZLE);
        else
            read_text(s, *rest);
        rest->size = 0;
    }
}

void nonet_scanner_end(scanner *s)
{
    if (s->quoted.size)
        end_quoted_row(s);
    if (s->literal.depth)
        read_document(s, EMPTY_SLICE, MESSAGE_BAD_JSON);
    end_rows(s);
    s->out.holds = HOLDS_NOTHING;
}

/* A text of several lines, or with brackets, gets a scanner of its own. */
static void read_nested(context *c, slice value, uint64_t line)
{
    scanner inner;
    nonet_scanner_start(&inner, c->pool, NONET_FORMAT_AUTO);
    inner.context.nesting = c->nesting + 1;
    for (inner.line = 1; value.size && !inner.gave_up; inner.line++) {
        slice rest = slice_split(&value, "\r\n");
        value = slice_from(value, value.size && value.at[-1] == '\r' && value.at[0] == '\n');
        for (bool is_whole = true; is_whole || rest.size; is_whole = false)
            nonet_scanner_read(&inner, &rest, is_whole);
    }
    nonet_scanner_end(&inner);
    for (record found; nonet_sequence_take(&inner.out, &found);) {
        found.line = line;
        if (takes_place(&found) && found.message != MESSAGE_NOT_A_PUZZLE &&
            found.message != MESSAGE_MISSING_PUZZLE)
            add_found(c, found);
    }
    nonet_scanner_free(&inner);
}

bool nonet_value_read(context *c, slice value, uint64_t line)
{
    size_t first = c->found.count;
    slice label = EMPTY_SLICE;
    if (value.size < 4 * 4)
        return false;
    if (value.size == NONET_CELLS && slice_run(value, "." DIGITS) == NONET_CELLS) {
        add_found(c, nonet_cells_read((origin){c->pool, line}, value));
        return true;
    }
    if (c->nesting < DEEPEST_VALUE &&
        (slice_holds(value, "\r\n") || nonet_literal_find(value) < value.size))
        read_nested(c, value, line);
    if (c->found.count > first && is_puzzle(&c->found.items[first]))
        return true;
    size_t faults = c->found.count;
    slice text = nonet_fold(c->pool, value, &c->folded);
    if (nonet_codes_read(c, text, line) || nonet_line_read(c, text, line, &label)) {
        memmove(c->found.items + first, c->found.items + faults,
                (c->found.count - faults) * sizeof(record));
        c->found.count -= faults - first;
        nonet_records_refuse(c->pool, &c->found, first, nonet_rule_in(label));
    } else if (faults == first) {
        nonet_line_read_damaged(c, slice_head(text, LONGEST_DAMAGED_VALUE), line);
    }
    return c->found.count > first;
}
