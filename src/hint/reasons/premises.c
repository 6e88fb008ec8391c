/* The sentences that many techniques share. */
#include "hint/reasons/reasons.h"

void nonet_say_places(writer *w, const position *p, nonet_digits digits, house_set houses)
{
    cell_set places = 0;
    FOR_EACH_DIGIT (digit, digits)
        places |= places_of(p, digit);
    nonet_bind_digits(w, "sought", digits);
    FOR_EACH_BIT (house, houses) {
        nonet_bind_houses(w, "house", house_bit(house));
        nonet_bind_cells(w, "places", places & cells_of(house));
        nonet_say(w, SAY_PLACES);
    }
}

void nonet_say_options(writer *w, const position *p, cell_set cells)
{
    nonet_digits options = 0;
    FOR_EACH_CELL (cell, cells)
        options |= p->candidates[cell];
    nonet_bind_cells(w, "places", cells);
    nonet_bind_digits(w, "options", options);
    nonet_say(w, SAY_OPTIONS);
}

void nonet_say_one_of(writer *w, nonet_digits digit, cell_set ends)
{
    nonet_bind_digits(w, "digit", digit);
    nonet_bind_cells(w, "ends", ends);
    nonet_say(w, SAY_ONE_OF);
}
