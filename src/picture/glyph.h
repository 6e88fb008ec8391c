/* Cuts what is printed in each cell out of a flattened grid, free of lines, shading and the colour
 * of the ink. All cells are scaled alike, so a pencil mark stays small beside a digit. */
#ifndef NONET_PICTURE_GLYPH_H
#define NONET_PICTURE_GLYPH_H

#include "find.h"

enum { GLYPH_SIDE = 18, GLYPH_PIXELS = GLYPH_SIDE * GLYPH_SIDE };

typedef struct glyph {
    float ink[GLYPH_PIXELS]; /* from 0 to about 1, centred on its centre of mass */
    float size;              /* of its largest blot, where the grid's digits have about 1 */
    float contrast;          /* likewise; 0 for a blank cell */
} glyph;

void nonet_glyphs_cut(const uint8_t *flat, glyph glyphs[NONET_CELLS]);

#endif
