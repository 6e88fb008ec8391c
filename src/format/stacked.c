/* Grids that are stacked with nothing between them but optional rows, as in a spreadsheet. Where
 * each starts shows in the layout that repeats, which is then kept for as long as it fits. */
#include "format/cut.h"

enum {
    SPACED_GRIDS = 3, /* that must repeat to show a layout */
    UNSPACED_GRIDS = 6,
    WIDEST_SPACING = 3,
    FARTHEST_SEARCH = 80, /* in rows, for the end of damage */
};

/* Whether the rows from `stop` on are the spacing before another grid, or all that is left. */
static bool is_parted(const group *g, int stop, int spacing)
{
    int next = stop <= g->end ? skip_optional(g, stop) : 0;
    return next == g->end || next >= stop + spacing;
}

/* Whether grids follow one another from `start` in this layout, for a while or to the end. With
 * nothing between them, only the absence of clashes shows that, so it takes more grids. The first
 * `trusted` ones are not read again. */
static bool repeats(const group *g, int start, layout l, bool clean, int trusted)
{
    for (int grids = 0; grids < (l.spacing ? SPACED_GRIDS : UNSPACED_GRIDS); grids++) {
        int height = height_at(g, start, l.banded), stop = start + height, hollow = 0;
        if (!is_parted(g, stop, l.spacing))
            return false;
        for (int i = start; i < stop; i++)
            hollow += g->rows[i].hollow;
        bool must_read = grids >= trusted && (clean || skip_optional(g, start) >= stop);
        if (hollow == height || (must_read && !is_clean(nonet_read_grid(g, start, height))))
            return false;
        start = stop + l.spacing;
        if (skip_optional(g, stop) == g->end && !has_clean_grid(g, start))
            break;
    }
    return true;
}

/* The first row from `first` to `last` from which grids repeat, or 0. Unless `l` has a side, it
 * receives the first layout that fits, of those with no more than that spacing. */
static int find_repeat(const group *g, int first, int last, bool clean, layout *l)
{
    bool is_known = l->side != 0;
    for (int banded = 0; banded <= !is_known; banded++) {
        for (int spacing = l->spacing > 0; spacing <= (is_known ? l->spacing > 0 : l->spacing);
             spacing++) {
            layout tried = is_known ? *l : (layout){g->side, spacing, .banded = banded};
            for (int start = first; start <= last && start < g->end; start++) {
                bool is_set_apart = start <= skip_optional(g, g->start) || !tried.spacing ||
                                    is_optional(g, start - 1);
                if (is_set_apart && repeats(g, start, tried, clean, 0)) {
                    *l = tried;
                    return start;
                }
            }
        }
    }
    return 0;
}

/* A grid with hollow rows above and below may fit in two places. Then the padding above the grids
 * before it decides. */
static int take_lone_grid(const group *g, int start, layout l, bool clean)
{
    int height = height_at(g, start, l.banded), usual = g->start + g->run->padding;
    bool fits_lower = g->rows[start].hollow && start + height < g->end &&
                      g->rows[start + height].hollow && repeats(g, start + 1, l, clean, 0);
    g->run->layout = (layout){0};
    if (!fits_lower) {
        g->run->padding = start - g->start;
        g->run->knows_padding = clean;
    } else if (g->run->knows_padding && usual <= skip_optional(g, g->start) &&
               repeats(g, usual, l, clean, 0)) {
        start = usual;
    } else {
        nonet_take_fault(g, start, start + height + 1, true);
        return g->end;
    }
    return nonet_take_grid(g, start, height_at(g, start, l.banded));
}

static int take_repeating(const group *g, layout l, bool clean)
{
    int last = skip_optional(g, g->start);
    int first = last == g->end || last - g->side < g->start ? g->start : last - g->side + 1;
    if (g->run->layout.spacing && first == g->start)
        first++; /* past the row that parts it from the grid before */
    int start = find_repeat(g, first, last < first + g->side ? last : first + g->side, clean, &l);
    if (!start)
        return 0;
    int height = height_at(g, start, l.banded);
    if (skip_optional(g, start + height) == g->end && !g->run->layout.side)
        return take_lone_grid(g, start, l, clean);
    g->run->layout = l;
    return nonet_take_grid(g, start, height);
}

