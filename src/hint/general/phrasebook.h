/* What hints say on shapes other than the classic one, besides the messages of hint/catalogue.h.
 * Each language is a file here, and hint/writer.h describes the placeholders. */
#ifndef NONET_HINT_GENERAL_PHRASEBOOK_H
#define NONET_HINT_GENERAL_PHRASEBOOK_H

#include "core/rule.h"
#include "hint/catalogue.h"
#include "logic/general/deduction.h"

typedef enum sentence {
    /* Where to look. */
    TELL_LOOK_AT_CONSTRAINT,
    TELL_LOOK_AT_TWO_HOUSES,

    /* Peers, and the classic patterns. */
    TELL_SHARE_GROUP,
    TELL_LOCKED_IN_GROUP,
    TELL_SEE_ENDS,
    TELL_BLOCKED,
    TELL_EMPTY_CELLS,
    TELL_FORBIDDEN_THERE,
    TELL_REMOVED_THERE,
    TELL_ALLOWED_HERE,
    TELL_ALREADY_IN_GROUP,
    TELL_NOT_BOTH,

    /* Pairs. */
    TELL_NO_RATIO,
    TELL_NOR_RATIO,
    TELL_OTHER_IS,
    TELL_OTHER_CAN_BE,
    TELL_NO_PARTNER,
    TELL_ONLY_PARTNERS,
    TELL_NO_PARTNER_AT_ALL,

    /* Any constraint. */
    TELL_WAYS,
    TELL_WAYS_OF_ONE_CELL,
    TELL_NO_WAY,
    TELL_NO_REST,
    TELL_NEEDED,

    /* Sums. */
    TELL_REST_OF_SUM,
    TELL_COMBINATIONS,
    TELL_COMBINATIONS_LEFT,
    TELL_AT_MOST,
    TELL_AT_LEAST,
    TELL_PART_MAKES,
    TELL_PART_RANGE,
    TELL_FILLING_LENGTHS,
    TELL_NO_FILLING,
    TELL_CRUSTS,
    TELL_FILLING,
    TELL_NEEDED_IN_FILLING,

    /* Other lines and clues. */
    TELL_THERMO_LOWEST,
    TELL_THERMO_HIGHEST,
    TELL_RUNS,
    TELL_BETWEEN_ENDS,
    TELL_BETWEEN_LOWER,
    TELL_BETWEEN_INSIDE,
    TELL_QUAD_IS_FULL,

    /* The rule of 45, and the law of leftovers. */
    TELL_HOUSE_SUM,
    TELL_HOUSES_SUM,
    TELL_CAGES_SUM,
    TELL_FILLED_OUTIES,
    TELL_FILLED_INNIES,
    TELL_INNIES,
    TELL_OUTIES,
    TELL_DIFFERENCE,
    TELL_NO_DIFFERENCE,
    TELL_LEFTOVERS,
    TELL_LEFTOVER_PLACED,
    TELL_LEFTOVER_LACKS,
    TELL_LEFTOVER_MATCHED,

    /* Chains. */
    TELL_RULE_PLACES,
    TELL_RULE_FAILS,
    TELL_CELL_FAILS,
    TELL_HOUSE_FAILS,

    SENTENCE_COUNT
} sentence;

/* A rule has what it needs of these. They may use the constraint's numbers {n} and {m}, its first
 * and last cells {at} and {end}, and the {pair} in question, whose cells are {first} and {second}.
 */
typedef struct rule_words {
    technique_words words;        /* for its own reasoning */
    const char *statement;        /* what one constraint demands */
    const char *noun[CASE_COUNT]; /* one constraint or group; the first serves for missing cases */
} rule_words;

typedef struct phrasebook {
    technique_words techniques[GENERAL_TECHNIQUE_COUNT]; /* NULL for the classic words */
    rule_words rules[RULE_COUNT];
    const char *sentences[SENTENCE_COUNT];
} phrasebook;

extern const phrasebook nonet_english_phrasebook, nonet_croatian_phrasebook,
    nonet_chinese_phrasebook;

#endif
