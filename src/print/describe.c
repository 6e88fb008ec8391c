/* Fills the phrases in, to state a puzzle's rules or describe one of its constraints. */
#include <string.h>

#include <nonet/print.h>

#include "print/phrases.h"

enum {
    SENTENCE_CAPACITY = 256,
    MOST_SENTENCES = MAX_VARIANT_SIDE, /* for one rule: a whisper's for each difference */
};

/* What a phrase speaks of. */
typedef struct topic {
    const nonet_puzzle *puzzle;
    const nonet_constraint *constraint;
    nonet_language language;
    nonet_medium medium;
} topic;

static const nonet_constraint no_constraint = NONET_CONSTRAINT_INIT;

static bool is_named(const char *text, const char *name)
{
    const size_t length = strlen(name);
    return strncmp(text, name, length) == 0 && (text[length] == ':' || text[length] == '}');
}

static bool is_in_a_row(const nonet_constraint *c)
{
    return c->cell_count > 1 && c->cells[1] == c->cells[0] + 1;
}

static bool holds(const topic *t, const char *condition)
{
    const nonet_puzzle *puzzle = t->puzzle;
    const nonet_constraint *c = t->constraint;
    const int n = c->numbers[0], m = c->numbers[1];
    const bool lettered = c->cell_count > 0 && nonet_legend_is_lettered(puzzle, c);
    const bool sole = nonet_legend_count(puzzle, c->rule) == 1;
    const struct {
        const char *name;
        bool holds;
    } conditions[] = {
        {"paper", t->medium == NONET_MEDIUM_PAPER},
        {"boxes", nonet_legend_has_boxes(puzzle)},
        {"letters", puzzle->side > 9},
        {"more-letters", puzzle->side > 10},
        {"n", n != 0},
        {"m", m != 0},
        {"both", n != 0 && m != 0},
        {"positive", n > 0},
        {"pill", n > 1},
        {"double", n == 2},
        {"ten", n == 10},
        {"parts", c->cell_count > n},
        {"row", is_in_a_row(c)},
        {"numbered", nonet_legend_is_numbered(puzzle, c)},
        {"lettered", lettered},
        {"sole", !lettered && sole},
        {"area", !lettered && !sole},
    };
    for (size_t i = 0; i < sizeof conditions / sizeof *conditions; i++)
        if (is_named(condition, conditions[i].name))
            return conditions[i].holds;
    return false;
}

static const char *comma(const topic *t)
{
    return t->language == NONET_CHINESE ? "、" : ", ";
}

static void put_cell(text_buffer *out, const topic *t, const char *before, int place)
{
    const int cell = t->constraint->cells[place], side = t->puzzle->side;
    nonet_buffer_printf(out, "%sr%dc%d", before, cell / side + 1, cell % side + 1);
}

static void put_cells(text_buffer *out, const topic *t, int start, int end)
{
    for (int i = start; i < end; i++)
        put_cell(out, t, i > start ? comma(t) : "", i);
}

static void put_parts(text_buffer *out, const topic *t)
{
    const int count = t->constraint->cell_count, size = count / t->constraint->numbers[0];
    for (int i = 0; i < count; i++)
        put_cell(out, t, i == 0 ? "" : size > 1 && i % size == 0 ? " / " : comma(t), i);
}

static void put_comparisons(text_buffer *out, const topic *t)
{
    const nonet_constraint *c = t->constraint;
    const char *before = "";
    for (int i = 0; i < c->cell_count; i++) {
        for (int k = i + 1; k < c->cell_count; k++) {
            if (!are_neighbours(t->puzzle->side, c->cells[i], c->cells[k]))
                continue;
            put_cell(out, t, before, i);
            put_cell(out, t, " > ", k);
            before = comma(t);
        }
    }
}