/* Damage lies before `resume`, from where grids repeat in this layout. Takes the next grid if that
 * is sound and leaves room for a damaged one, and otherwise the damage. */
static int take_before_damage(const group *g, int resume, layout l)
{
    int solid = skip_optional(g, g->start), side = g->side, pitch = side + l.spacing;
    int top = g->start + (g->run->layout.side && g->start + l.spacing <= solid ? l.spacing : 0);
    while (top < solid && !(is_parted(g, top + side, l.spacing) && has_clean_grid(g, top)) &&
           !g->run->layout.side)
        top++;
    int left = resume + (resume == g->end ? l.spacing : 0) - top - pitch;
    bool clean = has_clean_grid(g, top), is_last = skip_optional(g, top + side) >= resume;
    bool may_be_spacing = l.spacing && is_optional(g, top + side - 1) && top + pitch < g->end &&
                          !is_parted(g, top + pitch + side, l.spacing) && left < side - 1;
    if (is_parted(g, top + side, l.spacing) && left >= 0 && !may_be_spacing &&
        (left % pitch == 0 || (clean && (left > side / 2 || is_last)))) {
        g->run->layout = l;
        g->run->layout.is_interrupted = true;
        return nonet_take_grid(g, top, side);
    }
    g->run->layout = (layout){0};
    if (!clean || (left >= 0 && !has_clean_grid(g, top + side)) || l.spacing || resume == g->end) {
        nonet_take_fault(g, g->start, resume, false);
        g->run->layout = resume - l.spacing > g->start && resume < g->end ? l : (layout){0};
        g->run->layout.is_interrupted = true;
        return resume - g->run->layout.spacing;
    }
    /* Both ways of cutting are in doubt for as long as neither clashes. */
    int doubt = side;
    while (has_clean_grid(g, top + doubt) && resume + doubt + side <= g->end)
        doubt += side;
    return nonet_take_fault(g, top, resume + doubt - (left >= 0 ? side : 0), true);
}

static int take_resuming(const group *g, layout l)
{
    int solid = skip_optional(g, g->start);
    int resume = find_repeat(g, solid + g->side - 2, solid + FARTHEST_SEARCH, true, &l);
    return resume ? take_before_damage(g, resume, l) : 0;
}

int nonet_take_stacked(const group *g)
{
    const layout spaced = {.spacing = WIDEST_SPACING}, unspaced = {0};
    layout known = g->run->layout.side == g->side ? g->run->layout : unspaced;
    int solid = skip_optional(g, g->start), top = g->start + known.spacing, next = 0;
    bool ends_soon = g->end - solid < FARTHEST_SEARCH;
    if (known.side && top <= solid &&
        repeats(g, top, known, !known.spacing,
                known.spacing || known.is_interrupted ? 0 : UNSPACED_GRIDS - 1)) {
        g->run->layout.is_interrupted = false;
        return nonet_take_grid(g, top, height_at(g, top, known.banded));
    }
    if (known.spacing && solid < g->end) {
        if ((next = take_repeating(g, known, true)) || (next = take_resuming(g, known)))
            return next;
        if (ends_soon && top <= solid && is_parted(g, top + g->side, known.spacing) &&
            has_clean_grid(g, top))
            return take_before_damage(g, g->end, known);
    }
    if ((next = take_repeating(g, spaced, true)) ||
        (!known.spacing && (next = take_repeating(g, unspaced, true))) ||
        (next = take_repeating(g, spaced, false)))
        return next;
    if (solid == g->end || solid - g->start > g->side)
        return solid == g->end && !g->open ? solid : solid - g->side;

    /* A sound grid with full rows at its edges, and padding after it, needs no neighbours. */
    int stop = solid + g->side;
    if (!known.side && stop < g->end && is_optional(g, stop) && !is_optional(g, stop - 1) &&
        has_clean_grid(g, solid)) {
        g->run->layout = (layout){g->side, .spacing = 1};
        return nonet_take_grid(g, solid, g->side);
    }
    if ((next = take_resuming(g, spaced)) ||
        (!known.spacing && (next = take_resuming(g, unspaced))))
        return next;
    known.side = g->side;
    return take_before_damage(g, ends_soon ? g->end : top + 2 * (g->side + known.spacing), known);
}
