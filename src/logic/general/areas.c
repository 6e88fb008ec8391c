/* Reasoning about whole houses side by side, which between them hold every digit equally often:
 * the rule of 45, with its innies and outies, and the law of leftovers. */
#include <string.h>

#include "logic/general/equation.h"
#include "logic/general/finders.h"

/* Only puzzles with constraints come here, so four words hold any set of cells. */
enum { AREA_WORDS = MAX_VARIANT_CELLS / 64 };

typedef struct cell_mask {
    uint64_t words[AREA_WORDS];
} cell_mask;

/* A cage with a sum, or a jigsaw region. */
typedef struct piece {
    cell_mask cells;
    int number; /* the sum, or the index of the region's group */
} piece;

typedef struct survey survey;

/* Returns whether to go on. */
typedef bool area_fn(const survey *s, const group_list *houses, cell_mask area);

struct survey {
    reasoner *reasoner;
    int size;
    area_fn *visit;
    cell_mask empty, changed;
    int piece_count;
    piece pieces[MAX_VARIANT_CELLS]; /* which do not overlap */
};

static cell_mask mask_of(const uint16_t *cells, int count)
{
    cell_mask mask = {{0}};
    for (int i = 0; i < count; i++)
        mask.words[cells[i] / 64] |= UINT64_C(1) << cells[i] % 64;
    return mask;
}

static cell_mask either(cell_mask a, cell_mask b)
{
    for (int i = 0; i < AREA_WORDS; i++)
        a.words[i] |= b.words[i];
    return a;
}

static cell_mask both(cell_mask a, cell_mask b)
{
    for (int i = 0; i < AREA_WORDS; i++)
        a.words[i] &= b.words[i];
    return a;
}

static cell_mask without(cell_mask a, cell_mask b)
{
    for (int i = 0; i < AREA_WORDS; i++)
        a.words[i] &= ~b.words[i];
    return a;
}

static bool has_any(cell_mask a)
{
    return (a.words[0] | a.words[1] | a.words[2] | a.words[3]) != 0;
}

static int count_in(cell_mask a)
{
    int count = 0;
    for (int i = 0; i < AREA_WORDS; i++)
        for (uint64_t rest = a.words[i]; rest; rest &= rest - 1)
            count++;
    return count;
}

static wide_set widened(cell_mask a)
{
    wide_set set = {0};
    memcpy(set.words, a.words, sizeof a.words);
    return set;
}

/* Areas. */

static cell_mask cells_of_house(const shape *s, int index)
{
    return mask_of(s->groups[index].cells, s->side);
}

/* Runs of up to half the rows or columns; a longer run says the same as the rest of the grid. */
static bool each_run_of_lines(const survey *s, int longest)
{
    const shape *grid = s->reasoner->shape;
    for (int first = 0; first < 2 * grid->side; first++) {
        group_list lines = {0};
        cell_mask area = {{0}};
        for (int line = first; lines.count < longest && line / grid->side == first / grid->side;
             line++) {
            lines.items[lines.count++] = (uint16_t)line;
            area = either(area, cells_of_house(grid, line));
            if (!s->visit(s, &lines, area))
                return false;
        }
    }
    return true;
}

static bool boxes_touch(const shape *grid, int a, int b)
{
    return are_neighbours(grid->side / grid->box_width, a, b);
}

/* Every other house, and with `joined`, each two or three boxes that touch. */
static bool each_cluster(const survey *s, bool joined)
{
    const shape *grid = s->reasoner->shape;
    int first = 2 * grid->side, boxes = joined && grid->box_height ? grid->side : 0;
    for (int index = first; index < grid->house_count; index++)
        if (!s->visit(s, &(group_list){1, {(uint16_t)index}}, cells_of_house(grid, index)))
            return false;
    for (int a = 0; a < boxes; a++) {
        for (int b = a + 1; b < boxes; b++) {
            group_list houses = {2, {(uint16_t)(first + a), (uint16_t)(first + b)}};
            cell_mask pair =
                either(cells_of_house(grid, first + a), cells_of_house(grid, first + b));
            if (boxes_touch(grid, a, b) && !s->visit(s, &houses, pair))
                return false;
            houses.count = 3;
            for (int c = b + 1; c < boxes; c++) {
                houses.items[2] = (uint16_t)(first + c);
                if (boxes_touch(grid, a, b) + boxes_touch(grid, a, c) + boxes_touch(grid, b, c) >
                        1 &&
                    !s->visit(s, &houses, either(pair, cells_of_house(grid, first + c))))
                    return false;
            }
        }
    }
    return true;
}

