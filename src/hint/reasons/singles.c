/* Steps that fill a cell at once. */
#include "hint/evidence.h"
#include "hint/reasons/reasons.h"

void nonet_explain_full_house(writer *w, const position *p, const step *s)
{
    (void)p;
    (void)s;
    nonet_say(w, SAY_FULL_HOUSE);
}

void nonet_explain_hidden_single(writer *w, const position *p, const step *s)
{
    blockade why = nonet_hidden_single_blockade(p, s);
    nonet_bind_cells(w, "blockers", why.blockers);
    nonet_bind_cells(w, "struck", why.struck);
    nonet_bind_cells(w, "open", why.struck | s->cells);
    if (why.struck)
        nonet_say(w, why.blockers ? SAY_BLOCKED_AND_STRUCK : SAY_STRUCK_ELSEWHERE);
    else
        nonet_say(w, SAY_BLOCKED);
}

void nonet_explain_naked_single(writer *w, const position *p, const step *s)
{
    nonet_digits struck = (nonet_digits)nonet_naked_single_blockade(p, s).struck;
    nonet_digits seen = ALL_DIGITS & ~struck & ~digit_bit(s->placed_digit);
    nonet_bind_digits(w, "seen", seen);
    nonet_bind_digits(w, "struck", struck);
    if (seen)
        nonet_say(w, SAY_SEES);
    if (struck)
        nonet_say(w, SAY_STRUCK_HERE);
}

void nonet_explain_trial(writer *w, const position *p, const step *s)
{
    nonet_say_options(w, p, s->cells);
    nonet_say(w, SAY_TRIAL);
}
