#include "format/text.h"

#include <stdlib.h>

#include "format/codes.h"
#include "format/line.h"
#include "format/prose.h"

void nonet_text_free(text_reader *t)
{
    free(t->rows.rows);
    free(t->scratch.items);
}

static void forget_title(text_reader *t)
{
    t->rows.next = (stacked_row){.gap = GAP_TITLE};
    t->rows.mark = '\0';
}

void nonet_text_note_list(text_reader *t, uint64_t line)
{
    forget_title(t);
    t->listed_line = line;
    t->in_quoted_field = false;
}

void nonet_text_add_record(text_reader *t, reading found, grid_hint hint)
{
    nonet_stack_flush(&t->rows);
    nonet_findings_add(t->out, found, hint == HINT_NONE ? t->rows.next.hint : hint);
    forget_title(t);
}

static void add_listed(text_reader *t, reading found, unsigned form, grid_hint hint)
{
    if (!(t->forms & form))
        found = invalid_record(found.line, CAUSE_WRONG_FORMAT, 0);
    nonet_text_add_record(t, found, hint);
    t->listed_line = found.line;
}

static void add_invalid(text_reader *t, reading found)
{
    add_listed(t, found, FORM_ANY, HINT_NONE);
}

static void add_title(text_reader *t, span text, uint64_t line, gap width)
{
    const char *variant = nonet_variant_in_prose(text);
    grid_hint hint = hint_of_title(text);
    nonet_stack_add_gap(&t->rows, width);
    if (hint != HINT_NONE)
        t->rows.next.hint = hint;
    if (variant) {
        reading mention = notice(line, CAUSE_VARIANT_MENTIONED, 0);
        nonet_findings_add(t->out, nonet_reading_with_text(mention, span_of(variant)), HINT_NONE);
    }
}

static bool read_line_of_cells(text_reader *t, span text, uint64_t line, bool in_table)
{
    span label;
    t->scratch.count = 0;
    if (!nonet_line_read(text, line, &t->scratch, &label))
        return false;
    const reading *first = t->scratch.items;
    if (in_table && first->kind == READING_PUZZLE && grid_is_full(&first->grid)) {
        add_invalid(t, invalid_record(line, CAUSE_MISSING_PUZZLE, 0)); /* only its solution */
        return true;
    }
    for (size_t i = 0; i < t->scratch.count; i++)
        add_listed(t, t->scratch.items[i], FORM_LINE, hint_of_title(label));
    return true;
}

static bool read_table_field(text_reader *t, span field, uint64_t line)
{
    t->scratch.count = 0;
    if (!nonet_value_read(field, line, &t->scratch))
        return false;
    if (t->header.variant) {
        add_listed(t, refusal(line, CAUSE_VARIANT, t->header.variant), FORM_LINE, HINT_PUZZLE);
        return true;
    }
    for (size_t i = 0; i < t->scratch.count; i++)
        add_listed(t, t->scratch.items[i], FORM_LINE, HINT_PUZZLE);
    return true;
}

static bool read_codes(text_reader *t, span text, uint64_t line)
{
    t->scratch.count = 0;
    code_reader *kind = nonet_codes_read(text, line, &t->scratch);
    unsigned form = kind == nonet_link_read   ? FORM_LINK
                    : kind == nonet_solo_read ? FORM_SOLO
                                              : FORM_HODOKU;
    for (size_t i = 0; i < t->scratch.count; i++)
        add_listed(t, t->scratch.items[i], form, HINT_PUZZLE);
    return kind != NULL;
}

static bool is_in_list(const text_reader *t)
{
    return t->listed_line > t->blank_line;
}

static bool list_has_labels(const text_reader *t)
{
    return t->label_line && t->label_line + 1 == t->listed_line;
}

static void add_row(text_reader *t, row *r)
{
    if (t->rows_to_skip > 0) {
        t->rows_to_skip--;
    } else if (t->forms & FORM_ROWS) {
        bool is_label = r->doubtful && (r->width > 6 || list_has_labels(t));
        r->listed = is_in_list(t) && r->width != 9 && !is_label;
        if (r->doubtful && !r->listed)
            t->label_line = r->line;
        else if (!r->hollow && !r->listed)
            t->listed_line = 0;
        nonet_stack_add_row(&t->rows, r);
    } else if (!r->hollow) {
        add_listed(t, invalid_record(r->line, CAUSE_CELL_COUNT, (size_t)r->width), FORM_LINE,
                   HINT_NONE);
    }
}

/* Nine stray characters where a row is due may be that row. */
static bool add_garbled_row(text_reader *t, span words, uint64_t line)
{
    if (t->rows.count % 9 == 0 || t->rows.next.gap >= GAP_BLANK || nonet_is_label(words) ||
        words.size - span_count(words, BLANKS "|,;") != 9)
        return false;
    row garbled = {.line = line, .width = 9, .doubtful = true};
    memset(garbled.cells, CELL_OTHER, 9);
    nonet_stack_add_row(&t->rows, &garbled);
    return true;
}

