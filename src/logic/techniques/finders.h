/* The finders of the scale. Where sizes are not given, `size` is ignored. */
#ifndef NONET_LOGIC_TECHNIQUES_FINDERS_H
#define NONET_LOGIC_TECHNIQUES_FINDERS_H

#include "logic/search.h"

finder_fn nonet_find_full_houses;
finder_fn nonet_find_hidden_singles;
finder_fn nonet_find_naked_singles;

/* Places singles of at most this value until there are none, without making steps of them. */
void nonet_place_singles(position *p, int max_value);

finder_fn nonet_find_locked_candidates;
finder_fn nonet_find_direct_locked_candidates;

finder_fn nonet_find_naked_subsets;         /* 2 to 4 */
finder_fn nonet_find_hidden_subsets;        /* 2 to 4 */
finder_fn nonet_find_direct_hidden_subsets; /* 2 or 3 */
finder_fn nonet_find_fish;                  /* 2 to 4 */

finder_fn nonet_find_wings; /* 2 for XY, 3 for XYZ: the candidates of the pivot */
finder_fn nonet_find_unique_loops;
finder_fn nonet_find_bugs;
finder_fn nonet_find_aligned_exclusions; /* 2 or 3 */

finder_fn nonet_find_static_chains;
finder_fn nonet_find_nishio;
finder_fn nonet_find_multiple_chains;
finder_fn nonet_find_dynamic_chains;
finder_fn nonet_find_dynamic_chains_plus;

/* The size is the level of nesting, from 0. These take far longer than the rest, and only ratings
 * use them: their steps have no `chain`, and pass for dynamic chains plus. */
finder_fn nonet_find_nested_chains;
enum { NESTING_LEVELS = 4 };

static inline int nested_base_value(int level)
{
    return 95 + 5 * level;
}

#endif
