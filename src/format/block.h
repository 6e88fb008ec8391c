/* From nine rows to a grid. */
#ifndef NONET_FORMAT_BLOCK_H
#define NONET_FORMAT_BLOCK_H

#include "format/row.h"

/* What to make of a lone digit among pencil marks, if its peers still list it. */
typedef enum lone_digits {
    LONE_BY_LAYOUT, /* a given between bars, as on forums; otherwise a candidate, as in .sdx */
    LONE_GIVEN,
    LONE_CANDIDATE,
} lone_digits;

typedef struct block {
    reading record;
    reading notice; /* with CAUSE_NONE if there is nothing to say */
    bool pencilled;
} block;

block nonet_block_read(const row *const rows[9], lone_digits lone);

/* Grids whose empty cells are spaces, so that only a digit's position gives its column. Returns
 * the number of different readings, up to 2, and gives the plainest. */
int nonet_spaced_read(const row *const rows[9], nonet_grid *grid);

/* Takes the solved cells of a grid of pencil marks. Returns the number of lone digits that it
 * leaves out as candidates. */
int nonet_pencil_read(const nonet_digits groups[NONET_CELLS], bool tests_lone, nonet_grid *grid);

#endif
