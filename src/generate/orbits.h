/* An orbit is a group of cells that a symmetry maps onto one another, so they are givens or empty
 * together. Without symmetry, every cell is an orbit. */
#ifndef NONET_GENERATE_ORBITS_H
#define NONET_GENERATE_ORBITS_H

#include <nonet/generate.h>

#include "core/transform.h"

typedef struct orbit {
    uint8_t size;
    uint8_t cells[4];
} orbit;

typedef struct orbit_table {
    orbit orbits[NONET_CELLS];
    int count;
    int full_size;  /* every orbit has this many cells, or one */
    int lone_cells; /* how many orbits have one cell where others have more */
} orbit_table;

void nonet_orbits_list(nonet_symmetry symmetry, orbit_table *table);

/* Whether whole orbits can add up to `cells`, with at most `lone_cells` of the lone ones. */
static inline bool orbits_add_up(const orbit_table *table, int cells, int lone_cells)
{
    return cells >= 0 && (cells & (table->full_size - 1)) <= lone_cells;
}

static inline bool is_lone(const orbit_table *table, const orbit *o)
{
    return o->size < table->full_size;
}

static inline void orbit_copy(const orbit *o, nonet_grid *to, const nonet_grid *from)
{
    for (int i = 0; i < o->size; i++)
        to->cells[o->cells[i]] = from->cells[o->cells[i]];
}

static inline void orbit_clear(const orbit *o, nonet_grid *grid)
{
    for (int i = 0; i < o->size; i++)
        grid->cells[o->cells[i]] = 0;
}

/* Orbits, by their numbers in the table, that are waiting for their turn. */
typedef struct orbit_queue {
    uint8_t numbers[NONET_CELLS];
    uint8_t length;
    uint8_t next;
    uint8_t lone_cells; /* among those still waiting */
} orbit_queue;

/* Appends the grid's filled orbits, or else its empty ones, in random order. */
void nonet_orbits_enqueue(const orbit_table *table, const nonet_grid *grid, bool filled,
                          random_stream *random, orbit_queue *queue);

/* Takes the next orbit that can be part of exactly `cells` cells, or returns NULL. */
static inline const orbit *orbits_take(const orbit_table *table, orbit_queue *queue, int cells)
{
    while (cells > 0 && queue->next < queue->length) {
        const orbit *o = &table->orbits[queue->numbers[queue->next++]];
        queue->lone_cells -= is_lone(table, o);
        if (orbits_add_up(table, cells - o->size, queue->lone_cells))
            return o;
    }
    return NULL;
}

/* A random transform among those that keep the symmetry of every grid that has it. */
transform nonet_orbits_random_transform(nonet_symmetry symmetry, random_stream *random);

#endif
