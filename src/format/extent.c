#include "format/extent.h"

enum {
    LONGEST_INTRODUCTION = 120,
    LONGEST_FLAT_ROW = 100,
    LONGEST_NUMBER = 26, /* in an introduction; more digits are cells */
};

/* Such as "board =", "Input:", "np.array(", "vec!" or "new int[][]". */
static bool introduces_data(span text)
{
    text = span_trim(text, BLANKS);
    if (span_count(text, DIGITS ".") > LONGEST_NUMBER || span_starts(text, "#") ||
        span_starts(text, "//") || span_starts(text, "%"))
        return false;
    span ending = span_from(text, text.size - 3);
    return text.size == 0 || is_one_of(span_last(text), "=:(!]>`") || span_is(text, "return") ||
           span_any(ending, span_is, WORDS("int", "yte", "ing"));
}

static bool starts_data(char bracket, tokens rest)
{
    token first = nonet_tokens_next(&rest);
    if (bracket == '(')
        return first.kind == TOKEN_OPEN;
    if (first.kind != TOKEN_WORD)
        return first.kind == TOKEN_END || first.kind == TOKEN_OPEN || first.kind == TOKEN_STRING;
    if (!is_letter(first.text.at[0]))
        return !is_one_of(first.text.at[0], "!<@$\\^"); /* which start markup */
    token_kind second = nonet_tokens_next(&rest).kind;
    return second == TOKEN_OPEN || second == TOKEN_COMMA ||
           (bracket == '{' && second == TOKEN_COLON);
}

/* Whether the bracket closes soon, with neither brackets nor keys inside. */
static bool is_flat_row(tokens rest)
{
    rest.rest = span_head(rest.rest, LONGEST_FLAT_ROW);
    for (;;) {
        token_kind kind = nonet_tokens_next(&rest).kind;
        if (kind == TOKEN_CLOSE)
            return true;
        if (kind == TOKEN_END || kind == TOKEN_OPEN || kind == TOKEN_COLON)
            return false;
    }
}

size_t nonet_extent_find_start(span line)
{
    span head = span_head(line, LONGEST_INTRODUCTION);
    for (size_t at = 0; (at += span_until(span_from(head, at), OPENERS)) < head.size; at++) {
        tokens rest = {span_head(span_from(line, at + 1), 4 * LONGEST_FLAT_ROW), 0, false};
        if (introduces_data(span_head(line, at)) && starts_data(line.at[at], rest) &&
            !is_flat_row(rest))
            return at;
    }
    return line.size;
}

bool nonet_extent_breaks_at(const extent *e, span line)
{
    span content = span_skip(line, BLANKS);
    if (e->depth == 0 || content.size == 0 || e->in_comment)
        return false;
    bool in_braces = e->depth <= READER_MAX_DEPTH && (e->braces >> (e->depth - 1) & 1);
    bool has_keys = in_braces && e->opening[1] == '"';
    bool awaits_value = e->last == TOKEN_OPEN || (e->last == TOKEN_COMMA && !has_keys) ||
                        (e->last == TOKEN_COLON && e->opening[1] != '"');
    bool opens_another = line.at[0] == e->opening[0] && span_char(line, 1) == e->opening[1];
    bool detached = e->after_blank_line && !is_one_of(content.at[0], OPENERS CLOSERS ",\"'#/");
    return span_run(content, DIGITS ".") > NONET_CELLS - 9 || (opens_another && !awaits_value) ||
           (detached && !awaits_value);
}

size_t nonet_extent_scan(extent *e, span line)
{
    tokens t = {line, 0, e->in_comment};
    if (e->depth == 0)
        memcpy(e->opening, (char[]){span_char(line, 0), span_char(line, 1)}, 2);
    e->after_blank_line = true;
    for (token next; (next = nonet_tokens_next(&t)).kind != TOKEN_END;) {
        e->after_blank_line = false;
        e->last = next.kind;
        if (next.kind == TOKEN_CLOSE && --e->depth == 0)
            break;
        if (next.kind != TOKEN_OPEN)
            continue;
        if (e->depth < READER_MAX_DEPTH) {
            uint64_t bit = (uint64_t)1 << e->depth;
            e->braces = next.text.at[0] == '{' ? e->braces | bit : e->braces & ~bit;
        }
        e->too_deep |= ++e->depth > READER_MAX_DEPTH;
    }
    e->in_comment = t.in_comment;
    return line.size - t.rest.size;
}
