/* The bytes of one input, as lines of UTF-8 in a buffer that holds little more than one line. */
#ifndef NONET_FORMAT_SOURCE_H
#define NONET_FORMAT_SOURCE_H

#include "format/encoding.h"

enum {
    SOURCE_FILL_SIZE = 1 << 16,
    SOURCE_PADDING = 128, /* zero bytes after the text, so that vectors may read past its end */
};

typedef struct source {
    char *bytes;
    size_t capacity;
    size_t size;
    size_t next;     /* the first byte that has not been read */
    size_t searched; /* no line ends between `next` and here */
    size_t held;     /* how many bytes before `next` must stay in the buffer */
    uint64_t line;   /* the number of the line at `next` */
    bool after_cr;   /* whether a line feed at `next` belongs to the line before */
    bool skipping;   /* whether the rest of this line is to be dropped */
    bool ended;

    encoding encoding; /* a unit of 0 until it is known */
    const char *binary_kind;
    char undecoded[ENCODING_SIGNATURE_SIZE];
    size_t undecoded_size;
} source;

/* Makes room for SOURCE_FILL_SIZE bytes at `bytes + size`. Returns false if memory runs out. */
bool nonet_source_make_room(source *s);

/* Takes the bytes that were written there; none means the end. */
void nonet_source_fill(source *s, size_t size);

typedef enum source_state {
    SOURCE_LINE,
    SOURCE_LONG_LINE, /* `line` is its first `limit` bytes */
    SOURCE_WANTS_BYTES,
    SOURCE_ENDED,
} source_state;

/* Shows what is left of the current line, without its end. */
source_state nonet_source_peek(source *s, size_t limit, span *line);

/* Moves past the line that was shown, and returns the number of bytes passed. */
size_t nonet_source_pass_line(source *s);

/* Drops all further input. */
void nonet_source_abandon(source *s);

#endif
