/* A general deduction in words: where to look, the technique, and which file tells its reasons. */
#include "hint/general/reasons.h"

typedef enum pointer { AT_HOUSES, AT_DIGIT, AT_CELLS, AT_CONSTRAINT, AT_CHAIN } pointer;

enum { NO_TWIN = TECHNIQUE_COUNT };

static const struct {
    general_reason_fn *tell;
    pointer pointer;
    int twin; /* the classic technique whose name, and perhaps idea, it takes */
} lessons[GENERAL_TECHNIQUE_COUNT] = {
    [GENERAL_FULL_HOUSE] = {nonet_tell_hidden_single, AT_HOUSES, TECHNIQUE_FULL_HOUSE},
    [GENERAL_HIDDEN_SINGLE] = {nonet_tell_hidden_single, AT_HOUSES, TECHNIQUE_HIDDEN_SINGLE},
    [GENERAL_NAKED_SINGLE] = {nonet_tell_naked_single, AT_CELLS, TECHNIQUE_NAKED_SINGLE},
    [GENERAL_LOCKED] = {nonet_tell_locked_candidates, AT_DIGIT, NO_TWIN},
    [GENERAL_NAKED_PAIR] = {nonet_tell_naked_subset, AT_HOUSES, TECHNIQUE_NAKED_PAIR},
    [GENERAL_NAKED_TRIPLE] = {nonet_tell_naked_subset, AT_HOUSES, TECHNIQUE_NAKED_TRIPLE},
    [GENERAL_NAKED_QUAD] = {nonet_tell_naked_subset, AT_HOUSES, TECHNIQUE_NAKED_QUAD},
    [GENERAL_HIDDEN_PAIR] = {nonet_tell_hidden_subset, AT_HOUSES, TECHNIQUE_HIDDEN_PAIR},
    [GENERAL_HIDDEN_TRIPLE] = {nonet_tell_hidden_subset, AT_HOUSES, TECHNIQUE_HIDDEN_TRIPLE},
    [GENERAL_HIDDEN_QUAD] = {nonet_tell_hidden_subset, AT_HOUSES, TECHNIQUE_HIDDEN_QUAD},
    [GENERAL_X_WING] = {nonet_tell_fish, AT_DIGIT, TECHNIQUE_X_WING},
    [GENERAL_SWORDFISH] = {nonet_tell_fish, AT_DIGIT, TECHNIQUE_SWORDFISH},
    [GENERAL_JELLYFISH] = {nonet_tell_fish, AT_DIGIT, TECHNIQUE_JELLYFISH},
    [GENERAL_XY_WING] = {nonet_tell_wing, AT_CHAIN, TECHNIQUE_XY_WING},
    [GENERAL_XYZ_WING] = {nonet_tell_wing, AT_CHAIN, TECHNIQUE_XYZ_WING},
    [GENERAL_TURBOT_FISH] = {nonet_tell_turbot_fish, AT_DIGIT, NO_TWIN},
    [GENERAL_CAGE_COMBINATIONS] = {nonet_tell_constraint, AT_CONSTRAINT, NO_TWIN},
    [GENERAL_NEEDED_DIGIT] = {nonet_tell_needed_digit, AT_CONSTRAINT, NO_TWIN},
    [GENERAL_INNIES] = {nonet_tell_innies_and_outies, AT_HOUSES, NO_TWIN},
    [GENERAL_OUTIES] = {nonet_tell_innies_and_outies, AT_HOUSES, NO_TWIN},
    [GENERAL_INNIES_AND_OUTIES] = {nonet_tell_innies_and_outies, AT_HOUSES, NO_TWIN},
    [GENERAL_LEFTOVERS] = {nonet_tell_leftovers, AT_HOUSES, NO_TWIN},
    [GENERAL_SHORT_CHAIN] = {nonet_tell_chain, AT_CHAIN, NO_TWIN},
    [GENERAL_CHAIN] = {nonet_tell_chain, AT_CHAIN, TECHNIQUE_FORCING_CHAIN},
    [GENERAL_LONG_CHAIN] = {nonet_tell_chain, AT_CHAIN, NO_TWIN},
    [GENERAL_TRIAL] = {nonet_tell_trial, AT_CELLS, TECHNIQUE_TRIAL},
    [GENERAL_RULE] = {nonet_tell_constraint, AT_CONSTRAINT, NO_TWIN},
    [GENERAL_RULE_OF_PAIR] = {nonet_tell_pair, AT_CELLS, NO_TWIN},
};

static void write_focus(writer *w, const shape *s, const deduction *d)
{
    pointer at = lessons[d->technique].pointer;
    const nonet_constraint *whole = at == AT_CONSTRAINT ? d->constraint : NULL;
    nonet_bind_digits(w, "digit", d->digits);
    if (d->technique == GENERAL_TURBOT_FISH) {
        nonet_bind_group(w, "house", s, d->groups.items[0]);
        nonet_bind_group(w, "other_house", s, d->groups.items[1]);
        nonet_tell(w, TELL_LOOK_AT_TWO_HOUSES);
    } else if (whole && nonet_phrasebook_of(w)->rules[whole->rule].noun[0]) {
        nonet_tell(w, TELL_LOOK_AT_CONSTRAINT);
    } else if (whole) {
        nonet_bind_cell_list(w, "cells", whole->cells, whole->cell_count);
        nonet_say(w, SAY_LOOK_AT_CELLS);
    } else {
        nonet_say(w, at == AT_HOUSES  ? SAY_LOOK_AT_HOUSES
                     : at == AT_DIGIT ? SAY_LOOK_AT_DIGIT
                     : at == AT_CELLS ? SAY_LOOK_AT_CELLS
                                      : SAY_LOOK_AT_CHAIN);
    }
}

static technique_words words_for(const writer *w, const deduction *d)
{
    const phrasebook *book = nonet_phrasebook_of(w);
    int twin = lessons[d->technique].twin;
    technique_words words = book->techniques[d->technique];
    if (d->constraint && d->technique >= GENERAL_RULE)
        words = book->rules[d->constraint->rule].words;
    if (!words.name)
        words.name = twin == NO_TWIN ? nonet_deduction_name(d)
                                     : nonet_technique_name_in(w->language, (technique)twin);
    if (!words.idea)
        words.idea = nonet_catalogue_of(w->language)->techniques[twin].idea;
    return words;
}

void nonet_general_write(writer *w, const nonet_hint *h, nonet_hint_part part)
{
    const deduction *d = &h->general.deduction;
    nonet_bind_wide_cells(w, "cells", &d->cells);
    nonet_bind_digits(w, "digits", d->digits);
    if (d->groups.count)
        nonet_bind_groups(w, "houses", &h->shape, &d->groups);
    if (d->constraint)
        nonet_bind_constraint(w, &h->shape, d->constraint, NULL);
    nonet_bind_number(w, "house_sum", h->shape.side * (h->shape.side + 1) / 2);

    if (part == NONET_HINT_WHERE) {
        write_focus(w, &h->shape, d);
    } else if (part == NONET_HINT_REASONING) {
        lessons[d->technique].tell(w, h, d);
    } else {
        technique_words words = words_for(w, d);
        nonet_bind_text(w, "idea", words.idea);
        nonet_start_line(w);
        nonet_write(w, words.name);
        if (part == NONET_HINT_IDEA)
            nonet_continue(w, SAY_IDEA);
    }
}
