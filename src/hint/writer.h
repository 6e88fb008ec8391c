/* Fills the catalogue's messages in. A term is bound to a name, and keeps it until that name is
 * bound again. In a message:
 *
 *   {name}           the term; a set is a list with "and"
 *   {name:or}        a list with "or"
 *   {name:list}      a list with commas alone
 *   {name:in}        houses, in the case that follows "in"; likewise {name:of}
 *   {name:from}      candidates, as "5 from r1c2" rather than "5 in r1c2"
 *   {name?one|many}  one of two texts, by the size of the set
 *
 * A space is put between a Chinese character and Latin text. */
#ifndef NONET_HINT_WRITER_H
#define NONET_HINT_WRITER_H

#include "hint/catalogue.h"

typedef enum term_kind {
    TERM_CELLS,
    TERM_DIGITS,
    TERM_HOUSES,
    TERM_LINKS,
    TERM_CANDIDATES,
    TERM_TEXT,
} term_kind;

/* An X-wing can rest on the most: seven removals in each of two lines. */
enum { MAX_LISTED_LINKS = 14 };

/* The numbers of some links of a chain, in rising order. */
typedef struct link_list {
    int count;
    uint16_t numbers[MAX_LISTED_LINKS];
} link_list;

typedef struct term {
    const char *name;
    term_kind kind;
    union {
        cell_set set; /* of cells, digits or houses */
        const link_list *links;
        const cell_set *candidates; /* by digit - 1 */
        const char *text;
    };
} term;

enum { MAX_TERMS = 24 };

typedef struct writer {
    language tongue;
    char *text;
    size_t size;
    size_t length;           /* may exceed `size` */
    unsigned char last_lead; /* the first byte of the last character */
    term terms[MAX_TERMS];
} writer;

/* What a pointer refers to must last for as long as messages name it. */
void nonet_bind_cells(writer *w, const char *name, cell_set cells);
void nonet_bind_digits(writer *w, const char *name, nonet_digits digits);
void nonet_bind_houses(writer *w, const char *name, house_set houses);
void nonet_bind_links(writer *w, const char *name, const link_list *links);
void nonet_bind_candidates(writer *w, const char *name, const cell_set by_digit[9]);
void nonet_bind_text(writer *w, const char *name, const char *text);

/* Each goes on with the current line, but nonet_say starts a new one. */
void nonet_write(writer *w, const char *pattern);
void nonet_continue(writer *w, message m);
void nonet_say(writer *w, message m);
void nonet_start_line(writer *w);

/* Ends the text with a NUL, after a whole character, and returns its full length. */
size_t nonet_writer_finish(writer *w);

#endif
