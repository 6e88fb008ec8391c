#include "format/stack.h"

#include <stdlib.h>

#include "format/cutting.h"

static void drop_rows(stack *s, int count)
{
    s->last_cut = s->rows[count - 1].row;
    s->count -= count;
    memmove(s->rows, s->rows + count, (size_t)s->count * sizeof *s->rows);
}

void nonet_stack_flush(stack *s)
{
    if (s->count > 0)
        drop_rows(s, nonet_cut_rows(s, true));
}

/* Whether the last nine rows are plainly a grid: set off by wider gaps than any among them. */
static bool ends_with_grid(const stack *s)
{
    if (s->count < 9)
        return false;
    const stacked_row *rows = s->rows + s->count - 9;
    gap outer = s->count > 9 && rows[0].gap < s->next.gap ? rows[0].gap : s->next.gap;
    for (int r = 0; r < 9; r++)
        if (rows[r].row.hollow || rows[r].row.doubtful || (r > 0 && rows[r].gap >= outer))
            return false;
    return true;
}

void nonet_stack_add_gap(stack *s, gap width)
{
    if (s->next.gap == GAP_TITLE || width == GAP_TITLE)
        s->next.gap = GAP_TITLE;
    else
        s->next.gap = s->next.gap + width < GAP_WIDEST ? s->next.gap + width : GAP_WIDEST;
    if (width >= GAP_BLANK)
        s->mark = '\0';
    if (ends_with_grid(s))
        nonet_stack_flush(s);
}

void nonet_stack_add_row(stack *s, const row *r)
{
    if (r->hollow && s->mark && r->mark != s->mark) {
        bool blank = (r->mark == CELL_BLANK || r->mark == ' ') && !r->barred;
        nonet_stack_add_gap(s, blank ? GAP_BLANK : GAP_RULE);
        return;
    }
    if (!s->rows && !(s->rows = malloc(STACK_CAPACITY * sizeof *s->rows))) {
        s->out->queue.out_of_memory = true;
        return;
    }
    if (s->count == STACK_CAPACITY)
        drop_rows(s, nonet_cut_rows(s, false));
    if (!r->hollow && r->mark && !r->doubtful)
        s->mark = r->mark;
    s->next.row = *r;
    s->rows[s->count++] = s->next;
    /* A title still applies after what may prove to be no row. */
    s->next = (stacked_row){.hint = r->hollow || r->doubtful ? s->next.hint : HINT_NONE};
}
