/* Cuts a run of rows into grids, from the top. take_next applies the rules in their order, and
 * docs/formats.md states them. An optional row is one that may be a grid's, or else padding, a
 * rule or a label. */
#include <stdlib.h>

#include "format/rows.h"

enum {
    CAPACITY = 320,   /* of which only the first half is cut while more may follow */
    SPACED_GRIDS = 3, /* that must repeat to show a layout */
    UNSPACED_GRIDS = 6,
    WIDEST_SPACING = 3,
    FARTHEST_SEARCH = 80,
    WIDEST_FAULTY_ROW = 12,
};

typedef struct layout layout;

/* The rows from `start` to `end`, which lie between wide gaps. */
typedef struct group {
    row_run *run;
    const grid_row *rows;
    int start, end, side;
    bool open; /* whether more may follow */
} group;

static origin origin_of(const group *g, int index)
{
    return (origin){g->run->out->pool, g->rows[index].line};
}

static bool is_optional(const group *g, int index)
{
    const grid_row *r = &g->rows[index];
    return r->hollow ||
           (r->doubtful && (g->side >= 9 || r->width != g->side || r->cells[0] == '1'));
}

static int skip_optional(const group *g, int index)
{
    while (index < g->end && is_optional(g, index))
        index++;
    return index;
}

static int gap_before(const group *g, int index)
{
    return index < g->run->count ? g->rows[index].gap : GAP_WIDEST + 1;
}

static int height_at(const group *g, int start, bool banded)
{
    banded = banded && g->side == 9 && start + 11 <= g->end;
    return g->side + (banded && g->rows[start + 3].hollow && g->rows[start + 7].hollow ? 2 : 0);
}

static record read_grid(const group *g, int start, int height)
{
    const grid_row *picked[NONET_MAX_SIDE];
    for (int r = 0; r < g->side; r++)
        picked[r] = &g->rows[start + r + (height > g->side ? r / 3 : 0)];
    return nonet_block_read(g->run->out->pool, picked, g->side, g->run->lone);
}

static bool is_clean(record found)
{
    return is_puzzle(&found) && nonet_count_repeats(found.givens, found.side) == 0;
}

static bool has_clean_grid(const group *g, int start)
{
    return start + g->side <= g->end && is_clean(read_grid(g, start, g->side));
}

/* The digit, if the row is next to the one at `beside` and holds nothing else; otherwise 0. */
static int lone_digit(const group *g, int index, int beside)
{
    bool adjacent = index < g->run->count && !g->rows[index > beside ? index : beside].gap;
    const grid_row *r = &g->rows[index];
    return adjacent && r->width == 1 && is_given(r->cells[0]) ? r->cells[0] - '0' : 0;
}

/* A line break before a spreadsheet's last cell, or after its first, leaves a blank field and a
 * digit that passes for a label. `step` leads from that row to the digit. */
static void check_corner(const group *g, int index, int step, record *found)
{
    slice cells = cells_of(&g->rows[index]);
    int digit = lone_digit(g, index + step, index), cell = step < 0 ? 0 : NONET_CELLS - 1;
    bool blank =
        step < 0 ? cells.at[0] == *BLANK_CELL : slice_last(cells) == *BLANK_CELL || cells.size < 9;
    if (!digit || !blank || found->givens[cell] || g->rows[index].barred ||
        slice_trim(cells, BLANK_CELL).size >= 9)
        return;
    nonet_grid grid;
    memcpy(grid.cells, found->givens, NONET_CELLS);
    int across = index - 9 * step, next = index + 11 * step; /* where other grids' numbers are */
    bool numbers_grids = lone_digit(g, across, across + step) == digit - step ||
                         (next > 0 && lone_digit(g, next, next) == digit + step);
    bool others_are_marked = slice_holds(cells, EMPTY_MARKS);
    if (!others_are_marked &&
        (numbers_grids || !(nonet_grid_legal_digits(&grid, cell) & candidate_bit(digit))))
        return;
    if (others_are_marked || (step > 0 && gap_before(g, index + 2)))
        *found = invalid(origin_of(g, index + step), MESSAGE_STRAY_CELL, 0);
    else
        found->message = MESSAGE_LABEL_OR_CELL;
    found->line_offset = (int)(g->rows[index + step].line - found->line);
    found->row = found->count = step < 0 ? 1 : 9;
    *found = nonet_record_quote(g->run->out->pool, *found, cells_of(&g->rows[index + step]));
}

