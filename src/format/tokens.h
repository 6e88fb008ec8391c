/* Splits JSON, and the literals of programming languages, into brackets, strings and words. This
 * is no parser: it finds where a document ends, and which line each of its values is on. */
#ifndef NONET_FORMAT_TOKENS_H
#define NONET_FORMAT_TOKENS_H

#include <stdint.h>

#include "format/span.h"

#define OPENERS "[{("
#define CLOSERS "]})"

typedef enum token_kind {
    TOKEN_END,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_STRING, /* its text is what lies between the quotes, or up to the end of the line */
    TOKEN_WORD,
    TOKEN_COMMA, /* or a semicolon */
    TOKEN_COLON, /* or "=" or "=>" */
} token_kind;

typedef struct token {
    token_kind kind;
    span text;
} token;

typedef struct tokens {
    span rest;
    uint64_t line; /* of the last token */
    bool in_comment;
} tokens;

token nonet_tokens_next(tokens *t);

static inline token peek_token(tokens t)
{
    return nonet_tokens_next(&t);
}

#endif
