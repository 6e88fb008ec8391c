#include "logic/chains/screen.h"

#include <string.h>

enum { LANE_COUNT = 128 };

static bool any(lanes set)
{
    return (set[0] | set[1]) != 0;
}

/* Switches off the rivals of all that is on. Returns the lanes in which two rivals are on. */
static lanes spread_off(screen *s, const graph *g, link_mode links)
{
    const lanes in_cells = links == LINKS_X ? (lanes){0} : ~(lanes){0};
    const int count = g->candidate_count;
    lanes conflicts = {0};
    memset(s->taken, 0, (size_t)g->unit_count * sizeof *s->taken);
    for (int c = 0; c < count; c++) {
        const uint16_t *units = g->candidates[c].units;
        for (int kind = 0; kind < UNIT_KINDS; kind++) {
            lanes on = kind == CELL_UNIT ? s->on[c] & in_cells : s->on[c];
            lanes *taken = &s->taken[units[kind]];
            conflicts |= *taken & on;
            *taken |= on;
        }
    }
    for (int c = 0; c < count; c++) {
        const uint16_t *units = g->candidates[c].units;
        lanes taken = {0};
        for (int kind = 0; kind < UNIT_KINDS; kind++)
            taken |= s->taken[units[kind]];
        s->off[c] = taken & ~s->on[c];
    }
    return conflicts;
}

/* Switches on the partners of all that is off, and returns the lanes in which that is news. */
static lanes spread_on(screen *s, const graph *g, link_mode links, lanes *conflicts)
{
    lanes fresh = {0}, both = {0};
    int end = links == LINKS_Y ? g->cell_pair_count : g->pair_count;
    for (int i = links == LINKS_X ? g->cell_pair_count : 0; i < end; i++) {
        int a = g->pairs[i][0], b = g->pairs[i][1];
        fresh |= (s->off[b] & ~s->on[a]) | (s->off[a] & ~s->on[b]);
        both |= s->off[a] & s->off[b];
        s->on[a] |= s->off[b];
        s->on[b] |= s->off[a];
    }
    *conflicts = both;
    return fresh;
}

static void assume_batch(screen *s, const graph *g, int first)
{
    memset(s->on, 0, (size_t)g->candidate_count * sizeof *s->on);
    for (int lane = 0; lane < LANE_COUNT && first + lane < g->candidate_count; lane++)
        s->on[first + lane][lane / 64] = (uint64_t)1 << lane % 64;
}

/* Returns the depth of the first conflict in any lane, or 0. */
static int find_conflicts(screen *s, const graph *g, link_mode links, int max_depth,
                          lanes *conflicts)
{
    for (int depth = 1; depth <= max_depth; depth++) {
        if (depth % 2 == 1)
            *conflicts = spread_off(s, g, links);
        else if (!any(spread_on(s, g, links, conflicts)))
            return 0;
        if (any(*conflicts))
            return depth;
    }
    return 0;
}

/* Static links hold in reverse too. So a candidate that is both on and off within d links of an
 * assumption is the middle of a chain of 2d nodes that refutes it. */
int nonet_screen_reversals(screen *s, const graph *g, link_mode links, int longest)
{
    int least = 0;
    for (int first = 0; first < g->candidate_count; first += LANE_COUNT) {
        lanes refuted = {0};
        assume_batch(s, g, first);
int depth = find_conflicts(s, g, links, least ? least : longest / 2, &refuted);
        if (depth && depth != least) {
            least = depth;
            memset(s->refuted, 0, (size_t)first);
        }
        for (int lane = 0; lane < LANE_COUNT && first + lane < g->candidate_count; lane++)
            s->refuted[first + lane] = refuted[lane / 64] >> lane % 64 & 1;
    }
    return 2 * least;
}