static bool are_twins(const grid_row *a, const grid_row *b)
{
    return a->width == b->width && memcmp(a->cells, b->cells, (size_t)a->width) == 0 &&
           strcmp(a->picture, b->picture) == 0 && slice_holds(cells_of(a), "123456789");
}

/* Beside a hollow row, a grid with a row too many or too few passes for a whole one. */
static void check_padding(const group *g, int start, int stop, record *found)
{
    const grid_row *rows = g->rows;
    bool below = !gap_before(g, stop) && rows[stop].hollow;
    bool padded = below || (!rows[start].gap && rows[start - 1].hollow);
    for (int second = start + 1; padded && second < stop; second++) {
        for (int first = start; first < second; first++) {
            if (are_twins(&rows[first], &rows[second])) {
                *found = invalid(origin_of(g, second), MESSAGE_REPEATED_ROW, 0);
                return;
            }
        }
    }
    int edge = rows[stop - 1].hollow ? stop - 1 : start;
    if (g->run->layout.side &&
        (g->run->layout.spacing || g->end - g->start > 2 * g->side || g->rows[start - 1].width))
        return; /* its neighbours vouch for it */
    if (rows[edge].hollow && rows[edge].empty_mark == *BLANK_CELL &&
        (padded || (edge > start && nonet_count_repeats(found->givens, g->side)))) {
        found->message = MESSAGE_ROW_OR_PADDING;
        found->line_offset = (int)(rows[edge].line - found->line);
    } else if (below && skip_optional(g, stop) >= g->end && is_given(rows[start].cells[0]) &&
               slice_trim(cells_of(&rows[start]), BLANK_CELL).size == 1) {
        found->message = MESSAGE_CELL_OR_LABEL;
        *found = nonet_record_quote(g->run->out->pool, *found, (slice){rows[start].cells, 1});
    }
}

/* Nonet's own layouts, framed or as in .ss, hold lists of puzzles and not printouts. */
static follow_hint hint_for(const grid_row *first, const record *found)
{
    if (first->hint >= HINT_SECTION)
        return first->hint;
    if (found->marks || is_one_of(first->frame, "*."))
        return HINT_STACKED;
    bool own = first->frame == '+' || (first->barred && first->compact);
    return first->hint ? first->hint : own ? HINT_NONE : HINT_PRINTOUT;
}

/* Each take_ function returns where the next rows start, or 0 if its rule does not apply. */
static int take_grid(const group *g, int start, int height)
{
    record found = read_grid(g, start, height);
    int stop = start + height, blanks = 0;
    for (int i = start + 1; i < stop; i++)
        blanks += g->rows[i].gap >= GAP_BLANK;
    if (is_puzzle(&found) && !found.message && blanks == 1 && g->side > 4)
        found.message = MESSAGE_ROWS_JOINED;
    if (is_puzzle(&found) && !found.marks)
        check_padding(g, start, stop, &found);
    for (int step = 1; step >= -1 && is_puzzle(&found) && g->side == 9; step -= 2)
        check_corner(g, step > 0 ? stop - 1 : start, step, &found);
    nonet_sequence_add(g->run->out, found, hint_for(&g->rows[start], &found));
    return !g->open && skip_optional(g, stop) == g->end ? g->end : stop;
}

static int take_record(const group *g, record found, int stop)
{
    follow_hint hint = g->rows[g->start].hint;
    nonet_sequence_add(g->run->out, found, hint);
    return stop;
}

