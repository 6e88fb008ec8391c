/* What programs print and programmers type where JSON would do: single quotes, None, tuples,
 * braces, trailing commas or none at all, comments, and constructors such as array(...). */
#include "format/json.h"
#include "format/tokens.h"

static bool opens_dictionary(span bracket, tokens rest)
{
    token_kind first = nonet_tokens_next(&rest).kind;
    return bracket.at[0] == '{' && (first == TOKEN_STRING || first == TOKEN_WORD) &&
           peek_token(rest).kind == TOKEN_COLON;
}

/* Whether a word is the name of a type or a function, or a prefix such as Python's u'...'. */
static bool is_name(span word, token next)
{
    bool attached = next.text.at <= word.at + word.size + (next.kind == TOKEN_STRING);
    return is_letter(word.at[0]) &&
           (span_is(word, "new") || (attached && next.kind != TOKEN_COMMA &&
                                     next.kind != TOKEN_CLOSE && next.kind != TOKEN_END));
}

static void send_word(json_reader *j, span word, uint64_t line)
{
    if (word.size == 2 && is_digit(word.at[0]) && word.at[1] == '.')
        word.size = 1; /* NumPy's floats */
    nonet_json_event(j, span_is(word, "true") ? EVENT_TRUE : EVENT_STRING, word, line);
}

void nonet_literal_read(json_reader *j, span text, uint64_t line)
{
    tokens t = {text, line, false};
    token_kind last = TOKEN_END;
    for (token now; (now = nonet_tokens_next(&t)).kind != TOKEN_END; last = now.kind) {
        token next = peek_token(t);
        if (now.kind == TOKEN_OPEN && next.kind == TOKEN_CLOSE && last == TOKEN_WORD) {
            nonet_tokens_next(&t); /* the brackets of int[] are part of its name */
            now.kind = TOKEN_WORD;
            continue;
        }
        if (now.kind == TOKEN_OPEN)
            nonet_json_event(j, opens_dictionary(now.text, t) ? EVENT_OBJECT : EVENT_ARRAY,
                             now.text, t.line);
        else if (now.kind == TOKEN_CLOSE)
            nonet_json_event(j, EVENT_END, now.text, t.line);
        else if (now.kind == TOKEN_COMMA && (last == TOKEN_COMMA || last == TOKEN_OPEN))
            nonet_json_event(j, EVENT_FALSE, now.text, t.line); /* a hole is no cell */
        else if (now.kind == TOKEN_COMMA || now.kind == TOKEN_COLON)
            continue;
        else if (next.kind == TOKEN_COLON)
            nonet_json_event(j, EVENT_KEY, now.text, t.line);
        else if (now.kind == TOKEN_STRING)
            nonet_json_event(j, EVENT_STRING, now.text, t.line);
        else if (!is_name(now.text, next))
            send_word(j, now.text, t.line);
    }
}
