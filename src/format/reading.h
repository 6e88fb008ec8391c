/* One thing that the reader found: a puzzle, a record that is not one, or something to say. */
#ifndef NONET_FORMAT_READING_H
#define NONET_FORMAT_READING_H

#include <nonet/grid.h>

typedef enum reading_kind {
    READING_PUZZLE,
    READING_INVALID, /* stands in the place of a puzzle */
    READING_NOTICE,  /* takes no place, and is no error */
    READING_FAILURE, /* takes no place: the input as a whole is at fault */
} reading_kind;

typedef enum reading_cause {
    CAUSE_NONE,
#define CAUSE(name, english) CAUSE_##name,
#include "format/causes.def"
#undef CAUSE
} reading_cause;

typedef struct reading {
    reading_kind kind;
    reading_cause cause;
    uint64_t line; /* from 1; 0 for the input as a whole */
    uint32_t row;  /* `row`, `count` and `text` are the parameters of the cause */
    uint32_t count;
    union {
        nonet_grid grid;        /* of a puzzle; its givens may clash */
        char text[NONET_CELLS]; /* of the other kinds; printable ASCII, which may quote the input */
    };
} reading;

enum { READING_MESSAGE_SIZE = 256 };

/* The name in causes.def, such as "ROW_COUNT": a key for translations. */
const char *nonet_cause_name(reading_cause cause);

/* The cause in English, without the place. */
void nonet_reading_message(const reading *found, char message[READING_MESSAGE_SIZE]);

#endif