/* Rows that make no grid are as many invalid records as they come near to making. */
static int take_fault(const group *g, int start, int stop, bool unclear)
{
    int end = stop, firm = 0;
    start = unclear ? start : skip_optional(g, start);
    while (!unclear && end > start && is_optional(g, end - 1))
        end--;
    for (int i = start; i < end; i++)
        firm += !g->rows[i].weak && !g->rows[i].hollow;
    int count = end - start, grids = (count + g->side / 2) / g->side;
    if (count <= 0 || (!firm && count < g->side - 2))
        return stop;
    if (count == g->side && !unclear)
        return take_grid(g, start, count);
    for (int i = 0; i < grids || i == 0; i++) {
        origin at = origin_of(g, start + (i ? count * i / grids : 0));
        int width = g->rows[start].width;
        record found = unclear || grids > 1 ? invalid(at, MESSAGE_UNCLEAR_ROWS, (size_t)count)
                       : count > 1          ? invalid(at, MESSAGE_ROW_COUNT, (size_t)count)
                       : width == 9         ? invalid(at, MESSAGE_LONE_ROW, 0)
                                            : invalid(at, MESSAGE_CELL_COUNT, (size_t)width);
        found.side = (uint8_t)(count > 1 ? g->side : 9);
        take_record(g, found, 0);
    }
    return stop;
}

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
        if (hollow == height || (must_read && !is_clean(read_grid(g, start, height))))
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
        take_fault(g, start, start + height + 1, true);
        return g->end;
    }
    return take_grid(g, start, height_at(g, start, l.banded));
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
    return take_grid(g, start, height);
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
        return take_grid(g, top, side);
    }
    g->run->layout = (layout){0};
    if (!clean || (left >= 0 && !has_clean_grid(g, top + side)) || l.spacing || resume == g->end) {
        take_fault(g, g->start, resume, false);
        g->run->layout = resume - l.spacing > g->start && resume < g->end ? l : (layout){0};
        g->run->layout.is_interrupted = true;
        return resume - g->run->layout.spacing;
    }
    /* Both ways of cutting are in doubt for as long as neither clashes. */
    int doubt = side;
    while (has_clean_grid(g, top + doubt) && resume + doubt + side <= g->end)
        doubt += side;
    return take_fault(g, top, resume + doubt - (left >= 0 ? side : 0), true);
}

static int take_resuming(const group *g, layout l)
{
    int solid = skip_optional(g, g->start);
    int resume = find_repeat(g, solid + g->side - 2, solid + FARTHEST_SEARCH, true, &l);
    return resume ? take_before_damage(g, resume, l) : 0;
}

/* Rows with no gap among them, or none that tells. */
static int take_stacked(const group *g)
{
    const layout spaced = {.spacing = WIDEST_SPACING}, unspaced = {0};
    layout known = g->run->layout.side == g->side ? g->run->layout : unspaced;
    int solid = skip_optional(g, g->start), top = g->start + known.spacing, next = 0;
    bool ends_soon = g->end - solid < FARTHEST_SEARCH;
    if (known.side && top <= solid &&
        repeats(g, top, known, !known.spacing,
                known.spacing || known.is_interrupted ? 0 : UNSPACED_GRIDS - 1)) {
        g->run->layout.is_interrupted = false;
        return take_grid(g, top, height_at(g, top, known.banded));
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
        return take_grid(g, solid, g->side);
    }
    if ((next = take_resuming(g, spaced)) ||
        (!known.spacing && (next = take_resuming(g, unspaced))))
        return next;
    known.side = g->side;
    return take_before_damage(g, ends_soon ? g->end : top + 2 * (g->side + known.spacing), known);
}

/* Whether the gaps within the rows are a drawing's, and set them off from those that follow. */
static bool is_set_off(const group *g)
{
    int box_height = box_height_for(g->side), stop = g->start + g->side;
    if (stop > g->end || is_optional(g, g->start) || is_optional(g, stop - 1))
        return false;
    int narrow = gap_before(g, g->start + 1), wide = gap_before(g, g->start + box_height);
    for (int i = 2; i < g->side; i++)
        if (gap_before(g, g->start + i) != (i % box_height ? narrow : wide))
            return false;
    return gap_before(g, stop) > narrow ||
           (wide > narrow && gap_before(g, stop + box_height) == wide);
}

