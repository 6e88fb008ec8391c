/* Disguises a puzzle of any side. Classic ones take the way of transform.c, so that one seed gives
 * one disguise through either call. */
#include <nonet/equivalence.h>

#include "core/puzzle.h"
#include "core/random.h"

static void random_order(random_stream *random, uint8_t *order, int count)
{
    for (int i = 0; i < count; i++)
        order[i] = (uint8_t)i;
    random_shuffle(random, order, (uint32_t)count);
}

/* An order of the lines that keeps each run of `run` of them together. */
static void random_lines(random_stream *random, uint8_t *lines, int side, int run)
{
    uint8_t runs[NONET_MAX_SIDE] = {0}, within[NONET_MAX_SIDE] = {0};
    random_order(random, runs, side / run);
    for (int line = 0; line < side; line++) {
        if (line % run == 0)
            random_order(random, within, run);
        lines[line] = (uint8_t)(runs[line / run] * run + within[line % run]);
    }
}

nonet_status nonet_puzzle_shuffle(const nonet_puzzle *puzzle, uint64_t seed, uint64_t index,
                                  nonet_puzzle **shuffled)
{
    if (!puzzle || puzzle->constraint_count)
        return NONET_BAD_ARGUMENT;
    nonet_grid grid;
    if (nonet_puzzle_to_grid(puzzle, &grid)) {
        nonet_shuffle(&grid, seed, index, &grid);
        return nonet_puzzle_from_grid(&grid, shuffled);
    }
    nonet_status status = nonet_puzzle_create(puzzle->side, shuffled);
    if (status != NONET_OK)
        return status;

    int side = puzzle->side, height = box_height_for(side);
    random_stream random = random_start(seed, index);
    uint8_t rows[NONET_MAX_SIDE], columns[NONET_MAX_SIDE], digits[NONET_MAX_SIDE];
    random_lines(&random, rows, side, height);
    random_lines(&random, columns, side, side / height);
    random_order(&random, digits, side);
    bool transposes = (height == 1 || height * height == side) && random_below(&random, 2);
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            nonet_candidates old = puzzle->candidates[rows[row] * side + columns[column]],
                             relabelled = 0;
            for (int digit = 0; digit < side; digit++)
                relabelled |= (old >> digit & 1) << digits[digit];
            (*shuffled)->candidates[transposes ? column * side + row : row * side + column] =
                relabelled;
        }
    }
    return NONET_OK;
}
