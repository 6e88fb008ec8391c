#include "checks.h"

#include <string.h>

#include "cases.h"
#include "hint/drawing.h"
#include "hint/links.h"
#include "hint/wording.h"
#include "support/unit.h"

/* An unbound term leaves its braces, and an empty list leaves a gap. */
static void check_text(const char *text)
{
    static const char *const flaws[] = {"{", "}", "  ", " .", " ,", "\n\n", "\n ", " \n", "(0)"};
    assert_true(*text);
    for (size_t i = 0; i < sizeof flaws / sizeof *flaws; i++)
        if (strstr(text, flaws[i]))
            fail_msg("'%s' in: %s", flaws[i], text);
}

void check_wording(const hint *h)
{
    static char text[1 << 17];
    for (int tongue = 0; tongue < LANGUAGE_COUNT; tongue++) {
        for (int part = HINT_WHERE; part <= HINT_TITLE; part++) {
            size_t length = nonet_hint_write(h, part, tongue, text, sizeof text);
            assert_int_equal(length, strlen(text));
            check_text(text);
            assert_true(part == HINT_REASONING || !strchr(text, '\n'));
        }
    }
}

static bool has_candidate(const position *p, int cell, int digit)
{
    return has_cell(places_of(p, digit), cell);
}

static void check_drawing(const hint *h)
{
    hint_drawing drawing;
    nonet_hint_draw(h, &drawing);
    assert_true(drawing.look_houses || drawing.look_cells);
    outcome drawn = {0};
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        for (int digit = 1; digit <= 9; digit++) {
            candidate_role role = drawing.roles[cell][digit - 1];
            assert_true(role == ROLE_NONE || has_candidate(&h->position, cell, digit));
            drawn.eliminated[digit - 1] |= role == ROLE_ELIMINATED ? cell_bit(cell) : 0;
            drawn.placed[digit - 1] |= role == ROLE_PLACED ? cell_bit(cell) : 0;
        }
    }
    assert_true(same_outcome(drawn, outcome_of(&h->step)));
}

static void check_arrows(const hint *h)
{
    enum { CAPACITY = 4096 };
    static hint_arrow arrows[CAPACITY];
    size_t count = nonet_hint_arrows(h, arrows, CAPACITY);
    assert_in_range(count, h->step.chain ? 1 : 0, CAPACITY);
    for (const hint_arrow *a = arrows; a < arrows + count; a++) {
        assert_true(has_candidate(&h->position, a->from_cell, a->from_digit));
        assert_true(has_candidate(&h->position, a->to_cell, a->to_digit));
        if (h->step.technique != TECHNIQUE_DYNAMIC_CHAINS_PLUS)
            assert_true(a->from_digit == a->to_digit ? are_peers(a->from_cell, a->to_cell)
                                                     : a->from_cell == a->to_cell);
    }
}

/* Checks the claim that opens a link against the board of a reader who has crossed out what the
 * earlier links removed. Returns all that the link may remove. */
static step follow_opening(const argument *a, const position *reader, int branch, int index)
{
    const chain_node *node = &a->branches[branch].nodes[index];
    step allowed = {0};
    if (rests_on_pattern(node)) {
        allowed = nonet_pattern_behind(a->p, &a->branches[branch], node);
        cell_set houses = cells_of_all(allowed.houses);
        for (int digit = 1; digit <= 9; digit++) {
            bool is_member = allowed.digits & digit_bit(digit);
            if (node->cause == CAUSE_NAKED_PAIR && !is_member)
                assert_true(!(places_of(reader, digit) & allowed.cells));
            if (node->cause != CAUSE_NAKED_PAIR && is_member)
                assert_true(!(places_of(reader, digit) & houses & ~allowed.cells));
        }
    } else if (node->on) {
        nonet_digits rival_digits = ALL_DIGITS & ~digit_bit(node->digit);
        cell_set rival_cells = places_of(reader, node->digit) & ~cell_bit(node->cell);
        if (node->cause == CAUSE_CELL)
            assert_false(reader->candidates[node->cell] & rival_digits);
        if (node->cause == CAUSE_HOUSE)
            assert_true(!(rival_cells & cells_of(node->house)));
        nonet_step_eliminate(&allowed, a->p, cell_bit(node->cell), rival_digits);
        nonet_step_eliminate(&allowed, a->p, peers_of(node->cell), digit_bit(node->digit));
    } else {
        assert_int_equal(node->cause, CAUSE_ASSUMED);
        nonet_step_eliminate(&allowed, a->p, cell_bit(node->cell), digit_bit(node->digit));
    }
    return allowed;
}

static void follow_link(const argument *a, position *reader, int number)
{
    step allowed = {0};
    step removed = {0};
    int openings = 0;
    for (int branch = 0; branch < a->branch_count; branch++) {
        for (int i = 0; i < a->branches[branch].node_count; i++) {
            const chain_node *node = &a->branches[branch].nodes[i];
            if (a->links[branch][i].number != number)
                continue;
            if (a->links[branch][i].opens) {
                allowed = follow_opening(a, reader, branch, i);
                openings++;
            }
            removed.eliminated[node->digit - 1] |= node->on ? 0 : cell_bit(node->cell);
        }
    }
    assert_int_equal(openings, 1);
    for (int i = 0; i < 9; i++)
        assert_true(!(removed.eliminated[i] & ~allowed.eliminated[i]));
    nonet_step_apply(&removed, reader);
}

static void check_links(const position *p, const chain *c)
{
    int together = c->form == CHAIN_CONTRADICTION ? 2 : 1;
    for (int first = 0; first < c->branch_count; first += together) {
        argument a = {.p = p, .branches = &c->branches[first], .branch_count = together};
        nonet_number_links(&a);
        position reader = *p;
        for (int number = 1; number <= a.last_number; number++)
            follow_link(&a, &reader, number);
    }
}

/* Whether a line says that a cell shares a house with two others, of which one holds the digit. */
static bool names_victim(const char *text, int cell, int digit)
{
    char claim[32], name[32];
    snprintf(claim, sizeof claim, " must be %d, and ", digit);
    snprintf(name, sizeof name, "r%dc%d", row_of(cell) + 1, column_of(cell) + 1);
    for (const char *at = text; (at = strstr(at, claim)); at++) {
        const char *victim = strstr(at, name);
        if (victim && victim < at + strcspn(at, "\n"))
            return true;
    }
    return false;
}

static void check_cycle(const hint *h)
{
    static char text[1 << 14];
    nonet_hint_write(h, HINT_REASONING, LANGUAGE_ENGLISH, text, sizeof text);
    for (int digit = 1; digit <= 9; digit++)
        FOR_EACH_CELL (cell, h->step.eliminated[digit - 1])
            if (!names_victim(text, cell, digit))
                fail_msg("a %d is removed without a reason in: %s", digit, text);
}

void check_step(const hint *h)
{
    assert_int_equal(h->kind, HINT_STEP);
    assert_true(is_sound(&h->step, &h->solution));
    check_wording(h);
    check_drawing(h);
    check_arrows(h);
    if (h->step.chain)
        check_links(&h->position, h->step.chain);
    if (h->step.chain && h->step.chain->form == CHAIN_CYCLE)
        check_cycle(h);
}
