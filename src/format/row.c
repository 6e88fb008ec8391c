#include "format/row.h"

#include "format/row_cells.h"

enum { LONGEST_ROW = 400 };

static bool is_sound(const row *r)
{
    int sound = 0;
    for (int i = 0; r->width == 9 && i < 9; i++)
        sound += is_cell(r->cells[i]) || r->cells[i] == CELL_BLANK || r->groups[i];
    return sound == 9;
}

/* Where a remark after the cells begins: at a word, or at a comment sign. */
static size_t find_remark(span text)
{
    for (size_t i = 1; i < text.size; i++) {
        span rest = span_from(text, i);
        bool word = is_letter(rest.at[0]) && is_letter(span_char(rest, 1)) &&
                    span_run(rest, "xXoO") < 2 && !is_letter(text.at[i - 1]);
        if (word || span_starts(rest, "[/") || span_starts(rest, "</") ||
            (is_one_of(text.at[i - 1], BLANKS ",") && is_one_of(rest.at[0], "#/<%")))
            return i;
    }
    return text.size;
}

/* Where the cells begin after a label such as "Row 1:", "r1", "1.", "[code]" or "grid[0] =". */
static size_t find_label_end(span text)
{
    size_t start = span_run(text, BLANKS "|>");
    span label = span_from(text, start);
    if ((span_starts(label, "- ") || span_starts(label, "* ")) && span_holds(label, ".0["))
        return start + 2; /* a bullet, where it cannot be an empty cell */
    size_t prefix = span_starts(label, "row") ? 3 : span_starts(label, "r") ? 1 : 0;
    span number = span_skip(span_from(label, prefix), " ");
    if (is_digit(span_char(number, 0)) &&
        (prefix ? is_one_of(span_char(number, 1), BLANKS BARS ",;=.)")
                : span_starts(span_from(number, 1), ". ") && !span_has(span_from(number, 3), " ")))
        return (size_t)(number.at - text.at) + 2;
    size_t end = span_until(text, "=:");
    if (end == text.size)
        end = start + span_until(label, "]>(");
    return end < text.size && is_letter(span_char(span_skip(label, "[<"), 0)) ? end + 1 : 0;
}

/* Nine sound cells between a label and a remark. Nine bare digits in prose are only a number. */
static bool read_annotated(span text, row *r)
{
    span cells = span_from(text, find_label_end(text));
    cells = span_head(cells, find_remark(cells));
    if (cells.size == text.size)
        return false;
    span bare = span_trim(cells, DECORATION);
    span label = span_skip(span_head(text, (size_t)(cells.at - text.at)), BLANKS);
    bool numbered = span_starts(label, "r") || is_digit(span_char(label, 0));
    if (span_run(bare, DIGITS) == bare.size && !numbered && !span_holds(text, "\"'[</") &&
        !span_has(text, " # "))
        return false;
    return (nonet_row_split(cells, r) && is_sound(r)) || (nonet_row_split(bare, r) && is_sound(r));
}

bool nonet_row_counts_columns(const row *r)
{
    span digits = span_trim(cells_of(r), BLANK_CELL);
    return span_is(digits, "123456789") || span_is(digits, "012345678") || span_is(digits, DIGITS);
}

static bool is_year(span text)
{
    return text.size == 4 && (span_starts(text, "19") || span_starts(text, "20"));
}

static bool is_day(span text)
{
    return text.size == 1 || (text.size == 2 && text.at[0] <= '3');
}

static bool is_date(span text)
{
    if (span_run(text, DIGITS) == text.size)
        return text.size == 8 && is_year(span_head(text, 4));
    if (span_run(text, DIGITS ".-") < text.size || span_count(text, ".-") != 2)
        return false;
    span first = span_split(&text, ".-");
    return is_day(span_split(&text, ".-")) &&
           (is_year(first) ? is_day(text) : is_day(first) && is_year(text));
}

/* Times, ratings and large numbers: "12:30", "2.6/1.2/1.2", "5.3E+80". */
static bool has_numeric_punctuation(span text)
{
    if (!span_holds(text, ":/eE"))
        return false;
    size_t colon = span_until(text, ":");
    bool clock = span_count(text, ":") <= 2 && is_digit(span_char(text, colon - 1)) &&
                 span_run(span_from(text, colon + 1), DIGITS) == 2;
    bool rounded = span_has(text, "e+") && !span_has(text, "e+00");
    return clock || rounded || span_count(span_head(text, find_remark(text)), "/") > 1;
}

