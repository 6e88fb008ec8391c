/* Unique loops and graves. Each is a deadly pattern but for some candidates, its escapes, of which
 * one must be true. The four types draw the same conclusions from that in both. */
#include "hint/evidence.h"
#include "hint/reasons/reasons.h"

static void say_subset(writer *w, const position *p, const step *s)
{
    bool is_hidden = s->technique != TECHNIQUE_BUG && (s->other_digits & s->digits) == s->digits;
    if (is_hidden)
        nonet_say_places(w, p, s->other_digits, s->houses);
    else
        nonet_say_options(w, p, s->other_cells);
    nonet_bind_digits(w, "subset", s->other_digits);
    nonet_bind_cells(w, "partners", s->other_cells);
    nonet_say(w, is_hidden ? SAY_ESCAPE_JOINS_HIDDEN : SAY_ESCAPE_JOINS_NAKED);
}

void nonet_explain_uniqueness(writer *w, const position *p, const step *s)
{
    cell_set escapes[9];
    nonet_bind_cells(w, "exits", nonet_find_escapes(p, s, escapes));
    nonet_digits extras = 0;
    for (int digit = 1; digit <= 9; digit++)
        extras |= escapes[digit - 1] ? digit_bit(digit) : 0;
    nonet_bind_digits(w, "extras", extras);
    nonet_bind_candidates(w, "escapes", escapes);

    if (s->technique == TECHNIQUE_BUG)
        nonet_say(w, SAY_GRAVE);
    nonet_say(w, s->technique == TECHNIQUE_BUG ? SAY_DEADLY_GRAVE : SAY_DEADLY_LOOP);
    nonet_say(w, SAY_ESCAPE);
    if (s->type == 2) {
        nonet_say(w, SAY_SEES_ESCAPE);
    } else if (s->type == 3) {
        say_subset(w, p, s);
    } else if (s->type == 4) {
        nonet_say_places(w, p, s->other_digits, s->houses);
        nonet_say(w, SAY_ESCAPE_LOCKED);
    }
}