static int next_gap(const group *g, int index, int width)
{
    while (++index < g->end && g->rows[index].gap < width)
        continue;
    return index;
}

static int count_unless_doubtful(const group *g, int start, int stop)
{
    int count = 0;
    for (int i = start; i < stop; i++)
        count += g->rows[i].hollow || !is_optional(g, i);
    return count;
}

/* A group ends at the widest gap in sight, unless it is too short and the next would complete it.
 */
static int find_group_end(const group *g)
{
    int narrowest = GAP_WIDEST, widest = 0;
    for (int i = g->start + 1; i < g->end && i <= g->start + g->side + 3; i++) {
        narrowest = g->rows[i].gap < narrowest ? g->rows[i].gap : narrowest;
        widest = g->rows[i].gap > widest ? g->rows[i].gap : widest;
    }
    if (widest <= narrowest)
        return next_gap(g, g->start, widest + 1);
    int end = next_gap(g, g->start, widest), size = count_unless_doubtful(g, g->start, end);
    while (end < g->end && g->rows[end].gap <= widest && end - g->start != g->side) {
        int stop = next_gap(g, end, widest), more = count_unless_doubtful(g, end, stop);
        if (size + more != g->side && (size >= g->side - 1 || more >= g->side ||
                                       stop - end == g->side || size + more > g->side + 1))
            break;
        size += more;
        end = stop;
    }
    return end;
}

/* The side is 9 unless the rows have another width, and make no classic grid with margins. */
static int find_side(group g)
{
    int width = 0, most = 0, last = g.end < g.start + 6 ? g.end : g.start + 6;
    for (int i = g.start; i < last; i++) {
        int alike = 0;
        for (int j = i; j < last; j++)
            alike += g.rows[j].width == g.rows[i].width;
        if (alike > most)
            most = alike, width = g.rows[i].width;
        if (width == 9 && most > 1)
            return 9;
    }
    const int sides[] = {9, width, width - 1, width - 2, 6, 4};
    for (int i = 0; i < (int)(sizeof sides / sizeof *sides); i++) {
        g.side = sides[i];
        for (int start = g.start; is_valid_side(g.side) && start + g.side <= g.end; start++) {
            record found = read_grid(&g, start, g.side);
            const grid_row *r = &g.rows[start];
            bool is_marked = r->width == g.side && most > 3 &&
                             (!r->compact || r->separator || slice_holds(cells_of(r), "."));
            bool is_enclosed = g.side <= width || gap_before(&g, start + g.side) > r[1].gap;
            if (is_enclosed && (i > 3 ? r->barred || r->separator == '\t' : true) &&
                (is_clean(found) || (is_puzzle(&found) && is_marked && i == 1)))
                return g.side;
            if (start > g.start + 2 || !(is_optional(&g, start) || (g.side < 9 && r->width < 4)))
                break;
        }
    }
    return width > WIDEST_FAULTY_ROW && most > 3 && is_valid_side(width) ? width : 9;
}

static int take_triples(const group *g)
{
    char digits[3 * NONET_CELLS];
    size_t size = 0;
    int start = g->start + (g->rows[g->start].weak && !g->rows[g->start].triples); /* their count */
    int stop = start, swap = g->run->columns_first;
    for (; stop < g->end && g->rows[stop].triples; stop++) {
        slice cells = cells_of(&g->rows[stop]);
        if ((g->rows[stop].gap >= GAP_BLANK && size >= 3 * FEWEST_GIVENS) ||
            size + cells.size > sizeof digits)
            break;
        memcpy(digits + size, cells.at, cells.size);
        size += cells.size;
    }
    bool may_be_rows = size >= NONET_CELLS && g->rows[start].width >= 9;
    if (size < 3 * FEWEST_GIVENS ||
        (may_be_rows && nonet_is_full_grid(origin_of(g, g->start), digits)))
        return 0;
    placed_cell cells[NONET_CELLS];
    for (const char *c = digits; c < digits + size; c += 3)
        cells[(c - digits) / 3] = (placed_cell){c[swap] - '0', c[!swap] - '0', .digit = c[2] - '0'};
    record found = nonet_cells_place(origin_of(g, g->start), cells, size / 3);
    return g->rows[start].width == 9 && !is_clean(found) ? 0 : take_record(g, found, stop);
}

