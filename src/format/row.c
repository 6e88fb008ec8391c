#include "format/row.h"

#include "core/houses.h"

#define BARS "|:!"
#define DECORATION BLANKS BARS ",;&+=[](){}\"'`\\>"

enum { MOST_SLIPS = 2, FEWEST_SOUND_CELLS = 7, LONGEST_ROW = 400 };

/* Pencil marks such as "17", perhaps with a poster's signs as in "*17", "a17" or "17-2". */
static nonet_digits read_group(span word)
{
    nonet_digits group = 0;
    int letters = 0;
    for (size_t i = 0; i < word.size; i++) {
        char c = word.at[i];
        if (c == '0' || c == '.' || (is_given(c) && group & digit_bit(c - '0')))
            return 0;
        group |= is_given(c) ? digit_bit(c - '0') : 0;
        letters += is_letter(c);
    }
    if (letters > 1)
        return 0;
    return word.size == 2 && span_starts(word, "u") ? group | GROUP_ENTERED : group;
}

typedef struct tally {
    row *r;
    int slips;   /* cells that are neither numbers nor marks */
    int letters; /* those of them that could be digits of a larger grid */
    int tagged;  /* pencil marks with a letter; in every cell, they are headings such as "c1" */
} tally;

static void add_cell(tally *t, span word)
{
    if (word.size == 5 && span_starts(word, "**") && span_is(span_from(word, 3), "**"))
        word = (span){word.at + 2, 1}; /* Markdown's emphasis */
    char cell = nonet_cell_of_word(word);
    nonet_digits group = cell == CELL_OTHER ? read_group(word) : 0;
    bool number = word.size <= 4 && span_run(word, DIGITS ".") == word.size;
    if (!is_cell(cell) && cell != CELL_BLANK && !group && !number) {
        t->slips++;
        t->letters += (cell >= 'A' && cell <= 'Y') || (cell >= 'a' && cell <= 'g');
    }
    t->tagged += group && !(group & GROUP_ENTERED) && is_letter(word.at[0]);
    if (t->r->width < ROW_MAX_CELLS) {
        t->r->cells[t->r->width] = cell;
        t->r->groups[t->r->width] = group;
    }
    t->r->width++;
}

static bool is_plausible(const tally *t)
{
    int width = t->r->width;
    if (width == 0 || width > ROW_MAX_CELLS || t->tagged >= 9)
        return false;
    bool larger = (width == 12 || width == 16 || width == 25) && t->slips == t->letters &&
                  t->letters <= width * 2 / 3;
    int filled = width - (int)span_count((span){t->r->cells, (size_t)width}, "\1");
    bool mostly_sound = width - t->slips >= FEWEST_SOUND_CELLS && filled > t->slips;
    return t->slips == 0 || larger || (t->slips <= MOST_SLIPS && mostly_sound);
}

/* Two letters that are not both empty marks, nor both digits of a larger grid. */
static bool starts_like_word(span text)
{
    char second = span_char(text, 1);
    return is_letter(text.at[0]) && second >= 'a' && second <= 'z' && span_run(text, "xXoO") < 2 &&
           !span_is(text, "nan");
}

static char find_separator(span text)
{
    for (const char *separator = "\t;,&"; *separator; separator++)
        if (memchr(text.at, *separator, text.size))
            return *separator;
    return '\0';
}

