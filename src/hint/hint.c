#include "hint/hint.h"

#include <nonet/solve.h>

#include "core/grid.h"
#include "logic/techniques/hint_finders.h"

/* Each is tried just before the first rule of the scale that is worth more. */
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

static bool find_by_rule(hint *h)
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
static step trial_step(const position *p, const nonet_grid *solution)
{
    step trial = {.technique = TECHNIQUE_TRIAL};
    int best_score = -1;
    FOR_EACH_CELL (cell, p->empty) {
        int digit = solution->cells[cell];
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

static nonet_status find_step(hint *h)
{
    h->kind = h->position.empty ? HINT_STEP : HINT_SOLVED;
    if (h->kind == HINT_SOLVED)
        return NONET_OK;
    if (!find_by_rule(h))
        h->step = trial_step(&h->position, &h->solution);
    else if (is_xy_chain(&h->step))
        h->step.technique = TECHNIQUE_XY_CHAIN;
    return h->search.status;
}

static cell_set cells_with_mistakes(const player_board *board, const nonet_grid *solution)
{
    cell_set wrong = 0;
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        int entry = board->digits.cells[cell];
        int truth = solution->cells[cell];
        if (entry ? entry != truth : (board->struck[cell] & digit_bit(truth)) != 0)
            wrong |= cell_bit(cell);
    }
    return wrong;
}

static void point_out_mistake(hint *h, const player_board *board, cell_set wrong)
{
    int cell = first_cell(wrong);
    FOR_EACH_CELL (other, wrong)
        if (board->changed_at[other] < board->changed_at[cell])
            cell = other;
    int entry = board->digits.cells[cell];
    h->kind = entry ? HINT_WRONG_DIGIT : HINT_WRONG_STRIKE;
    h->mistake = (mistake){
        .cell = cell,
        .digit = entry ? entry : h->solution.cells[cell],
        .has_company = has_several_cells(wrong),
    };
    FOR_EACH_CELL (peer, peers_of(cell) & ~wrong)
        if (entry && board->digits.cells[peer] == entry)
            h->mistake.clashes |= cell_bit(peer);
}

/* The board without its mistakes. */
static void set_position(position *p, const player_board *board, cell_set wrong)
{
    nonet_grid correct = board->digits;
    FOR_EACH_CELL (cell, wrong)
        correct.cells[cell] = 0;
    nonet_position_init(p, &correct);
    FOR_EACH_CELL (cell, p->empty & ~wrong)
        nonet_position_eliminate(p, cell, board->struck[cell] & ALL_DIGITS);
}

static bool keeps_givens(const player_board *board)
{
    for (int cell = 0; cell < NONET_CELLS; cell++)
        if (board->givens.cells[cell] && board->givens.cells[cell] != board->digits.cells[cell])
            return false;
    return true;
}

nonet_status nonet_hint_find(hint *h, const player_board *board, const nonet_options *options)
{
    if (!nonet_grids_well_formed(&board->digits, 1) || !keeps_givens(board))
        return NONET_BAD_ARGUMENT;
    nonet_verdict verdict;
    nonet_status status = nonet_check(&board->givens, &verdict, &h->solution, options);
    if (status != NONET_OK)
        return status;
    if (verdict != NONET_UNIQUE)
        return verdict == NONET_NONE ? NONET_NO_SOLUTION : NONET_NOT_UNIQUE;

    h->search.options = options;
    h->search.status = NONET_OK;
    cell_set wrong = cells_with_mistakes(board, &h->solution);
    set_position(&h->position, board, wrong);
    if (!wrong)
        return find_step(h);
    point_out_mistake(h, board, wrong);
    return NONET_OK;
}

nonet_status nonet_hint_advance(hint *h)
{
    if (h->kind != HINT_STEP)
        return NONET_BAD_ARGUMENT;
    nonet_step_apply(&h->step, &h->position);
    return find_step(h);
}

void nonet_hint_end(hint *h)
{
    nonet_search_end(&h->search);
}
