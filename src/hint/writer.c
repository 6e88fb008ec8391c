#include "hint/writer.h"

#include <string.h>

#include "core/puzzle.h"

/* A part of a message. */
typedef struct slice {
    const char *start;
    size_t length;
} slice;

static bool slice_is(slice s, const char *text)
{
    return strncmp(s.start, text, s.length) == 0 && text[s.length] == '\0';
}

void nonet_writer_start(writer *w, nonet_language language, char *text, size_t size)
{
    *w = (writer){.language = language, .size = size};
    w->text = text;
}

/* The term with this name, or else the first free one. The last is never bound. */
static term *find_term(writer *w, slice name)
{
    term *t = w->terms;
    while (t->name && !slice_is(name, t->name))
        t++;
    return t;
}

static void bind(writer *w, term bound)
{
    term *t = find_term(w, (slice){bound.name, strlen(bound.name)});
    if (t < &w->terms[MAX_TERMS - 1])
        *t = bound;
}

void nonet_bind_wide_cells(writer *w, const char *name, const wide_set *cells)
{
    bind(w, (term){name, TERM_CELLS, .set = *cells});
}

void nonet_bind_cell(writer *w, const char *name, int cell)
{
    wide_set cells = {0};
    wide_add(&cells, cell);
    nonet_bind_wide_cells(w, name, &cells);
}

static wide_set widened(cell_set cells)
{
    return (wide_set){{(uint64_t)cells, (uint64_t)(cells >> 64)}};
}

void nonet_bind_cells(writer *w, const char *name, cell_set cells)
{
    bind(w, (term){name, TERM_CELLS, .set = widened(cells)});
}

void nonet_bind_digits(writer *w, const char *name, nonet_candidates digits)
{
    bind(w, (term){name, TERM_DIGITS, .set = {{digits}}});
}

void nonet_bind_numbers(writer *w, const char *name, const wide_set *numbers)
{
    bind(w, (term){name, TERM_NUMBERS, .set = *numbers});
}

void nonet_bind_numbered_houses(writer *w, const char *name, house_kind kind, uint32_t numbers)
{
    term houses = {name, TERM_HOUSES, .set = {{0}}};
    houses.set.words[kind] = numbers;
    bind(w, houses);
}

void nonet_bind_houses(writer *w, const char *name, house_set houses)
{
    bind(w, (term){name, TERM_HOUSES,
                   .set = {{houses & ALL_DIGITS, houses >> 9 & ALL_DIGITS, houses >> 18}}});
}

void nonet_bind_links(writer *w, const char *name, const link_list *links)
{
    bind(w, (term){name, TERM_LINKS, .links = links});
}

void nonet_bind_candidates(writer *w, const char *name, const cell_set by_digit[9])
{
    bind(w, (term){name, TERM_CANDIDATES_BY_DIGIT, .by_digit = by_digit});
}

void nonet_bind_candidates_by_cell(writer *w, const char *name, const nonet_candidates *by_cell)
{
    bind(w, (term){name, TERM_CANDIDATES_BY_CELL, .by_cell = by_cell});
}

void nonet_bind_phrase(writer *w, const char *name, phrase_fn *write, const void *subject,
                       int index)
{
    bind(w, (term){name, TERM_PHRASE, .phrase = {write, subject, index}});
}

void nonet_bind_text(writer *w, const char *name, const char *text)
{
    bind(w, (term){name, TERM_TEXT, .text = text});
}

/* Characters, by the first byte of their UTF-8. */

static bool continues_character(unsigned char byte)
{
    return (byte & 0xc0) == 0x80;
}

static bool is_chinese(unsigned char lead)
{
    return lead >= 0xe4 && lead <= 0xe9;
}

static bool is_latin(unsigned char lead)
{
    return lead > ' ' && lead < 0x7f;
}

static void store(writer *w, char byte)
{
    if (w->length < w->size)
        w->text[w->length] = byte;
    w->length++;
}

