/* A diagram is a puzzle as it stands on a page: its figure at some size, and its digits. */
#ifndef NONET_PRINT_DIAGRAM_H
#define NONET_PRINT_DIAGRAM_H

#include "print/figure.h"

typedef struct diagram {
    const nonet_puzzle *puzzle;
    const uint8_t *digits; /* filled in around the givens, which are then bold; or NULL */
    nonet_medium medium;
    double x, y;        /* the grid's corner */
    double cell;        /* the side of one cell */
    double thin, thick; /* the grid's lines */
    bool is_heavy;      /* for poor eyes */
    bool is_bare;       /* shows regions but no clues, which an answer can do without */
} diagram;

void nonet_diagram_draw(const diagram *d, mark_fn *draw, void *context);

/* Whether each is a digit of the puzzle's, or 0. */
bool nonet_diagram_accepts(const nonet_puzzle *puzzle, const uint8_t *digits);

/* The paragraph that goes under a diagram, which the caller frees: the rules, unless the puzzle is
 * classic. NULL if memory runs out. */
char *nonet_diagram_rules(const nonet_puzzle *puzzle, nonet_language language, nonet_medium medium);

#endif
