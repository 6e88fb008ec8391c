/* Translates a page of a booklet into SVG. */
#ifndef NONET_PRINT_SVG_H
#define NONET_PRINT_SVG_H

#include "print/layout.h"

/* Writes one <svg> element at the paper's true size, which is a whole file and can also stand in
 * HTML: it has no style sheet, script or id, and all text in it is escaped.
 *
 * Like snprintf, this returns the length of the whole text and stores as much as fits, with a NUL.
 * `buffer` may be NULL if `capacity` is 0. A page that the booklet lacks has length 0. */
size_t nonet_booklet_svg(const booklet *book, size_t page, char *buffer, size_t capacity);

#endif
