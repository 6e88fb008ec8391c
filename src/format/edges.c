#include "format/edges.h"

#include "core/houses.h"
#include "format/segment.h"

static const reading no_doubt = {READING_NOTICE, .cause = CAUSE_NONE};

/* The row that directly precedes the one at `index`, or NULL. */
static const row *row_above(const stack *s, int index)
{
    if (s->rows[index].gap)
        return NULL;
    return index > 0 ? &s->rows[index - 1].row : &s->last_cut;
}

static const row *row_below(const stack *s, int index)
{
    return index + 1 < s->count && !s->rows[index + 1].gap ? &s->rows[index + 1].row : NULL;
}

/* The digit, if the line holds nothing else; otherwise 0. */
static int lone_digit(const row *r)
{
    return r && r->width == 1 && is_given(r->cells[0]) ? r->cells[0] - '0' : 0;
}

/* Whether the nearest lone digit from `index` on, going by `step`, counts on from `digit`. */
static bool counts_on(const stack *s, int index, int step, int digit)
{
    for (; index >= 0 && index < s->count; index += step)
        if (lone_digit(&s->rows[index].row))
            return lone_digit(&s->rows[index].row) == digit + step;
    return false;
}

/* A line break before a sheet's last cell, or after its first, leaves a blank field and a digit
 * that passes for a label. */
static reading check_corner(const stack *s, int index, const nonet_grid *grid, int cell)
{
    const row *edge = &s->rows[index].row;
    const row *stray = cell == 0 ? row_above(s, index) : row_below(s, index);
    int digit = lone_digit(stray), at = cell == 0 ? index - 1 : index + 1;
    if (!digit || grid->cells[cell] || edge->barred)
        return no_doubt;

    span cells = cells_of(edge);
    bool blank =
        cell == 0 ? cells.at[0] == CELL_BLANK : span_last(cells) == CELL_BLANK || edge->width < 9;
    if (!blank || span_trim(cells, BLANK_CELL).size >= 9)
        return no_doubt;
    bool others_are_marked = span_holds(cells, EMPTY_MARKS);
    bool fits = nonet_grid_legal_digits(grid, cell) & digit_bit(digit);
    bool numbers_grids = counts_on(s, at - 1, -1, digit) || counts_on(s, at + 1, 1, digit);
    if (!others_are_marked && (!fits || numbers_grids))
        return no_doubt;

    bool may_be_title = !others_are_marked && (cell == 0 || row_below(s, at));
    size_t column = (size_t)column_of(cell) + 1;
    reading found = may_be_title ? notice(stray->line, CAUSE_LABEL_OR_CELL, column)
                                 : invalid_record(stray->line, CAUSE_STRAY_CELL, column);
    found.row = (uint32_t)row_of(cell) + 1;
    return nonet_reading_with_text(found, cells_of(stray));
}

static bool are_twins(const row *a, const row *b)
{
    return a->width == b->width && memcmp(a->cells, b->cells, (size_t)a->width) == 0 &&
           strcmp(a->picture, b->picture) == 0 && span_holds(cells_of(a), "123456789");
}

/* Whether `beside`, which may be NULL, could be an empty one of these rows instead. */
static bool is_padding(const stack *s, int start, int end, const row *beside)
{
    return beside && nonet_may_be_empty_row(s->rows + start, end - start, beside);
}

/* With a row twice, a grid's empty first or last row passes for padding. */
static reading check_extra_row(const stack *s, int start, int end)
{
    for (int second = start + 1; second < end; second++)
        for (int first = start; first < second; first++)
            if (are_twins(&s->rows[first].row, &s->rows[second].row))
                return invalid_record(s->rows[second].row.line, CAUSE_REPEATED_ROW, 0);
    return no_doubt;
}

/* Whether the givens clash, but would not if the empty row `from` stood somewhere else. */
static bool clashes_by_shift(nonet_grid grid, int from)
{
    if (nonet_grid_count_repeats(&grid) == 0)
        return false;
    for (int step = from == 0 ? 1 : -1, r = from; r != 8 - from; r += step) {
        memcpy(grid.cells + 9 * r, grid.cells + 9 * (r + step), 9);
        memset(grid.cells + 9 * (r + step), 0, 9);
        if (nonet_grid_count_repeats(&grid) == 0)
            return true;
    }
    return false;
}

/* With a row missing, padding passes for an empty first or last row. Only other padding or a clash
 * hints at that, and a whole grid can have either. */
static reading check_missing_row(const stack *s, int index, const nonet_grid *grid, int r,
                                 bool padded)
{
    const row *edge = &s->rows[index].row;
    bool suspect =
        edge->hollow && !nonet_is_firm_row(s, index) && (padded || clashes_by_shift(*grid, r));
    return suspect ? notice(edge->line, CAUSE_ROW_OR_PADDING, 0) : no_doubt;
}

static bool holds_first_cell_only(const row *r)
{
    return span_trim(cells_of(r), BLANK_CELL).size == 1 && is_given(r->cells[0]);
}

/* A number above a sheet is saved as a whole row, and then an empty last row passes for padding.
 * Blank rows between the bands rule that out, and so does a next sheet that has no number. */
static reading check_numbered(const stack *s, int start, int end)
{
    const row *top = &s->rows[start].row;
    if (end - start != 9 || !holds_first_cell_only(top))
        return no_doubt;
    const row *next = row_below(s, end);
    if (next && !next->hollow && !holds_first_cell_only(next))
        return no_doubt;
    return nonet_reading_with_text(notice(top->line, CAUSE_CELL_OR_LABEL, 0),
                                   (span){top->cells, 1});
}

reading nonet_edges_check(const stack *s, int start, int end, const nonet_grid *grid)
{
    bool padded_below = is_padding(s, start, end, row_below(s, end - 1));
    bool padded = padded_below || is_padding(s, start, end, row_above(s, start));
    reading found = padded ? check_extra_row(s, start, end) : no_doubt;
    if (!found.cause)
        found = check_corner(s, end - 1, grid, NONET_CELLS - 1);
    if (!found.cause)
        found = check_corner(s, start, grid, 0);
    if (!found.cause)
        found = check_missing_row(s, end - 1, grid, 8, padded);
    if (!found.cause)
        found = check_missing_row(s, start, grid, 0, padded);
    if (!found.cause && padded_below)
        found = check_numbered(s, start, end);
    return found;
}