static void put_value(text_buffer *out, const topic *t, const char *name)
{
    const nonet_constraint *c = t->constraint;
    const int side = t->puzzle->side, n = c->numbers[0], count = c->cell_count;
    if (is_named(name, "n") || is_named(name, "m"))
        nonet_buffer_printf(out, "%d", c->numbers[*name == 'm']);
    else if (is_named(name, "side"))
        nonet_buffer_printf(out, "%d", side);
    else if (is_named(name, "last"))
        nonet_buffer_printf(out, "%c", digit_symbol(side));
    else if (is_named(name, "line") && count > 0)
        nonet_buffer_printf(out, "%d", (is_in_a_row(c) ? c->cells[0] / side : c->cells[0]) + 1);
    else if (is_named(name, "cells"))
        put_cells(out, t, 0, count);
    else if (is_named(name, "first"))
        put_cells(out, t, 0, 1);
    else if (is_named(name, "end"))
        put_cells(out, t, count - 1, count);
    else if (is_named(name, "total"))
        put_cells(out, t, 0, n);
    else if (is_named(name, "shaft"))
        put_cells(out, t, n, count);
    else if (is_named(name, "parts"))
        put_parts(out, t);
    else if (is_named(name, "comparisons"))
        put_comparisons(out, t);
    else if (is_named(name, "digits"))
        for (int i = 0; i < 4 && c->numbers[i]; i++)
            nonet_buffer_printf(out, "%s%c", i ? comma(t) : "", digit_symbol(c->numbers[i]));
}

static void put_phrase(text_buffer *out, const topic *t, const char *phrase)
{
    bool is_shown = true;
    for (const char *next = phrase; *next; next++) {
        if (*next == '[') {
            is_shown = holds(t, next + 1);
            next = strchr(next, ':');
        } else if (*next == '|' || *next == ']') {
            is_shown = *next == ']' || !is_shown;
        } else if (*next == '{') {
            if (is_shown)
                put_value(out, t, next + 1);
            next = strchr(next, '}');
        } else if (is_shown) {
            nonet_buffer_append(out, next, 1);
        }
    }
}

/* Constraints of one rule may need different sentences. Each is said once. */
static void state_rule(text_buffer *out, topic t, nonet_rule rule)
{
    const char *phrase = nonet_rule_phrases[rule][t.language].sentence;
    char said[MOST_SENTENCES + 1][SENTENCE_CAPACITY];
    int count = 0;
    for (int i = 0; phrase && i < t.puzzle->constraint_count && count <= MOST_SENTENCES; i++) {
        t.constraint = &t.puzzle->constraints[i];
        if (t.constraint->rule != rule)
            continue;
        text_buffer sentence = nonet_buffer_start(said[count], SENTENCE_CAPACITY);
        put_phrase(&sentence, &t, phrase);
        int first = 0;
        while (strcmp(said[first], said[count]) != 0)
            first++;
        if (first == count && sentence.length > 0)
            nonet_buffer_printf(out, "%s\n", said[count++]);
    }
}

static bool has_look(const nonet_puzzle *puzzle, cell_look look)
{
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        if (nonet_legend_cell_look(puzzle, cell) == look)
            return true;
    return false;
}

static void state_look(text_buffer *out, const topic *t, cell_look look)
{
    put_phrase(out, t, nonet_cell_phrases[look][t->language]);
    nonet_buffer_append(out, "\n", 1);
}

const char *nonet_rule_title(nonet_rule rule, nonet_language language)
{
    if ((unsigned)rule >= RULE_COUNT || (unsigned)language >= PHRASE_LANGUAGES)
        return NULL;
    return nonet_rule_phrases[rule][language].title;
}

size_t nonet_puzzle_describe_rules(const nonet_puzzle *puzzle, nonet_language language,
                                   nonet_medium medium, char *text, size_t size)
{
    text_buffer out = nonet_buffer_start(text, size);
    if (!puzzle || (unsigned)language >= PHRASE_LANGUAGES)
        return 0;
    const topic t = {puzzle, &no_constraint, language, medium};
    state_look(&out, &t, CELL_PLAIN);
    for (int rule = 0; rule < RULE_COUNT; rule++)
        state_rule(&out, t, (nonet_rule)rule);
    for (cell_look look = CELL_ODD; look <= CELL_CANDIDATES; look++)
        if (has_look(puzzle, look))
            state_look(&out, &t, look);
    return out.length;
}

size_t nonet_puzzle_describe_constraint(const nonet_puzzle *puzzle, int index,
                                        nonet_language language, char *text, size_t size)
{
    text_buffer out = nonet_buffer_start(text, size);
    const nonet_constraint *c = puzzle ? nonet_puzzle_constraint(puzzle, index) : NULL;
    if (!c || (unsigned)language >= PHRASE_LANGUAGES)
        return 0;
    const rule_phrases *phrases = &nonet_rule_phrases[c->rule][language];
    put_phrase(&out, &(topic){puzzle, c, language, NONET_MEDIUM_SCREEN},
               phrases->constraint ? phrases->constraint : phrases->title);
    return out.length;
}
