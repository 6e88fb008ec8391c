#include "cases.h"

#include <stdlib.h>
#include <string.h>

#include "support/grids.h"

/* Cuts the next field out of a line. */
static char *next_field(char **rest)
{
    char *field = *rest;
    *rest += strcspn(field, ":");
    if (**rest)
        *(*rest)++ = '\0';
    return field;
}

/* A plus marks a digit that is not a given. */
static void read_board(char *field, player_board *board)
{
    cell_set entered = 0;
    for (char *plus = field; (plus = strchr(plus, '+'));) {
        entered |= cell_bit((int)(plus - field) - count_cells(entered));
        *plus = ' ';
    }
    board->givens = board->digits = grid_from(field);
    FOR_EACH_CELL (cell, entered)
        board->givens.cells[cell] = 0;
}

static void read_candidates(char *field, cell_set by_digit[9])
{
    for (long code; (code = strtol(field, &field, 10));)
        by_digit[code / 100 - 1] |= cell_bit((int)(code / 10 % 10 * 9 + code % 10 - 10));
}

bool read_case(FILE *file, test_case *next)
{
    char text[2048];
    int line = next->line;
    do {
        if (!fgets(text, sizeof text, file))
            return false;
        line++;
    } while (text[0] != ':');

    *next = (test_case){.line = line};
    char *rest = text + 1;
    snprintf(next->technique, sizeof next->technique, "%.39s", next_field(&rest));
    next_field(&rest);
    read_board(next_field(&rest), &next->board);
    cell_set struck[9] = {0};
    read_candidates(next_field(&rest), struck);
    for (int digit = 1; digit <= 9; digit++)
        FOR_EACH_CELL (cell, struck[digit - 1])
            next->board.struck[cell] |= digit_bit(digit);
    read_candidates(next_field(&rest), next->expected.eliminated);
    read_candidates(next_field(&rest), next->expected.placed);
    return true;
}

nonet_status find_hint(const player_board *board, nonet_hint **found, const nonet_options *options)
{
    nonet_candidates candidates[NONET_CELLS];
    for (int cell = 0; cell < NONET_CELLS; cell++)
        candidates[cell] = ~(nonet_candidates)board->struck[cell];
    nonet_board work = {sizeof work, board->digits.cells, candidates, board->changed_at, NULL};
    nonet_puzzle *puzzle;
    if (nonet_puzzle_from_grid(&board->givens, &puzzle) != NONET_OK)
        abort();
    nonet_status status = nonet_hint_find(puzzle, &work, found, options);
    nonet_puzzle_free(puzzle);
    return status;
}

position position_of(const player_board *board)
{
    position p;
    if (!nonet_position_init(&p, &board->digits))
        abort();
    FOR_EACH_CELL (cell, p.empty)
        nonet_position_eliminate(&p, cell, board->struck[cell]);
    return p;
}

outcome outcome_of(const step *s)
{
    outcome result = {0};
    memcpy(result.eliminated, s->eliminated, sizeof result.eliminated);
    if (s->placed_digit)
        result.placed[s->placed_digit - 1] = cell_bit(s->placed_cell);
    return result;
}

bool same_outcome(outcome a, outcome b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

bool is_sound(const step *s, const uint8_t *solution)
{
    if (s->placed_digit)
        return solution[s->placed_cell] == s->placed_digit;
    for (int cell = 0; cell < NONET_CELLS; cell++)
        if (has_cell(s->eliminated[solution[cell] - 1], cell))
            return false;
    return !same_outcome(outcome_of(s), (outcome){0});
}
