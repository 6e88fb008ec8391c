#include "print/legend.h"

cell_look nonet_legend_cell_look(const nonet_puzzle *puzzle, int cell)
{
    const nonet_candidates all = digits_up_to(puzzle->side), allowed = puzzle->candidates[cell];
    if (allowed == all || only_digit(allowed))
        return CELL_PLAIN;
    if (allowed == (all & 0x55555555))
        return CELL_ODD;
    return allowed == (all & 0xaaaaaaaa) ? CELL_EVEN : CELL_CANDIDATES;
}

bool nonet_legend_has_boxes(const nonet_puzzle *puzzle)
{
    return box_height_for(puzzle->side) > 1 && !nonet_puzzle_find_rule(puzzle, NONET_RULE_NO_BOXES);
}

int nonet_legend_count(const nonet_puzzle *puzzle, nonet_rule rule)
{
    int count = 0;
    for (int i = 0; i < puzzle->constraint_count; i++)
        count += puzzle->constraints[i].rule == rule;
    return count;
}

bool nonet_legend_is_numbered(const nonet_puzzle *puzzle, const nonet_constraint *c)
{
    for (int i = 0; i < puzzle->constraint_count; i++) {
        const nonet_constraint *other = &puzzle->constraints[i];
        if (other->rule == c->rule && other->numbers[0] != c->numbers[0])
            return true;
    }
    return false;
}

/* Takes the cells that are joined to `cell` out of `left`, and returns their number. */
static int take_piece(bool *left, int side, int cell)
{
    if (cell < 0 || cell >= side * side || !left[cell])
        return 0;
    left[cell] = false;
    int count = 1 + take_piece(left, side, cell - side) + take_piece(left, side, cell + side);
    if (cell % side > 0)
        count += take_piece(left, side, cell - 1);
    if (cell % side < side - 1)
        count += take_piece(left, side, cell + 1);
    return count;
}

bool nonet_legend_is_lettered(const nonet_puzzle *puzzle, const nonet_constraint *c)
{
    /* The only shaded cells of a grid need no letter to belong together. */
    if (c->rule == NONET_RULE_ALL_DIFFERENT && nonet_legend_count(puzzle, c->rule) == 1 &&
        !nonet_puzzle_find_rule(puzzle, NONET_RULE_WINDOKU))
        return false;
    bool left[MAX_VARIANT_CELLS] = {false};
    for (int i = 0; i < c->cell_count; i++)
        left[c->cells[i]] = true;
    return take_piece(left, puzzle->side, c->cells[0]) < c->cell_count;
}