/* A grid in a layout that nothing here knows must not pass for prose. */
static void watch_for_unread_grid(text_reader *t, span words, uint64_t line)
{
    if (!nonet_is_mostly_figures(words)) {
        t->figure_lines = 0;
        return;
    }
    if (t->figure_lines == 0 || line > t->figures_line + 2 * (uint64_t)t->figure_lines + 2) {
        t->figures_line = line;
        t->figure_lines = 0;
    }
    if (++t->figure_lines == 9) {
        nonet_text_add_record(t, invalid_record(t->figures_line, CAUSE_UNREADABLE_ROWS, 0),
                              HINT_NONE);
        t->figure_lines = 0;
    }
}

/* In the middle of a list of puzzles, unexplained text takes a puzzle's place. */
static void add_prose(text_reader *t, span text, uint64_t line)
{
    span words = span_trim(text, BLANKS);
    bool only_lines = t->forms == FORM_LINE;
    bool unexplained = t->listed_line && !nonet_is_label(words);
    bool in_article = t->label_line && nonet_is_sentence(words);
    if (only_lines || (unexplained && is_in_list(t) && !list_has_labels(t) && !in_article)) {
        add_invalid(t, nonet_reading_with_text(invalid_record(line, CAUSE_NOT_A_PUZZLE, 0), words));
        return;
    }
    if (add_garbled_row(t, words, line))
        return;
    watch_for_unread_grid(t, words, line);
    if (unexplained)
        nonet_findings_add(
            t->out, nonet_reading_with_text(notice(line, CAUSE_TEXT_SKIPPED, 0), words), HINT_NONE);
    if (!t->listed_line)
        t->header = (table){0}; /* it was only a title with a comma */
    add_title(t, words, line, GAP_TITLE);
    t->label_line = line;
}

static bool is_table_row(const text_reader *t, span text)
{
    const char separator[] = {t->header.separator, '\0'};
    return t->header.separator && span_count(text, separator) + 1 >= t->header.columns;
}

/* What Nonet itself prints in the place of a grid. */
static bool is_placeholder(span text)
{
    return span_any(span_trim(text, BLANKS ",\""), span_is, WORDS("invalid", "none"));
}

static void read_other_line(text_reader *t, span text, uint64_t line)
{
    reading found;
    bool is_total = span_starts(span_skip(text, "\""), "total"); /* a spreadsheet's last row */
    bool is_entry = is_table_row(t, text) && !nonet_is_label(span_skip(text, DIGITS));
    if (!is_total && nonet_line_read_damaged(text, line, &found))
        add_invalid(t, found);
    else if ((t->forms & FORM_TABLE) && nonet_table_read_header(&t->header, text))
        nonet_stack_add_gap(&t->rows, GAP_TITLE);
    else if (is_entry || is_placeholder(text))
        add_invalid(t, invalid_record(line, CAUSE_MISSING_PUZZLE, 0));
    else
        add_prose(t, text, line);
}

static void read_row(text_reader *t, span text, uint64_t line, bool in_table)
{
    row parsed;
    row_kind kind = nonet_row_parse(text, line, &parsed);
    bool table_has_rows = in_table && t->listed_line && is_table_row(t, text);
    if (kind == ROW_CELLS && (parsed.hollow || !table_has_rows)) {
        t->blank_line = parsed.hollow ? line : t->blank_line;
        add_row(t, &parsed);
    } else if (kind == ROW_RULE || kind == ROW_BLANK) {
        if (kind == ROW_RULE)
            t->rows.next.frame = span_char(span_skip(text, BLANKS), 0);
        nonet_stack_add_gap(&t->rows, kind == ROW_RULE ? GAP_RULE : GAP_BLANK);
        t->blank_line = line;
    } else {
        t->rows_to_skip = 0;
        read_other_line(t, text, line);
    }
}

static void read_content(text_reader *t, span text, uint64_t line)
{
    span field;
    bool in_table = nonet_table_field(&t->header, text, &field);
    bool odd_quotes = t->header.separator && span_count(text, "\"") % 2 == 1;
    bool continues = t->in_quoted_field;
    t->in_quoted_field = odd_quotes;
    if ((in_table && read_table_field(t, field, line)) || read_codes(t, text, line) ||
        read_line_of_cells(t, text, line, in_table && is_table_row(t, text))) {
        t->rows_to_skip = 0;
        return;
    }
    reading damaged;
    if (continues && !is_placeholder(text) && !nonet_line_read_damaged(text, line, &damaged)) {
        t->in_quoted_field = !odd_quotes;
        return;
    }
    read_row(t, text, line, in_table);
}

void nonet_text_read_line(text_reader *t, span text, uint64_t line)
{
    row spoilt;
    if (!t->header.separator && nonet_row_parse_errors(text, line, &spoilt)) {
        add_row(t, &spoilt);
    } else if (nonet_is_comment(text)) {
        t->saw_gnome_code |= nonet_is_gnome_code(text);
        add_title(t, text, line, GAP_BLANK);
    } else if (nonet_is_sdk_extra(text)) {
        nonet_stack_flush(&t->rows);
        t->rows_to_skip = 9;
    } else if (t->rows_to_skip == 9 && starts_with_cells(text)) {
        t->rows_to_skip = 0;
    } else {
        read_content(t, text, line);
    }
    t->out->queue.out_of_memory |= t->scratch.out_of_memory;
}
