/* English. Its names of techniques are those that ratings give. */
#include "hint/general/phrasebook.h"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): long sentences span lines */
/* clang-format off */
static const char naked_subset_idea[] =
    "some cells of {houses:of} have only as many candidates between them as there are cells.";
static const char hidden_subset_idea[] =
    "some digits fit in only as many cells of {houses:of} as there are digits.";
static const char chain_idea[] =
    "suppose a digit, and follow what the rules then force until one of them breaks.";

const phrasebook nonet_english_phrasebook = {
.techniques = {
    [GENERAL_FULL_HOUSE] = {NULL,
        "{houses} has only one empty cell."},
    [GENERAL_HIDDEN_SINGLE] = {NULL,
        "a digit has only one place left in {houses:in}."},
    [GENERAL_LOCKED] = {NULL,
        "wherever a digit goes in {houses:in}, it is kept out of the same other cells."},
    [GENERAL_NAKED_PAIR] = {NULL, naked_subset_idea},
    [GENERAL_NAKED_TRIPLE] = {NULL, naked_subset_idea},
    [GENERAL_NAKED_QUAD] = {NULL, naked_subset_idea},
    [GENERAL_HIDDEN_PAIR] = {NULL, hidden_subset_idea},
    [GENERAL_HIDDEN_TRIPLE] = {NULL, hidden_subset_idea},
    [GENERAL_HIDDEN_QUAD] = {NULL, hidden_subset_idea},
    [GENERAL_TURBOT_FISH] = {NULL,
        "a digit has two places in each, and one place of each cannot hold it together."},
    [GENERAL_CAGE_COMBINATIONS] = {NULL,
        "only some sets of different digits make a cage's sum."},
    [GENERAL_NEEDED_DIGIT] = {NULL,
        "these cells cannot be filled without a certain digit, which keeps it out of others."},
    [GENERAL_INNIES] = {NULL,
        "by the rule of {house_sum}, what the cages inside leave of the total falls to the "
        "other cells."},
    [GENERAL_OUTIES] = {NULL,
        "by the rule of {house_sum}, what the cages have above the total lies in the cells that "
        "stick out."},
    [GENERAL_INNIES_AND_OUTIES] = {NULL,
        "by the rule of {house_sum}, the cages fix the difference between the cells that they "
        "miss and those that stick out."},
    [GENERAL_LEFTOVERS] = {NULL,
        "where regions stick out of some lines, they hold the same digits as the cells that "
        "they leave free."},
    [GENERAL_SHORT_CHAIN] = {NULL, chain_idea},
    [GENERAL_CHAIN] = {NULL, chain_idea},
    [GENERAL_LONG_CHAIN] = {NULL, chain_idea},
},

.rules = {
    [NONET_RULE_DIAGONAL] = {.noun = {"the diagonal from {at}"}},
    [NONET_RULE_WINDOKU] = {.noun = {"the window at {at}"}},
    [NONET_RULE_DISJOINT] = {.noun = {"the disjoint group of {at}"}},
    [NONET_RULE_ANTIKNIGHT] = {
        .statement =
            "{pair} are a knight's move apart, so the anti-knight rule makes them differ."},
    [NONET_RULE_ANTIKING] = {
        .statement = "{pair} touch at a corner, so the anti-king rule makes them differ."},
    [NONET_RULE_NONCONSECUTIVE] = {
        .words = {NULL, "cells that share a side never differ by 1."},
        .statement = "By the non-consecutive rule, the neighbours {pair} cannot differ by 1."},
    [NONET_RULE_STRICT_KROPKI] = {
        .words = {NULL, "all dots are given, so neighbours without one fit no dot's rule."},
        .statement = "There is no dot between {pair}, so they cannot differ by {n}."},
    [NONET_RULE_STRICT_XV] = {
        .words = {NULL,
            "every X and V is given, so neighbours without one sum to neither 10 nor 5."},
        .statement = "There is no X or V between {pair}, so they sum to neither 10 nor 5."},
    [NONET_RULE_JIGSAW] = {.noun = {"the region at {at}"}},
    [NONET_RULE_ALL_DIFFERENT] = {.noun = {"the extra region at {at}"}},
    [NONET_RULE_CAGE] = {
        .statement = "The cage at {at} sums to {n}.",
        .noun = {"the cage at {at}"}},
    [NONET_RULE_LITTLE_KILLER] = {
        .words = {NULL, "the number outside the grid is the sum of its diagonal."},
        .statement = "The little killer diagonal from {at} to {end} sums to {n}.",
        .noun = {"the diagonal from {at} to {end}"}},
    [NONET_RULE_SANDWICH] = {
        .words = {NULL, "the clue is the sum of the digits between the 1 and the {side}."},
        .statement = "The sandwich of {line:of} has the sum {n} between its 1 and its {side}.",
        .noun = {"the sandwich of {line:of}"}},
    [NONET_RULE_QUAD] = {
        .words = {NULL, "the digits in the circle all appear in the four cells around it."},
        .statement = "The quadruple puts {listed} among {all}.",
        .noun = {"the quadruple between {at} and {end}"}},
    [NONET_RULE_ARROW] = {
        .words = {NULL, "the digits along an arrow add up to what its {head?circle|oval} holds."},
        .statement = "The arrow along {shaft} sums to the {head?digit|number} in {head}.",
        .noun = {"the arrow from {at} to {end}"}},
    [NONET_RULE_THERMO] = {
        .words = {NULL, "digits rise from the bulb to the tip."},
        .statement = "The thermometer rises from {at} to {end}.",
        .noun = {"the thermometer from {at}"}},
    [NONET_RULE_WHISPER] = {
        .words = {NULL, "neighbours on the line differ by at least {n}."},
        .statement = "{pair} are neighbours on a whisper line, so they differ by at least {n}."},
    [NONET_RULE_RENBAN] = {
        .words = {NULL, "the line holds a run of consecutive digits, in any order."},
        .statement = "The renban line through {all} holds consecutive digits.",
        .noun = {"the renban line from {at}"}},
    [NONET_RULE_PALINDROME] = {
        .words = {NULL, "the line reads the same from both ends."},
        .statement = "{pair} mirror each other on a palindrome, so they are equal."},
    [NONET_RULE_BETWEEN] = {
        .words = {NULL, "the digits on the line lie strictly between those in its two circles."},
        .statement =
            "The digits on the between line lie strictly between those in {at} and {end}.",
        .noun = {"the between line from {at} to {end}"}},
    [NONET_RULE_REGION_SUM] = {
        .words = {NULL, "the bold borders cut the line into parts with equal sums."},
        .statement = "Every part of the region sum line from {at} to {end} has the same sum.",
        .noun = {"the region sum line from {at} to {end}"}},
    [NONET_RULE_SAME_VALUES] = {
        .words = {NULL, "all its parts hold the same digits."},
        .statement = "{all} form {n} clones, which hold the same digits."},
    [NONET_RULE_DIFFERENCE] = {
        .words = {NULL, "the digits that it joins differ by {n}."},
        .statement = "A white dot joins {pair}, so they differ by {n}."},
    [NONET_RULE_RATIO] = {
        .words = {NULL, "one of the digits that it joins is {n} times the other."},
        .statement = "A black dot joins {pair}, so one is {n} times the other."},
    [NONET_RULE_XV] = {
        .words = {NULL, "the digits that the {letter} joins sum to {n}."},
        .statement = "The {letter} between {pair} makes them sum to {n}."},
    [NONET_RULE_GREATER_THAN] = {
        .words = {NULL, "it points at the smaller digit."},
        .statement = "By the sign between them, {first} is greater than {second}."},
},

.sentences = {
    [TELL_LOOK_AT_CONSTRAINT] = "Look at {it}.",
    [TELL_LOOK_AT_TWO_HOUSES] =
        "Look at where {digit} can go in {house:in} and in {other_house:in}.",

    [TELL_SHARE_GROUP] = "{pair} both lie in {house:in}, so they differ.",
    [TELL_LOCKED_IN_GROUP] =
        "{ends?That cell lies|Those cells lie} in {house:in}, which then has no room for "
        "another {digit}.",
    [TELL_SEE_ENDS] =
        "{ends?|At least one of }{ends} is {digit}, and {victims} must differ from "
        "{ends?it|each of them}.",
    [TELL_BLOCKED] =
        "The {answer}{blockers?|s} in {blockers} {blockers?keeps|keep} {answer} out of every "
        "empty cell of {houses:of} except {open}.",
    [TELL_EMPTY_CELLS] = "{houses} needs its {answer} in {open:or}.",
    [TELL_FORBIDDEN_THERE] = "The puzzle does not allow {answer} in {open:or}.",
    [TELL_REMOVED_THERE] = "The candidate {answer} has already been removed from {open}.",
    [TELL_ALLOWED_HERE] = "The puzzle allows only {options:or} in {target}.",
    [TELL_ALREADY_IN_GROUP] = "{house} already holds {seen}.",
    [TELL_NOT_BOTH] = "{cells} cannot both be {digits}.",

    [TELL_NO_RATIO] = "There is no dot between {pair}, so neither is {m} times the other.",
    [TELL_NOR_RATIO] = " Nor can one be {m} times the other.",
    [TELL_OTHER_IS] = "{other} is {options}.",
    [TELL_OTHER_CAN_BE] = "{other} can only be {options:or}.",
    [TELL_NO_PARTNER] = " That does not go with {lost:or} in {cell}.",
    [TELL_ONLY_PARTNERS] = " Of the candidates in {cell}, only {left} {left?goes|go} with that.",
    [TELL_NO_PARTNER_AT_ALL] = "No digit in {other} would go with {lost:or} in {cell}.",

    [TELL_WAYS] = "Of their candidates, {open} can only be {ways}, in that order.",
    [TELL_WAYS_OF_ONE_CELL] = "Of the candidates in {open}, that allows only {ways}.",
    [TELL_NO_WAY] = "Trying the ways to fill these cells shows that none has {misfits}.",
    [TELL_NO_REST] =
        "With {digit} in {cell} the others would have to make {rest}, which their candidates do "
        "not allow.",
    [TELL_NEEDED] = "That cannot be done without {digit}, and only {places} can hold it.",

    [TELL_REST_OF_SUM] = "The filled cells make {filled}, which leaves {rest} for {open}.",
    [TELL_COMBINATIONS] = "With no digit twice, that can only be {sums}.",
    [TELL_COMBINATIONS_LEFT] = "With the candidates that are left, that can only be {sums}.",
    [TELL_AT_MOST] =
        "The other cells make at least {rest}, so {open} {open?is|are each} at most {sum} − "
        "{rest} = {limit}.",
    [TELL_AT_LEAST] =
        "The other cells make at most {rest}, so {open} {open?is|are each} at least {sum} − "
        "{rest} = {limit}.",
    [TELL_PART_MAKES] = "{part} {part?is|make} {low}.",
    [TELL_PART_RANGE] = "{part} {part?is|make} at least {low} and at most {high}.",
    [TELL_FILLING_LENGTHS] = "The number of cells between them is then {lengths:or}.",
    [TELL_NO_FILLING] = "They must stand side by side.",
    [TELL_CRUSTS] =
        "With what the line holds, the 1 and the {side} can only be in {crusts}, in some order.",
    [TELL_FILLING] = "The sandwich is then {part}.",
    [TELL_NEEDED_IN_FILLING] =
        "The sandwich needs {needed}, so no cell outside it can have {needed?that|those}.",

    [TELL_THERMO_LOWEST] = "From the bulb, the lowest digits that fit are {bound}.",
    [TELL_THERMO_HIGHEST] = "From the bulb, the highest digits that fit are {bound}.",
    [TELL_RUNS] = "With what its cells can hold, the run is {runs}.",
    [TELL_BETWEEN_ENDS] =
        "To enclose them, one end is at most {low} and the other at least {high}, with a gap "
        "between the two.",
    [TELL_BETWEEN_LOWER] = " That works only with {cell} as the lower end.",
    [TELL_BETWEEN_INSIDE] = "Whatever the ends are, only {options:or} can lie between them.",
    [TELL_QUAD_IS_FULL] = "It needs all its empty cells for {needed}.",

    [TELL_HOUSE_SUM] = "{houses} holds every digit once, so it sums to {sum}.",
    [TELL_HOUSES_SUM] = "{houses} sum to {count} × {house_sum} = {sum}.",
    [TELL_CAGES_SUM] = "The {cages?cage|cages} at {cages} {cages?sums|sum} to {sum}.",
    [TELL_FILLED_OUTIES] = "Of that, {sum} lies outside, in {part}.",
    [TELL_FILLED_INNIES] = "Inside, {part} {part?adds|add} another {sum}.",
    [TELL_INNIES] = "That leaves {rest} for {more}.",
    [TELL_OUTIES] = "That is {rest} too many, which must lie in {more}, outside.",
    [TELL_DIFFERENCE] = "For the totals to agree, {more} must make {rest} more than {less}.",
    [TELL_NO_DIFFERENCE] = "For the totals to agree, {more} must make just as much as {less}.",
    [TELL_LEFTOVERS] =
        "There are the same digits in {houses:in} as in the {regions?region|regions} at "
        "{regions}.\n"
        "Without the cells that those share, {cells} {cells?holds|hold} the same "
        "{cells?digit|digits} as {outies}.",
    [TELL_LEFTOVER_PLACED] =
        "The {answer} in {part:or} must be matched, and {target} is the only place for that.",
    [TELL_LEFTOVER_LACKS] = "{part} cannot hold {digits:or}, so neither can {open}.",
    [TELL_LEFTOVER_MATCHED] =
        "{part} cannot take {digits:or} beyond what is matched already, so neither can {open}.",

    [TELL_RULE_PLACES] = " So {cells} is {digits}.",
    [TELL_RULE_FAILS] = " That is no longer possible, so the assumption is false.",
    [TELL_CELL_FAILS] = "Now no digit is left for {cells}, so the assumption is false.",
    [TELL_HOUSE_FAILS] = "Now {digits} has no place in {houses:in}, so the assumption is false.",
},
};
/* clang-format on */
/* NOLINTEND(bugprone-suspicious-missing-comma) */
