/* Aligned exclusion: list the ways to fill two or three cells, and strike each way that would empty
 * an excluder, a small cell that sees them all. A candidate that is in no remaining way is false.
 */
#include "logic/techniques/finders.h"
#include "logic/techniques/scan.h"

typedef struct alignment {
    int size;
    int cells[3];
    cell_set excluders;
} alignment;

/* The excluders' candidates, as a list. */
typedef struct traps {
    int count;
    nonet_digits digits[PEER_COUNT];
} traps;

/* The digits that would empty an excluder if they were `taken` too: all, if one is empty already.
 */
static unsigned fatal_after(const traps *t, unsigned taken)
{
    unsigned fatal = 0;
    for (int i = 0; i < t->count; i++) {
        unsigned left = t->digits[i] & ~taken;
        fatal |= !left ? ALL_DIGITS : has_several(left) ? 0 : left;
    }
    return fatal;
}

/* As a mask on the digit of one cell: whether the other is barred from it. */
static unsigned barred_between(int a, int b)
{
    return has_cell(peers_of(a), b) ? ALL_DIGITS : 0;
}

static void support_pair(const position *p, const int *cells, const traps *t, unsigned *supported)
{
    unsigned barred = barred_between(cells[0], cells[1]);
    FOR_EACH_BIT (first, p->candidates[cells[0]]) {
        unsigned x = 1U << first;
        unsigned seconds = p->candidates[cells[1]] & ~(x & barred) & ~fatal_after(t, x);
        supported[0] |= seconds ? x : 0;
        supported[1] |= seconds;
    }
}

static void support_triple(const position *p, const int *cells, const traps *t, unsigned *supported)
{
    unsigned barred_01 = barred_between(cells[0], cells[1]);
    unsigned barred_02 = barred_between(cells[0], cells[2]);
    unsigned barred_12 = barred_between(cells[1], cells[2]);
    FOR_EACH_BIT (first, p->candidates[cells[0]]) {
        unsigned x = 1U << first;
        FOR_EACH_BIT (second, p->candidates[cells[1]] & ~(x & barred_01)) {
            unsigned y = 1U << second;
            unsigned thirds = p->candidates[cells[2]] & ~(x & barred_02) & ~(y & barred_12) &
                              ~fatal_after(t, x | y);
            supported[0] |= thirds ? x : 0;
            supported[1] |= thirds ? y : 0;
            supported[2] |= thirds;
        }
    }
}

static bool try_alignment(const position *p, const alignment *a, search *s)
{
    unsigned offered = 0;
    for (int i = 0; i < a->size; i++)
        offered |= p->candidates[a->cells[i]];
    traps t = {0};
    FOR_EACH_CELL (cell, a->excluders) {
        t.digits[t.count] = p->candidates[cell];
        t.count += !(p->candidates[cell] & ~offered);
    }
    if (t.count == 0)
        return true;

    unsigned supported[3] = {0};
    (a->size == 2 ? support_pair : support_triple)(p, a->cells, &t, supported);
    unsigned lost = 0;
    for (int i = 0; i < a->size; i++)
        lost |= p->candidates[a->cells[i]] & ~supported[i];
    if (!lost)
        return true;

    step found = {.technique = (technique)(TECHNIQUE_ALIGNED_PAIR_EXCLUSION + a->size - 2),
                  .value = a->size == 2 ? 62 : 75,
                  .digits = (nonet_digits)offered};
    FOR_EACH_CELL (cell, a->excluders)
        if (!(p->candidates[cell] & ~offered))
            found.other_cells |= cell_bit(cell);
    for (int i = 0; i < a->size; i++) {
        found.cells |= cell_bit(a->cells[i]);
        nonet_step_eliminate(&found, p, cell_bit(a->cells[i]), ALL_DIGITS & ~supported[i]);
    }
    return report_step(s, &found);
}

/* The scale asks for two excluders, even where one would do. */
static cell_set seen_by_several(cell_set excluders)
{
    cell_set once = 0, twice = 0;
    FOR_EACH_CELL (excluder, excluders) {
        twice |= once & peers_of(excluder);
        once |= peers_of(excluder);
    }
    return twice;
}

/* The third cell is one of `thirds` that either of the pair sees. */
static bool try_thirds(const position *p, const alignment *pair, cell_set thirds, search *s)
{
    if (thirds)
        thirds &= seen_by_several(pair->excluders);
    for (int i = 0; i < 2 && thirds; i++) {
        uint8_t cells[PEER_COUNT];
        int count = nonet_scan_peers(pair->cells[i], thirds, cells);
        thirds &= ~peers_of(pair->cells[i]);
        for (int j = 0; j < count; j++) {
            alignment triple = {3,
                                {pair->cells[0], pair->cells[1], cells[j]},
                                pair->excluders & peers_of(cells[j])};
            if (!try_alignment(p, &triple, s))
                return false;
        }
    }
    return true;
}

/* The thirds that made the same triple earlier, when they were paired with `other`, and `cell` was
 * the third. */
static cell_set tried_before(cell_set small, int cell, int other)
{
    if (!has_cell(small, cell))
        return 0;
    cell_set earlier = cell_bit(cell) - 1;
    return has_cell(peers_of(cell), other) ? earlier : earlier & peers_of(cell);
}

static bool try_pair(const position *p, int size, cell_set small, int first, int second, search *s)
{
    cell_set cells = cell_bit(first) | cell_bit(second);
    alignment pair = {2, {first, second}, small & peers_of(first) & peers_of(second)};
    bool changed = (cells | pair.excluders) & ~s->unchanged_cells;
    if (size == 2)
        return !changed || try_alignment(p, &pair, s);

    cell_set thirds = small & ~cells & (changed ? small : ~s->unchanged_cells);
    thirds &= ~tried_before(small, first, second) & ~tried_before(small, second, first);
    return try_thirds(p, &pair, thirds, s);
}

bool nonet_find_aligned_exclusions(const position *p, int size, search *s)
{
    cell_set small = nonet_position_cells_with(p, 2);
    if (size == 3)
        small |= nonet_position_cells_with(p, 3);
    FOR_EACH_CELL (second, p->empty) {
        cell_set earlier = p->empty & (cell_bit(second) - 1);
        FOR_EACH_CELL (first, earlier & seen_by_several(small & peers_of(second)))
            if (!try_pair(p, size, small, first, second, s))
                return false;
    }
    return true;
}
