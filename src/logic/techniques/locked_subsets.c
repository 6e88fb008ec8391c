/* A naked subset that lies in both a line and a box clears both, which the scale takes as two steps
 * and a person as one. */
#include "logic/techniques/finders.h"
#include "logic/techniques/hint_finders.h"

void nonet_clear_shared_houses(step *found, const position *p, cell_set cells, nonet_digits digits)
{
    FOR_EACH_BIT (house, houses_meeting(ALL_LINES | ALL_BOXES, cells))
        if (!(cells & ~cells_of(house)) &&
            nonet_step_eliminate(found, p, cells_of(house) & ~cells, digits))
            found->houses |= house_bit(house);
}

typedef struct relay {
    const position *p;
    search *s;
} relay;

static bool report_widened(const step *found, void *context)
{
    const relay *r = context;
    step widened = *found;
    nonet_clear_shared_houses(&widened, r->p, found->cells, found->digits);
    return report_step(r->s, &widened);
}

bool nonet_find_locked_subsets(const position *p, int size, search *s)
{
    search plain = {
        .visit = report_widened, .context = &(relay){p, s}, .exhaustive = s->exhaustive};
    return nonet_find_naked_subsets(p, size, &plain);
}
