/* Killer cages. They are cut to fit the solution, so none repeats a digit. */
#include <stdlib.h>
#include <string.h>

#include "generate/general/setting.h"

/* A cage's label is one more than one of its cells. */
enum {
    UNCAGED = 0,
    MOST_CELLS_IF_MERGED = 7,
    RECUTS = 8, /* tries at one place */
    DOUBTS_PER_RECUT = 40,
    ROUNDS_OF_TRADES = 6,
};

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

static nonet_candidates digits_of(const setting *s, const partition *cages, int label)
{
    nonet_candidates digits = 0;
    for (int cell = 0; cell < s->cell_count; cell++)
        digits |= cages->labels[cell] == label ? candidate_bit(s->solution[cell]) : 0;
    return digits;
}

static int uncaged_neighbours(const setting *s, const partition *cages, int cell)
{
    int count = 0;
    for (int direction = 0; direction < SIDE_DIRECTIONS; direction++) {
        const int next = nonet_cell_beside(s->side, cell, direction);
        count += next != NO_CELL && cages->labels[next] == UNCAGED;
    }
    return count;
}

/* A cell that is about to be left alone, or else the nearest to it; NO_CELL if all are caged. */
static int most_hemmed_in(setting *s, const partition *cages)
{
    int best = NO_CELL, fewest = SIDE_DIRECTIONS + 1;
    int cell = setting_random(s, s->cell_count);
    for (int i = 0; i < s->cell_count && fewest > 1; i++) {
        cell = cell + 1 < s->cell_count ? cell + 1 : 0;
        if (cages->labels[cell] != UNCAGED)
            continue;
        const int free = uncaged_neighbours(s, cages, cell);
        if (free < fewest) {
            fewest = free;
            best = cell;
        }
    }
    return best;
}

/* Prefers a cell that would be left alone, and then one that takes the sum further from the middle,
 * since a very high or low sum has few combinations and gives the solver a foothold. */
static int next_cell(setting *s, const partition *cages, const uint16_t *cells, int count)
{
    nonet_candidates digits = 0;
    int excess = 0; /* twice what the sum has over an average one */
    for (int i = 0; i < count; i++) {
        digits |= candidate_bit(s->solution[cells[i]]);
        excess += 2 * s->solution[cells[i]] - s->side - 1;
    }
    int best = NO_CELL, best_score = -1;
    for (int i = 0; i < count * SIDE_DIRECTIONS; i++) {
        const int next =
            nonet_cell_beside(s->side, cells[i / SIDE_DIRECTIONS], i % SIDE_DIRECTIONS);
        if (next == NO_CELL || cages->labels[next] || digits & candidate_bit(s->solution[next]))
            continue;
        const int score = abs(excess + 2 * s->solution[next] - s->side - 1) +
                          setting_random(s, s->side) +
                          (uncaged_neighbours(s, cages, next) ? 0 : 4 * s->side);
        if (score > best_score) {
            best_score = score;
            best = next;
        }
    }
    return best;
}

/* A cage of one cell is a given in disguise, so it joins the smallest cage that will have it. */
static void join_neighbour(const setting *s, partition *cages, int cell)
{
    int fewest = s->side;
    for (int direction = 0; direction < SIDE_DIRECTIONS; direction++) {
        const int next = nonet_cell_beside(s->side, cell, direction);
        if (next == NO_CELL || cages->labels[next] == UNCAGED)
            continue;
        const nonet_candidates digits = digits_of(s, cages, cages->labels[next]);
        if (!(digits & candidate_bit(s->solution[cell])) && __builtin_popcount(digits) < fewest) {
            fewest = __builtin_popcount(digits);
            cages->labels[cell] = cages->labels[next];
        }
    }
}

/* Cages the cells that have no cage. Small cages are the most frequent. */
static void cut(setting *s, partition *cages, int largest)
{
    const int sizes = smaller(largest, s->side - 1) - 1;
    for (int first; (first = most_hemmed_in(s, cages)) != NO_CELL;) {
        const int one = setting_random(s, sizes), another = setting_random(s, sizes);
        uint16_t cells[MAX_VARIANT_SIDE];
        int count = 0;
        for (int cell = first; cell != NO_CELL;) {
            cages->labels[cell] = (uint16_t)(first + 1);
            cells[count++] = (uint16_t)cell;
            cell = count < 2 + smaller(one, another) ? next_cell(s, cages, cells, count) : NO_CELL;
        }
        if (count == 1)
            join_neighbour(s, cages, first);
    }
}

static int largest_cage(const setting *s)
{
    static const int by_level[] = {3, 4, 4, 5, 5, 6};
    return s->lowest == NONET_LEVEL_BEGINNER && s->highest == NONET_LEVEL_EXTREME
               ? 5
               : by_level[s->highest];
}

static partition present_cages(const setting *s)
{
    partition cages = {{UNCAGED}};
    for (int i = 0; i < s->puzzle->constraint_count; i++) {
        const nonet_constraint *c = &s->puzzle->constraints[i];
        for (int k = 0; c->rule == NONET_RULE_CAGE && k < c->cell_count; k++)
            cages.labels[c->cells[k]] = (uint16_t)(c->cells[0] + 1);
    }
    return cages;
}

static void relabel(const setting *s, partition *cages, int from, int to)
{
    for (int cell = 0; cell < s->cell_count; cell++)
        if (cages->labels[cell] == from)
            cages->labels[cell] = (uint16_t)to;
}

