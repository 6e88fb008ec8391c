#include "format/row_cells.h"

#include "core/houses.h"
#include "format/fold.h"

enum { MOST_SLIPS = 2 };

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
    int filled = width - (int)span_count(cells_of(t->r), BLANK_CELL);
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
    if (span_count(text, "]") == 9)
        return ']';
    for (const char *separator = "\t;,&"; *separator; separator++)
        if (memchr(text.at, *separator, text.size))
            return *separator;
    return '\0';
}

/* Strips quotes and brackets. One that stands alone wraps nothing and is a slip, not an empty cell,
 * except at either end of the row, where it may wrap the whole. */
static span unwrap_field(span field, bool at_end)
{
    span ink = span_trim(field, BLANKS);
    if (ink.size == 1 && is_one_of(ink.at[0], at_end ? "=" : "=\"'`()"))
        return ink;
    return span_trim(field, " \t\"'`[](){}\\=;,");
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
        span field = unwrap_field(span_split(&text, separators), r->width == 0 || left == 1);
        bool in_margin = r->width >= 9 || (r->width == 0 && left > 9);
        if (in_margin && starts_like_word(field))
            field.size = 0;
        if (span_holds(field, BLANKS BARS ",") && !starts_like_word(field))
            return false;
        add_cell(&t, field);
    }
    r->separator = separators[0];
    return is_plausible(&t) &&
           (r->width >= FEWEST_SOUND_CELLS || !span_has(cells_of(r), OTHER_CELL));
}

/* What a spreadsheet shows for a failed formula, in any language: "#REF!", "#NAME?", "#N/A". */
static bool is_formula_error(span field)
{
    span name = span_skip(span_from(field, 1), (const char[]){FOLDED_FOREIGN, '\0'});
    size_t capitals = span_run(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0");
    if (!span_starts(field, "#") || capitals < 2)
        return false;
    if (capitals == name.size)
        return span_has(name, "/") || span_is(name, "nv");
    return capitals + 1 == name.size && is_one_of(span_last(name), "!?");
}

bool nonet_row_split_errors(span text, row *r)
{
    const char separator[] = {find_separator(text), '\0'};
    size_t fields = span_count(text, separator) + 1;
    if (fields < 9 || fields > ROW_MAX_CELLS)
        return false;
    *r = (row){.line = r->line, .separator = *separator};
    for (; fields > 0; fields--) {
        span field = span_trim(span_split(&text, separator), " \"");
        char cell = nonet_cell_of_word(field);
        if (cell == CELL_OTHER && !is_formula_error(field))
            return false;
        r->cells[r->width++] = cell;
    }
    return span_has(cells_of(r), OTHER_CELL);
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

bool nonet_row_split(span text, row *r)
{
    *r = (row){.line = r->line};
    if (read_fields(text, r))
        return true;
    *r = (row){.line = r->line};
    return read_words(text, r);
}
