#include "core/transform.h"

#include <nonet/equivalence.h>

#include "core/grid.h"

/* Orders the nine rows, or columns, so that each group of three stays together. */
static void shuffle_lines(random_stream *random, uint8_t lines[9])
{
    uint8_t starts[3] = {0, 3, 6};
    random_shuffle(random, starts, 3);
    for (int line = 0; line < 9; line++)
        lines[line] = (uint8_t)(starts[line / 3] + line % 3);
    for (int start = 0; start < 9; start += 3)
        random_shuffle(random, &lines[start], 3);
}

transform nonet_transform_random(random_stream *random)
{
    transform change = {.transposed = random_below(random, 2),
                        .digits = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9}};
    shuffle_lines(random, change.rows);
    shuffle_lines(random, change.columns);
    random_shuffle(random, &change.digits[1], 9);
    return change;
}

nonet_grid nonet_transform_apply(const transform *change, const nonet_grid *grid)
{
    const int row_stride = change->transposed ? 1 : 9;
    const int column_stride = change->transposed ? 9 : 1;
    nonet_grid result;
    for (int row = 0; row < 9; row++) {
        for (int column = 0; column < 9; column++) {
            int source = change->rows[row] * row_stride + change->columns[column] * column_stride;
            result.cells[9 * row + column] = change->digits[grid->cells[source]];
        }
    }
    return result;
}

nonet_status nonet_shuffle(const nonet_grid *grid, uint64_t seed, uint64_t index,
                           nonet_grid *shuffled)
{
    if (!nonet_grids_well_formed(grid, 1) || !shuffled)
        return NONET_BAD_ARGUMENT;
    random_stream random = random_start(seed, index);
    transform change = nonet_transform_random(&random);
    *shuffled = nonet_transform_apply(&change, grid);
    return NONET_OK;
}
