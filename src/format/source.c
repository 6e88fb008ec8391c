#include "format/source.h"

#include <stdlib.h>

enum {
    /* New bytes move this far ahead to be decoded, so that the result cannot overtake them. */
    DECODING_LEAD = SOURCE_FILL_SIZE / 2 + 2 * ENCODING_SIGNATURE_SIZE,
    ROOM = DECODING_LEAD + SOURCE_FILL_SIZE + SOURCE_PADDING,
    LONGEST_LINE_END = 3,
};

bool nonet_source_make_room(source *s)
{
    size_t dropped = s->next - s->held;
    if (dropped > 0) {
        memmove(s->bytes, s->bytes + dropped, s->size - dropped);
        s->searched = s->searched > dropped ? s->searched - dropped : 0;
        s->size -= dropped;
        s->next -= dropped;
    }
    if (s->size + ROOM > s->capacity) {
        size_t capacity = s->size + s->size / 2 + ROOM + 4096;
        char *bytes = realloc(s->bytes, capacity);
        if (!bytes)
            return false;
        s->bytes = bytes;
        s->capacity = capacity;
    }
    memset(s->bytes + s->size, 0, SOURCE_PADDING);
    return true;
}

/* Converts new bytes where they stand, and keeps back those that end within a code unit. */
static size_t decode(source *s, char *text, size_t size)
{
    char *start = text + DECODING_LEAD - s->undecoded_size;
    memmove(text + DECODING_LEAD, text, size);
    memcpy(start, s->undecoded, s->undecoded_size);
    span bytes = {start, s->undecoded_size + size};

    if (!s->encoding.unit && (bytes.size >= ENCODING_SIGNATURE_SIZE || s->ended)) {
        s->encoding = nonet_encoding_detect(bytes);
        s->binary_kind = nonet_binary_kind(bytes);
    }
    s->undecoded_size = s->encoding.unit ? bytes.size % s->encoding.unit : bytes.size;
    memcpy(s->undecoded, start + bytes.size - s->undecoded_size, s->undecoded_size);
    return s->encoding.unit ? nonet_encoding_to_utf8(s->encoding, bytes, text) : 0;
}

void nonet_source_fill(source *s, size_t size)
{
    s->ended = size == 0;
    s->size += s->encoding.unit == 1 ? size : decode(s, s->bytes + s->size, size);
    memset(s->bytes + s->size, 0, SOURCE_PADDING);
    if (s->binary_kind)
        nonet_source_abandon(s);
}

/* LF, VT, FF and CR, and Unicode's next line, line separator and paragraph separator. */
static size_t line_end_size(const char *at)
{
    if (*at >= '\n' && *at <= '\r')
        return 1;
    if (*at == '\xc2')
        return at[1] == '\x85' ? 2 : 0;
    return *at == '\xe2' && at[1] == '\x80' && (at[2] == '\xa8' || at[2] == '\xa9') ? 3 : 0;
}

/* Moves `searched` to the end of the line, and returns whether that has arrived. */
static bool find_line_end(source *s)
{
    if (s->after_cr && s->next < s->size) {
        bool feed = s->bytes[s->next] == '\n';
        s->next += feed;
        s->held += feed && s->held;
        s->after_cr = false;
    }
    size_t at = s->searched > s->next ? s->searched : s->next;
    while (at < s->size && !line_end_size(s->bytes + at))
        at++;
    bool found = at < s->size || s->ended;
    s->searched = found || at < LONGEST_LINE_END ? at : at - (LONGEST_LINE_END - 1);
    if (!found && s->searched < s->next + LONGEST_LINE_END)
        s->searched = s->next;
    return found;
}

source_state nonet_source_peek(source *s, size_t limit, span *line)
{
    bool whole = find_line_end(s);
    if (s->skipping && !whole) {
        s->next = s->searched;
        return SOURCE_WANTS_BYTES;
    }
    if (s->skipping) {
        s->skipping = false;
        nonet_source_pass_line(s);
        whole = find_line_end(s);
    }
    if (s->ended && s->next == s->size)
        return SOURCE_ENDED;
    size_t size = s->searched - s->next;
    if (!whole && size <= limit)
        return SOURCE_WANTS_BYTES;
    *line = span_head((span){s->bytes + s->next, size}, limit);
    return size > limit ? SOURCE_LONG_LINE : SOURCE_LINE;
}

size_t nonet_source_pass_line(source *s)
{
    size_t start = s->next;
    s->after_cr = s->bytes[s->searched] == '\r';
    s->next = s->searched + line_end_size(s->bytes + s->searched);
    s->line++;
    return s->next - start;
}

void nonet_source_abandon(source *s)
{
    s->next = s->searched = s->size;
    s->held = 0;
    s->ended = true;
}
