/* Forcing chains with several branches, short of nesting. */
#include "logic/chains/forcing.h"
#include "logic/techniques/finders.h"

static bool find(const position *p, const forcing_family *family, search *s)
{
    selection best;
    if (!nonet_selection_open(&best, p, s))
        return false;
    nonet_forcing_offer_all(&best, family, NULL);
    return nonet_selection_close(&best);
}

bool nonet_find_nishio(const position *p, int size, search *s)
{
    (void)size;
    return find(p, &(forcing_family){LINKS_X, GROW_DYNAMIC, 75, TECHNIQUE_NISHIO}, s);
}

bool nonet_find_multiple_chains(const position *p, int size, search *s)
{
    (void)size;
    return find(p, &(forcing_family){LINKS_MIXED, GROW_STATIC, 80, TECHNIQUE_CELL_FORCING_CHAINS},
                s);
}

bool nonet_find_dynamic_chains(const position *p, int size, search *s)
{
    (void)size;
    return find(p, &(forcing_family){LINKS_MIXED, GROW_DYNAMIC, 85, TECHNIQUE_DYNAMIC_CHAINS}, s);
}

bool nonet_find_dynamic_chains_plus(const position *p, int size, search *s)
{
    (void)size;
    return find(p, &(forcing_family){LINKS_MIXED, GROW_PLUS, 90, TECHNIQUE_DYNAMIC_CHAINS_PLUS}, s);
}
