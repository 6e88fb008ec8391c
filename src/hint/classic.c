#include "hint/classic.h"

#include <string.h>

#include "hint/hint.h"
#include "logic/techniques/hint_finders.h"

/* Each is tried just before the first technique of the scale that is worth more. */
const finder nonet_hint_finders[] = {
    {nonet_find_skyscrapers, 0, TECHNIQUE_SKYSCRAPER, 40},
    {nonet_find_two_string_kites, 0, TECHNIQUE_TWO_STRING_KITE, 41},
    {nonet_find_finned_fish, 2, TECHNIQUE_FINNED_X_WING, 43},
    {nonet_find_w_wings, 0, TECHNIQUE_W_WING, 44},
    {nonet_find_empty_rectangles, 0, TECHNIQUE_EMPTY_RECTANGLE, 46},
    {nonet_find_finned_fish, 3, TECHNIQUE_FINNED_SWORDFISH, 58},
    {nonet_find_finned_fish, 4, TECHNIQUE_FINNED_JELLYFISH, 60},
};
const int nonet_hint_finder_count = sizeof nonet_hint_finders / sizeof *nonet_hint_finders;

static bool find_by_technique(classic_hint *h)
{
    const finder *extra = nonet_hint_finders;
    const finder *extras_end = nonet_hint_finders + nonet_hint_finder_count;
    const finder *scale = nonet_scale;
    while (scale < nonet_scale + nonet_scale_length && h->search.status == NONET_OK) {
        bool extra_is_easier = extra < extras_end && extra->least_value < scale->least_value;
        const finder *next = extra_is_easier ? extra++ : scale++;
        if (nonet_search_first(&h->search, next, &h->position, &h->step))
            return true;
    }
    return false;
}

/* The cell that a person would try: one with the fewest candidates, and among those the one whose
 * digit removes the most. */
static step trial_step(const position *p, const uint8_t *solution)
{
    step trial = {.technique = TECHNIQUE_TRIAL};
    int best_score = -1;
    FOR_EACH_CELL (cell, p->empty) {
        int digit = solution[cell];
        int removed = count_cells(places_of(p, digit) & peers_of(cell));
        int score = (9 - count_of(p->candidates[cell])) * (PEER_COUNT + 1) + removed;
        if (score > best_score) {
            best_score = score;
            trial.placed_cell = cell;
            trial.placed_digit = digit;
        }
    }
    trial.cells = cell_bit(trial.placed_cell);
    trial.digits = p->candidates[trial.placed_cell];
    return trial;
}

/* Whether a forcing chain is of the kind that players call an XY-chain: every digit that it forces
 * is the last of a cell's two candidates. */
static bool is_xy_chain(const step *s)
{
    if (s->technique != TECHNIQUE_FORCING_CHAIN)
        return false;
    const chain_branch *only = s->chain->branches;
    for (int i = 1; i < only->node_count; i++)
        if (only->nodes[i].on && only->nodes[i].cause != CAUSE_CELL)
            return false;
    return true;
}

static nonet_level level_of(const step *s)
{
    int value = s->technique == TECHNIQUE_TRIAL ? NONET_NO_CEILING : s->value;
    for (int i = 0; i < nonet_hint_finder_count; i++)
        if (nonet_hint_finders[i].easiest == s->technique)
            value = nonet_hint_finders[i].least_value;
    nonet_level level = NONET_LEVEL_BEGINNER;
    while (value > nonet_level_ceiling(level))
        level++;
    return level;
}

void nonet_classic_present(nonet_hint *h)
{
    const step *s = &h->classic.step;
    h->step.technique = nonet_technique_name(s->technique);
    h->step.technique_key = nonet_technique_key(s->technique);
    h->step.rating = s->value;
    h->step.level = level_of(s);
    h->step.needs_candidates = s->chain || !s->placed_digit || s->technique == TECHNIQUE_TRIAL;
    nonet_classic_draw(&h->drawing, &h->classic.position, s);
}

static nonet_status find_step(nonet_hint *h, const nonet_options *options)
{
    classic_hint *c = &h->classic;
    nonet_grid grid;
    memcpy(grid.cells, h->digits, sizeof grid.cells);
    nonet_position_init(&c->position, &grid);
    FOR_EACH_CELL (cell, c->position.empty)
        nonet_position_eliminate(&c->position, cell, ALL_DIGITS & ~h->candidates[cell]);

    c->search.options = options;
    if (!find_by_technique(c))
        c->step = trial_step(&c->position, h->solution);
    else if (is_xy_chain(&c->step))
        c->step.technique = TECHNIQUE_XY_CHAIN;
    c->search.options = NULL;
    nonet_classic_present(h);
    return c->search.status;
}

const tutor nonet_classic_tutor = {find_step, nonet_classic_write};
