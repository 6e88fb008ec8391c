/* The arrows of a hint: those of chains, and of the patterns that are short chains. */
#include "hint/drawing.h"
#include "hint/evidence.h"
#include "hint/links.h"

typedef struct quiver {
    hint_arrow *arrows;
    size_t capacity;
    size_t count;
} quiver;

static void add(quiver *q, hint_arrow arrow)
{
    if (q->count < q->capacity)
        q->arrows[q->count] = arrow;
    q->count++;
}

/* Links one digit through a row of cells, with arrows that are strong and weak in turn. */
static void add_path(quiver *q, int digit, const int *cells, int count, bool strong)
{
    for (int i = 1; i < count; i++, strong = !strong)
        add(q, (hint_arrow){(uint8_t)cells[i - 1], (uint8_t)digit, (uint8_t)cells[i],
                            (uint8_t)digit, strong, 0});
}

static void add_turbot_fish(quiver *q, const step *s)
{
    cell_set line = cells_of(first_bit(s->houses));
    int path[] = {first_cell(s->other_cells & line), first_cell(s->cells & line),
                  first_cell(s->cells & ~line), first_cell(s->other_cells & ~line)};
    add_path(q, first_digit(s->digits), path, 4, true);
}

static void add_empty_rectangle(quiver *q, const step *s)
{
    int path[] = {first_cell(s->other_cells), first_cell(s->other_cells & (s->other_cells - 1))};
    add_path(q, first_digit(s->digits), path, 2, true);
}

static void add_wing(quiver *q, const position *p, const step *s)
{
    FOR_EACH_CELL (pincer, s->other_cells) {
        int path[] = {first_cell(s->cells), pincer};
        add_path(q, first_digit(p->candidates[pincer] & ~s->other_digits), path, 2, false);
    }
}

static void add_w_wing(quiver *q, const step *s)
{
    int twin = first_cell(s->cells);
    int other_twin = first_cell(s->cells & ~cell_bit(twin));
    cell_set near = s->other_cells & peers_of(twin);
    if (has_several_cells(near))
        near &= ~cell_bit(first_cell(near & peers_of(other_twin)));
    int path[] = {twin, first_cell(near), first_cell(s->other_cells & ~near), other_twin};
    add_path(q, first_digit(s->digits & ~s->other_digits), path, 4, false);
}

static void add_chain(quiver *q, const chain *c)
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
                add(q, (hint_arrow){from->cell, from->digit, to->cell, to->digit, to->on,
                                    (uint8_t)branch});
            }
        }
    }
}

size_t nonet_hint_arrows(const hint *h, hint_arrow *arrows, size_t capacity)
{
    if (h->kind != HINT_STEP)
        return 0;
    quiver q = {arrows, capacity, 0};
    switch (nonet_family_of(&h->step)) {
    case FAMILY_TURBOT_FISH:
        add_turbot_fish(&q, &h->step);
        break;
    case FAMILY_EMPTY_RECTANGLE:
        add_empty_rectangle(&q, &h->step);
        break;
    case FAMILY_WING:
        add_wing(&q, &h->position, &h->step);
        break;
    case FAMILY_W_WING:
        add_w_wing(&q, &h->step);
        break;
    case FAMILY_CHAIN:
        add_chain(&q, h->step.chain);
        break;
    default:
        break;
    }
    return q.count;
}
