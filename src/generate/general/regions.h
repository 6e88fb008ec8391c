/* Jigsaw regions: compact, connected, and unlike boxes. */
#ifndef NONET_GENERATE_GENERAL_REGIONS_H
#define NONET_GENERATE_GENERAL_REGIONS_H

#include "generate/general/setting.h"

/* The boxes or, for a prime side, the nearest thing to them. */
partition nonet_regular_regions(const setting *s);

/* Reshapes the regions at random, and returns whether few are left as rectangles. With
 * `keep_solution`, each region keeps the digits that the solution has in it. */
bool nonet_warp_regions(setting *s, partition *regions, bool keep_solution);

#endif