/* A line of 16 or 25 cells is a small puzzle, unless it or a line near it has a larger digit. */
static int take_small_lines(const group *g)
{
    int width = g->rows[g->start].width, side = nonet_side_of((size_t)width), stop = g->start;
    for (; side && stop < g->end && g->rows[stop].width == width; stop++) {
        record found = nonet_cells_read(origin_of(g, stop), cells_of(&g->rows[stop]));
        if (g->rows[stop].hollow || !is_puzzle(&found))
            break;
    }
    bool is_large = stop < g->end && stop - g->start < width && g->rows[stop].width == width;
    if (stop == g->start || (is_large && find_side(*g) == width))
        return 0;
    stop = stop < CAPACITY / 2 || !g->open ? stop : g->start + 1 + (stop - g->start) / 2;
    for (int i = g->start; i < stop; i++)
        nonet_sequence_add(g->run->out, nonet_cells_read(origin_of(g, i), cells_of(&g->rows[i])),
                           g->rows[i].hint);
    return stop;
}

/* Three bands of 27 cells, or a line of a list that is cut short. */
static int take_long_lines(const group *g)
{
    const grid_row *r = &g->rows[g->start];
    if (g->end - g->start >= 3 && r[0].width == 27 && r[1].width == 27 && r[2].width == 27) {
        char cells[NONET_CELLS];
        for (int band = 0; band < 3; band++)
            memcpy(cells + 27 * band, r[band].cells, 27);
        record found = nonet_cells_read(origin_of(g, g->start), (slice){cells, NONET_CELLS});
        return take_record(g, found, g->start + 3);
    }
    bool is_long = r->width > WIDEST_FAULTY_ROW && !r->separator && !r->weak && !r->hollow &&
                   (g->end - g->start < 7 || !r[1].barred);
    if (g->side != 9 || !(r->listed || is_long) || has_clean_grid(g, g->start))
        return 0;
    record found = invalid(origin_of(g, g->start), MESSAGE_CELL_COUNT, (size_t)r->width);
    return take_record(g, found, g->start + 1);
}

static int take_next(group g)
{
    int next = 0;
    if ((next = take_triples(&g)) || (next = take_small_lines(&g)))
        return next;
    g.side = find_side(g);
    if (is_set_off(&g) && has_clean_grid(&g, g.start)) {
        g.run->layout = (layout){0};
        return take_grid(&g, g.start, g.side), g.start + g.side;
    }
    if ((next = take_long_lines(&g)))
        return next;
    int end = find_group_end(&g);
    g.open &= end == g.end;
    g.end = end;
    if (g.rows[g.start].gap)
        g.run->layout = (layout){0};
    if (g.end - g.start == g.side && !g.run->layout.side &&
        (skip_optional(&g, g.start) < g.end || has_clean_grid(&g, g.start)))
        return take_grid(&g, g.start, g.side);
    return take_stacked(&g);
}

static void cut(row_run *run, bool open)
{
    int start = 1;
    while (start < (open ? CAPACITY / 2 : run->count))
        start = take_next((group){run, run->rows, start, run->count, 9, open});
    run->count -= start - 1;
    memmove(run->rows, run->rows + start - 1, (size_t)run->count * sizeof *run->rows);
}

void nonet_rows_end(row_run *run)
{
    if (run->count > 1) {
        cut(run, false);
        run->rows[0] = (grid_row){0};
    }
    run->layout = (layout){0};
}

