#include "format/tokens.h"

static span take(tokens *t, size_t size)
{
    span taken = span_head(t->rest, size);
    t->rest = span_from(t->rest, size);
    return taken;
}

static void skip_space_and_comments(tokens *t)
{
    while (t->rest.size) {
        char c = t->rest.at[0], next = span_char(t->rest, 1);
        t->line += c == '\n' || (c == '\r' && next != '\n');
        if (t->in_comment ? c == '*' && next == '/' : c == '/' && next == '*') {
            t->in_comment = !t->in_comment;
            take(t, 2);
        } else if (t->in_comment || (unsigned char)c <= ' ') {
            take(t, 1);
        } else if (c == '#' || (c == '/' && next == '/')) {
            take(t, span_until(t->rest, "\r\n"));
        } else {
            return;
        }
    }
}

static span take_string(tokens *t)
{
    char quote = take(t, 1).at[0];
    size_t size = 0;
    for (; size < t->rest.size; size++) {
        char c = t->rest.at[size];
        if (c == quote || c == '\n' || c == '\r')
            break;
        size += c == '\\' && is_one_of(span_char(t->rest, size + 1), "\\\"'");
    }
    span text = take(t, size);
    take(t, span_char(t->rest, 0) == quote);
    return text;
}

static token_kind kind_of(char c)
{
    switch (c) {
    case '[':
    case '{':
    case '(':
        return TOKEN_OPEN;
    case ']':
    case '}':
    case ')':
        return TOKEN_CLOSE;
    case '"':
    case '\'':
        return TOKEN_STRING;
    case ',':
    case ';':
        return TOKEN_COMMA;
    case ':':
    case '=':
        return TOKEN_COLON;
    default:
        return (unsigned char)c <= ' ' ? TOKEN_END : TOKEN_WORD;
    }
}

token nonet_tokens_next(tokens *t)
{
    skip_space_and_comments(t);
    token_kind kind = kind_of(span_char(t->rest, 0));
    if (kind == TOKEN_STRING)
        return (token){kind, take_string(t)};
    size_t size = kind == TOKEN_COLON && span_starts(t->rest, "=>") ? 2 : 1;
    while (kind == TOKEN_WORD && kind_of(span_char(t->rest, size)) == TOKEN_WORD)
        size++;
    return (token){kind, take(t, size)};
}
