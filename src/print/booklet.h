/* What a nonet_booklet holds, and its pages as marks. */
#ifndef NONET_PRINT_BOOKLET_H
#define NONET_PRINT_BOOKLET_H

#include "print/figure.h"

/* The booklet owns all that these point to. */
typedef struct booklet_entry {
    nonet_puzzle *puzzle;
    uint8_t *solution; /* may be NULL if the booklet has no answers */
    const char *label;
    char *rules;
    figure_margins margins;
} booklet_entry;

/* A run of entries that share a page. */
typedef struct booklet_page {
    size_t first, count;
    const char *heading; /* of its section, or NULL */
    bool shows_answers;
} booklet_page;

typedef struct kept_text kept_text;

struct nonet_booklet {
    nonet_booklet_options options; /* with every word filled in, and a title that may be empty */
    booklet_entry *entries;
    size_t count, capacity;
    booklet_page *pages; /* those of puzzles; there is room for `capacity` */
    size_t puzzle_pages;
    const char *heading; /* of the last section, or NULL */
    kept_text *texts;
};

/* Page `index`, which must exist. */
booklet_page nonet_booklet_page(const nonet_booklet *booklet, size_t index);

/* Whether the options leave room for grids that can be read. */
bool nonet_booklet_has_room(const nonet_booklet_options *options);

/* Passes the marks of a page to `draw` in reading order, starting with its MARK_PAGE. A page that
 * the booklet lacks has no marks. */
void nonet_booklet_lay_out(const nonet_booklet *booklet, size_t index, mark_fn *draw,
                           void *context);

#endif
