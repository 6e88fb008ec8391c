/* Finds the cheapest way to cut the rows into segments, as a shortest path. Rows on which the
 * cheapest ways disagree become invalid records, since either reading could be wrong. */
#include "format/cutting.h"

#include "format/edges.h"
#include "format/segment.h"

enum { UNREACHED = 1 << 20 };

typedef struct paths {
    uint8_t costs[STACK_CAPACITY][SEGMENT_MAX_ROWS + 1]; /* by start and length */
    int before[STACK_CAPACITY + 1];                      /* the least cost of the rows before... */
    int after[STACK_CAPACITY + 1];                       /* ...and after each cut */
} paths;

/* Nonet's own layouts, framed or as in .ss, hold lists of puzzles and not printouts. */
static grid_hint hint_for(const stacked_row *first, const block *content)
{
    if (content->pencilled || first->frame == '*')
        return HINT_STACKED;
    if (first->hint != HINT_NONE)
        return first->hint;
    bool own = first->frame == '+' || (first->row.barred && first->row.compact);
    return own ? HINT_NONE : HINT_PRINTOUT;
}

static void add_segment(const stack *s, int start, int end)
{
    segment found = nonet_segment_judge(s, start, end);
    if (found.is_noise)
        return;
    block *b = &found.content;
    if (b->record.kind == READING_PUZZLE && !b->pencilled) {
        reading doubt = nonet_edges_check(s, start, end, &b->record.grid);
        if (doubt.kind == READING_INVALID)
            *b = (block){.record = doubt};
        else if (doubt.cause)
            b->notice = doubt;
    }
    uint64_t records = s->out->records;
    nonet_findings_add(s->out, b->record, hint_for(&s->rows[start], b));
    if (b->notice.cause && s->out->records > records)
        nonet_findings_add(s->out, b->notice, HINT_NONE);
}

static void add_unclear(const stack *s, int start, int end)
{
    int solid = 0;
    for (int i = start; i < end; i++)
        solid += !s->rows[i].row.hollow;
    int grids = solid < 9 ? 1 : (solid + 4) / 9;
    for (int grid = 0; grid < grids; grid++) {
        uint64_t line = s->rows[start + (end - start) * grid / grids].row.line;
        nonet_findings_add(s->out, invalid_record(line, CAUSE_UNCLEAR_ROWS, (size_t)(end - start)),
                           HINT_NONE);
    }
}

static int longest_from(const stack *s, int start)
{
    return s->count - start < SEGMENT_MAX_ROWS ? s->count - start : SEGMENT_MAX_ROWS;
}

/* If more rows are to come, a path may stop within a grid of the end. */
static void find_paths(const stack *s, bool complete, paths *p)
{
    for (int cut = 0; cut <= s->count; cut++) {
        p->before[cut] = cut == 0 ? 0 : UNREACHED;
        p->after[cut] = cut == s->count || (!complete && cut > s->count - 9) ? 0 : UNREACHED;
    }
    for (int start = 0; start < s->count; start++) {
        for (int length = 1; length <= longest_from(s, start); length++) {
            int cost = nonet_segment_judge(s, start, start + length).cost;
            p->costs[start][length] = (uint8_t)cost;
            if (p->before[start] + cost < p->before[start + length])
                p->before[start + length] = p->before[start] + cost;
        }
    }
    for (int start = s->count - 1; start >= 0; start--)
        for (int length = 1; length <= longest_from(s, start); length++)
            if (p->costs[start][length] + p->after[start + length] < p->after[start])
                p->after[start] = p->costs[start][length] + p->after[start + length];
}

/* The next cut that all cheapest paths share, and whether they reach it in one segment. */
static int next_sure_cut(const stack *s, const paths *p, int start, bool *direct)
{
    int reach = start + 1, segments = 0;
    for (int from = start; from < reach; from++) {
        for (int length = 1; length <= longest_from(s, from); length++) {
            if (p->before[from] + p->costs[from][length] + p->after[from + length] > p->after[0])
                continue;
            reach = from + length > reach ? from + length : reach;
            segments++;
        }
    }
    *direct = segments == 1;
    return reach;
}

static bool is_all_sound_grids(const stack *s)
{
    for (int start = 0; start < s->count; start += 9)
        if (start + 9 > s->count || nonet_segment_judge(s, start, start + 9).cost > 0)
            return false;
    return true;
}

int nonet_cut_rows(const stack *s, bool complete)
{
    int start = 0, wanted = complete ? s->count : s->count / 2;
    if (is_all_sound_grids(s)) {
        for (; start < wanted; start += 9)
            add_segment(s, start, start + 9);
        return start;
    }
    paths p = {0};
    find_paths(s, complete, &p);
    while (start < wanted) {
        bool direct;
        int end = next_sure_cut(s, &p, start, &direct);
        if (direct)
            add_segment(s, start, end);
        else
            add_unclear(s, start, end);
        start = end;
    }
    return start;
}
