#include "hint/drawing.h"

#include "hint/evidence.h"

static void mark(hint_drawing *d, const position *p, cell_set cells, nonet_digits digits,
                 candidate_role role)
{
    FOR_EACH_CELL (cell, cells)
        FOR_EACH_DIGIT (digit, digits & p->candidates[cell])
            d->roles[cell][digit - 1] = (uint8_t)role;
}

static void mark_by_digit(hint_drawing *d, const position *p, const cell_set by_digit[9],
                          candidate_role role)
{
    for (int digit = 1; digit <= 9; digit++)
        mark(d, p, by_digit[digit - 1], digit_bit(digit), role);
}

static void draw_chain(hint_drawing *d, const chain *c)
{
    for (const chain_branch *branch = c->branches; branch < c->branches + c->branch_count;
         branch++) {
        for (int i = 0; i < branch->node_count; i++) {
            const chain_node *node = &branch->nodes[i];
            uint8_t *role = &d->roles[node->cell][node->digit - 1];
            *role = node->on || *role == ROLE_ON ? ROLE_ON : ROLE_OFF;
        }
    }
}

static void draw_deadly_pattern(hint_drawing *d, const position *p, const step *s)
{
    cell_set escapes[9];
    nonet_find_escapes(p, s, escapes);
    mark(d, p, s->cells, ALL_DIGITS, ROLE_PATTERN);
    mark(d, p, s->other_cells, s->other_digits, ROLE_PATTERN);
    mark_by_digit(d, p, escapes, ROLE_SPECIAL);
}

static void draw_pattern(hint_drawing *d, const position *p, const step *s)
{
    cell_set all = s->cells | s->other_cells;
    switch (nonet_family_of(s)) {
    case FAMILY_HIDDEN_SINGLE:
        d->other_cells = nonet_hidden_single_blockade(p, s).blockers;
        break;
    case FAMILY_NAKED_SINGLE:
        d->other_cells = nonet_naked_single_blockade(p, s).blockers;
        break;
    case FAMILY_WING:
    case FAMILY_EXCLUSION:
        mark(d, p, all, ALL_DIGITS, ROLE_PATTERN);
        mark(d, p, all, s->other_digits, ROLE_SPECIAL);
        break;
    case FAMILY_W_WING:
        mark(d, p, all, s->digits & ~s->other_digits, ROLE_PATTERN);
        mark(d, p, s->cells, s->other_digits, ROLE_SPECIAL);
        break;
    case FAMILY_UNIQUENESS:
        draw_deadly_pattern(d, p, s);
        break;
    case FAMILY_CHAIN:
        draw_chain(d, s->chain);
        break;
    default:
        mark(d, p, s->cells, s->digits, ROLE_PATTERN);
        mark(d, p, s->other_cells, s->digits, ROLE_SPECIAL);
    }
}

static void draw_step(hint_drawing *d, const position *p, const step *s)
{
    d->houses = s->houses;
    d->other_houses = s->other_houses;
    d->cells = s->cells;
    d->other_cells = s->other_cells;
    draw_pattern(d, p, s);
    mark_by_digit(d, p, s->eliminated, ROLE_ELIMINATED);
    mark(d, p, cell_bit(s->placed_cell), digit_bit(s->placed_digit), ROLE_PLACED);
}

void nonet_hint_draw(const hint *h, hint_drawing *drawing)
{
    focus where = nonet_hint_focus(h);
    *drawing = (hint_drawing){.look_houses = where.houses, .look_cells = where.cells};
    if (h->kind == HINT_STEP) {
        draw_step(drawing, &h->position, &h->step);
    } else if (h->kind != HINT_SOLVED) {
        drawing->cells = cell_bit(h->mistake.cell);
        drawing->other_cells = h->mistake.clashes;
        drawing->roles[h->mistake.cell][h->mistake.digit - 1] = ROLE_MISTAKE;
    }
}
