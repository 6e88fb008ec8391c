#include "hint/wording.h"

#include "hint/evidence.h"
#include "hint/reasons/reasons.h"

static void write_focus(writer *w, const hint *h)
{
    focus where = nonet_hint_focus(h);
    nonet_bind_houses(w, "houses", where.houses);
    nonet_bind_digits(w, "digit", where.digit);
    nonet_bind_cells(w, "cells", where.cells);
    if (h->kind != HINT_STEP)
        nonet_say(w, SAY_LOOK_FOR_MISTAKE);
    else if (where.houses)
        nonet_say(w, where.digit ? SAY_LOOK_AT_DIGIT : SAY_LOOK_AT_HOUSES);
    else if (h->step.chain)
        nonet_say(w, SAY_LOOK_AT_CHAIN);
    else
        nonet_say(w,
                  nonet_family_of(&h->step) == FAMILY_WING ? SAY_LOOK_AT_PIVOT : SAY_LOOK_AT_CELLS);
}

static void write_reasoning(writer *w, const position *p, const step *s)
{
    static reason_fn *const reasons[FAMILY_COUNT] = {
        [FAMILY_FULL_HOUSE] = nonet_explain_full_house,
        [FAMILY_HIDDEN_SINGLE] = nonet_explain_hidden_single,
        [FAMILY_NAKED_SINGLE] = nonet_explain_naked_single,
        [FAMILY_LOCKED] = nonet_explain_locked_candidates,
        [FAMILY_NAKED_SUBSET] = nonet_explain_naked_subset,
        [FAMILY_HIDDEN_SUBSET] = nonet_explain_hidden_subset,
        [FAMILY_FISH] = nonet_explain_fish,
        [FAMILY_TURBOT_FISH] = nonet_explain_turbot_fish,
        [FAMILY_EMPTY_RECTANGLE] = nonet_explain_empty_rectangle,
        [FAMILY_WING] = nonet_explain_wing,
        [FAMILY_W_WING] = nonet_explain_w_wing,
        [FAMILY_UNIQUENESS] = nonet_explain_uniqueness,
        [FAMILY_EXCLUSION] = nonet_explain_exclusion,
        [FAMILY_CHAIN] = nonet_explain_chain,
        [FAMILY_TRIAL] = nonet_explain_trial,
    };
    nonet_bind_cells(w, "cells", s->cells);
    nonet_bind_digits(w, "digits", s->digits);
    nonet_bind_houses(w, "houses", s->houses);
    nonet_bind_cells(w, "target", cell_bit(s->placed_cell));
    nonet_bind_digits(w, "answer", digit_bit(s->placed_digit));
    nonet_bind_cells(w, "victims", victims_of(s));
    reasons[nonet_family_of(s)](w, p, s);
    nonet_bind_candidates(w, "removed", s->eliminated);
    nonet_say(w, s->placed_digit ? SAY_PLACE : SAY_ELIMINATE);
}

static void write_step(writer *w, const hint *h, hint_part part)
{
    const step *s = &h->step;
    if (part == HINT_REASONING) {
        write_reasoning(w, &h->position, s);
        return;
    }
    nonet_bind_digits(w, "type", digit_bit(s->type));
    nonet_bind_text(w, "idea", nonet_catalogue_of(w->tongue)->techniques[s->technique].idea);
    nonet_write(w, nonet_technique_name_in(w->tongue, s->technique));
    if (s->type)
        nonet_continue(w, SAY_TYPE);
    if (part == HINT_TECHNIQUE)
        nonet_continue(w, SAY_IDEA);
}

static void write_mistake(writer *w, const hint *h, hint_part part)
{
    bool is_entry = h->kind == HINT_WRONG_DIGIT;
    nonet_bind_cells(w, "cell", cell_bit(h->mistake.cell));
    nonet_bind_digits(w, "digit", digit_bit(h->mistake.digit));
    nonet_bind_cells(w, "clashes", h->mistake.clashes);
    if (part == HINT_TITLE) {
        nonet_say(w, SAY_MISTAKE);
    } else if (part == HINT_TECHNIQUE) {
        nonet_say(w, is_entry ? SAY_WRONG_DIGIT_IDEA : SAY_WRONG_STRIKE_IDEA);
    } else {
        nonet_say(w, !is_entry ? SAY_WRONG_STRIKE : h->mistake.clashes ? SAY_CLASH : SAY_DEAD_END);
        if (h->mistake.has_company)
            nonet_say(w, SAY_MORE_MISTAKES);
        nonet_say(w, is_entry ? SAY_ERASE : SAY_RESTORE);
    }
}

/* Names are kept as they stand within a sentence, and none starts with an accented letter. */
static void capitalise(char *text)
{
    if (*text >= 'a' && *text <= 'z')
        *text += 'A' - 'a';
}

size_t nonet_hint_write(const hint *h, hint_part part, language tongue, char *text, size_t size)
{
    writer w = {.tongue = tongue, .text = text, .size = size};
    if (h->kind == HINT_SOLVED)
        nonet_say(&w, part == HINT_TITLE ? SAY_SOLVED : SAY_NOTHING_LEFT);
    else if (part == HINT_WHERE)
        write_focus(&w, h);
    else if (h->kind == HINT_STEP)
        write_step(&w, h, part);
    else
        write_mistake(&w, h, part);
    size_t length = nonet_writer_finish(&w);
    if (size && part != HINT_REASONING)
        capitalise(text);
    return length;
}
