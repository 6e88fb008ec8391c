/* Where things go on one page of a booklet. */
#ifndef NONET_PRINT_LAYOUT_H
#define NONET_PRINT_LAYOUT_H

#include "print/booklet.h"
#include "print/diagram.h"

/* Grids are measured in whole dots of a 300 dpi printer. Lines of one weight then all cover the
 * same number of dots, instead of rounding up in one place and down in the next. */
#define PRINTER_DOT (72.0 / 300)

static inline double whole_dots(double length)
{
    return (int)(length / PRINTER_DOT) * PRINTER_DOT;
}

static inline double smaller(double a, double b)
{
    return a < b ? a : b;
}

typedef struct page_layout {
    const nonet_booklet *book;
    booklet_page page;
    double type; /* the size of running text, which is also the unit of all spacing */

    double left, top, right, bottom;                    /* within the margins */
    double title_bottom, heading_bottom, header_bottom; /* the header's three bands */

    /* Each puzzle has a square, with its caption and its rules under it. */
    int columns;
    double first_x, first_y, column_pitch, row_pitch;
    double room;         /* the side that a square may have */
    double square;       /* the side that it has, in whole dots */
    double rules_offset; /* from the top of the square */
    double rules_size;
} page_layout;

/* Lays out page `index`, which must exist. */
page_layout nonet_layout_page(const nonet_booklet *book, size_t index);

/* The top of the square of the puzzle at `place` on the page. */
double nonet_layout_square_top(const page_layout *l, size_t place);

diagram nonet_layout_diagram(const page_layout *l, size_t place);

#endif
