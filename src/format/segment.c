#include "format/segment.h"

/* Only the order of these matters, and how their sums compare. */
enum {
    COST_NOISE = 1,
    COST_OTHER_SIZE = 1,
    COST_EMPTY_GRID = 1,
    COST_CLASH = 2,
    COST_SHORT_LINE = 2,
    COST_LABEL_AS_ROW = 2,
    COST_BAD_CELLS = 3,
    COST_ODD_GAP = 3,
    COST_ROW_COUNT = 4, /* and 1 for each row too few or too many */
    COST_LOST_SEPARATOR = 6,
    COST_LOST_ROW = 6,
    COST_SPLIT_FAULT = 8,
    COST_ALL_DOUBTFUL = 20,
    COST_AGAINST_GAPS = 30,
};

enum { WIDEST_FAULTY_ROW = 12, MOST_ROWS_OF_A_SPLIT_FAULT = 13 };

static gap gap_at(const stack *s, int index)
{
    if (index == 0 || index == s->count)
        return GAP_TITLE;
    bool beside_noise = s->rows[index - 1].row.hollow || s->rows[index].row.hollow ||
                        s->rows[index - 1].row.doubtful || s->rows[index].row.doubtful;
    return beside_noise && s->rows[index].gap < GAP_BLANK ? GAP_BLANK : s->rows[index].gap;
}

typedef struct survey {
    int count;
    int solid;    /* rows that are not hollow */
    int doubtful; /* of those */
    int narrowest, widest;
    gap widest_gap;
    int widest_gap_count;
} survey;

static survey survey_of(const stacked_row *rows, int count)
{
    survey v = {.count = count, .narrowest = ROW_MAX_CELLS};
    for (int i = 0; i < count; i++) {
        const row *r = &rows[i].row;
        if (!r->hollow) {
            v.solid++;
            v.doubtful += r->doubtful;
            v.narrowest = r->width < v.narrowest ? r->width : v.narrowest;
            v.widest = r->width > v.widest ? r->width : v.widest;
        }
        if (i > 0 && rows[i].gap >= v.widest_gap) {
            v.widest_gap_count = rows[i].gap == v.widest_gap ? v.widest_gap_count + 1 : 1;
            v.widest_gap = rows[i].gap;
        }
    }
    return v;
}

bool nonet_may_be_empty_row(const stacked_row *rows, int count, const row *r)
{
    for (int i = 0; i < count; i++)
        if (!rows[i].row.hollow && rows[i].row.mark == r->mark)
            return r->hollow;
    return false;
}

bool nonet_is_firm_row(const stack *s, int index)
{
    int first = index > 0 && !s->rows[index].gap ? index - 1 : index;
    int last = index + 1 < s->count && !s->rows[index + 1].gap ? index + 1 : index;
    const row *r = &s->rows[index].row;
    return is_one_of(r->mark, r->compact ? "_xo?" : "_xo?-*") &&
           nonet_may_be_empty_row(s->rows + first, last - first + 1, r);
}

/* Chooses nine rows: all; all but hollow ones where rules between bands would be; or the solid
 * ones, if the others cannot be rows or are so many that they space the drawing. */
static bool pick_rows(const stacked_row *rows, const survey *v, const row *picked[9])
{
    bool banded = v->count == 11 && rows[3].row.hollow && rows[7].row.hollow;
    bool solid_only = v->count > 9 && !banded;
    if (v->count < 9 ||
        (solid_only && (v->solid != 9 || rows[0].row.hollow || rows[v->count - 1].row.hollow)))
        return false;
    for (int i = 0, r = 0; i < v->count; i++) {
        if (banded && i % 4 == 3)
            continue;
        bool empty_row = v->solid ? nonet_may_be_empty_row(rows, v->count, &rows[i].row)
                                  : rows[i].row.width >= 9;
        if (solid_only ? empty_row && v->count < 17 : rows[i].row.hollow && !empty_row)
            return false;
        if (!solid_only || !rows[i].row.hollow)
            picked[r++] = &rows[i].row;
    }
    return true;
}

/* Gaps that are the same between all bands, and no wider between rows, are part of the drawing. */
static bool has_regular_gaps(const stacked_row *rows, const survey *v)
{
    if (v->count != 9)
        return v->widest_gap_count != 1 || v->widest_gap < GAP_BLANK;
    return rows[3].gap == v->widest_gap && rows[6].gap == v->widest_gap;
}

static bool is_enclosed(const stack *s, int start, const survey *v)
{
    return gap_at(s, start) >= v->widest_gap && gap_at(s, start + v->count) >= v->widest_gap;
}

static int cost_of_gaps(const stack *s, int start, int end, const survey *v)
{
    const stacked_row *rows = s->rows + start;
    bool abuts = (start > 0 && rows[0].row.hollow && !rows[-1].row.hollow && !rows[0].gap &&
                  !rows[-1].row.doubtful) ||
                 (end < s->count && s->rows[end - 1].row.hollow && !s->rows[end].row.hollow &&
                  !s->rows[end].row.doubtful && !s->rows[end].gap);
    if (abuts)
        return COST_LOST_SEPARATOR;
    if (has_regular_gaps(rows, v))
        return 0;
    bool under_headings = rows[1].gap && nonet_row_counts_columns(&rows[0].row);
    bool misplaced_rules = v->widest_gap < GAP_BLANK && v->widest_gap_count == 2;
    return is_enclosed(s, start, v) && !under_headings && !misplaced_rules ? COST_ODD_GAP
                                                                           : COST_AGAINST_GAPS;
}

