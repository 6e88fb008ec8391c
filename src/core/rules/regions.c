/* Rules that only forbid repeats, within cells that they choose. */
#include "core/rule.h"

void nonet_add_own_group(shape *s, const nonet_constraint *c)
{
    nonet_shape_add_group(s, c, c->cells, c->cell_count);
}

const rule_definition nonet_no_boxes_rule = {.name = "no-boxes", .noun = "no-boxes rule"};

const rule_definition nonet_all_different_rule = {
    .name = "all-different",
    .noun = "extra region",
    .fewest_cells = 1,
    .add_groups = nonet_add_own_group,
};

static bool accept_jigsaw(draft *d)
{
    const nonet_puzzle *puzzle = d->puzzle;
    if (d->constraint.cell_count != puzzle->side)
        return nonet_draft_refuse(d, NONET_FLAW_CELLS, "needs as many cells as a row has");
    bool taken[MAX_VARIANT_CELLS] = {false};
    for (int i = 0; i < puzzle->constraint_count; i++)
        for (int k = 0; puzzle->constraints[i].rule == NONET_RULE_JIGSAW && k < puzzle->side; k++)
            taken[puzzle->constraints[i].cells[k]] = true;
    for (int k = 0; k < puzzle->side; k++)
        if (taken[d->cells[k]])
            return nonet_draft_refuse(d, NONET_FLAW_CELLS, "overlaps another");
    nonet_draft_sort(d, puzzle->side);
    return true;
}

const rule_definition nonet_jigsaw_rule = {
    .name = "jigsaw",
    .noun = "region",
    .fewest_cells = 1,
    .accept = accept_jigsaw,
    .add_groups = nonet_add_own_group,
};

static bool accept_diagonal(draft *d)
{
    return d->constraint.numbers[0] || nonet_draft_refuse(d, NONET_FLAW_NUMBER, "takes 1 or -1");
}

static void add_diagonal(shape *s, const nonet_constraint *c)
{
    uint16_t cells[MAX_VARIANT_SIDE];
    for (int row = 0; row < s->side; row++)
        cells[row] = (uint16_t)(row * s->side + (c->numbers[0] < 0 ? row : s->side - 1 - row));
    nonet_shape_add_group(s, c, cells, s->side);
}

const rule_definition nonet_diagonal_rule = {
    .name = "diagonal",
    .noun = "diagonal",
    .numbers = {{-1, 1}},
    .accept = accept_diagonal,
    .add_groups = add_diagonal,
};

/* The next two rules follow the boxes that the side allows, even if the puzzle drops them. */
static bool accept_with_boxes(draft *d)
{
    return box_height_for(d->puzzle->side) > 1 ||
           nonet_draft_refuse(d, NONET_FLAW_SIZE, "needs a size that has boxes");
}

static void add_windows(shape *s, const nonet_constraint *c)
{
    int side = s->side, height = box_height_for(side), width = side / height;
    uint16_t cells[MAX_VARIANT_SIDE];
    for (int top = 1; top + height < side; top += height + 1) {
        for (int left = 1; left + width < side; left += width + 1) {
            for (int i = 0; i < side; i++)
                cells[i] = (uint16_t)((top + i / width) * side + left + i % width);
            nonet_shape_add_group(s, c, cells, side);
        }
    }
}

const rule_definition nonet_windoku_rule = {
    .name = "windoku",
    .noun = "window",
    .accept = accept_with_boxes,
    .add_groups = add_windows,
};

static void add_disjoint_groups(shape *s, const nonet_constraint *c)
{
    int side = s->side, height = box_height_for(side), width = side / height;
    uint16_t cells[MAX_VARIANT_SIDE];
    for (int place = 0; place < side; place++) {
        for (int box = 0; box < side; box++) {
            int row = box / height * height + place / width;
            cells[box] = (uint16_t)(row * side + box % height * width + place % width);
        }
        nonet_shape_add_group(s, c, cells, side);
    }
}

const rule_definition nonet_disjoint_rule = {
    .name = "disjoint",
    .noun = "disjoint group",
    .accept = accept_with_boxes,
    .add_groups = add_disjoint_groups,
};
