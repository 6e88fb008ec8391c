/* Hints on the 9x9 grid without constraints, from the techniques of the rating scale and a few
 * more. */
#ifndef NONET_HINT_CLASSIC_H
#define NONET_HINT_CLASSIC_H

#include "hint/drawing.h"
#include "hint/writer.h"
#include "logic/search.h"

typedef struct classic_hint {
    position position;
    step step; /* TECHNIQUE_TRIAL where the techniques run out */
    search search;
} classic_hint;

/* The techniques that hints use besides those of the scale, easiest first. */
extern const finder nonet_hint_finders[];
extern const int nonet_hint_finder_count;

/* Names and draws the hint's classic step. */
void nonet_classic_present(nonet_hint *h);

void nonet_classic_draw(drawing *d, const position *p, const step *s);
void nonet_classic_draw_links(drawing *d, const position *p, const step *s);
void nonet_classic_write(writer *w, const nonet_hint *h, nonet_hint_part part);

#endif
