/* No step may contradict the solution, and every link of a chain must hold. */
#include "path.h"
#include "support/grids.h"
#include "support/reference.h"
#include "support/unit.h"

typedef struct audit {
    const position *position;
    nonet_grid solution;
    int seen[TECHNIQUE_COUNT];
} audit;

static bool same_candidate(const chain_node *a, const chain_node *b)
{
    return a->cell == b->cell && a->digit == b->digit;
}

static bool same_literal(const chain_node *a, const chain_node *b)
{
    return same_candidate(a, b) && a->on == b->on;
}

/* An "off" follows from one rival that is on, and an "on" from all its rivals in a cell or a house
 * being off. */
static void check_link(const position *p, const chain_branch *branch, const chain_node *node)
{
    for (int i = 0; i < node->parent_count; i++) {
        const chain_node *parent = &branch->nodes[node->parents[i]];
        assert_int_not_equal(parent->on, node->on);
        assert_false(same_candidate(parent, node));
        if (node->cause == CAUSE_CELL) {
            assert_int_equal(parent->cell, node->cell);
        } else {
            assert_int_equal(parent->digit, node->digit);
            assert_true(has_cell(cells_of(node->house), parent->cell));
            assert_true(has_cell(cells_of(node->house), node->cell));
        }
    }
    unsigned options = node->cause == CAUSE_CELL ? p->candidates[node->cell]
                                                 : spots_of(p, node->digit, node->house);
    assert_int_equal(node->parent_count, node->on ? count_of(options) - 1 : 1);
}

static void check_branch(const position *p, const chain_branch *branch)
{
    for (int i = 0; i < branch->node_count; i++) {
        const chain_node *node = &branch->nodes[i];
        assert_true(p->candidates[node->cell] & digit_bit(node->digit));
        assert_int_equal(node->cause == CAUSE_ASSUMED, i == 0);
        assert_int_equal(node->parent_count == 0, i == 0);
        for (int j = 0; j < node->parent_count; j++)
            assert_true(node->parents[j] < i);
        if (node->cause == CAUSE_CELL || node->cause == CAUSE_HOUSE)
            check_link(p, branch, node);
    }
}

static const chain_node *end_of(const chain_branch *branch)
{
    return &branch->nodes[branch->node_count - 1];
}

static void check_form(const position *p, const step *s)
{
    const chain_branch *branches = s->chain->branches;
    const chain_node *start = branches[0].nodes, *end = end_of(&branches[0]);
    int branch_count = 2;
    switch (s->chain->form) {
    case CHAIN_CYCLE:
    case CHAIN_REVERSAL:
        assert_true(same_candidate(start, end));
        assert_int_equal(start->on == end->on, s->chain->form == CHAIN_CYCLE);
        branch_count = 1;
        break;
    case CHAIN_CONTRADICTION:
        assert_true(same_literal(start, branches[1].nodes));
        assert_true(same_candidate(end, end_of(&branches[1])) && end->on &&
                    !end_of(&branches[1])->on);
        break;
    case CHAIN_ON_OFF:
        assert_true(same_candidate(start, branches[1].nodes) && start->on &&
                    !branches[1].nodes->on);
        break;
    case CHAIN_CELL:
        branch_count = count_of(p->candidates[start->cell]);
        break;
    case CHAIN_HOUSE:
        branch_count = count_of(spots_of(p, start->digit, first_bit(s->houses)));
        break;
    }
    assert_int_equal(s->chain->branch_count, branch_count);
    for (int i = 0; i < branch_count; i++) {
        check_branch(p, &branches[i]);
        assert_true(s->chain->form == CHAIN_CONTRADICTION ||
                    same_literal(end_of(&branches[i]), end));
    }
}

static bool check_step(const step *s, void *context)
{
    audit *a = context;
    bool eliminates = false;
    for (int digit = 1; digit <= 9; digit++) {
        FOR_EACH_CELL (cell, s->eliminated[digit - 1]) {
            assert_true(a->position->candidates[cell] & digit_bit(digit));
            assert_int_not_equal(a->solution.cells[cell], digit);
            eliminates = true;
        }
    }
    assert_int_equal(eliminates, !s->placed_digit);
    if (s->placed_digit) {
        assert_true(has_cell(a->position->empty, s->placed_cell));
        assert_int_equal(a->solution.cells[s->placed_cell], s->placed_digit);
    }
    if (s->chain)
        check_form(a->position, s);
    a->seen[s->technique]++;
    return true;
}

static void check_rules(audit *a, bool exhaustive, int max_value)
{
    search s = {.visit = check_step, .context = a, .exhaustive = exhaustive};
    for (const finder *r = nonet_scale; r < nonet_scale + nonet_scale_length; r++)
        if (r->least_value <= max_value)
            assert_true(r->find(a->position, r->size, &s));
    nonet_search_end(&s);
}

/* Chains are many and slow to list, so they are listed in a few positions only. */
TEST(every_step_along_random_paths_is_sound)
{
    audit a = {0};
    for (uint64_t seed = 0; seed < 150; seed++) {
        random_stream random = random_start(3, seed);
        nonet_grid puzzle = random_minimal_puzzle(&random);
        assert_int_equal(reference_count(&puzzle, 2, &a.solution), 1);
        path walk;
        a.position = &walk.position;
        for (path_start(&walk, &puzzle); path_advance(&walk);) {
            check_step(&walk.step, &a);
            check_rules(&a, true, walk.step.value >= 42 ? 75 : 56);
            if (random_below(&random, 500) == 0)
                check_rules(&a, true, 90);
        }
        assert_memory_equal(&walk.position.grid, &a.solution, sizeof a.solution);
        path_end(&walk);
    }
    for (int t = 0; t <= TECHNIQUE_DYNAMIC_CHAINS_PLUS; t++)
        if (!a.seen[t])
            fail_msg("no %s was checked", nonet_technique_name((technique)t));
}

/* The most candidates that a position can have, and the fewest. */
TEST(finders_cope_with_an_empty_and_a_full_grid)
{
    random_stream random = random_start(4, 0);
    const nonet_grid grids[] = {{{0}}, random_full_grid(&random)};
    for (int i = 0; i < 2; i++) {
        position p;
        nonet_position_init(&p, &grids[i]);
        audit a = {.position = &p};
        check_rules(&a, false, 90);
        assert_memory_equal(a.seen, (int[TECHNIQUE_COUNT]){0}, sizeof a.seen);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_step_along_random_paths_is_sound),
        cmocka_unit_test(finders_cope_with_an_empty_and_a_full_grid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