/* A spreadsheet's row, or a table's with a bar after each cell: a blank field is an empty cell. */
static bool read_fields(span text, row *r)
{
    tally t = {.r = r};
    bool barred = span_count(text, BARS) >= 8;
    char separator[] = {find_separator(text), '\0'};
    if (!barred && !*separator)
        return false;
    if (barred) {
        text = span_trim(text, BLANKS ">");
        if (is_one_of(text.at[0], BARS) && is_one_of(span_last(text), BARS))
            text = (span){text.at + 1, text.size - 2};
    }
    const char *separators = barred ? BARS : separator;
    for (size_t left = span_count(text, separators) + 1; left > 0; left--) {
        span field = span_trim(span_split(&text, separators), " \t\"'`[](){}\\=;,");
        bool in_margin = r->width >= 9 || (r->width == 0 && left > 9);
        if (in_margin && starts_like_word(field))
            field.size = 0;
        if (span_holds(field, BLANKS BARS ",") && !starts_like_word(field))
            return false;
        add_cell(&t, field);
    }
    r->separator = separators[0];
    return is_plausible(&t) && (r->width >= FEWEST_SOUND_CELLS || !span_has(cells_of(r), "\2"));
}

static bool next_word(span *rest, span *word, bool starred)
{
    do {
        *rest = span_skip(*rest, DECORATION);
        size_t size = span_until(*rest, DECORATION);
        size += size > 0 && span_starts(span_from(*rest, size - 1), "e+00") ? 3 : 0;
        *word = span_head(*rest, size);
        *rest = span_from(*rest, size);
    } while (starred && (span_is(*word, "*") || span_is(*word, "#")));
    return word->size > 0;
}

/* Where there are about nine words, each is a cell. Otherwise each character is. */
static bool read_words(span text, row *r)
{
    tally t = {.r = r};
    size_t words = 0, characters = 0, stars = 0;
    span word;
    for (span rest = text; next_word(&rest, &word, false); words++) {
        characters += word.size;
        stars += span_is(word, "*") || span_is(word, "#");
    }
    bool dotted = span_holds(text, ".0");
    bool starred = stars && words - stars == 9 && (dotted || characters > words);
    bool by_word = words >= 9 || (words >= FEWEST_SOUND_CELLS && characters > 12 && !dotted);
    while (next_word(&text, &word, starred)) {
        if (!by_word && words > 1 && starts_like_word(word))
            return false;
        size_t step = by_word ? word.size : 1;
        for (size_t i = 0; i < word.size; i += step)
            add_cell(&t, (span){word.at + i, step});
    }
    return is_plausible(&t) && (t.letters <= MOST_SLIPS || by_word || words == 1 || dotted);
}

static bool read_cells(span text, row *r)
{
    *r = (row){.line = r->line};
    if (read_fields(text, r))
        return true;
    *r = (row){.line = r->line};
    return read_words(text, r);
}

static bool is_sound(const row *r)
{
    return r->width == 9 && span_run(cells_of(r), DIGITS EMPTY_MARKS "\1") == 9;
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

/* Nine sound cells between a label and a remark. Nine bare digits there are only a number. */
static bool read_annotated(span text, row *r)
{
    span cells = span_from(text, find_label_end(text));
    cells = span_head(cells, find_remark(cells));
    if (cells.size == text.size)
        return false;
    span bare = span_trim(cells, DECORATION);
    bool numbered = span_starts(span_skip(text, BLANKS), "r") || is_digit(text.at[0]);
    if (span_run(bare, DIGITS) == bare.size && (!numbered || bare.at == text.at) &&
        !is_one_of(span_char(text, (size_t)(cells.at - text.at) + cells.size), "#/"))
        return false;
    return (read_cells(cells, r) && is_sound(r)) || (read_cells(bare, r) && is_sound(r));
}

bool nonet_row_counts_columns(const row *r)
{
    span digits = span_trim(cells_of(r), "\1");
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
    r->mark = lower_case(span_char(cells, span_until(cells, EMPTY_MARKS "\1")));
    r->barred = span_holds(text, BARS);
    r->compact = !span_holds(trimmed, BLANKS);
    r->hollow = !span_holds(cells, DIGITS ".\2");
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
    bool parsed = !crossed && read_cells(text, r);
    if (parsed && span_run(cells_of(r), EMPTY_MARKS "\1") == (size_t)r->width) {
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
    else if (!read_cells(text, parsed))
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
