#include <stdio.h>
#include <string.h>

#include <jansson.h>

#include "format/span.h"
#include "input_documents.h"

/* jansson's tree takes up to forty times the size of its text, so an array or object that is larger
 * than this is parsed one member at a time. */
enum { LARGEST_TREE = 1 << 16 };

typedef struct parser {
    reader *events;
    span rest;
    json_error_t error; /* with `rest` at its place */
} parser;

static void send_number(reader *r, double number)
{
    char text[32] = "";
    if (number >= 0 && number <= 9 && number == (int)number)
        text[0] = (char)('0' + (int)number);
    else
        snprintf(text, sizeof text, "%g", number);
    nonet_reader_json(r, EVENT_NUMBER, text, strlen(text));
}

static void send_tree(reader *r, json_t *tree)
{
    if (json_is_array(tree)) {
        nonet_reader_json(r, EVENT_ARRAY, NULL, 0);
        for (size_t i = 0; i < json_array_size(tree); i++)
            send_tree(r, json_array_get(tree, i));
        nonet_reader_json(r, EVENT_END, NULL, 0);
    } else if (json_is_object(tree)) {
        nonet_reader_json(r, EVENT_OBJECT, NULL, 0);
        for (void *at = json_object_iter(tree); at; at = json_object_iter_next(tree, at)) {
            const char *key = json_object_iter_key(at);
            nonet_reader_json(r, EVENT_KEY, key, strlen(key));
            send_tree(r, json_object_iter_value(at));
        }
        nonet_reader_json(r, EVENT_END, NULL, 0);
    } else if (json_is_string(tree)) {
        nonet_reader_json(r, EVENT_STRING, json_string_value(tree), json_string_length(tree));
    } else if (json_is_number(tree)) {
        send_number(r, json_number_value(tree));
    } else {
        json_event word = json_is_null(tree)   ? EVENT_NULL
                          : json_is_true(tree) ? EVENT_TRUE
                                               : EVENT_FALSE;
        nonet_reader_json(r, word, NULL, 0);
    }
}

/* Of two members with one key only the last would be kept, and a puzzle lost. */
static json_t *load(parser *p, size_t limit)
{
    span text = span_head(p->rest, limit);
    json_t *tree = json_loadb(text.at, text.size,
                              JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK | JSON_REJECT_DUPLICATES |
                                  JSON_DECODE_INT_AS_REAL | JSON_ALLOW_NUL,
                              &p->error);
    p->rest = span_from(p->rest, (size_t)p->error.position);
    return tree;
}

static bool take(parser *p, char sign)
{
    p->rest = span_skip(p->rest, WHITE_SPACE);
    bool found = span_char(p->rest, 0) == sign;
    p->rest = span_from(p->rest, found);
    return found;
}

static bool expect(parser *p, char sign)
{
    if (take(p, sign))
        return true;
    snprintf(p->error.text, sizeof p->error.text, "'%c' expected", sign);
    return false;
}

static bool parse_key(parser *p)
{
    if (!expect(p, '"'))
        return false;
    p->rest = (span){p->rest.at - 1, p->rest.size + 1};
    json_t *key = load(p, p->rest.size);
    if (!key)
        return false;
    nonet_reader_json(p->events, EVENT_KEY, json_string_value(key), json_string_length(key));
    json_decref(key);
    return expect(p, ':');
}

static bool parse_value(parser *p);

static bool parse_members(parser *p)
{
    bool is_object = take(p, '{');
    char closer = is_object ? '}' : ']';
    if (!is_object)
        take(p, '[');
    nonet_reader_json(p->events, is_object ? EVENT_OBJECT : EVENT_ARRAY, NULL, 0);
    if (!take(p, closer)) {
        do {
            if ((is_object && !parse_key(p)) || !parse_value(p))
                return false;
        } while (take(p, ','));
        if (!expect(p, closer))
            return false;
    }
    nonet_reader_json(p->events, EVENT_END, NULL, 0);
    return true;
}

static bool parse_value(parser *p)
{
    span start = p->rest = span_skip(p->rest, WHITE_SPACE);
    bool may_be_large = start.size > LARGEST_TREE && is_one_of(start.at[0], "[{");
    json_t *tree = load(p, may_be_large ? LARGEST_TREE : start.size);
    if (tree) {
        send_tree(p->events, tree);
        json_decref(tree);
        return true;
    }
    if (!may_be_large || json_error_code(&p->error) == json_error_duplicate_key)
        return false;
    p->rest = start;
    return parse_members(p);
}

static uint32_t line_of(span text, const char *place)
{
    uint32_t line = 1;
    for (const char *c = text.at; c + 1 < place; c++)
        line += *c == '\n' || (*c == '\r' && c[1] != '\n');
    return line;
}

void parse_json_document(reader *r)
{
    span text;
    text.at = nonet_reader_document(r, &text.size);
    parser p = {.events = r, .rest = text};
    if (parse_value(&p))
        nonet_reader_end_document(r, NULL, 0);
    else
        nonet_reader_end_document(r, p.error.text, line_of(text, p.rest.at));
}
