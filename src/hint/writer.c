#include "hint/writer.h"

#include <string.h>

/* A part of a message. */
typedef struct span {
    const char *start;
    size_t length;
} span;

static bool span_is(span s, const char *text)
{
    return strncmp(s.start, text, s.length) == 0 && text[s.length] == '\0';
}

/* The term with this name, or else the first free one. The last is never bound. */
static term *find_term(writer *w, span name)
{
    term *t = w->terms;
    while (t->name && !span_is(name, t->name))
        t++;
    return t;
}

static void bind(writer *w, term bound)
{
    term *t = find_term(w, (span){bound.name, strlen(bound.name)});
    if (t < &w->terms[MAX_TERMS - 1])
        *t = bound;
}

void nonet_bind_cells(writer *w, const char *name, cell_set cells)
{
    bind(w, (term){name, TERM_CELLS, .set = cells});
}

void nonet_bind_digits(writer *w, const char *name, nonet_digits digits)
{
    bind(w, (term){name, TERM_DIGITS, .set = digits});
}

void nonet_bind_houses(writer *w, const char *name, house_set houses)
{
    bind(w, (term){name, TERM_HOUSES, .set = houses});
}

void nonet_bind_links(writer *w, const char *name, const link_list *links)
{
    bind(w, (term){name, TERM_LINKS, .links = links});
}

void nonet_bind_candidates(writer *w, const char *name, const cell_set by_digit[9])
{
    bind(w, (term){name, TERM_CANDIDATES, .candidates = by_digit});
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

static void put(writer *w, char byte)
{
    unsigned char lead = (unsigned char)byte;
    if (!continues_character(lead)) {
        if (is_chinese(lead) ? is_latin(w->last_lead) : is_latin(lead) && is_chinese(w->last_lead))
            store(w, ' ');
        w->last_lead = lead;
    }
    store(w, byte);
}

static void put_span(writer *w, span s)
{
    for (size_t i = 0; i < s.length; i++)
        put(w, s.start[i]);
}

static void put_number(writer *w, int number)
{
    if (number >= 10)
        put_number(w, number / 10);
    put(w, (char)('0' + number % 10));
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
    int remaining = count_cells(t->set);
    FOR_EACH_CELL (member, t->set) {
        if (t->kind == TERM_CELLS) {
            put(w, 'r');
            put_number(w, row_of(member) + 1);
            put(w, 'c');
        }
        put_number(w, member % 9 + 1);
        put_separator(w, --remaining, SAY_COMMA, conjunction);
    }
}

static void put_links(writer *w, const link_list *links)
{
    for (int i = 0; i < links->count; i++) {
        put(w, '(');
        put_number(w, links->numbers[i]);
        put(w, ')');
        put_separator(w, links->count - 1 - i, SAY_COMMA, SAY_AND);
    }
}

/* Houses of a kind go together: "rows 2 and 5". */
static void put_houses(writer *w, house_set houses, noun_case form)
{
    for (int kind = 0; houses; kind++) {
        nonet_digits numbers = houses & ALL_DIGITS;
        houses >>= 9;
        if (!numbers)
            continue;
        nonet_bind_digits(w, "numbers", numbers);
        nonet_write(w, nonet_catalogue_of(w->tongue)->houses[kind][form]);
        if (houses)
            nonet_continue(w, SAY_AND);
    }
}

static nonet_digits digits_in_same_cells(const cell_set by_digit[9], int digit)
{
    nonet_digits same = 0;
    for (int other = 1; other <= 9; other++)
        if (by_digit[other - 1] == by_digit[digit - 1])
            same |= digit_bit(other);
    return same;
}

/* Digits that have the same cells go together: "2 and 7 in r1c1, and 5 in r1c1 and r1c4". */
static void put_candidates(writer *w, const cell_set by_digit[9], message group)
{
    nonet_digits leaders = 0;
    for (int digit = 1; digit <= 9; digit++)
        if (by_digit[digit - 1])
            leaders |= digit_bit(first_digit(digits_in_same_cells(by_digit, digit)));
    int remaining = count_of(leaders);
    FOR_EACH_DIGIT (digit, leaders) {
        nonet_bind_digits(w, "group", digits_in_same_cells(by_digit, digit));
        nonet_bind_cells(w, "group_cells", by_digit[digit - 1]);
        nonet_continue(w, group);
        put_separator(w, --remaining, SAY_GROUP_COMMA, SAY_GROUP_AND);
    }
}

static void put_term(writer *w, const term *t, span form)
{
    switch (t->kind) {
    case TERM_CELLS:
    case TERM_DIGITS:
        put_set(w, t, span_is(form, "or") ? SAY_OR : span_is(form, "list") ? SAY_COMMA : SAY_AND);
        break;
    case TERM_HOUSES:
        put_houses(w, (house_set)t->set,
                   span_is(form, "in")   ? CASE_IN
                   : span_is(form, "of") ? CASE_OF
                                         : CASE_OBJECT);
        break;
    case TERM_LINKS:
        put_links(w, t->links);
        break;
    case TERM_CANDIDATES:
        put_candidates(w, t->candidates,
                       span_is(form, "from") ? SAY_CANDIDATES_FROM : SAY_CANDIDATES_IN);
        break;
    case TERM_TEXT:
        nonet_write(w, t->text);
        break;
    }
}

/* Messages. */

/* Takes the text up to any of `stops`, and moves the cursor to that. */
static span take_until(const char **cursor, const char *stops)
{
    span taken = {*cursor, strcspn(*cursor, stops)};
    *cursor += taken.length;
    return taken;
}

/* Takes the text after `mark`, if the cursor is at that. */
static span take_after(const char **cursor, char mark)
{
    if (**cursor != mark)
        return (span){*cursor, 0};
    ++*cursor;
    return take_until(cursor, "|}");
}

/* Returns what follows the placeholder. One that is not bound is left as it is, to be noticed. */
static const char *put_placeholder(writer *w, const char *brace)
{
    const char *cursor = brace + 1;
    const term *t = find_term(w, take_until(&cursor, ":?}"));
    bool is_choice = *cursor == '?';
    span form = take_after(&cursor, ':');
    span one = take_after(&cursor, '?');
    span many = take_after(&cursor, '|');
    cursor += *cursor == '}';
    if (!t->name)
        put_span(w, (span){brace, (size_t)(cursor - brace)});
    else if (is_choice)
        put_span(w, has_several_cells(t->set) ? many : one);
    else
        put_term(w, t, form);
    return cursor;
}

void nonet_write(writer *w, const char *pattern)
{
    while (*pattern) {
        put_span(w, take_until(&pattern, "{"));
        if (*pattern)
            pattern = put_placeholder(w, pattern);
    }
}

void nonet_continue(writer *w, message m)
{
    nonet_write(w, nonet_catalogue_of(w->tongue)->messages[m]);
}

void nonet_start_line(writer *w)
{
    if (w->length)
        put(w, '\n');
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
