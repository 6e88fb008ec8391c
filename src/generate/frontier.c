#include "generate/frontier.h"

#include <string.h>

#include "core/random.h"

void nonet_frontier_clear(frontier *f)
{
    f->count = 0;
    memset(f->sightings, 0, sizeof f->sightings);
}

/* A full heap loses its last leaf, which is among its costlier half. */
void nonet_frontier_push(frontier *f, const nonet_grid *puzzle, int cost)
{
    if (f->count < FRONTIER_SIZE)
        f->count++;
    size_t at = f->count - 1;
    for (; at > 0 && f->heap[(at - 1) / 2].cost >= cost; at = (at - 1) / 2)
        f->heap[at] = f->heap[(at - 1) / 2];
    f->heap[at] = (lead){*puzzle, cost};
}

bool nonet_frontier_pop(frontier *f, nonet_grid *puzzle)
{
    if (f->count == 0)
        return false;
    *puzzle = f->heap[0].puzzle;
    const lead last = f->heap[--f->count];
    size_t at = 0;
    for (size_t child = 1; child < f->count; at = child, child = 2 * at + 1) {
        child += child + 1 < f->count && f->heap[child + 1].cost < f->heap[child].cost;
        if (f->heap[child].cost >= last.cost)
            break;
        f->heap[at] = f->heap[child];
    }
    f->heap[at] = last;
    return true;
}

bool nonet_frontier_first_sight(frontier *f, const nonet_grid *grid)
{
    uint64_t hash = 0;
    for (int first = 0; first < NONET_CELLS; first += 9) {
        uint64_t row = 1;
        for (int cell = first; cell < first + 9; cell++)
            row = row << 4 | grid->cells[cell];
        hash = random_mix(hash ^ row);
    }
    uint32_t *slot = &f->sightings[hash >> (64 - SIGHTING_BITS)];
    const bool is_new = *slot != (uint32_t)hash;
    *slot = (uint32_t)hash;
    return is_new;
}
