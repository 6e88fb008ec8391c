/* Fills the catalogue's messages in. A term is bound to a name, and keeps it until that name is
 * bound again. In a message:
 *
 *   {name}           the term; a set is a list with "and"
 *   {name:or}        a list with "or"
 *   {name:list}      a list with commas alone
 *   {name:in}        houses or a phrase, in the case that follows "in"; likewise {name:of}
 *   {name:from}      candidates, as "5 from r1c2" rather than "5 in r1c2"
 *   {name?one|many}  one of two texts, by the size of the set
 *
 * A line that starts with a name or a phrase gets a capital, and a space is put between a Chinese
 * character and Latin text. */
#ifndef NONET_HINT_WRITER_H
#define NONET_HINT_WRITER_H

#include "hint/catalogue.h"
#include "logic/wide_set.h"

typedef struct writer writer;

typedef enum term_kind {
    TERM_CELLS,
    TERM_DIGITS,
    TERM_NUMBERS,
    TERM_HOUSES,
    TERM_LINKS,
    TERM_CANDIDATES_BY_DIGIT,
    TERM_CANDIDATES_BY_CELL,
    TERM_TEXT,
    TERM_PHRASE,
} term_kind;

/* An X-wing can rest on the most: seven removals in each of two lines. */
enum { MAX_LISTED_LINKS = 14 };

/* The numbers of some links of a chain, in rising order. */
typedef struct link_list {
    int count;
    uint16_t numbers[MAX_LISTED_LINKS];
} link_list;

/* Writes whatever `subject` and `index` stand for. */
typedef void phrase_fn(writer *w, const void *subject, int index, noun_case form);

typedef struct term {
    const char *name;
    term_kind kind;
    union {
        wide_set set; /* of cells, digits or numbers; for houses, a word of numbers for each kind */
        const link_list *links;
        const cell_set *by_digit;
        const nonet_candidates *by_cell;
        const char *text;
        struct {
            phrase_fn *write;
            const void *subject;
            int index;
        } phrase;
    };
} term;

enum { MAX_TERMS = 80 };

struct writer {
    nonet_language language;
    char *text;
    size_t size;
    const char *line_break; /* NULL for "\n" */

    int side;
    size_t length;           /* may exceed `size` */
    int line_count;          /* of the text in hand */
    bool wants_capital;      /* nothing is on the line yet */
    unsigned char last_lead; /* the first byte of the last character */
    term terms[MAX_TERMS];
};

/* Makes a writer that stores into `text` as snprintf does. */
void nonet_writer_start(writer *w, nonet_language language, char *text, size_t size);

/* What a pointer refers to must last for as long as messages name it, except for a wide_set. */
void nonet_bind_cell(writer *w, const char *name, int cell);
void nonet_bind_wide_cells(writer *w, const char *name, const wide_set *cells);
void nonet_bind_digits(writer *w, const char *name, nonet_candidates digits);
void nonet_bind_numbers(writer *w, const char *name, const wide_set *numbers);
void nonet_bind_candidates_by_cell(writer *w, const char *name, const nonet_candidates *by_cell);
void nonet_bind_links(writer *w, const char *name, const link_list *links);
void nonet_bind_text(writer *w, const char *name, const char *text);
void nonet_bind_phrase(writer *w, const char *name, phrase_fn *write, const void *subject,
                       int index);

/* Bit n of `numbers` stands for the house of that kind that people call n + 1. */
void nonet_bind_numbered_houses(writer *w, const char *name, house_kind kind, uint32_t numbers);

/* The same for the sets of the 9x9 grid. */
void nonet_bind_cells(writer *w, const char *name, cell_set cells);
void nonet_bind_houses(writer *w, const char *name, house_set houses);
void nonet_bind_candidates(writer *w, const char *name, const cell_set by_digit[9]);

/* Each goes on with the current line, but nonet_say starts a new one. */
void nonet_write(writer *w, const char *pattern);
void nonet_continue(writer *w, message m);
void nonet_say(writer *w, message m);
void nonet_start_line(writer *w);

/* These write no message, but text just as it is, a number, and a cell's name. */
void nonet_put_raw(writer *w, const char *text);
void nonet_put_number(writer *w, int number);
void nonet_put_cell(writer *w, int cell);

/* Ends the text with a NUL, after a whole character, and returns its full length. */
size_t nonet_writer_finish(writer *w);

#endif
