#include "core/puzzle.h"

#include <stdlib.h>
#include <string.h>

#include "core/grid.h"
#include "core/rule.h"
#include "core/sized.h"

nonet_status nonet_puzzle_create(int side, nonet_puzzle **puzzle)
{
    if (!puzzle || !is_valid_side(side))
        return NONET_BAD_ARGUMENT;
    nonet_puzzle *made = malloc(sizeof *made + (size_t)(side * side) * sizeof *made->candidates);
    if (!made)
        return NONET_OUT_OF_MEMORY;
    *made = (nonet_puzzle){.side = side, .cell_count = side * side};
    for (int cell = 0; cell < made->cell_count; cell++)
        made->candidates[cell] = digits_up_to(side);
    *puzzle = made;
    return NONET_OK;
}

/* Adds a copy of a constraint that is known to be well formed. */
static nonet_status append(nonet_puzzle *puzzle, const nonet_constraint *constraint)
{
    size_t count = (size_t)puzzle->constraint_count;
    if (!(count & (count - 1))) {
        nonet_constraint *grown = realloc(puzzle->constraints, (2 * count + 1) * sizeof *grown);
        if (!grown)
            return NONET_OUT_OF_MEMORY;
        puzzle->constraints = grown;
    }
    uint16_t *cells = NULL;
    if (constraint->cell_count) {
        size_t size = (size_t)constraint->cell_count * sizeof *cells;
        if (!(cells = malloc(size)))
            return NONET_OUT_OF_MEMORY;
        memcpy(cells, constraint->cells, size);
    }
    puzzle->constraints[count] = *constraint;
    puzzle->constraints[count].cells = cells;
    puzzle->constraint_count++;
    return NONET_OK;
}

nonet_status nonet_puzzle_copy(const nonet_puzzle *original, nonet_puzzle **puzzle)
{
    if (!original || !puzzle)
        return NONET_BAD_ARGUMENT;
    nonet_puzzle *copy = NULL;
    nonet_status status = nonet_puzzle_create(original->side, &copy);
    for (int i = 0; status == NONET_OK && i < original->constraint_count; i++)
        status = append(copy, &original->constraints[i]);
    if (status != NONET_OK) {
        nonet_puzzle_free(copy);
        return status;
    }
    memcpy(copy->candidates, original->candidates,
           (size_t)copy->cell_count * sizeof *copy->candidates);
    *puzzle = copy;
    return NONET_OK;
}

nonet_status nonet_puzzle_from_grid(const nonet_grid *grid, nonet_puzzle **puzzle)
{
    if (!nonet_grids_well_formed(grid, 1))
        return NONET_BAD_ARGUMENT;
    nonet_status status = nonet_puzzle_create(9, puzzle);
    for (int cell = 0; status == NONET_OK && cell < NONET_CELLS; cell++)
        nonet_puzzle_set_given(*puzzle, cell, grid->cells[cell]);
    return status;
}

void nonet_puzzle_free(nonet_puzzle *puzzle)
{
    if (!puzzle)
        return;
    for (int i = 0; i < puzzle->constraint_count; i++)
        free((void *)puzzle->constraints[i].cells);
    free(puzzle->constraints);
    free(puzzle);
}

int nonet_puzzle_side(const nonet_puzzle *puzzle)
{
    return puzzle->side;
}

bool nonet_puzzle_is_plain(const nonet_puzzle *puzzle)
{
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        nonet_candidates allowed = puzzle->candidates[cell];
        if (allowed != digits_up_to(puzzle->side) && !only_digit(allowed))
            return false;
    }
    return !puzzle->constraint_count;
}

bool nonet_puzzle_to_grid(const nonet_puzzle *puzzle, nonet_grid *grid)
{
    if (puzzle->side != 9 || !nonet_puzzle_is_plain(puzzle))
        return false;
    if (grid)
        nonet_puzzle_givens(puzzle, grid->cells);
    return true;
}

nonet_candidates nonet_puzzle_candidates(const nonet_puzzle *puzzle, int cell)
{
    return cell >= 0 && cell < puzzle->cell_count ? puzzle->candidates[cell] : 0;
}

nonet_status nonet_puzzle_set_candidates(nonet_puzzle *puzzle, int cell,
                                         nonet_candidates candidates)
{
    if (!puzzle || cell < 0 || cell >= puzzle->cell_count || candidates >> puzzle->side)
        return NONET_BAD_ARGUMENT;
    puzzle->candidates[cell] = candidates;
    return NONET_OK;
}

int nonet_puzzle_givens(const nonet_puzzle *puzzle, uint8_t *digits)
{
    int count = 0;
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        int digit = only_digit(puzzle->candidates[cell]);
        count += digit != 0;
        if (digits)
            digits[cell] = (uint8_t)digit;
    }
    return count;
}

nonet_status nonet_puzzle_set_given(nonet_puzzle *puzzle, int cell, int digit)
{
    if (!puzzle || digit < 0 || digit > puzzle->side)
        return NONET_BAD_ARGUMENT;
    return nonet_puzzle_set_candidates(puzzle, cell,
                                       digit ? candidate_bit(digit) : digits_up_to(puzzle->side));
}

static bool has_already(const nonet_puzzle *puzzle, const nonet_constraint *global)
{
    for (int i = 0; i < puzzle->constraint_count; i++) {
        const nonet_constraint *c = &puzzle->constraints[i];
        if (c->rule == global->rule && !memcmp(c->numbers, global->numbers, sizeof c->numbers))
            return true;
    }
    return false;
}

nonet_status nonet_puzzle_add_constraint(nonet_puzzle *puzzle, const nonet_constraint *constraint,
                                         nonet_error *error)
{
    if (!puzzle || !constraint)
        return NONET_BAD_ARGUMENT;
    draft d = {.puzzle = puzzle, .error = error};
    nonet_status status = nonet_sized_import(&d.constraint, sizeof d.constraint, constraint);
    if (status != NONET_OK)
        return status;
    if (!nonet_draft_accept(&d))
        return NONET_BAD_ARGUMENT;
    if (!d.constraint.cell_count && has_already(puzzle, &d.constraint))
        return NONET_OK;
    return append(puzzle, &d.constraint);
}

nonet_status nonet_puzzle_remove_constraint(nonet_puzzle *puzzle, int index)
{
    if (!puzzle || !nonet_puzzle_constraint(puzzle, index))
        return NONET_BAD_ARGUMENT;
    nonet_constraint *gone = &puzzle->constraints[index];
    free((void *)gone->cells);
    memmove(gone, gone + 1, (size_t)(--puzzle->constraint_count - index) * sizeof *gone);
    return NONET_OK;
}

const nonet_constraint *nonet_puzzle_constraint(const nonet_puzzle *puzzle, int index)
{
    return index >= 0 && index < puzzle->constraint_count ? &puzzle->constraints[index] : NULL;
}

const nonet_constraint *nonet_puzzle_find_rule(const nonet_puzzle *puzzle, nonet_rule rule)
{
    for (int i = 0; i < puzzle->constraint_count; i++)
        if (puzzle->constraints[i].rule == rule)
            return &puzzle->constraints[i];
    return NULL;
}
