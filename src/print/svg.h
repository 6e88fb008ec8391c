/* Translates marks into SVG. */
#ifndef NONET_PRINT_SVG_H
#define NONET_PRINT_SVG_H

#include "core/buffer.h"
#include "print/layout.h"

/* A mark_fn whose context is a text_buffer. A MARK_PAGE opens the <svg>, and the caller ends it. */
void nonet_svg_put_mark(const mark *m, void *out);

/* Writes any mark but a page, a digit or a text as the `d` of a <path>. */
void nonet_svg_put_outline(text_buffer *out, const mark *m);

/* Writes one <svg> element at the paper's true size, which is a whole file and can also stand in
 * HTML: it has no style sheet, script or id, and all text in it is escaped.
 *
 * Like snprintf, this returns the length of the whole text and stores as much as fits, with a NUL.
 * `buffer` may be NULL if `capacity` is 0. A page that the booklet lacks has length 0. */
size_t nonet_booklet_svg(const booklet *book, size_t page, char *buffer, size_t capacity);

#endif
