/* A house holds every digit, so a digit with one place left goes there. */
#include "solve/general/state.h"

static bool propagate_house(solver *s, const propagator *p)
{
    mask anywhere = 0, twice = 0, settled = 0;
    for (int i = 0; i < p->size; i++) {
        mask domain = s->domains[p->variables[i]];
        twice |= anywhere & domain;
        anywhere |= domain;
        settled |= is_single(domain) ? domain : 0;
    }
    if (anywhere != s->model->all_digits)
        return fail(s, because_of(p, lowest(~anywhere)));
    mask hidden = anywhere & ~twice & ~settled;
    for (int i = 0; hidden; i++) {
        mask digit = lowest_bit(s->domains[p->variables[i]] & hidden);
        hidden &= ~s->domains[p->variables[i]];
        if (digit)
            narrow(s, p->variables[i], digit, because_of(p, lowest(digit)));
    }
    return true;
}

/* The detail is the digit's value. learn.c knows this reason too. */
static mask explain_house(solver *s, const propagator *p, int variable, mask values, int detail)
{
    (void)values;
    mask digit = 1U << detail;
    for (int i = 0; i < p->size; i++)
        blame(s, p->variables[i], p->variables[i] == variable ? 0 : digit);
    return ~digit;
}

void nonet_model_add_house(model *m, const uint16_t *cells)
{
    static const propagator_kind kind = {FORM_HOUSE, propagate_house, explain_house};
    nonet_model_add_propagator(m, &kind, sizeof(propagator), cells, m->side);
}