/* Returns whether there is anything to look at. A deduction that is applied during the survey may
 * fill a cell that it still takes for empty, which does no harm. */
static bool start_survey(survey *s, reasoner *r, int size, area_fn *visit)
{
    s->reasoner = r;
    s->size = size;
    s->visit = visit;
    s->empty = s->changed = (cell_mask){{0}};
    for (int cell = 0; s->piece_count && cell < r->shape->cell_count; cell++) {
        s->empty.words[cell / 64] |= (uint64_t)!r->position.digits[cell] << cell % 64;
        s->changed.words[cell / 64] |= (uint64_t)(r->position.changed_at[cell] > r->since)
                                       << cell % 64;
    }
    return s->piece_count > 0;
}

/* The rule of 45. The cages that are counted cover the area, but for its innies, and stick out of
 * it with their outies. */

typedef struct cover {
    cell_mask cells;
    int sum;
} cover;

static int sum_of_digits(const general_position *p, const wide_set *cells)
{
    int sum = 0;
    FOR_EACH_MEMBER (cell, cells)
        sum += p->digits[cell];
    return sum;
}

static bool try_cover(const survey *s, const group_list *houses, cell_mask area, const cover *cages,
                      general_technique technique)
{
    reasoner *r = s->reasoner;
    cell_mask innies = without(area, cages->cells), outies = without(cages->cells, area);
    cell_mask open_innies = both(innies, s->empty), open_outies = both(outies, s->empty);
    cell_mask open = either(open_innies, open_outies);
    if (!cages->sum || has_any(open_innies) != (technique != GENERAL_OUTIES) ||
        has_any(open_outies) != (technique != GENERAL_INNIES) ||
        count_in(open) + (technique == GENERAL_INNIES_AND_OUTIES) > s->size)
        return true;

    deduction d = {.technique = technique,
                   .cells = widened(innies),
                   .other_cells = widened(outies),
                   .groups = *houses};
    d.total = houses->count * r->shape->side * (r->shape->side + 1) / 2 - cages->sum -
              sum_of_digits(&r->position, &d.cells) + sum_of_digits(&r->position, &d.other_cells);
    equation e = nonet_equation_of(r, &d);
    for (int i = 0; i < e.count && e.way_count; i++)
        nonet_deduction_remove(&d, r, e.cells[i], ~e.possible[i]);
    return nonet_deduction_report_narrowing(&d, r);
}

static void add_to_cover(cover *cages, const piece *cage)
{
    cages->cells = either(cages->cells, cage->cells);
    cages->sum += cage->number;
}

static bool balance_area(const survey *s, const group_list *houses, cell_mask area)
{
    cover within = {0}, around = {0}, closest = {0};
    cell_mask reach = area;
    for (const piece *cage = s->pieces; cage < s->pieces + s->piece_count; cage++) {
        cell_mask inside = both(cage->cells, area), outside = without(cage->cells, area);
        if (!has_any(inside))
            continue;
        reach = either(reach, outside);
        int open_inside = count_in(both(inside, s->empty));
        int open_outside = count_in(both(outside, s->empty));
        bool is_whole = !has_any(outside);
        if (is_whole || (open_inside && !open_outside))
            add_to_cover(&within, cage);
        if (is_whole || open_inside)
            add_to_cover(&around, cage);
        if (is_whole || open_inside > open_outside)
            add_to_cover(&closest, cage);
    }
    return !has_any(both(reach, s->changed)) ||
           (try_cover(s, houses, area, &within, GENERAL_INNIES) &&
            try_cover(s, houses, area, &around, GENERAL_OUTIES) &&
            try_cover(s, houses, area, &closest, GENERAL_INNIES_AND_OUTIES));
}

int nonet_list_cages(const shape *s, const nonet_constraint **cages)
{
    cell_mask caged = {{0}};
    int count = 0;
    for (int i = 0; i < s->constraint_count; i++) {
        const nonet_constraint *c = &s->constraints[i];
        if (c->rule != NONET_RULE_CAGE || !c->numbers[0])
            continue;
        cell_mask cells = mask_of(c->cells, c->cell_count);
        if (!has_any(both(cells, caged))) {
            cages[count++] = c;
            caged = either(caged, cells);
        }
    }
    return count;
}