static void describe(span text, row *r)
{
    span cells = cells_of(r);
    span trimmed = span_trim(text, BLANKS);
    r->mark = lower_case(span_char(cells, span_until(cells, EMPTY_MARKS BLANK_CELL)));
    r->barred = span_holds(text, BARS);
    r->compact = !span_holds(trimmed, BLANKS);
    r->hollow = !span_holds(cells, DIGITS "." OTHER_CELL);
    if (text.size < ROW_PICTURE_SIZE && span_run(text, " 123456789" BARS) == text.size)
        memcpy(r->picture, text.at, text.size);
    if (*r->picture && r->width < 9 && !r->separator)
        r->mark = ' ';
    bool brief = r->width < FEWEST_SOUND_CELLS && !span_has(cells, "..");
    r->doubtful = brief || is_date(trimmed) || nonet_row_counts_columns(r);
}

/* A line with no digit is a row only if it has the cells of one. Dots are likelier cells than
 * not, so there a wrong count makes a faulty row. */
static row_kind read_digitless(span text, row *r)
{
    span ink = span_trim(text, BLANKS ",;\"");
    size_t dots = span_count(text, ".");
    bool crossed = span_holds(text, "+=~^") || (dots && span_has(text, "-")) ||
                   span_has(text, ":-") || span_has(text, "-:");
    bool parsed = !crossed && nonet_row_split(text, r);
    if (parsed && span_run(cells_of(r), EMPTY_MARKS BLANK_CELL) == (size_t)r->width) {
        bool blank = r->cells[0] == CELL_BLANK;
        if (r->width == 9 || (dots >= 4 && r->width <= 25) || (blank && r->width > 9))
            return ROW_CELLS;
    }
    bool spaces = span_run(text, " " BARS) == text.size;
    if (spaces && text.size >= 9 && text.size < ROW_PICTURE_SIZE) {
        *r = (row){.line = r->line};
        return ROW_CELLS;
    }
    if (ink.size == 0)
        return ROW_BLANK;
    if (dots > NONET_CELLS - 9 && dots == ink.size)
        return ROW_PROSE; /* an empty grid, if the count is right */
    if (span_run(ink, DECORATION "-_*.~#^/<") == ink.size)
        return ROW_RULE;
    if (!parsed || r->width <= FEWEST_SOUND_CELLS)
        return ROW_PROSE;
    if (dots)
        return ROW_CELLS;
    return span_run(cells_of(r), EMPTY_MARKS) == (size_t)r->width ? ROW_RULE : ROW_PROSE;
}

/* The commonest rows, read as the general way would but several times faster: nine digits and dots
 * among spaces and a few bars. */
static bool read_plain(span text, row *r)
{
    int bars = 0;
    *r = (row){.line = r->line};
    for (size_t i = 0; i < text.size; i++) {
        char c = text.at[i];
        if ((is_digit(c) || c == '.') && r->width < 9)
            r->cells[r->width++] = c;
        else if (c != ' ' && (c != '|' || ++bars > 4))
            return false;
    }
    return r->width == 9;
}

bool nonet_row_parse_errors(span text, uint64_t line, row *parsed)
{
    parsed->line = line;
    if (!span_holds(text, "#") || !nonet_row_split_errors(text, parsed))
        return false;
    describe(text, parsed);
    return true;
}

row_kind nonet_row_parse(span text, uint64_t line, row *parsed)
{
    parsed->line = line;
    if (read_plain(text, parsed)) {
        describe(text, parsed);
        return ROW_CELLS;
    }
    if (text.size > LONGEST_ROW && span_run(text, BLANKS ",;") == text.size)
        return ROW_BLANK;
    if (text.size > LONGEST_ROW || has_numeric_punctuation(text))
        return ROW_PROSE;

    row_kind kind = ROW_CELLS;
    if (!span_holds(text, DIGITS))
        kind = read_digitless(text, parsed);
    else if (!nonet_row_split(text, parsed))
        kind = ROW_PROSE;

    row annotated = {.line = line};
    if ((kind == ROW_PROSE || (kind == ROW_CELLS && parsed->width > 9)) &&
        read_annotated(text, &annotated)) {
        *parsed = annotated;
        kind = ROW_CELLS;
    }
    if (kind == ROW_CELLS)
        describe(text, parsed);
    return kind;
}
