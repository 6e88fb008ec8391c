/* The finders of patterns that players know and the classic scale lacks. Hints use them, and
 * ratings never do. As in step.h:
 *
 *                   cells, digits        houses            other_cells  other_digits  other_houses
 * skyscraper, kite  the joined ends      the two lines     the far ends               the joint
 * empty rectangle   the places in a box  it and the line   the line's                 the cross
 * W-wing            the twin cells       the link's house  the link     the one lost
 * fish              the body             the bases         the fins                   the covers
 * colouring         one colour           one with a clash  the other
 * remote pairs      one colour                             the other
 * hidden rectangle  it and its pair      two lines                      confined there
 * Sue de Coq        the crossing         line and box      the wings    see below
 * alternating chain its start
 * death blossom     the stem                                            the one lost
 *
 * A unique rectangle of type 6 is like a hidden one. In a Sue de Coq, `digits` leave the line and
 * `other_digits` the box. The links of a death blossom's `aic` are its petals. */
#ifndef NONET_LOGIC_TECHNIQUES_HINT_FINDERS_H
#define NONET_LOGIC_TECHNIQUES_HINT_FINDERS_H

#include "logic/search.h"

finder_fn nonet_find_locked_subsets; /* 2 to 4: naked subsets, which clear every house they share */

/* Removes the digits from the rest of each house that has all the cells, and adds it to the step.
 */
void nonet_clear_shared_houses(step *found, const position *p, cell_set cells, nonet_digits digits);

finder_fn nonet_find_skyscrapers;
finder_fn nonet_find_two_string_kites;
finder_fn nonet_find_empty_rectangles;
finder_fn nonet_find_simple_colourings;
finder_fn nonet_find_finned_fish;  /* 2 to 4; sashimi fish are among them */
finder_fn nonet_find_complex_fish; /* 2 to 6: Franken and mutant fish, with or without fins */

finder_fn nonet_find_w_wings;
finder_fn nonet_find_remote_pairs;
finder_fn nonet_find_sue_de_coqs; /* the most cells */
finder_fn nonet_find_death_blossoms;

finder_fn nonet_find_unique_rectangles; /* also those that have lost candidates, and type 6 */
finder_fn nonet_find_hidden_rectangles;
finder_fn nonet_find_avoidable_rectangles;

/* Gives an exhaustive search the steps of types 1 to 4 for the `cells`, `loop` and `digits` of a
 * step. `plain` are the cells with no other candidates. Returns whether to go on. */
bool nonet_report_deadly_loop(const position *p, const step *loop, cell_set plain, search *s);

/* Alternating chains, whose size is the most effort allowed: 2 for a link between two candidates,
 * and for any other 1 more than its cells. A step is named after the links that it has. */
finder_fn nonet_find_x_chains;
finder_fn nonet_find_xy_chains;
finder_fn nonet_find_aics;
finder_fn nonet_find_grouped_aics;
finder_fn nonet_find_set_chains; /* of almost locked sets alone */
finder_fn nonet_find_aics_with_sets;
enum { ANY_EFFORT = 48 };

#endif
