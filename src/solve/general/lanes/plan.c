/* Turns a model into the steps of a sweep. */
#include "solve/general/lanes/plan.h"

#include <stdlib.h>
#include <string.h>

#include "solve/general/propagators.h"

/* Offsets have 16 bits, and past this much work a sweep is no match for waking what has changed. */
enum { MAX_ROWS = 1024, MAX_STEPS = 4000, REMEMBERED_TABLES = 64 };

/* A cage with more cells than this outside a house seldom confines a digit to it. */
enum { MAX_BEYOND_HOUSE = 3 };

typedef struct planner {
    model *model;
    sweep_plan *plan;
    bool fits;
    int step_count, culprit_count, culprit_room;
    cell_set in_house[MAX_VARIANT_CELLS]; /* by cell: the cells that share a house with it */
    cell_set summed;
    struct {
        mask by_bit[LANE_BITS];
        const lane_table *table;
    } tables[REMEMBERED_TABLES];
} planner;

static const lane_table *new_table(planner *p, const mask *by_bit, bool adds)
{
    char *memory = nonet_model_allocate(p->model, sizeof(lane_table) + _Alignof(lane_table));
    if (!memory)
        return NULL;
    lane_table *table = (void *)(memory + -(uintptr_t)memory % _Alignof(lane_table));
    p->plan->kernel->make_table(table, by_bit, adds);
    return table;
}

/* Steps share equal tables, to keep them in the cache. */
static const lane_table *table_of(planner *p, const mask *by_bit)
{
    uint64_t hash = 0;
    for (int bit = 0; bit < LANE_BITS; bit++)
        hash = hash * 31 + by_bit[bit];
    size_t slot = random_mix(hash) % REMEMBERED_TABLES, size = sizeof p->tables[0].by_bit;
    if (!p->tables[slot].table || memcmp(p->tables[slot].by_bit, by_bit, size) != 0) {
        memcpy(p->tables[slot].by_bit, by_bit, size);
        p->tables[slot].table = new_table(p, by_bit, false);
    }
    return p->tables[slot].table;
}

/* The same as a union table, from its bit `shift` up. */
static const lane_table *table_from(planner *p, const mask *union_table, int count, int shift)
{
    mask by_bit[LANE_BITS] = {0};
    for (int bit = 0; bit < count; bit++)
        by_bit[bit] = union_over(union_table, 1U << bit) >> shift & 0xffff;
    return table_of(p, by_bit);
}

static uint16_t *copy_of(planner *p, const uint16_t *numbers, int count)
{
    uint16_t *copy = nonet_model_allocate(p->model, (size_t)count * sizeof *copy);
    return copy ? memcpy(copy, numbers, (size_t)count * sizeof *copy) : NULL;
}

static row_list rows_of(planner *p, const uint16_t *cells, int count)
{
    row_list rows = {count, copy_of(p, cells, count)};
    for (int i = 0; rows.offsets && i < count; i++)
        rows.offsets[i] *= sizeof(lane_row);
    return rows;
}

static void *keep_step(planner *p, const void *step, size_t size)
{
    p->fits &= ++p->step_count < MAX_STEPS;
    void *kept = p->fits ? nonet_model_allocate(p->model, size) : NULL;
    return kept ? memcpy(kept, step, size) : NULL;
}

/* Puts a step at the front of a list. The arguments after its cells are its own fields. */
#define ADD_STEP(list, type, ...) \
    ((list) = keep_step(p, &(type){.next = (list), __VA_ARGS__}, sizeof(type)))

/* The cells come first among the variables, and only they are blamed. */
static uint16_t add_culprit(planner *p, const uint16_t *variables, int count)
{
    while (count > 1 && variables[count - 1] >= p->plan->cell_count)
        count--;
    if (p->culprit_count == p->culprit_room)
        return NO_ONE_CULPRIT;
    p->plan->culprits[p->culprit_count] = rows_of(p, variables, count);
    return (uint16_t)p->culprit_count++;
}

static uint16_t culprit_of(planner *p, const propagator *source)
{
    return add_culprit(p, source->variables, source->size);
}

static void plan_house(planner *p, const propagator *house)
{
    ADD_STEP(p->plan->houses, house_step, culprit_of(p, house),
             rows_of(p, house->variables, house->size));
    for (int i = 0; i < house->size; i++)
        for (int k = 0; k < house->size; k++)
            add_cell(p->in_house[house->variables[i]].words, house->variables[k]);
}

/* Lists the cells that are not among the `others`, and returns their number. */
static int list_except(const uint16_t *cells, int count, const uint16_t *others, int other_count,
                       uint16_t *list)
{
    cell_set excepted = {{0}};
    for (int i = 0; i < other_count; i++)
        add_cell(excepted.words, others[i]);
    int size = 0;
    for (int i = 0; i < count; i++) {
        list[size] = cells[i];
        size += !has_cell(excepted.words, cells[i]);
    }
    return size;
}

