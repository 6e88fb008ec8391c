#include "support/grids.h"

#include <stdlib.h>
#include <string.h>

#include "core/houses.h"
#include "support/reference.h"

nonet_grid grid_from(const char *text)
{
    nonet_grid grid;
    if (nonet_grid_parse(text, strlen(text), &grid, NULL) != NONET_OK) {
        fprintf(stderr, "not a grid: %s\n", text);
        abort();
    }
    return grid;
}

static void random_cell_order(random_stream *random, uint8_t order[NONET_CELLS])
{
    for (int cell = 0; cell < NONET_CELLS; cell++)
        order[cell] = (uint8_t)cell;
    random_shuffle(random, order, NONET_CELLS);
}

nonet_grid random_sparse_grid(random_stream *random, int givens)
{
    nonet_grid grid = {{0}};
    while (givens > 0) {
        int cell = (int)random_below(random, NONET_CELLS);
        int digit = 1 + (int)random_below(random, 9);
        if (!grid.cells[cell] && nonet_grid_legal_digits(&grid, cell) & digit_bit(digit)) {
            grid.cells[cell] = (uint8_t)digit;
            givens--;
        }
    }
    return grid;
}

nonet_grid random_full_grid(random_stream *random)
{
    for (;;) {
        nonet_grid start = random_sparse_grid(random, 14);
        nonet_grid full;
        if (reference_count(&start, 1, &full))
            return full;
    }
}

nonet_grid random_solvable_grid(random_stream *random, int givens)
{
    nonet_grid grid = random_full_grid(random);
    uint8_t order[NONET_CELLS];
    random_cell_order(random, order);
    for (int i = givens; i < NONET_CELLS; i++)
        grid.cells[order[i]] = 0;
    return grid;
}

nonet_grid random_minimal_puzzle(random_stream *random)
{
    nonet_grid grid = random_full_grid(random);
    uint8_t order[NONET_CELLS];
    random_cell_order(random, order);
    for (int i = 0; i < NONET_CELLS; i++) {
        nonet_grid thinner = grid;
        thinner.cells[order[i]] = 0;
        if (reference_count(&thinner, 2, NULL) == 1)
            grid = thinner;
    }
    return grid;
}

FILE *open_data(const char *relative_path)
{
    const char *folder = getenv("NONET_DATA");
    if (!folder || !*folder)
        return NULL;
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder, relative_path);
    FILE *file = fopen(path, "r");
    if (!file) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    return file;
}
