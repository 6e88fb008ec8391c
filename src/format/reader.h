/* Finds the puzzles in one input, whatever its format and encoding. The reader does no I/O and
 * parses neither JSON nor XML: it asks its caller for bytes, and for the events of each document
 * that it meets.
 *
 *     for (;;) {
 *         switch (nonet_reader_next(r, &found)) {
 *         case READER_FOUND:       use `found`
 *         case READER_WANTS_BYTES: write to nonet_reader_space, then call nonet_reader_fill
 *         case READER_WANTS_JSON:
 *         case READER_WANTS_XML:   parse nonet_reader_document, send its events, and then call
 *                                  nonet_reader_end_document
 *         case READER_DONE:
 *         case READER_OUT_OF_MEMORY: stop
 *         }
 *     }
 *
 * An input always yields at least one puzzle, invalid record or failure. */
#ifndef NONET_FORMAT_READER_H
#define NONET_FORMAT_READER_H

#include "format/reading.h"

enum {
    READER_MAX_LINE = 1 << 20,
    READER_MAX_DOCUMENT = 64 << 20,
    READER_MAX_DEPTH = 64,
};

typedef enum input_format {
    FROM_AUTO, /* the content decides */
    FROM_LINE,
    FROM_GRID,
    FROM_JSON,
    FROM_CSV,
    FROM_SDK,
    FROM_SDM,
    FROM_SDX,
    FROM_SS,
    FROM_OPENSUDOKU,
    FROM_LEETCODE,
    FROM_LINK,
    FROM_HODOKU,
    FROM_SOLO,
} input_format;

typedef struct reader reader;

/* Returns NULL if memory runs out. */
reader *nonet_reader_new(input_format from);
void nonet_reader_free(reader *r);

typedef enum reader_state {
    READER_FOUND,
    READER_WANTS_BYTES,
    READER_WANTS_JSON,
    READER_WANTS_XML,
    READER_DONE,
    READER_OUT_OF_MEMORY,
} reader_state;

reader_state nonet_reader_next(reader *r, reading *found);

/* The fast path, which may be tried before any call of nonet_reader_next. Takes up to `capacity`
 * puzzles that stand on consecutive lines, the first of them on `*first_line`, and returns their
 * number. */
size_t nonet_reader_take_lines(reader *r, nonet_grid *grids, size_t capacity, uint64_t *first_line);

/* After READER_WANTS_BYTES: where to write, and in `*size` how much fits, which is never 0. */
char *nonet_reader_space(reader *r, size_t *size);

/* Says how many bytes were written there. A size of 0 ends the input. */
void nonet_reader_fill(reader *r, size_t size);

/* Says that a person has stopped typing, so that nine rows need not wait for a tenth. */
void nonet_reader_pause(reader *r);

/* After READER_WANTS_JSON or READER_WANTS_XML: the document. It is valid UTF-8, whatever it
 * declares, has no NUL after it, and lasts until nonet_reader_end_document. An XML document
 * declares no entities. */
const char *nonet_reader_document(const reader *r, size_t *size);

typedef enum json_event {
    EVENT_ARRAY,
    EVENT_OBJECT,
    EVENT_END,    /* of an array or an object */
    EVENT_KEY,    /* with its text */
    EVENT_STRING, /* with its text */
    EVENT_NUMBER, /* with its text, in any spelling */
    EVENT_TRUE,
    EVENT_FALSE,
    EVENT_NULL,
} json_event;

/* Events come in the order of the document, which is invalid if any are left out. Text is UTF-8 and
 * is not kept; where an event has none, pass NULL and 0. */
void nonet_reader_json(reader *r, json_event event, const char *text, size_t size);

typedef enum xml_event {
    EVENT_ELEMENT,   /* with its name */
    EVENT_ATTRIBUTE, /* of the last element, with its name and value */
    EVENT_ELEMENT_END,
} xml_event;

/* Strings end with a NUL, and are NULL where an event has none. */
void nonet_reader_xml(reader *r, xml_event event, const char *name, const char *value);

/* `error` is NULL, or the parser's reason for rejecting the document, in which case any events are
 * forgotten. `error_line` counts from 1 within the document, or is 0 if it is not known. */
void nonet_reader_end_document(reader *r, const char *error, uint32_t error_line);

#endif