void nonet_put_raw(writer *w, const char *text)
{
    for (; *text; text++)
        store(w, *text);
    w->last_lead = 0;
}

static void break_line(writer *w)
{
    nonet_put_raw(w, w->line_break ? w->line_break : "\n");
}

static void put(writer *w, char byte)
{
    unsigned char lead = (unsigned char)byte;
    if (byte == '\n') {
        break_line(w);
        return;
    }
    if (!continues_character(lead)) {
        if (is_chinese(lead) ? is_latin(w->last_lead) : is_latin(lead) && is_chinese(w->last_lead))
            store(w, ' ');
        w->last_lead = lead;
    }
    /* No name or phrase starts with an accented letter. */
    if (w->wants_capital && byte >= 'a' && byte <= 'z')
        byte += 'A' - 'a';
    store(w, byte);
    w->wants_capital = false;
}

static void put_slice(writer *w, slice s)
{
    for (size_t i = 0; i < s.length; i++)
        put(w, s.start[i]);
}

void nonet_put_number(writer *w, int number)
{
    if (number >= 10)
        nonet_put_number(w, number / 10);
    put(w, (char)('0' + number % 10));
}

void nonet_put_cell(writer *w, int cell)
{
    w->wants_capital = false;
    put(w, 'r');
    nonet_put_number(w, cell / w->side + 1);
    put(w, 'c');
    nonet_put_number(w, cell % w->side + 1);
}

/* Terms. */

/* What follows an item of a list that has `remaining` more. */
static void put_separator(writer *w, int remaining, message comma, message conjunction)
{
    if (remaining)
        nonet_continue(w, remaining == 1 ? conjunction : comma);
}

static void put_set(writer *w, const term *t, message conjunction)
{
    int remaining = wide_count(&t->set);
    FOR_EACH_MEMBER (member, &t->set) {
        if (t->kind == TERM_CELLS)
            nonet_put_cell(w, member);
        else if (t->kind == TERM_DIGITS)
            put(w, digit_symbol(member + 1));
        else
            nonet_put_number(w, member);
        put_separator(w, --remaining, SAY_COMMA, conjunction);
    }
}

static void put_links(writer *w, const link_list *links)
{
    for (int i = 0; i < links->count; i++) {
        put(w, '(');
        nonet_put_number(w, links->numbers[i]);
        put(w, ')');
        put_separator(w, links->count - 1 - i, SAY_COMMA, SAY_AND);
    }
}

/* Houses of a kind go together: "rows 2 and 5". */
static void put_houses(writer *w, const wide_set *houses, noun_case form)
{
    for (int kind = 0, kinds_written = 0; kind < HOUSE_KINDS; kind++) {
        if (!houses->words[kind])
            continue;
        if (kinds_written++)
            nonet_continue(w, SAY_AND);
        nonet_bind_numbers(w, "numbers", &(wide_set){{houses->words[kind] << 1}});
        nonet_write(w, nonet_catalogue_of(w->language)->houses[kind][form]);
    }
}

static wide_set cells_with_digit(const writer *w, const term *candidates, int digit)
{
    if (candidates->kind == TERM_CANDIDATES_BY_DIGIT)
        return widened(candidates->by_digit[digit - 1]);
    wide_set cells = {0};
    for (int cell = 0; cell < w->side * w->side; cell++)
        if (candidates->by_cell[cell] & candidate_bit(digit))
            wide_add(&cells, cell);
    return cells;
}

