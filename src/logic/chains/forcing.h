/* Forcing chains with several branches. An assumption that leads to a contradiction is false; and
 * whatever follows from each of a set of assumptions, of which one must hold, is true. */
#ifndef NONET_LOGIC_CHAINS_FORCING_H
#define NONET_LOGIC_CHAINS_FORCING_H

#include "logic/chains/selection.h"

typedef struct forcing_family {
    link_mode links;
    growth growth;
    int base_value;
    technique technique;
} forcing_family;

/* Offers every chain that could be selected. `trees` holds a tree for each literal, or is NULL to
 * have them grown as needed. */
void nonet_forcing_offer_all(selection *best, const forcing_family *family, tree *trees);

#endif