static const overlap_step *plan_overlaps(planner *p, const uint16_t *cells, int count)
{
    const overlap_step *overlaps = NULL;
    const shape *s = p->model->shape;
    for (const group *g = s->groups; g < s->groups + s->house_count; g++) {
        uint16_t beyond[MAX_VARIANT_SIDE], rest[MAX_VARIANT_SIDE];
        int beyond_count = list_except(cells, count, g->cells, g->size, beyond);
        if (count - beyond_count < 2 || beyond_count > MAX_BEYOND_HOUSE)
            continue;
        int rest_count = list_except(g->cells, g->size, cells, count, rest);
        ADD_STEP(overlaps, overlap_step, 0, rows_of(p, rest, rest_count),
                 rows_of(p, beyond, beyond_count));
    }
    return overlaps;
}

/* The values of the cells, or their mirror images, add up to at most `total`. */
static void plan_bound(planner *p, const propagator *source, const part *parts, int part_count,
                       int total, int sign)
{
    uint16_t rows[MAX_VARIANT_CELLS], ends[MAX_VARIANT_CELLS], weights[MAX_VARIANT_CELLS];
    int most = 0;
    total *= sign;
    for (int k = 0; k < part_count; k++) {
        bool mirrored = parts[k].weight * sign < 0;
        ends[k] = (uint16_t)parts[k].end;
        weights[k] = (uint16_t)abs(parts[k].weight);
        for (int i = parts[k].start; i < parts[k].end; i++) {
            add_cell(p->summed.words, source->variables[i]);
            rows[i] = (uint16_t)(source->variables[i] + (mirrored ? p->plan->width : 0));
            most += weights[k] * (p->plan->side - 1);
            total += mirrored ? weights[k] * (p->plan->side - 1) : 0;
        }
    }
    p->fits &= abs(total) + most < INT16_MAX;
    ADD_STEP(p->plan->bounds, bound_step, culprit_of(p, source),
             rows_of(p, rows, parts[part_count - 1].end), total, part_count,
             copy_of(p, ends, part_count), copy_of(p, weights, part_count),
             most > parts[part_count - 1].end * (p->plan->side - 1));
}

static void plan_sum(planner *p, const propagator *source)
{
    const weighted_sum *u = (const weighted_sum *)source;
    plan_bound(p, source, u->parts, u->part_count, u->total, 1);
    plan_bound(p, source, u->parts, u->part_count, u->total, -1);
}

static void plan_combinations(planner *p, const propagator *source)
{
    const combinations *c = (const combinations *)source;
    int count = size_of(p->model->domains[c->choice]);
    if (count <= LANE_BITS) {
        ADD_STEP(p->plan->cages, cage_step, culprit_of(p, source),
                 rows_of(p, source->variables, c->cell_count), count,
                 table_from(p, c->meeting, p->plan->side, 0), table_from(p, c->digits, count, 0),
                 table_from(p, c->digits, count, 16),
                 plan_overlaps(p, source->variables, c->cell_count));
        return;
    }

    /* Only a cage has so many, and they all have its sum. */
    int total = 0;
    for (mask rest = union_over(c->digits, 1) & 0xffff; rest; rest &= rest - 1)
        total += lowest(rest);
    part whole = {1, 0, c->cell_count};
    plan_bound(p, source, &whole, 1, total, 1);
    plan_bound(p, source, &whole, 1, total, -1);
}

static void plan_sandwich(planner *p, const propagator *source)
{
    const sandwich *w = (const sandwich *)source;
    int side = p->plan->side, count = w->starts[side - 1];
    if (count > LANE_BITS) {
        p->fits = false;
        return;
    }
    mask inside[LANE_BITS] = {0}, outside[LANE_BITS] = {0}, meeting[2][LANE_BITS] = {{0}};
    for (int i = 0; i < count; i++) {
        inside[i] = w->fillings[i];
        outside[i] = below(side - 1) & ~1U & ~w->fillings[i];
        for (int value = 1; value < side - 1; value++)
            meeting[outside[i] >> value & 1][value] |= 1U << i;
    }
    sandwich_step step = {p->plan->sandwiches,
                          culprit_of(p, source),
                          rows_of(p, source->variables, side),
                          count,
                          {0},
                          table_of(p, meeting[0]),
                          table_of(p, meeting[1]),
                          table_of(p, inside),
                          table_of(p, outside)};
    for (int size = 0; size < side - 1; size++)
        step.of_size[size] = (uint16_t)(below(w->starts[size + 1]) & ~below(w->starts[size]));
    p->plan->sandwiches = keep_step(p, &step, sizeof step);
}

static void plan_same_digits(planner *p, const propagator *source)
{
    p->fits &= !((const same_digits *)source)->may_repeat;
    ADD_STEP(p->plan->sames, same_step, 0, rows_of(p, source->variables, source->size));
}

static void (*const planners[])(planner *p, const propagator *source) = {
    [FORM_HOUSE] = plan_house,       [FORM_COMBINATIONS] = plan_combinations, [FORM_SUM] = plan_sum,
    [FORM_SANDWICH] = plan_sandwich, [FORM_SAME_DIGITS] = plan_same_digits,
};