/* Whether the rows are just one grid. */
static bool is_whole(row_run *run, bool patient)
{
    group g = {run, run->rows, 1, run->count, 9, false};
    if (run->count <= 1)
        return false;
    const grid_row *first = &run->rows[1];
    if (run->count == 2 && nonet_side_of((size_t)first->width)) {
        record small = nonet_cells_read(origin_of(&g, 1), cells_of(first));
        return is_puzzle(&small) && (!patient || nonet_count_givens(&small) >= small.side);
    }
    g.side = run->count == 10 && first->width == 9 ? 9 : find_side(g);
    if (!patient)
        return run->count > g.side && run->count - g.side <= 3;
    bool may_be_heading = is_optional(&g, 1) && (first->hollow || run->rows[2].gap);
    return run->count == g.side + 1 && !may_be_heading &&
           !first->triples == !run->rows[2].triples &&
           (has_clean_grid(&g, 1) ||
            (!is_optional(&g, 1) && !first->triples && first->width == g.side));
}

void nonet_rows_pause(row_run *run, bool patient)
{
    if (is_whole(run, patient))
        nonet_rows_end(run);
}

void nonet_rows_add_gap(row_run *run, int width)
{
    run->next_gap = run->next_gap + width < GAP_WIDEST ? run->next_gap + width : GAP_WIDEST;
    if (width < GAP_BLANK)
        return;
    run->empty_mark = '\0';
    group g = {run, run->rows, 1, run->count, 9, false};
    if (run->count == 10 && run->rows[2].gap < GAP_BLANK && run->rows[1].width == 9 &&
        !run->rows[1].triples && is_set_off(&g) && run->rows[4].gap < run->next_gap)
        nonet_rows_end(run);
}

/* Whether a hollow row could be an empty one in the same grid as `solid`. */
static bool is_alike(const grid_row *hollow, const grid_row *solid)
{
    bool is_blank = hollow->empty_mark == *BLANK_CELL || hollow->empty_mark == ' ';
    return (is_blank || abs(hollow->width - solid->width) <= (solid->empty_mark != 0)) &&
           (!solid->empty_mark || solid->empty_mark == hollow->empty_mark ||
            (solid->empty_mark == ' ' && solid->width == 1));
}

static int gap_for(const grid_row *hollow)
{
    bool is_blank = hollow->empty_mark == *BLANK_CELL || hollow->empty_mark == ' ';
    return is_blank && !hollow->barred ? GAP_BLANK : GAP_RULE;
}

void nonet_rows_add(row_run *run, const grid_row *r)
{
    if (!run->rows) {
        run->rows = calloc(CAPACITY, sizeof *run->rows);
        run->out->pool->out_of_memory |= !run->rows;
        if (!run->rows)
            return;
        run->count = 1;
    }
    if (run->count == CAPACITY)
        cut(run, true);
    int gap = run->next_gap, model = run->count - 1;
    while (model > 0 && (run->rows[model].hollow || !run->rows[model].empty_mark) &&
           model > run->count - 9)
        model--;
    bool follows_model = run->empty_mark && model > 0 && !run->rows[model].hollow;
    if (r->hollow && follows_model && !run->rows[model].doubtful &&
        !is_alike(r, &run->rows[model])) {
        run->next_frame = r->cells[0];
        nonet_rows_add_gap(run, gap_for(r));
        return;
    }
    /* Hollow rows with no grid above them are judged by the row below. */
    for (const grid_row *above;
         !r->hollow && !r->doubtful && !follows_model && run->count > 1 &&
         (above = &run->rows[run->count - 1])->hollow && gap < GAP_BLANK && !is_alike(above, r);
         run->count--) {
        gap += gap_for(above) + above->gap;
        run->next_frame = above->cells[0];
    }
    grid_row *added = &run->rows[run->count++];
    *added = *r;
    added->gap = gap < GAP_WIDEST ? gap : GAP_WIDEST;
    added->frame = run->next_frame;
    added->hint = run->next_hint;
    if (!r->hollow && !r->doubtful && r->empty_mark)
        run->empty_mark = r->empty_mark;
    run->next_gap = run->next_frame = 0;
    /* A title still applies after what may prove to be no row. */
    if (!r->hollow && !r->doubtful && run->next_hint < HINT_STATE)
        run->next_hint = HINT_NONE;
    if (run->next_hint >= HINT_STATE && run->count == 10) {
        nonet_rows_end(run);
        run->next_hint = HINT_NONE;
    }
}
