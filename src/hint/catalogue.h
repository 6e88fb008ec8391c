/* Everything that hints say, for the command line and the studio alike. Each language is a file in
 * languages/, and hint/writer.h describes the placeholders in its messages. */
#ifndef NONET_HINT_CATALOGUE_H
#define NONET_HINT_CATALOGUE_H

#include <nonet/hint.h>

#include "logic/step.h"

enum { LANGUAGE_COUNT = NONET_CHINESE + 1 };

/* Each language's ISO 639-1 code, and then NULL. */
extern const char *const nonet_language_codes[LANGUAGE_COUNT + 1];

typedef enum message {
    /* Pieces of lists. */
    SAY_COMMA,
    SAY_AND,
    SAY_OR,
    SAY_GROUP_COMMA,
    SAY_GROUP_AND,
    SAY_CANDIDATES_IN,
    SAY_CANDIDATES_FROM,

    /* The first two stages. */
    SAY_LOOK_AT_HOUSES,
    SAY_LOOK_AT_DIGIT,
    SAY_LOOK_AT_CELLS,
    SAY_LOOK_AT_PIVOT,
    SAY_LOOK_AT_CHAIN,
    SAY_IDEA,
    SAY_TYPE,

    /* Mistakes, and the end. */
    SAY_MISTAKE,
    SAY_LOOK_FOR_MISTAKE,
    SAY_WRONG_DIGIT_IDEA,
    SAY_WRONG_STRIKE_IDEA,
    SAY_CLASH,
    SAY_DEAD_END,
    SAY_WRONG_STRIKE,
    SAY_MORE_MISTAKES,
    SAY_ERASE,
    SAY_RESTORE,
    SAY_SOLVED,
    SAY_NOTHING_LEFT,

    /* Shared by many techniques. */
    SAY_PLACES,
    SAY_OPTIONS,
    SAY_ONE_OF,
    SAY_PLACE,
    SAY_ELIMINATE,

    /* Singles, locked candidates and subsets. */
    SAY_FULL_HOUSE,
    SAY_BLOCKED,
    SAY_BLOCKED_AND_STRUCK,
    SAY_STRUCK_ELSEWHERE,
    SAY_SEES,
    SAY_STRUCK_HERE,
    SAY_TRIAL,
    SAY_LOCKED,
    SAY_NAKED_SUBSET,
    SAY_HIDDEN_SUBSET,
    SAY_EXPOSED,

    /* Patterns of one digit. */
    SAY_FISH,
    SAY_FINS,
    SAY_WITHOUT_FINS,
    SAY_WITH_FIN,
    SAY_JOINT,
    SAY_CROSS,
    SAY_NEAR_END,
    SAY_FAR_END,

    /* Colouring. */
    SAY_COLOUR_PLACES,
    SAY_COLOUR_PAIRS,
    SAY_SEES_BOTH_COLOURS,
    SAY_COLOUR_CLASHES,

    /* Wings and aligned exclusion. */
    SAY_PINCER,
    SAY_TWIN,
    SAY_TRY_ALIGNED,
    SAY_PAIR_FAILS,
    SAY_TRIPLE_FAILS,
    SAY_ALL_FAIL,

    /* Uniqueness. */
    SAY_DEADLY_LOOP,
    SAY_GRAVE,
    SAY_DEADLY_GRAVE,
    SAY_ESCAPE,
    SAY_SEES_ESCAPE,
    SAY_ESCAPE_JOINS_NAKED,
    SAY_ESCAPE_JOINS_HIDDEN,
    SAY_ESCAPE_LOCKED,
    SAY_NOT_GIVENS,
    SAY_CORNERS_FOLLOW,
    SAY_OPPOSITE_LIKEWISE,

    /* Chains. A link is an opening, a finding, an ending, and perhaps SAY_REMOVES. */
    SAY_SUPPOSE_ON,
    SAY_SUPPOSE_OFF,
    SAY_THEN,
    SAY_AFTER,
    SAY_LEFT_IN_CELLS,
    SAY_LEFT_IN_HOUSES,
    SAY_FULL_STOP,
    SAY_PATTERN_NAME,
    SAY_REMOVES,
    SAY_CYCLE,
    SAY_REVERSAL,
    SAY_CONTRADICTION,
    SAY_ON_OR_OFF,
    SAY_FOLLOW_CASES,
    SAY_CASE,
    SAY_CASES_AGREE,

    /* Alternating chains and almost locked sets. */
    SAY_SUPPOSE_GROUP_OFF,
    SAY_LEFT_IN_SET,
    SAY_EITHER,
    SAY_EITHER_LIKEWISE,
    SAY_ALWAYS_IN,
    SAY_PETAL,
    SAY_SUE_DE_COQ,
    SAY_AT_CROSSING,

    MESSAGE_COUNT
} message;

/* The grammatical cases in which houses are named. */
typedef enum noun_case { CASE_OBJECT, CASE_IN, CASE_OF, CASE_COUNT } noun_case;

/* clang-format off */
#define IN_EVERY_CASE(text) {text, text, text}
/* clang-format on */

typedef struct technique_words {
    const char *name; /* NULL for the English name */
    const char *idea;
} technique_words;

typedef struct catalogue {
    const char *levels[NONET_LEVEL_EXTREME + 1]; /* NULL for the English name */
    const char *houses[HOUSE_KINDS][CASE_COUNT];
    technique_words techniques[TECHNIQUE_COUNT];
    const char *messages[MESSAGE_COUNT];
} catalogue;

extern const catalogue nonet_english, nonet_croatian, nonet_chinese;

const catalogue *nonet_catalogue_of(nonet_language language);

/* A static string, as it is written within a sentence. */
const char *nonet_technique_name_in(nonet_language language, technique t);

#endif
