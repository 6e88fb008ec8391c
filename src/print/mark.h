/* What a page is made of. Layout decides every mark, and a back end only translates them.
 *
 * Lengths are in points (1/72 inch), from the top left corner of the paper. All ink is black. Lines
 * that should look alike come one after another. */
#ifndef NONET_PRINT_MARK_H
#define NONET_PRINT_MARK_H

#include <stdbool.h>
#include <stddef.h>

typedef enum mark_kind {
    MARK_PAGE,  /* starts a sheet of width by height */
    MARK_LINE,  /* from (x, y), either `width` across or `height` down, with flat ends */
    MARK_FRAME, /* the outline of a rectangle */
    MARK_DIGIT, /* one character from 1 to 9, whose ink is centred on (x, y) */
    MARK_TEXT,  /* one line on the baseline y, which must not be wider than `width` */
} mark_kind;

/* Which point of a text lies at x. */
typedef enum text_anchor { ANCHOR_LEFT, ANCHOR_CENTRE, ANCHOR_RIGHT } text_anchor;

typedef struct mark {
    mark_kind kind;
    double x, y;
    double width, height;
    double size; /* the thickness of a line, or the size of a font */
    bool bold;
    text_anchor anchor;
    const char *text; /* UTF-8 with no NUL at its end, and never markup */
    size_t length;
} mark;

/* The mark and its text are valid until this returns. */
typedef void mark_fn(const mark *m, void *context);

#endif
