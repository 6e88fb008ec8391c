/* The arrows of a hint: those of chains, and of the patterns that are short chains. */
#include "hint/classic.h"
#include "hint/evidence.h"
#include "hint/links.h"

/* Links one digit through a row of cells, with arrows that are strong and weak in turn. */
static void add_path(drawing *d, int digit, const int *cells, int count, bool strong)
{
    for (int i = 1; i < count; i++, strong = !strong)
        nonet_drawing_link(d, (nonet_link){(uint16_t)cells[i - 1], (uint16_t)cells[i],
                                           (uint8_t)digit, (uint8_t)digit, strong, 0});
}

static void add_turbot_fish(drawing *d, const step *s)
{
    cell_set line = cells_of(first_bit(s->houses));
    int path[] = {first_cell(s->other_cells & line), first_cell(s->cells & line),
                  first_cell(s->cells & ~line), first_cell(s->other_cells & ~line)};
    add_path(d, first_digit(s->digits), path, 4, true);
}

static void add_empty_rectangle(drawing *d, const step *s)
{
    int path[] = {first_cell(s->other_cells), first_cell(s->other_cells & (s->other_cells - 1))};
    add_path(d, first_digit(s->digits), path, 2, true);
}

static void add_wing(drawing *d, const position *p, const step *s)
{
    FOR_EACH_CELL (pincer, s->other_cells) {
        int path[] = {first_cell(s->cells), pincer};
        add_path(d, first_digit(p->candidates[pincer] & ~s->other_digits), path, 2, false);
    }
}

static void add_w_wing(drawing *d, const step *s)
{
    int twin = first_cell(s->cells);
    int other_twin = first_cell(s->cells & ~cell_bit(twin));
    cell_set near = s->other_cells & peers_of(twin);
    if (has_several_cells(near))
        near &= ~cell_bit(first_cell(near & peers_of(other_twin)));
    int path[] = {twin, first_cell(near), first_cell(s->other_cells & ~near), other_twin};
    add_path(d, first_digit(s->digits & ~s->other_digits), path, 4, false);
}

static void add_chain(drawing *d, const chain *c)
{
    for (int branch = 0; branch < c->branch_count; branch++) {
        const chain_node *nodes = c->branches[branch].nodes;
        for (const chain_node *to = nodes; to < nodes + c->branches[branch].node_count; to++) {
            /* The two branches of a contradiction have a common start. */
            if (c->form == CHAIN_CONTRADICTION && branch > 0 &&
                nonet_find_claim(c->branches, to) >= 0)
                continue;
            for (int i = 0; i < to->parent_count; i++) {
                const chain_node *from = &nodes[to->parents[i]];
                nonet_drawing_link(d, (nonet_link){from->cell, to->cell, from->digit, to->digit,
                                                   to->on, (uint8_t)branch});
            }
        }
    }
}

void nonet_classic_draw_links(drawing *d, const position *p, const step *s)
{
    switch (nonet_family_of(s)) {
    case FAMILY_TURBOT_FISH:
        add_turbot_fish(d, s);
        break;
    case FAMILY_EMPTY_RECTANGLE:
        add_empty_rectangle(d, s);
        break;
    case FAMILY_WING:
        add_wing(d, p, s);
        break;
    case FAMILY_W_WING:
        add_w_wing(d, s);
        break;
    case FAMILY_CHAIN:
        add_chain(d, s->chain);
        break;
    default:
        break;
    }
}