/* At size 1 this looks at single houses alone. */
bool nonet_general_innies_and_outies(reasoner *r, int size)
{
    const nonet_constraint *cages[MAX_VARIANT_CELLS];
    survey s;
    s.piece_count = nonet_list_cages(r->shape, cages);
    for (int i = 0; i < s.piece_count; i++)
        s.pieces[i] = (piece){mask_of(cages[i]->cells, cages[i]->cell_count), cages[i]->numbers[0]};
    return !start_survey(&s, r, size, balance_area) ||
           (each_cluster(&s, size > 1) && each_run_of_lines(&s, size > 1 ? r->shape->side / 2 : 1));
}

/* The law of leftovers. As many regions as lines hold the same digits, so the cells that only the
 * lines have, the innies, hold the same digits as those that only the regions have. */

typedef struct leftover {
    const wide_set *cells;
    uint8_t counts[MAX_VARIANT_SIDE + 1]; /* of the digits placed */
    nonet_candidates open;
} leftover;

static leftover leftover_of(const general_position *p, const wide_set *cells)
{
    leftover side = {cells, {0}, 0};
    FOR_EACH_MEMBER (cell, cells) {
        side.counts[p->digits[cell]]++;
        side.open |= open_candidates(p, cell);
    }
    return side;
}

/* What the digits of one side mean for the other. */
static bool match_leftovers(reasoner *r, deduction d, const leftover *from, const leftover *to)
{
    for (int digit = 1; digit <= r->shape->side; digit++) {
        int places = 0;
        FOR_EACH_MEMBER (cell, to->cells) {
            if (open_candidates(&r->position, cell) & candidate_bit(digit)) {
                places++;
                d.placed_cell = cell;
            }
        }
        if (places == 1 && from->counts[digit] > to->counts[digit]) {
            d.digits = candidate_bit(digit);
            d.placed_digit = digit;
            return nonet_deduction_report(&d, r);
        }
        if (places && !(from->open & candidate_bit(digit)) &&
            from->counts[digit] == to->counts[digit])
            d.digits |= candidate_bit(digit);
    }
    FOR_EACH_MEMBER (cell, to->cells)
        nonet_deduction_remove(&d, r, cell, d.digits);
    return nonet_deduction_report(&d, r);
}

static bool compare_leftovers(const survey *s, const group_list *lines, cell_mask area)
{
    reasoner *r = s->reasoner;
    group_list regions = {0};
    cell_mask covered = {{0}};
    for (const piece *region = s->pieces; region < s->pieces + s->piece_count; region++) {
        if (2 * count_in(both(region->cells, area)) <= r->shape->side)
            continue;
        if (regions.count == lines->count)
            return true;
        regions.items[regions.count++] = (uint16_t)region->number;
        covered = either(covered, region->cells);
    }
    cell_mask innies = without(area, covered), outies = without(covered, area);
    if (regions.count < lines->count || count_in(innies) > s->size ||
        !has_any(both(either(innies, outies), s->changed)))
        return true;
    deduction d = {.technique = GENERAL_LEFTOVERS,
                   .cells = widened(innies),
                   .other_cells = widened(outies),
                   .groups = *lines,
                   .other_groups = regions};
    for (int turn = 0; turn < 2; turn++) {
        leftover sides[] = {leftover_of(&r->position, &d.cells),
                            leftover_of(&r->position, &d.other_cells)};
        if (!match_leftovers(r, d, &sides[turn], &sides[1 - turn]))
            return false;
    }
    return true;
}

bool nonet_general_leftovers(reasoner *r, int size)
{
    const shape *grid = r->shape;
    survey s;
    s.piece_count = 0;
    for (int index = 0; index < grid->house_count; index++) {
        const group *house = &grid->groups[index];
        if (house->kind == GROUP_OF_CONSTRAINT &&
            grid->constraints[house->number].rule == NONET_RULE_JIGSAW)
            s.pieces[s.piece_count++] = (piece){cells_of_house(grid, index), index};
    }
    return !start_survey(&s, r, size, compare_leftovers) || each_run_of_lines(&s, grid->side / 2);
}
