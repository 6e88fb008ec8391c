/* The memory of a walk: the puzzles that wait to be explored, and the grids that it has met. Both
 * have a fixed size and forget when full, which costs the walk some time and no correctness. */
#ifndef NONET_GENERATE_FRONTIER_H
#define NONET_GENERATE_FRONTIER_H

#include <nonet/grid.h>

enum { FRONTIER_SIZE = 4096, SIGHTING_BITS = 17 };

typedef struct lead {
    nonet_grid puzzle;
    int cost;
} lead;

typedef struct frontier {
    lead heap[FRONTIER_SIZE];
    size_t count;
    uint32_t sightings[1 << SIGHTING_BITS];
} frontier;

void nonet_frontier_clear(frontier *f);

void nonet_frontier_push(frontier *f, const nonet_grid *puzzle, int cost);

/* Takes out a puzzle of the lowest cost, or returns false if there is none. */
bool nonet_frontier_pop(frontier *f, nonet_grid *puzzle);

/* Remembers the grid, and returns whether it is new. */
bool nonet_frontier_first_sight(frontier *f, const nonet_grid *grid);

#endif
