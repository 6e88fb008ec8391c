/* Lays a booklet out: pages of puzzles, and then, if wanted, as many pages of answers. */
#ifndef NONET_PRINT_LAYOUT_H
#define NONET_PRINT_LAYOUT_H

#include <nonet/grid.h>

#include "print/mark.h"

typedef enum paper_size { PAPER_A4, PAPER_A5, PAPER_LETTER } paper_size;

typedef struct booklet_entry {
    nonet_grid puzzle;
    nonet_grid solution; /* read only for the answer pages */
    const char *level;   /* shown under the puzzle as it is, or NULL */
} booklet_entry;

/* All the words that layout adds, in the reader's language. In the first two, '#' stands for the
 * puzzle's number. */
typedef struct booklet_words {
    const char *puzzle;  /* "Puzzle #" */
    const char *answer;  /* "Answer #" */
    const char *answers; /* "Answers", the heading of those pages */
    const char *name;    /* "Name" */
    const char *date;    /* "Date" */
} booklet_words;

/* All text is UTF-8. */
typedef struct booklet {
    const booklet_entry *entries;
    size_t count;
    paper_size paper;
    int per_page; /* 1, 2, 4 or 6 */
    bool with_answers;
    bool with_name_and_date;
    const char *title; /* heads every page, shrunk and wrapped to fit; may be NULL or empty */
    booklet_words words;
} booklet;

/* Zero if there are no entries, or if `paper` or `per_page` is not one of its values. */
size_t nonet_booklet_page_count(const booklet *book);

/* Passes the marks of a page to `draw` in reading order, starting with its MARK_PAGE. Pages count
 * from 0, and one past the last has no marks. */
void nonet_booklet_lay_out(const booklet *book, size_t page, mark_fn *draw, void *context);

#endif
