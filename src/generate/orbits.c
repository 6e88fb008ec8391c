#include "generate/orbits.h"

#include <string.h>

#include "core/symmetry.h"

void nonet_orbits_list(nonet_symmetry symmetry, orbit_table *table)
{
    bool listed[NONET_CELLS] = {false};
    *table = (orbit_table){0};
    for (int first = 0; first < NONET_CELLS; first++) {
        if (listed[first])
            continue;
        orbit *group = &table->orbits[table->count++];
        for (int cell = first; !listed[cell]; cell = symmetric_cell(symmetry, 9, cell)) {
            group->cells[group->size++] = (uint8_t)cell;
            listed[cell] = true;
        }
        if (group->size > table->full_size)
            table->full_size = group->size;
    }
    for (int i = 0; i < table->count; i++)
        table->lone_cells += is_lone(table, &table->orbits[i]);
}

void nonet_orbits_enqueue(const orbit_table *table, const nonet_grid *grid, bool filled,
                          random_stream *random, orbit_queue *queue)
{
    uint8_t *added = &queue->numbers[queue->length];
    int count = 0;
    int lone_cells = 0;
    for (int i = 0; i < table->count; i++) {
        const orbit *group = &table->orbits[i];
        if ((grid->cells[group->cells[0]] != 0) == filled) {
            added[count++] = (uint8_t)i;
            lone_cells += is_lone(table, group);
        }
    }
    random_shuffle(random, added, count);
    queue->length += count;
    queue->lone_cells += lone_cells;
}

/* An order of the nine lines in which opposite lines stay opposite. */
static void shuffle_lines_in_pairs(random_stream *random, uint8_t lines[9])
{
    const uint8_t start = random_below(random, 2) ? 6 : 0;
    for (int line = 0; line < 3; line++)
        lines[line] = (uint8_t)(start + line);
    random_shuffle(random, lines, 3);
    lines[3] = random_below(random, 2) ? 5 : 3;
    lines[4] = 4;
    for (int line = 5; line < 9; line++)
        lines[line] = (uint8_t)(8 - lines[8 - line]);
}

transform nonet_orbits_random_transform(nonet_symmetry symmetry, random_stream *random)
{
    transform change = nonet_transform_random(random);
    switch (symmetry) {
    case NONET_SYMMETRY_NONE:
        break;
    case NONET_SYMMETRY_ROTATE180:
        shuffle_lines_in_pairs(random, change.rows);
        shuffle_lines_in_pairs(random, change.columns);
        break;
    case NONET_SYMMETRY_ROTATE90:
        shuffle_lines_in_pairs(random, change.rows);
        memcpy(change.columns, change.rows, sizeof change.rows);
        break;
    case NONET_SYMMETRY_MIRROR:
        shuffle_lines_in_pairs(random, change.columns);
        change.transposed = false;
        break;
    case NONET_SYMMETRY_DIAGONAL:
        memcpy(change.columns, change.rows, sizeof change.rows);
        break;
    }
    return change;
}
