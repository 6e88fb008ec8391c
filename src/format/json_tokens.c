#define NONET_JSMN_BODY
#include "format/json_tokens.h"

#include <stdlib.h>

nonet_status nonet_json_tokenize(const char *text, size_t length, jsmntok_t **tokens, int *count)
{
    /* Every token but the last takes two characters at least, or is left open. */
    size_t most = *count > 0 ? (size_t)*count : length / 2 + 1;
    if (!(*tokens = malloc(most * sizeof **tokens)))
        return NONET_OUT_OF_MEMORY;
    jsmn_parser parser;
    jsmn_init(&parser);
    *count = jsmn_parse(&parser, text, length, *tokens, (unsigned)most);
    return *count > 0 ? NONET_OK : NONET_BAD_TEXT;
}
