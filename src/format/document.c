#include "format/document.h"

#include <stdlib.h>

#include "format/fold.h"

enum { FEWEST_FIGURES = 5 };

void nonet_document_free(document *d)
{
    nonet_claims_free(&d->json.found);
    free(d->json.scratch.items);
}

void nonet_document_start(document *d, bool is_xml, uint64_t line)
{
    d->is_xml = is_xml;
    d->line = line;
    d->brackets = (extent){0};
    nonet_json_start(&d->json);
}

size_t nonet_document_scan(document *d, span line, bool *complete)
{
    if (d->is_xml) {
        size_t end = nonet_opensudoku_find_end(line);
        *complete = end > 0;
        return end ? end : line.size;
    }
    *complete = true;
    if (nonet_extent_breaks_at(&d->brackets, line))
        return 0;
    size_t size = nonet_extent_scan(&d->brackets, line);
    *complete = d->brackets.depth == 0;
    return size;
}

static void replace_claims(document *d, reading found)
{
    nonet_json_start(&d->json);
    nonet_claims_add(&d->json.found, found);
}

bool nonet_document_accept(document *d, span text)
{
    d->text = text;
    d->cursor = (tokens){text, d->line, false};
    d->xml = (opensudoku_reader){.rest = text, .line = d->line};
    if (d->brackets.too_deep)
        replace_claims(d, invalid_record(d->line, CAUSE_TOO_DEEP, 0));
    else if (d->is_xml && span_has(text, "<!entity"))
        replace_claims(d, refusal(d->line, CAUSE_BAD_XML, "entities are not expanded"));
    return d->json.found.list.count == 0;
}

void nonet_document_json(document *d, json_event event, span text)
{
    token_kind kind;
    do
        kind = nonet_tokens_next(&d->cursor).kind;
    while (kind == TOKEN_COMMA || kind == TOKEN_COLON);
    nonet_json_event(&d->json, event, text, d->cursor.line);
}

static bool is_json_object(span text)
{
    return span_starts(text, "{") && span_starts(span_skip(span_from(text, 1), WHITE_SPACE), "\"");
}

/* An object with its keys in double quotes is meant as JSON, and its faults are reported, unless it
 * shows the habits of Python or JavaScript. */
static bool may_be_literal(const document *d)
{
    tokens t = {d->text, 0, false};
    bool has_keys = false;
    if (d->is_xml || d->brackets.depth > 0)
        return false;
    for (token now, last = {0}; (now = nonet_tokens_next(&t)).kind != TOKEN_END; last = now) {
        if ((now.kind == TOKEN_WORD && span_is(now.text, "none")) ||
            (now.kind == TOKEN_CLOSE && last.kind == TOKEN_COMMA))
            return true;
        has_keys |= now.kind == TOKEN_COLON && last.kind == TOKEN_STRING && last.text.at[-1] == '"';
    }
    return !has_keys;
}

static void read_as_literal(document *d)
{
    char *folded = malloc(FOLD_GROWTH * d->text.size);
    size_t size = 0;
    if (!folded) {
        d->json.found.list.out_of_memory = true;
        return;
    }
    for (span rest = d->text; rest.size;) {
        span line = span_split(&rest, "\r\n");
        size += nonet_fold_to_ascii(line, folded + size);
        if (rest.size)
            folded[size++] = rest.at[-1];
    }
    nonet_literal_read(&d->json, (span){folded, size}, d->line);
    free(folded);
}

void nonet_document_end(document *d, const char *error, uint32_t error_line)
{
    const claims *found = &d->json.found;
    /* A browser's parser keeps only the last member with a key, so its events end too soon. */
    if (!error && !d->is_xml && peek_token(d->cursor).kind != TOKEN_END)
        error = "duplicate object key";
    if (d->xml.too_deep) {
        replace_claims(d, invalid_record(d->line, CAUSE_TOO_DEEP, 0));
    } else if (error) {
        bool literal = may_be_literal(d);
        nonet_json_start(&d->json);
        if (literal)
            read_as_literal(d);
        /* A few words in brackets are prose. */
        bool meant =
            d->is_xml || is_json_object(d->text) || span_count(d->text, DIGITS) >= FEWEST_FIGURES;
        if (found->list.count == 0 && meant)
            replace_claims(d, refusal(d->line + error_line - (error_line > 0),
                                      d->is_xml ? CAUSE_BAD_XML : CAUSE_BAD_JSON, error));
    }
    if (found->too_many)
        replace_claims(d, invalid_record(d->line, CAUSE_TOO_LARGE, 0));
}
