/* The finders of patterns that players know and the classic scale lacks. Hints use them, and
 * ratings never do, so their steps have no value. As in step.h:
 *
 *                   cells, digits        houses            other_cells  other_digits  other_houses
 * skyscraper, kite  the joined ends      the two lines     the far ends               the joint
 * empty rectangle   the places in a box  it and the line   the line's                 the cross
 * W-wing            the twin cells       the link's house  the link     the one lost
 * finned fish       the body             base lines        the fins                   cover lines
 */
#ifndef NONET_LOGIC_TECHNIQUES_HINT_FINDERS_H
#define NONET_LOGIC_TECHNIQUES_HINT_FINDERS_H

#include "logic/search.h"

finder_fn nonet_find_skyscrapers;
finder_fn nonet_find_two_string_kites;
finder_fn nonet_find_empty_rectangles;
finder_fn nonet_find_w_wings;
finder_fn nonet_find_finned_fish; /* 2 to 4; sashimi fish are among them */

#endif