/* Whether some cage has another sum in the rival, and there are no more lone cells than before. */
static bool is_improvement(const setting *s, const uint8_t *rival, const partition *before,
                           const partition *after)
{
    int differences[MAX_VARIANT_CELLS + 1] = {0};
    uint8_t sizes[2][MAX_VARIANT_CELLS + 1] = {{0}};
    for (int cell = 0; cell < s->cell_count; cell++) {
        differences[after->labels[cell]] += s->solution[cell] - rival[cell];
        sizes[0][before->labels[cell]]++;
        sizes[1][after->labels[cell]]++;
    }
    bool tells_apart = false;
    int new_lone_cells = 0;
    for (int label = 1; label <= s->cell_count; label++) {
        tells_apart |= differences[label] != 0;
        new_lone_cells += (sizes[1][label] == 1) - (sizes[0][label] == 1);
    }
    return tells_apart && new_lone_cells <= 0;
}

/* Dissolves the cages at and around the cell, and cuts smaller ones from the hole. */
static void recut(setting *s, partition *cages, int cell, const uint8_t *rival)
{
    for (int i = 0; i < RECUTS; i++) {
        partition next = *cages;
        relabel(s, &next, next.labels[cell], UNCAGED);
        for (int direction = 0; direction < SIDE_DIRECTIONS; direction++) {
            const int neighbour = nonet_cell_beside(s->side, cell, direction);
            if (neighbour != NO_CELL && setting_random(s, 2))
                relabel(s, &next, next.labels[neighbour], UNCAGED);
        }
        cut(s, &next, largest_cage(s) > 3 ? largest_cage(s) - 1 : 3);
        if (is_improvement(s, rival, cages, &next)) {
            *cages = next;
            return;
        }
    }
}

/* Two parallel lines through the same boxes can trade their digits along a cycle. That makes a
 * second solution if it changes no cage's sum, and is then cut through. The lines start at the
 * cells `first` and `first + across`, and run on by `along`. */
static bool cut_through_trades(setting *s, partition *cages, int first, int across, int along)
{
    uint8_t cell_with[MAX_VARIANT_SIDE + 1];
    for (int cell = first, i = 0; i < s->side; i++, cell += along)
        cell_with[s->solution[cell]] = (uint8_t)cell;
    bool any = false;
    for (nonet_candidates unseen = digits_up_to(s->side); unseen;) {
        uint8_t rival[MAX_VARIANT_CELLS];
        int8_t changes[MAX_VARIANT_CELLS + 1] = {0};
        int changed_cages = 0, cell = 0;
        memcpy(rival, s->solution, sizeof rival);
        for (int digit = __builtin_ctz(unseen) + 1; unseen & candidate_bit(digit);) {
            unseen ^= candidate_bit(digit);
            cell = cell_with[digit];
            rival[cell + across] = (uint8_t)digit;
            digit = rival[cell] = s->solution[cell + across];
            for (int end = cell; end <= cell + across; end += across) {
                int8_t *change = &changes[cages->labels[end]];
                changed_cages -= *change != 0;
                *change = (int8_t)(*change + rival[end] - s->solution[end]);
                changed_cages += *change != 0;
            }
        }
        if (!changed_cages) {
            recut(s, cages, cell + across * setting_random(s, 2), rival);
            any = true;
        }
    }
    return any;
}

/* Most second solutions are such trades, and looking for them takes far less than solving. */
static bool put_cages(setting *s, partition *cages)
{
    const int side = s->side, height = box_height_for(side), width = side / height;
    for (int round = 0, found = 1; round < ROUNDS_OF_TRADES && found; round++) {
        found = 0;
        for (int a = 0; a < side; a++) {
            for (int b = a + 1; b / height == a / height; b++)
                found += cut_through_trades(s, cages, a * side, (b - a) * side, 1);
            for (int b = a + 1; b / width == a / width; b++)
                found += cut_through_trades(s, cages, a, b - a, side);
        }
    }
    return nonet_setting_put_areas(s, NONET_RULE_CAGE, cages);
}

bool nonet_add_cages(setting *s, nonet_rule rule)
{
    (void)rule;
    partition cages = {{UNCAGED}};
    cut(s, &cages, largest_cage(s));
    return put_cages(s, &cages);
}

/* The more cells are in doubt, the more places it changes. */
void nonet_recut_cages(setting *s)
{
    uint16_t doubts[MAX_VARIANT_CELLS];
    int count = 0;
    for (int cell = 0; cell < s->cell_count; cell++)
        if (s->rival[cell] != s->solution[cell])
            doubts[count++] = (uint16_t)cell;
    partition cages = present_cages(s);
    for (int done = 0; done < count; done += DOUBTS_PER_RECUT)
        recut(s, &cages, doubts[setting_random(s, count)], s->rival);
    put_cages(s, &cages);
}

bool nonet_merge_cages(setting *s, nonet_rule rule)
{
    partition cages = present_cages(s);
    const int cell = setting_random(s, s->cell_count);
    const int next = nonet_cell_beside(s->side, cell, setting_random(s, SIDE_DIRECTIONS));
    if (next == NO_CELL)
        return false;
    const nonet_candidates ours = digits_of(s, &cages, cages.labels[cell]);
    const nonet_candidates theirs = digits_of(s, &cages, cages.labels[next]);
    if (ours & theirs || __builtin_popcount(ours | theirs) > MOST_CELLS_IF_MERGED)
        return false;
    relabel(s, &cages, cages.labels[next], cages.labels[cell]);
    return nonet_setting_put_areas(s, rule, &cages);
}
