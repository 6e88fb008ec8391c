/* English. Its names of techniques and levels are those that ratings give. */
#include "hint/catalogue.h"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): long messages span lines */
/* clang-format off */
const catalogue nonet_english = {
.houses = {
    [ROW] = IN_EVERY_CASE("{numbers?row|rows} {numbers}"),
    [COLUMN] = IN_EVERY_CASE("{numbers?column|columns} {numbers}"),
    [BOX] = IN_EVERY_CASE("{numbers?box|boxes} {numbers}"),
},

.techniques = {
    [TECHNIQUE_FULL_HOUSE] = {NULL,
        "a row, column or box has only one empty cell."},
    [TECHNIQUE_HIDDEN_SINGLE] = {NULL,
        "a digit has only one place left in a row, column or box."},
    [TECHNIQUE_NAKED_SINGLE] = {NULL,
        "only one digit still fits in a cell."},
    [TECHNIQUE_DIRECT_POINTING] = {NULL,
        "a digit's places in a box all lie on one line, which leaves it a single place in "
        "another box."},
    [TECHNIQUE_DIRECT_CLAIMING] = {NULL,
        "a digit's places on a line all lie in one box, which leaves it a single place on "
        "another line."},
    [TECHNIQUE_DIRECT_HIDDEN_PAIR] = {NULL,
        "two digits need the same two cells, which leaves a third digit a single place."},
    [TECHNIQUE_DIRECT_HIDDEN_TRIPLE] = {NULL,
        "three digits need the same three cells, which leaves a fourth digit a single place."},
    [TECHNIQUE_POINTING] = {NULL,
        "a digit's places in a box all lie on one line, so it is locked out of the rest of that "
        "line."},
    [TECHNIQUE_CLAIMING] = {NULL,
        "a digit's places on a line all lie in one box, so it is locked out of the rest of that "
        "box."},
    [TECHNIQUE_NAKED_PAIR] = {NULL,
        "two cells of a row, column or box have only the same two candidates."},
    [TECHNIQUE_NAKED_TRIPLE] = {NULL,
        "three cells of a row, column or box have only three candidates between them."},
    [TECHNIQUE_NAKED_QUAD] = {NULL,
        "four cells of a row, column or box have only four candidates between them."},
    [TECHNIQUE_HIDDEN_PAIR] = {NULL,
        "two digits fit in only two cells of a row, column or box."},
    [TECHNIQUE_HIDDEN_TRIPLE] = {NULL,
        "three digits fit in only three cells of a row, column or box."},
    [TECHNIQUE_HIDDEN_QUAD] = {NULL,
        "four digits fit in only four cells of a row, column or box."},
    [TECHNIQUE_X_WING] = {NULL,
        "a digit's places in two rows lie in just two columns, or the other way round."},
    [TECHNIQUE_SWORDFISH] = {NULL,
        "a digit's places in three rows lie in just three columns, or the other way round."},
    [TECHNIQUE_JELLYFISH] = {NULL,
        "a digit's places in four rows lie in just four columns, or the other way round."},
    [TECHNIQUE_XY_WING] = {NULL,
        "a cell has two candidates, and each forces the same digit into a cell that it sees."},
    [TECHNIQUE_XYZ_WING] = {NULL,
        "a cell has three candidates, and two of them force the third into a cell that it sees."},
    [TECHNIQUE_UNIQUE_RECTANGLE] = {NULL,
        "four cells in two rows, two columns and two boxes cannot all be left with the same two "
        "digits."},
    [TECHNIQUE_UNIQUE_LOOP] = {NULL,
        "a loop of cells, two in each row, column and box that it enters, cannot all be left "
        "with the same two digits."},
    [TECHNIQUE_BUG] = {NULL,
        "nearly every empty cell has two candidates, and one of the few extra candidates must be "
        "true."},
    [TECHNIQUE_ALIGNED_PAIR_EXCLUSION] = {NULL,
        "two cells cannot take digits that would leave nothing for a cell that sees both."},
    [TECHNIQUE_ALIGNED_TRIPLE_EXCLUSION] = {NULL,
        "three cells cannot take digits that would leave nothing for a cell that sees all three."},
    [TECHNIQUE_X_CYCLE] = {NULL,
        "the places of one digit form a loop, in which it is true and false in turn."},
    [TECHNIQUE_Y_CYCLE] = {NULL,
        "cells with two candidates form a loop, in which each decides the next."},
    [TECHNIQUE_MIXED_CYCLE] = {NULL,
        "candidates form a loop, in which they are true and false in turn."},
    [TECHNIQUE_X_CHAIN] = {NULL,
        "if one place of a digit is false, a chain of its places makes another true, so at "
        "least one of the two is."},
    [TECHNIQUE_FORCING_CHAIN] = {NULL,
        "an assumption, followed from one forced digit to the next, comes back to refute itself."},
    [TECHNIQUE_NISHIO] = {NULL,
        "assume something about one digit, and follow that digit alone until it no longer fits."},
    [TECHNIQUE_CELL_FORCING_CHAINS] = {NULL,
        "every candidate of a cell leads to the same result."},
    [TECHNIQUE_HOUSE_FORCING_CHAINS] = {NULL,
        "every place of a digit in a row, column or box leads to the same result."},
    [TECHNIQUE_DYNAMIC_CHAINS] = {NULL,
        "follow an assumption, and let each step build on all that the earlier ones removed."},
    [TECHNIQUE_DYNAMIC_CHAINS_PLUS] = {NULL,
        "follow an assumption, and use the locked candidates, pairs and X-wings that appear on "
        "the way."},
    [TECHNIQUE_SKYSCRAPER] = {NULL,
        "a digit has two places in each of two parallel lines, and one place of each is level "
        "with the other."},
    [TECHNIQUE_TWO_STRING_KITE] = {NULL,
        "a digit has two places in a row and two in a column, and one of each lies in the same "
        "box."},
    [TECHNIQUE_EMPTY_RECTANGLE] = {NULL,
        "a digit's places in a box lie on a cross, and a line with two places for it meets one "
        "arm."},
    [TECHNIQUE_XY_CHAIN] = {NULL,
        "cells with two candidates each decide the next, so that one end of the chain or the "
        "other holds a certain digit."},
    [TECHNIQUE_W_WING] = {NULL,
        "two cells have the same two candidates, and cannot both take one of them."},
    [TECHNIQUE_FINNED_X_WING] = {NULL,
        "a digit would form an X-wing but for its fins, which are extra places in one box."},
    [TECHNIQUE_FINNED_SWORDFISH] = {NULL,
        "a digit would form a swordfish but for its fins, which are extra places in one box."},
    [TECHNIQUE_FINNED_JELLYFISH] = {NULL,
        "a digit would form a jellyfish but for its fins, which are extra places in one box."},
    [TECHNIQUE_COMPLEX_FISH] = {NULL,
        "a digit's places in some rows, columns or boxes lie in just as many others, but for "
        "any fins."},
    [TECHNIQUE_SIMPLE_COLOURING] = {NULL,
        "give the places of a digit two colours in turn, so that one colour must be all true "
        "and the other all false."},
    [TECHNIQUE_REMOTE_PAIRS] = {NULL,
        "cells with the same two candidates form a chain, along which the two digits take "
        "turns."},
    [TECHNIQUE_HIDDEN_RECTANGLE] = {NULL,
        "a digit in one corner of a rectangle would fill all four corners with two digits that "
        "could be swapped."},
    [TECHNIQUE_AVOIDABLE_RECTANGLE] = {NULL,
        "four cells in two rows, two columns and two boxes, of which none is a given, cannot "
        "end up with just two digits."},
    [TECHNIQUE_SUE_DE_COQ] = {NULL,
        "cells where a line crosses a box, with a few more in each, have only just enough "
        "digits between them."},
    [TECHNIQUE_AIC] = {NULL,
        "if one candidate is false, a chain of forced steps makes another true, so at least "
        "one of the two is."},
    [TECHNIQUE_GROUPED_AIC] = {NULL,
        "an alternating chain in which a digit's places where a line crosses a box may act as "
        "one."},
    [TECHNIQUE_ALS_XZ] = {NULL,
        "two sets of cells each have just one digit to spare, and share a digit that only one "
        "of them can take."},
    [TECHNIQUE_ALS_XY_WING] = {NULL,
        "three sets of cells each have just one digit to spare, and the middle one must take a "
        "digit from one of the others."},
    [TECHNIQUE_ALS_CHAIN] = {NULL,
        "an alternating chain through sets of cells that have just one digit to spare, and so "
        "need all the rest once they lose one."},
    [TECHNIQUE_DEATH_BLOSSOM] = {NULL,
        "whichever digit a cell takes, some set of cells loses its one spare digit, and each "
        "set then needs the same digit."},
    [TECHNIQUE_TRIAL] = {NULL,
        "no technique that Nonet knows applies here, so this digit was found by trial and error."},
},

.messages = {
    [SAY_COMMA] = ", ",
    [SAY_AND] = " and ",
    [SAY_OR] = " or ",
    [SAY_GROUP_COMMA] = ", ",
    [SAY_GROUP_AND] = ", and ",
    [SAY_CANDIDATES_IN] = "{group} in {group_cells}",
    [SAY_CANDIDATES_FROM] = "{group} from {group_cells}",

    [SAY_LOOK_AT_HOUSES] = "Look at {houses}.",
    [SAY_LOOK_AT_DIGIT] = "Look at where {digit} can go in {houses:in}.",
    [SAY_LOOK_AT_CELLS] = "Look at {cells}.",
    [SAY_LOOK_AT_PIVOT] = "Look at {cells} and the cells in its row, column and box.",
    [SAY_LOOK_AT_CHAIN] = "Start at {cells}, and follow what {cells?its|their} candidates force.",
    [SAY_IDEA] = ": {idea}",
    [SAY_TYPE] = ", type {type}",

    [SAY_MISTAKE] = "Mistake",
    [SAY_LOOK_FOR_MISTAKE] = "There is a mistake to fix first. Look at {houses}.",
    [SAY_WRONG_DIGIT_IDEA] = "Mistake: one of the digits entered there is wrong.",
    [SAY_WRONG_STRIKE_IDEA] = "Mistake: a candidate that was removed there is the right digit.",
    [SAY_CLASH] = "The {digit} in {cell} clashes with the {digit}{clashes?|s} in {clashes}.",
    [SAY_DEAD_END] =
        "The puzzle cannot be finished with {digit} in {cell}, so that digit is wrong.",
    [SAY_WRONG_STRIKE] =
        "The candidate {digit} was removed from {cell}, and the puzzle cannot be finished "
        "without it.",
    [SAY_MORE_MISTAKES] = "This is not the only mistake on the board.",
    [SAY_ERASE] = "Erase the {digit} in {cell}.",
    [SAY_RESTORE] = "Put the candidate {digit} back in {cell}.",
    [SAY_SOLVED] = "Solved",
    [SAY_NOTHING_LEFT] = "The puzzle is solved.",

    [SAY_PLACES] = "The only places for {sought} in {house:in} are {places}.",
    [SAY_OPTIONS] = "{places} can only be {options:or}.",
    [SAY_ONE_OF] =
        "At least one of {ends} must be {digit}, and {victims} {victims?shares|share} a row, "
        "column or box with each of them.",
    [SAY_PLACE] = "So {target} is {answer}.",
    [SAY_ELIMINATE] = "So remove {removed:from}.",

    [SAY_FULL_HOUSE] =
        "{target} is the only empty cell in {houses:in}, and {answer} is the only digit missing "
        "there.",
    [SAY_BLOCKED] =
        "The {answer}{blockers?|s} in {blockers} {blockers?keeps|keep} {answer} out of every "
        "empty cell of {houses:of} except {target}.",
    [SAY_BLOCKED_AND_STRUCK] =
        "The {answer}{blockers?|s} in {blockers} {blockers?keeps|keep} {answer} out of every "
        "empty cell of {houses:of} except {open}.\n"
        "The candidate {answer} has already been removed from {struck}.",
    [SAY_STRUCK_ELSEWHERE] =
        "The candidate {answer} has already been removed from every empty cell of {houses:of} "
        "except {target}.",
    [SAY_SEES] = "The row, column and box of {target} already hold {seen} between them.",
    [SAY_STRUCK_HERE] =
        "The {struck?candidate|candidates} {struck} {struck?has|have} already been removed from "
        "{target}.",
    [SAY_TRIAL] = "Trying each to the end shows that only {answer} leads to a solution.",
    [SAY_LOCKED] =
        "Whichever it is, that {digits} also lies in {crossed:in}, which has no room for another.",
    [SAY_NAKED_SUBSET] =
        "Between them they use up {digits}, so no other cell of {houses:of} can take any of "
        "those.",
    [SAY_HIDDEN_SUBSET] = "Those digits fill those cells, and leave no room for any other.",
    [SAY_EXPOSED] = "That leaves {target} as the only place for {answer} in {house:in}.",

    [SAY_FISH] =
        "All these places lie in {covers:in}.\n"
        "The {digits}s of {houses:of} are therefore also the {digits}s of {covers:of}, which have "
        "no room for more.",
    [SAY_FINS] = "Except for the {fins?fin|fins} {fins}, all these places lie in {covers:in}.",
    [SAY_WITHOUT_FINS] =
        "If {fins?the fin is not|no fin is} {digits}, the {digits}s of {houses:of} are also the "
        "{digits}s of {covers:of}, which have no room for more.",
    [SAY_WITH_FIN] =
        "That rules out {victims}, in {covers:in}. If {fins?the|a} fin is {digits}, that does "
        "too, since {victims} {victims?shares|share} a row, column or box with {fins?it|every "
        "fin}.",
    [SAY_JOINT] = "{cells} share {joint}, so they cannot both be {digits}.",
    [SAY_CROSS] = "Every place for {digits} in {box:in} lies in {arm:in} or {other_arm:in}.",
    [SAY_NEAR_END] =
        "If {near} is {digits}, then {box} cannot have its {digits} in {arm:in}. It has it in "
        "{other_arm:in}, so {victims} is not {digits}.",
    [SAY_FAR_END] = "If {far} is {digits}, then again {victims} is not, as both lie in {line:in}.",

    [SAY_COLOUR_PLACES] =
        "Where a row, column or box has just two places for {digits}, exactly one is {digits}. "
        "Give such places opposite colours.\n"
        "One colour goes to {cells}, and the other to {others}. One of the colours is all "
        "{digits}s, and the other has none.",
    [SAY_COLOUR_PAIRS] =
        "These cells can only be {digits:or}, so two that share a row, column or box must "
        "differ. Give those opposite colours.\n"
        "One colour goes to {cells}, and the other to {others}. Each colour is all one of the "
        "two digits.",
    [SAY_SEES_BOTH_COLOURS] =
        "{victims} {victims?shares|each share} a row, column or box with a cell of each colour.",
    [SAY_COLOUR_CLASHES] =
        "{clashes} have the same colour and share {houses}, so theirs is the colour that has "
        "none.",

    [SAY_PINCER] = "If it is {digit}, then {pincer}, which has only {options}, must be {shared}.",
    [SAY_TWIN] = "If {cell} is {digit}, then {pincer} is not, and must be {shared}.",
    [SAY_TRY_ALIGNED] =
        "Suppose {cell} is {digit}, and try everything that {partners} could then be.",
    [SAY_PAIR_FAILS] =
        "If {second} is {second_digit}, nothing is left for {emptied}, which has only {options}.",
    [SAY_TRIPLE_FAILS] =
        "If {second} is {second_digit} and {third} is {third_digit}, nothing is left for "
        "{emptied}, which has only {options}.",
    [SAY_ALL_FAIL] = "Every choice fails.",

    [SAY_DEADLY_LOOP] =
        "If {cells} held only {digits}, the two digits could be swapped there, and the puzzle "
        "would have a second solution.",
    [SAY_GRAVE] =
        "Without the extra {escapes}, every empty cell would have two candidates, and every "
        "candidate would have two places in each row, column and box.",
    [SAY_DEADLY_GRAVE] = "Such a board never has exactly one solution.",
    [SAY_ESCAPE] = "This puzzle has exactly one, so {exits:or} must be {extras:or}.",
    [SAY_SEES_ESCAPE] = "{victims} {victims?shares|share} a row, column or box with each of them.",
    [SAY_ESCAPE_JOINS_NAKED] =
        "Together with {exits:or}, {partners?it uses|they use} up {subset}, so no other cell of "
        "{houses:of} can take any of those.",
    [SAY_ESCAPE_JOINS_HIDDEN] =
        "At most one of those digits goes in {exits:or}, so {partners?the other fills|the others "
        "fill} {partners}, leaving no room there for anything else.",
    [SAY_ESCAPE_LOCKED] =
        "One of the two is {sought}, so the other must take an extra candidate, and neither can "
        "be anything else.",
    [SAY_NOT_GIVENS] =
        "{entered} {entered?was|were} filled in along the way, and {entered?is not a given|are "
        "not givens}.",
    [SAY_CORNERS_FOLLOW] =
        "If {corner} were {lost}, then {sides} would be {kept}, and {opposite} would be {lost}.\n"
        "The two digits could then be swapped in those four cells, but this puzzle has only "
        "one solution.",
    [SAY_OPPOSITE_LIKEWISE] = "The same would follow if {opposite} were {lost}.",

    [SAY_SUPPOSE_ON] = "Suppose {cells} is {digits}.",
    [SAY_SUPPOSE_OFF] = "Suppose {cells} is not {digits}.",
    [SAY_THEN] = "Then ",
    [SAY_AFTER] = "After {links}, ",
    [SAY_LEFT_IN_CELLS] = "{cells} can only be {digits:or}",
    [SAY_LEFT_IN_HOUSES] =
        "the only {cells?place|places} for {digits} in {houses:in} {cells?is|are} {cells}",
    [SAY_FULL_STOP] = ".",
    [SAY_PATTERN_NAME] = " ({name}).",
    [SAY_REMOVES] = " That removes {removed:from}.",
    [SAY_CYCLE] =
        "That leads back to (1), so the chain is a loop, and the same reasoning can start at "
        "any of its steps.",
    [SAY_REVERSAL] = "That contradicts (1), so the assumption is false.",
    [SAY_CONTRADICTION] =
        "But {placing} puts {digits} in {cells} and {removing} rules it out, so the assumption "
        "is false.",
    [SAY_ON_OR_OFF] = "Either {cells} is {digits}, or it is not.",
    [SAY_FOLLOW_CASES] = " Follow each case.",
    [SAY_CASE] = "Case {case}:",
    [SAY_CASES_AGREE] = "One of these cases is true, and they all end the same way.",

    [SAY_SUPPOSE_GROUP_OFF] = "Suppose {digits} is not in {cells:or}.",
    [SAY_LEFT_IN_SET] =
        "{set} have only {left} left and need them all, so {digits} is in {cells:or}",
    [SAY_EITHER] =
        "Either {digits} is in {cells:or}, or else {other_digit} is in {other_cells:or}. Both "
        "rule out {removed}.",
    [SAY_EITHER_LIKEWISE] =
        "In the same way, {digits} is in {cells:or}, or else in {other_cells:or}. Both rule "
        "out {removed}.",
    [SAY_ALWAYS_IN] =
        "Whether (1) is true or not, {digits} is in {cells:or}. That rules out {removed}.",
    [SAY_PETAL] = "If it is {digits}, that removes {digits} from {cells}. ",
    [SAY_SUE_DE_COQ] =
        "Between them these cells can use {line_digits} at most once in {line:in}, and "
        "{box_digits} at most once in {box:in}.\n"
        "That is only just enough to fill them, so they use all of those, and leave none for "
        "the rest of {line:of} or {box:of}.",
    [SAY_AT_CROSSING] = "They can use {either} only where the two cross, which counts for both.",
},
};
/* clang-format on */
/* NOLINTEND(bugprone-suspicious-missing-comma) */