static void plan_cell(planner *p, int cell)
{
    const model *m = p->model;
    uint16_t cells[MAX_VARIANT_CELLS] = {(uint16_t)cell};
    int count = 1;
    for (int i = m->peer_starts[cell]; i < m->peer_starts[cell + 1]; i++)
        if (!has_cell(p->in_house[cell].words, m->peer_list[i]))
            cells[count++] = m->peer_list[i];
    if (count > 1)
        ADD_STEP(p->plan->peers, peer_step, 0, rows_of(p, cells, count));
    for (const arc *a = m->arcs[cell]; a && p->fits; a = a->next) {
        cells[1] = (uint16_t)a->to;
        ADD_STEP(p->plan->pairs, pair_step, 0, rows_of(p, cells, 2),
                 table_from(p, a->forward, m->side, 0));
    }
}

/* `lines` are the rows or the columns. */
static void plan_crossing(planner *p, const group *lines)
{
    const shape *s = p->model->shape;
    crossing_step step = {.next = p->plan->crossings};
    uint16_t cells[MAX_VARIANT_CELLS];
    int count = 0;
    for (int line = 0; line < s->side; line++) {
        for (int region = 0; region < s->side; region++) {
            int start = count, other = s->side + region;
            for (int i = 0; i < s->side; i++)
                if (s->region[lines[line].cells[i]] == region)
                    cells[count++] = lines[line].cells[i];
            if (count == start)
                continue;
            step.houses[line][step.house_sizes[line]++] = (uint8_t)step.segment_count;
            step.houses[other][step.house_sizes[other]++] = (uint8_t)step.segment_count;
            step.segment_sizes[step.segment_count++] = (uint8_t)(count - start);
        }
    }
    step.cells = rows_of(p, cells, count);
    if (count == s->cell_count)
        p->plan->crossings = keep_step(p, &step, sizeof step);
}

static void plan_clauses(planner *p)
{
    for (const fixed_clause *c = p->model->clauses; c && p->fits; c = c->next) {
        uint16_t variables[MAX_FIXED_CLAUSE];
        for (int i = 0; i < c->size; i++) {
            variables[i] = (uint16_t)c->literals[i].variable;
            if (variables[i] >= p->plan->width)
                p->plan->width = variables[i] + 1;
        }
        ADD_STEP(p->plan->clauses, clause_step, add_culprit(p, variables, c->size),
                 rows_of(p, variables, c->size), c->literals);
    }
    p->fits &= board_rows(p->plan) <= MAX_ROWS;
}

static void plan_common_tables(planner *p)
{
    mask mirror[LANE_BITS] = {0}, value[LANE_BITS], up_to[LANE_BITS], one[LANE_BITS];
    for (int bit = 0; bit < LANE_BITS; bit++) {
        mirror[bit] = bit < p->plan->side ? 1U << (p->plan->side - 1 - bit) : 0;
        value[bit] = (mask)bit;
        up_to[bit] = below(bit + 1);
        one[bit] = 1;
    }
    p->plan->mirror = new_table(p, mirror, false);
    p->plan->up_to = new_table(p, up_to, false);
    p->plan->value = new_table(p, value, true);
    p->plan->one = new_table(p, one, true);
}

const sweep_kernel *nonet_sweep_kernel(nonet_kernel kernel)
{
    kernel = kernel == NONET_KERNEL_AUTO ? nonet_kernel_best() : kernel;
#if defined(__x86_64__)
    if (kernel == NONET_KERNEL_AVX512)
        return &nonet_avx512_sweep;
    if (kernel == NONET_KERNEL_AVX2)
        return &nonet_avx2_sweep;
#endif
    (void)kernel;
    return &nonet_portable_sweep;
}

sweep_plan *nonet_plan_sweep(model *m, const sweep_kernel *kernel)
{
    sweep_plan *plan = m->side <= LANE_BITS ? nonet_model_allocate(m, sizeof *plan) : NULL;
    if (!plan)
        return NULL;
    *plan = (sweep_plan){.kernel = kernel,
                         .side = m->side,
                         .cell_count = m->cell_count,
                         .has_boxes = m->shape->box_height,
                         .width = m->cell_count};
    planner p = {.model = m, .plan = plan, .fits = true, .culprit_count = 1};
    p.culprit_room = 2 * m->propagator_count + 8 * m->cell_count;
    plan->culprits = nonet_model_allocate(m, (size_t)p.culprit_room * sizeof *plan->culprits);
    if (!plan->culprits)
        return NULL;
    plan_common_tables(&p);
    plan_clauses(&p);
    for (const propagator *source = m->newest; source && p.fits; source = source->next)
        planners[source->kind->form](&p, source);
    uint16_t summed[MAX_VARIANT_CELLS];
    int count = 0;
    for (int cell = m->cell_count - 1; cell >= 0 && p.fits; cell--) {
        plan_cell(&p, cell);
        if (has_cell(p.summed.words, cell))
            summed[count++] = (uint16_t)cell;
    }
    plan->summed = rows_of(&p, summed, count);
    plan_crossing(&p, m->shape->groups);
    plan_crossing(&p, m->shape->groups + m->side);
    return p.fits && !m->out_of_memory ? plan : NULL;
}
