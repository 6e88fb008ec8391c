/* What each rule means: which constraints are well formed, which cells it keeps apart, and a plain
 * check of digits. The engines propagate the rules in their own ways, and are tested against this.
 */
#ifndef NONET_CORE_RULE_H
#define NONET_CORE_RULE_H

#include "core/buffer.h"
#include "core/shape.h"

enum { RULE_COUNT = NONET_RULE_GREATER_THAN + 1, MAX_SUM = 9999 };

/* A constraint on its way into a puzzle. */
typedef struct draft {
    const nonet_puzzle *puzzle;
    nonet_constraint constraint;
    uint16_t cells[MAX_VARIANT_CELLS]; /* the constraint's, which a rule may put in order */
    nonet_error *error;
} draft;

/* Digits that are being checked; 0 is an empty cell. */
typedef struct inspection {
    const shape *shape;
    const uint8_t *digits;
    nonet_violation_fn *visit;
    void *context;
    bool stopped;
} inspection;

typedef void pair_fn(int first_cell, int second_cell, void *context);

typedef struct number_range {
    int low, high;
} number_range;

/* Any of the functions may be NULL. */
typedef struct rule_definition {
    const char *name; /* for programs */
    const char *noun; /* for messages */

    int fewest_cells; /* 0 for a rule of the whole grid, which takes none */
    bool may_revisit; /* a cell may be listed twice */
    number_range numbers[4];
    bool (*accept)(draft *d); /* any further demand; fails through nonet_draft_refuse */

    void (*add_groups)(shape *s, const nonet_constraint *c);

    /* A rule about pairs of cells lists them, and says which digits a pair may hold. */
    void (*each_pair)(const shape *s, const nonet_constraint *c, pair_fn *visit, void *context);
    bool (*allows)(const nonet_constraint *c, int first_digit, int second_digit);
    bool pairs_are_peers; /* all that it asks of a pair is to differ */

    /* Checks whatever the groups and pairs leave unsaid. */
    void (*inspect)(inspection *in, const nonet_constraint *c);
} rule_definition;

#define RULE(identifier, definition) extern const rule_definition nonet_##definition##_rule;
#include "core/rules.def"
#undef RULE

extern const rule_definition *const nonet_rule_definitions[RULE_COUNT];

static inline const rule_definition *rule_of(const nonet_constraint *c)
{
    return nonet_rule_definitions[c->rule];
}

/* Whether `constraint` is well formed. If so it points to `cells`, in their usual order. */
bool nonet_draft_accept(draft *d);

/* Says that the rule `demand`s something, as in "needs a whole row". Returns false. */
bool nonet_draft_refuse(const draft *d, nonet_flaw flaw, const char *demand);

/* Puts the first `count` cells in reading order. */
void nonet_draft_sort(draft *d, int count);

/* Reports that a constraint's cells break it. The text continues "the cage at r1c1 ". */
void nonet_inspection_report(inspection *in, const nonet_constraint *c, const char *format, ...)
    NONET_PRINTF(3);

/* For add_groups: the constraint's own cells are a group. */
void nonet_add_own_group(shape *s, const nonet_constraint *c);

/* For each_pair: the pairs of listed cells that are neighbours, in the order of the list. */
void nonet_each_listed_neighbour(const shape *s, const nonet_constraint *c, pair_fn *visit,
                                 void *context);

#endif
