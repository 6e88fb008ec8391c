/* Locked candidates and subsets, and their direct forms, which go on to a single. */
#include "hint/reasons/reasons.h"

static void say_exposed_single(writer *w, house_set house)
{
    nonet_bind_houses(w, "house", house);
    nonet_say(w, SAY_EXPOSED);
}

void nonet_explain_locked_candidates(writer *w, const position *p, const step *s)
{
    house_set crossed = houses_meeting(s->other_houses, s->cells);
    nonet_say_places(w, p, s->digits, s->houses);
    nonet_bind_houses(w, "crossed", crossed);
    nonet_say(w, SAY_LOCKED);
    if (s->placed_digit)
        say_exposed_single(w, s->other_houses & ~crossed);
}

void nonet_explain_naked_subset(writer *w, const position *p, const step *s)
{
    nonet_say_options(w, p, s->cells);
    nonet_say(w, SAY_NAKED_SUBSET);
}

void nonet_explain_hidden_subset(writer *w, const position *p, const step *s)
{
    nonet_say_places(w, p, s->digits, s->houses);
    nonet_say(w, SAY_HIDDEN_SUBSET);
    if (s->placed_digit)
        say_exposed_single(w, s->houses);
}
