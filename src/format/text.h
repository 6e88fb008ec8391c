/* Reads everything that is not JSON or XML, a line at a time. */
#ifndef NONET_FORMAT_TEXT_H
#define NONET_FORMAT_TEXT_H

#include "format/stack.h"
#include "format/table.h"

/* The forms that an input may take. */
enum {
    FORM_LINE = 1 << 0,
    FORM_ROWS = 1 << 1,
    FORM_TABLE = 1 << 2,
    FORM_LINK = 1 << 3,
    FORM_HODOKU = 1 << 4,
    FORM_SOLO = 1 << 5,
    FORM_JSON = 1 << 6,
    FORM_XML = 1 << 7,
    FORM_ANY = (1 << 8) - 1,
};

typedef struct text_reader {
    unsigned forms;
    findings *out;
    stack rows;
    table header;
    bool in_quoted_field; /* of a table's row that goes on in the next line */
    readings scratch;
    bool saw_gnome_code;
    int rows_to_skip; /* of a section that is not the puzzle */

    /* The latest line of each kind, or 0. They tell a label from a faulty entry in a list. */
    uint64_t listed_line; /* a record on one line, with no rows since */
    uint64_t label_line;
    uint64_t blank_line;

    uint64_t figures_line; /* where the latest lines of unread figures began... */
    int figure_lines;      /* ...and how many they are */
} text_reader;

/* Text is folded ASCII. */
void nonet_text_read_line(text_reader *t, span text, uint64_t line);

/* Adds a record that was found elsewhere, after those of any rows that wait. */
void nonet_text_add_record(text_reader *t, reading found, grid_hint hint);

/* Says that records were read by other means, the last of them on this line. */
void nonet_text_note_list(text_reader *t, uint64_t line);

void nonet_text_free(text_reader *t);

#endif
