/* Example puzzles: two that are famously hard for people, and two built to defeat backtracking. */
#ifndef NONET_EXAMPLES_H
#define NONET_EXAMPLES_H

#include <nonet/grid.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Stores example `index`, counted from 0, unless `puzzle` is NULL, and returns its English name,
 * which is static. Returns NULL past the last example. */
NONET_API const char *nonet_example(size_t index, nonet_grid *puzzle);

#ifdef __cplusplus
}
#endif

#endif
