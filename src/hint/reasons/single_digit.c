/* Patterns in the places of one digit. */
#include "hint/reasons/reasons.h"

void nonet_explain_fish(writer *w, const position *p, const step *s)
{
    nonet_say_places(w, p, s->digits, s->houses);
    nonet_bind_houses(w, "covers", s->other_houses);
    if (!s->other_cells) {
        nonet_say(w, SAY_FISH);
        return;
    }
    nonet_bind_cells(w, "fins", s->other_cells);
    nonet_bind_houses(w, "box", house_bit(FIRST_BOX_HOUSE + box_of(first_cell(s->other_cells))));
    nonet_say(w, SAY_FINS);
    nonet_say(w, SAY_WITHOUT_FINS);
    nonet_say(w, SAY_WITH_FIN);
}

void nonet_explain_turbot_fish(writer *w, const position *p, const step *s)
{
    nonet_say_places(w, p, s->digits, s->houses);
    nonet_bind_houses(w, "joint", s->other_houses);
    nonet_say(w, SAY_JOINT);
    nonet_say_one_of(w, s->digits, s->other_cells);
}

void nonet_explain_empty_rectangle(writer *w, const position *p, const step *s)
{
    house_set box = house_bit(FIRST_BOX_HOUSE + box_of(first_cell(s->cells)));
    house_set arm = 0;
    cell_set near = 0;
    FOR_EACH_BIT (house, s->other_houses) {
        if (s->other_cells & cells_of(house)) {
            arm = house_bit(house);
            near = s->other_cells & cells_of(house);
        }
    }
    nonet_bind_houses(w, "box", box);
    nonet_bind_houses(w, "arm", arm);
    nonet_bind_houses(w, "other_arm", s->other_houses & ~arm);
    nonet_bind_cells(w, "near", near);
    nonet_bind_cells(w, "far", s->other_cells & ~near);
    nonet_bind_cells(w, "victim", s->eliminated[first_bit(s->digits)]);
    nonet_say(w, SAY_CROSS);
    nonet_say_places(w, p, s->digits, s->houses & ~box);
    nonet_say(w, SAY_NEAR_END);
    nonet_say(w, SAY_FAR_END);
}
