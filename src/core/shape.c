#include "core/shape.h"

#include <stdlib.h>
#include <string.h>

#include "core/rule.h"

static void add_peer(shape *s, int cell, int peer)
{
    s->peers[cell * s->words + peer / 64] |= UINT64_C(1) << peer % 64;
}

/* Until there is memory for the groups, this only counts them. */
static void add_group(shape *s, group g)
{
    if (s->groups) {
        g.cells =
            memcpy(s->group_cells + s->group_cell_count, g.cells, (size_t)g.size * sizeof *g.cells);
        s->groups[s->group_count] = g;
        if (g.size == s->side) {
            group *house = &s->groups[s->house_count++];
            s->groups[s->group_count] = *house;
            *house = g;
        }
    }
    s->group_count++;
    s->group_cell_count += (size_t)g.size;
}

void nonet_shape_add_group(shape *s, const nonet_constraint *c, const uint16_t *cells, int size)
{
    add_group(s, (group){GROUP_OF_CONSTRAINT, (int)(c - s->constraints), size, cells});
}

/* Rows and columns are rectangles that tile the grid, just as boxes are. */
static void add_rectangles(shape *s, group_kind kind, int height, int width)
{
    uint16_t cells[NONET_MAX_SIDE];
    for (int number = 0, across = s->side / width; number < s->side; number++) {
        int corner = number / across * height * s->side + number % across * width;
        for (int row = 0; row < height; row++)
            for (int column = 0; column < width; column++)
                cells[row * width + column] = (uint16_t)(corner + row * s->side + column);
        add_group(s, (group){kind, number, s->side, cells});
    }
}

static void add_groups(shape *s)
{
    s->group_count = 0;
    s->group_cell_count = 0;
    add_rectangles(s, GROUP_ROW, 1, s->side);
    add_rectangles(s, GROUP_COLUMN, s->side, 1);
    if (s->box_height)
        add_rectangles(s, GROUP_BOX, s->box_height, s->box_width);
    for (int i = 0; i < s->constraint_count; i++) {
        const nonet_constraint *c = &s->constraints[i];
        if (rule_of(c)->add_groups)
            rule_of(c)->add_groups(s, c);
    }
}

static void find_regions(shape *s)
{
    memset(s->region, NO_REGION, (size_t)s->cell_count);
    for (int i = 0, count = 0; i < s->house_count; i++) {
        const group *g = &s->groups[i];
        bool is_jigsaw =
            g->kind == GROUP_OF_CONSTRAINT && s->constraints[g->number].rule == NONET_RULE_JIGSAW;
        if (s->box_height ? g->kind != GROUP_BOX : !is_jigsaw)
            continue;
        for (int k = 0; k < g->size; k++)
            s->region[g->cells[k]] = (int8_t)count;
        count++;
    }
}

static void make_peers(int a, int b, void *context)
{
    add_peer(context, a, b);
    add_peer(context, b, a);
}

static void find_peers(shape *s)
{
    for (const group *g = s->groups; g < s->groups + s->group_count; g++)
        for (int i = 0; i < g->size; i++)
            for (int k = 0; k < i; k++)
                make_peers(g->cells[i], g->cells[k], s);
    for (int i = 0; i < s->constraint_count; i++) {
        const nonet_constraint *c = &s->constraints[i];
        if (rule_of(c)->pairs_are_peers)
            rule_of(c)->each_pair(s, c, make_peers, s);
    }
}

bool nonet_shape_init(shape *s, const nonet_puzzle *puzzle)
{
    *s = (shape){.side = puzzle->side,
                 .cell_count = puzzle->cell_count,
                 .all_digits = digits_up_to(puzzle->side),
                 .constraints = puzzle->constraints,
                 .constraint_count = puzzle->constraint_count,
                 .words = (puzzle->cell_count + 63) / 64};
    if (box_height_for(s->side) > 1 && !nonet_puzzle_find_rule(puzzle, NONET_RULE_NO_BOXES)) {
        s->box_height = box_height_for(s->side);
        s->box_width = s->side / s->box_height;
    }
    add_groups(s);

    size_t peer_bytes = (size_t)(s->cell_count * s->words) * sizeof *s->peers;
    size_t group_bytes = (size_t)s->group_count * sizeof *s->groups;
    void *memory = calloc(1, peer_bytes + group_bytes + s->group_cell_count * sizeof(uint16_t));
    if (!memory)
        return false;
    s->peers = memory;
    s->groups = (void *)((char *)memory + peer_bytes);
    s->group_cells = (void *)(s->groups + s->group_count);
    add_groups(s);
    find_regions(s);
    find_peers(s);
    return true;
}

void nonet_shape_end(shape *s)
{
    free(s->peers);
    s->peers = NULL;
}
