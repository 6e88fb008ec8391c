/* A sandwich: tries each pair of places for the crusts, 1 and `side`, with each filling. */
#include <string.h>

#include "solve/general/propagators.h"
#include "solve/general/state.h"

/* No sum can be made from the digits 2 to 15 in more ways than this. */
enum { MAX_FILLINGS = 512 };

/* Whether each of the `chosen` cells can hold one of the digits, and each digit has a cell. */
static bool can_hold(const mask *domains, mask chosen, mask digits)
{
    mask anywhere = 0;
    for (; chosen; chosen &= chosen - 1) {
        if (!(domains[lowest(chosen)] & digits))
            return false;
        anywhere |= domains[lowest(chosen)];
    }
    return !(digits & ~anywhere);
}

static bool propagate_sandwich(solver *s, const propagator *p)
{
    const sandwich *w = (const sandwich *)p;
    mask domains[MAX_VARIANT_SIDE], allowed[MAX_VARIANT_SIDE] = {0};
    mask all = s->model->all_digits, top = candidate_bit(p->size), crusts = 1 | top, places = 0;
    for (int i = 0; i < p->size; i++) {
        domains[i] = s->domains[p->variables[i]];
        places |= (mask)((domains[i] & crusts) != 0) << i;
    }
    for (; places; places &= places - 1) {
        for (mask later = places & (places - 1); later; later &= later - 1) {
            int first = lowest(places), last = lowest(later), size = last - first - 1;
            bool rising = domains[first] & 1 && domains[last] & top;
            bool falling = domains[first] & top && domains[last] & 1;
            mask inner = below(last) & ~below(first + 1),
                 outer = all & ~(below(last + 1) & ~below(first));
            mask inside = 0, outside = 0;
            bool fits = false;
            for (int i = w->starts[size]; (rising || falling) && i < w->starts[size + 1]; i++) {
                mask filling = w->fillings[i], others = all & ~crusts & ~filling;
                if (can_hold(domains, inner, filling) && can_hold(domains, outer, others)) {
                    fits = true;
                    inside |= filling;
                    outside |= others;
                }
            }
            if (!fits)
                continue;
            allowed[first] |= (rising ? 1 : 0) | (falling ? top : 0);
            allowed[last] |= (rising ? top : 0) | (falling ? 1 : 0);
            for (int i = 0; i < p->size; i++)
                allowed[i] |= (inner >> i & 1 ? inside : 0) | (outer >> i & 1 ? outside : 0);
        }
    }
    for (int i = 0; i < p->size; i++)
        if (!narrow(s, p->variables[i], allowed[i], because_of(p, 0)))
            return false;
    return true;
}

void nonet_model_add_sandwich(model *m, const uint16_t *cells, int sum)
{
    static const propagator_kind kind = {FORM_SANDWICH, propagate_sandwich,
                                         nonet_explain_by_domains};
    mask fillings[MAX_FILLINGS + 1];
    int starts[MAX_VARIANT_SIDE] = {0}, count = 0;
    for (int size = 0; size <= m->side - 2; size++) {
        count += nonet_list_combinations(m->all_digits >> 1 & ~1U, size, sum, fillings + count,
                                         MAX_FILLINGS - count);
        starts[size + 1] = count;
    }
    sandwich *w = nonet_model_add_propagator(m, &kind, sizeof *w + (size_t)count * sizeof(mask),
                                             cells, m->side);
    if (!w)
        return;
    memcpy(w->starts, starts, sizeof starts);
    memcpy(w->fillings, fillings, (size_t)count * sizeof(mask));
}
