#include "logic/chains/screen.h"

#include <string.h>

enum { LANE_COUNT = 128 };

static bool any(lanes set)
{
    return (set[0] | set[1]) != 0;
}

static void spread_off(screen *s, const unit *first, const unit *end)
{
    for (const unit *u = first; u < end; u++) {
        lanes once = {0};
        for (int i = 0; i < u->size; i++)
            once |= s->on[u->members[i]];
        /* With two members on, each would be off too; but the lane has a conflict either way. */
        lanes twice = {0}, seen = {0};
        for (int i = 0; i < u->size; i++) {
            lanes on = s->on[u->members[i]];
            twice |= seen & on;
            seen |= on;
            s->off[u->members[i]] |= (once & ~on) | twice;
        }
    }
}

/* Returns whether anything new was switched on. */
static bool spread_on(screen *s, const unit *first, const unit *end)
{
    lanes fresh = {0};
    for (const unit *u = first; u < end; u++) {
        if (u->size != 2)
            continue;
        int a = u->members[0], b = u->members[1];
        fresh |= (s->off[b] & ~s->on[a]) | (s->off[a] & ~s->on[b]);
        s->on[a] |= s->off[b];
        s->on[b] |= s->off[a];
    }
    return any(fresh);
}

static lanes conflicts(const screen *s, int count)
{
    lanes found = {0};
    for (int c = 0; c < count; c++)
        found |= s->on[c] & s->off[c];
    return found;
}

/* Assumes each candidate from `first` on. Returns the depth of the first conflict, or 0. */
static int run_batch(screen *s, const graph *g, link_mode links, int first, int max_depth,
                     lanes *refuted)
{
    int count = g->candidate_count;
    memset(s->on, 0, (size_t)count * sizeof *s->on);
    memset(s->off, 0, (size_t)count * sizeof *s->off);
    for (int lane = 0; lane < LANE_COUNT && first + lane < count; lane++)
        s->on[first + lane][lane / 64] = (uint64_t)1 << lane % 64;

    const unit *houses = g->units + g->cell_unit_count, *end = g->units + g->unit_count;
    const unit *begin = links == LINKS_X ? houses : g->units;
    for (int depth = 1; depth <= max_depth; depth++) {
        if (depth % 2 == 1)
            spread_off(s, begin, end);
        else if (!spread_on(s, begin, links == LINKS_Y ? houses : end))
            return 0;
        *refuted = conflicts(s, count);
        if (any(*refuted))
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
        int depth = run_batch(s, g, links, first, least ? least : longest / 2, &refuted);
        if (depth && depth != least) {
            least = depth;
            memset(s->refuted, 0, (size_t)first);
        }
        for (int lane = 0; lane < LANE_COUNT && first + lane < g->candidate_count; lane++)
            s->refuted[first + lane] = refuted[lane / 64] >> lane % 64 & 1;
    }
    return 2 * least;
}