static int cost_of_record(const reading *record)
{
    if (record->kind == READING_INVALID)
        return COST_BAD_CELLS;
    return nonet_grid_count_repeats(&record->grid) ? COST_CLASH : 0;
}

/* Only the end of a text gets trimmed, so a last row that is short for no other reason, and has
 * more rows right under it, is rather their label. */
static bool ends_in_label(const stack *s, int end, const block *content)
{
    return content->notice.cause == CAUSE_COLUMNS_GUESSED && s->rows[end - 1].row.width == 1 &&
           end < s->count && !s->rows[end].gap;
}

static segment judge_grid(const stack *s, int start, int end, const survey *v,
                          const row *const picked[9])
{
    segment found = {.content = nonet_block_read(picked, s->lone)};
    int gaps = cost_of_gaps(s, start, end, v);
    found.cost = gaps + cost_of_record(&found.content.record);
    if (found.content.record.kind == READING_INVALID && v->doubtful == v->solid)
        found.cost += COST_ALL_DOUBTFUL;
    if (ends_in_label(s, end, &found.content))
        found.cost += COST_LABEL_AS_ROW;
    if (v->solid == 0 && s->count > 9)
        found.cost += COST_EMPTY_GRID;
    if (gaps == COST_ODD_GAP && v->widest_gap >= GAP_BLANK &&
        found.content.record.kind == READING_PUZZLE && !found.content.notice.cause)
        found.content.notice = notice(picked[0]->line, CAUSE_ROWS_JOINED, 0);
    return found;
}

static segment judge_bands(const stacked_row *rows)
{
    char cells[NONET_CELLS];
    for (int band = 0; band < 3; band++)
        memcpy(cells + 27 * band, rows[band].row.cells, 27);
    reading record = nonet_cells_read(cells, rows[0].row.line);
    return (segment){cost_of_record(&record), .content.record = record};
}

static segment judge_lone_row(const stack *s, int index)
{
    const row *r = &s->rows[index].row;
    if (r->hollow)
        return (segment){nonet_is_firm_row(s, index) ? COST_LOST_ROW : 0, .is_noise = true};
    if (r->doubtful && !r->listed)
        return (segment){COST_NOISE, .is_noise = true};
    reading record = r->width == 9 ? invalid_record(r->line, CAUSE_LONE_ROW, 0)
                                   : nonet_cells_miscounted((size_t)r->width, r->line);
    return (segment){r->listed ? COST_SHORT_LINE : COST_ROW_COUNT + 8, .content.record = record};
}

/* Whether the rows are rather lines of a list, each cut short, than the remains of one grid. */
static bool are_separate_lines(const stacked_row *rows, const survey *v)
{
    bool long_lines = v->narrowest > WIDEST_FAULTY_ROW && !rows[0].row.separator && v->count < 7;
    return long_lines || (rows[0].row.listed && rows[v->count - 1].row.listed);
}

/* Blank lines within a faulty grid suggest that it takes in rows of its neighbours, unless they
 * part its bands, or one stands where its missing row was. */
static int cost_of_splits(const stack *s, int start, const survey *v)
{
    if (v->widest_gap < GAP_BLANK)
        return 0;
    if (v->count > MOST_ROWS_OF_A_SPLIT_FAULT || !is_enclosed(s, start, v))
        return COST_SPLIT_FAULT;
    if (v->widest_gap_count > 1)
        return 0;
    return v->count == 8 ? COST_ODD_GAP : COST_SPLIT_FAULT;
}

static segment judge_fault(const stack *s, int start, const survey *v)
{
    const stacked_row *rows = s->rows + start;
    int last = start + v->count - 1;
    bool padded = (rows[0].row.hollow && !nonet_is_firm_row(s, start)) ||
                  (s->rows[last].row.hollow && !nonet_is_firm_row(s, last));
    if (padded || v->count == 9 || are_separate_lines(rows, v))
        return (segment){.cost = SEGMENT_IMPOSSIBLE};
    segment found = {COST_ROW_COUNT + (v->count < 9 ? 9 - v->count : v->count - 9),
                     .content.record =
                         invalid_record(rows[0].row.line, CAUSE_ROW_COUNT, (size_t)v->count)};
    found.cost += cost_of_splits(s, start, v);
    bool ragged = rows[0].row.mark == ' ' && v->count >= 7 && v->narrowest < v->widest;
    if (v->doubtful == v->solid && !ragged)
        found.cost += COST_ALL_DOUBTFUL;
    return found;
}

segment nonet_segment_judge(const stack *s, int start, int end)
{
    const stacked_row *rows = s->rows + start;
    survey v = survey_of(rows, end - start);
    const row *picked[9];
    if (v.widest_gap == GAP_TITLE)
        return (segment){.cost = SEGMENT_IMPOSSIBLE};
    if (v.count == 1)
        return judge_lone_row(s, start);

    bool even = v.solid == v.count && v.narrowest == v.widest;
    if (even && v.count == 3 && v.widest == 27)
        return judge_bands(rows);
    /* Ten or eleven rows of that width are a grid with its headings. */
    if (even && v.count == v.widest && v.count >= 4 && (v.count < 9 || v.count > 11)) {
        reading record = invalid_record(rows->row.line, CAUSE_OTHER_SIZE, (size_t)v.count);
        return (segment){COST_OTHER_SIZE, .content.record = record};
    }
    return pick_rows(rows, &v, picked) ? judge_grid(s, start, end, &v, picked)
                                       : judge_fault(s, start, &v);
}