/* Digits that have the same cells go together: "2 and 7 in r1c1, and 5 in r1c1 and r1c4". */
static void put_candidates(writer *w, const term *candidates, message group)
{
    wide_set cells[NONET_MAX_SIDE];
    nonet_candidates digits[NONET_MAX_SIDE] = {0};
    int count = 0;
    for (int digit = 1; digit <= w->side; digit++) {
        cells[count] = cells_with_digit(w, candidates, digit);
        if (!wide_count(&cells[count]))
            continue;
        int same = 0;
        while (memcmp(&cells[same], &cells[count], sizeof *cells) != 0)
            same++;
        digits[same] |= candidate_bit(digit);
        count += same == count;
    }
    for (int i = 0; i < count; i++) {
        nonet_bind_digits(w, "group", digits[i]);
        nonet_bind_wide_cells(w, "group_cells", &cells[i]);
        nonet_continue(w, group);
        put_separator(w, count - 1 - i, SAY_GROUP_COMMA, SAY_GROUP_AND);
    }
}

static void put_term(writer *w, const term *t, slice form)
{
    noun_case declined = slice_is(form, "in")   ? CASE_IN
                         : slice_is(form, "of") ? CASE_OF
                                                : CASE_OBJECT;
    switch (t->kind) {
    case TERM_CELLS:
    case TERM_DIGITS:
    case TERM_NUMBERS:
        put_set(w, t, slice_is(form, "or") ? SAY_OR : slice_is(form, "list") ? SAY_COMMA : SAY_AND);
        break;
    case TERM_HOUSES:
        put_houses(w, &t->set, declined);
        break;
    case TERM_LINKS:
        put_links(w, t->links);
        break;
    case TERM_CANDIDATES_BY_DIGIT:
    case TERM_CANDIDATES_BY_CELL:
        put_candidates(w, t, slice_is(form, "from") ? SAY_CANDIDATES_FROM : SAY_CANDIDATES_IN);
        break;
    case TERM_TEXT:
        nonet_write(w, t->text);
        break;
    case TERM_PHRASE:
        t->phrase.write(w, t->phrase.subject, t->phrase.index, declined);
        break;
    }
}

/* Messages. */

/* Takes the text up to any of `stops`, and moves the cursor to that. */
static slice take_until(const char **cursor, const char *stops)
{
    slice taken = {*cursor, strcspn(*cursor, stops)};
    *cursor += taken.length;
    return taken;
}

/* Takes the text after `mark`, if the cursor is at that. */
static slice take_after(const char **cursor, char mark)
{
    if (**cursor != mark)
        return (slice){*cursor, 0};
    ++*cursor;
    return take_until(cursor, "|}");
}

/* Returns what follows the placeholder. One that is not bound is left as it is, to be noticed. */
static const char *put_placeholder(writer *w, const char *brace)
{
    const char *cursor = brace + 1;
    const term *t = find_term(w, take_until(&cursor, ":?}"));
    bool is_choice = *cursor == '?';
    slice form = take_after(&cursor, ':');
    slice one = take_after(&cursor, '?');
    slice many = take_after(&cursor, '|');
    cursor += *cursor == '}';
    if (!t->name)
        put_slice(w, (slice){brace, (size_t)(cursor - brace)});
    else if (is_choice)
        put_slice(w, wide_count(&t->set) > 1 ? many : one);
    else
        put_term(w, t, form);
    return cursor;
}

void nonet_write(writer *w, const char *pattern)
{
    while (*pattern) {
        put_slice(w, take_until(&pattern, "{"));
        if (*pattern)
            pattern = put_placeholder(w, pattern);
    }
}

void nonet_continue(writer *w, message m)
{
    nonet_write(w, nonet_catalogue_of(w->language)->messages[m]);
}

void nonet_start_line(writer *w)
{
    if (w->line_count++)
        break_line(w);
    w->wants_capital = true;
}

void nonet_say(writer *w, message m)
{
    nonet_start_line(w);
    nonet_continue(w, m);
}

size_t nonet_writer_finish(writer *w)
{
    if (w->size == 0)
        return w->length;
    size_t end = w->length;
    if (end >= w->size)
        for (end = w->size - 1; end && continues_character((unsigned char)w->text[end]);)
            end--;
    w->text[end] = '\0';
    return w->length;
}
