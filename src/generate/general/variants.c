#include "generate/general/variants.h"

#include "generate/general/setting.h"

static bool add_rule(setting *s, nonet_rule rule)
{
    return nonet_setting_add(s, rule, 0, NULL, 0);
}

static bool add_diagonals(setting *s, nonet_rule rule)
{
    return nonet_setting_add(s, rule, 1, NULL, 0) && nonet_setting_add(s, rule, -1, NULL, 0);
}

/* Leaves enough of each rule for it to be seen in the puzzle. Where a missing marker is itself a
 * clue, none can go. */
static bool drop_clue(setting *s, nonet_rule rule)
{
    if (nonet_puzzle_find_rule(s->puzzle, NONET_RULE_STRICT_KROPKI) ||
        nonet_puzzle_find_rule(s->puzzle, NONET_RULE_STRICT_XV))
        return false;
    int count = 0, chosen = 0;
    for (int i = 0; i < s->puzzle->constraint_count; i++)
        if (s->puzzle->constraints[i].rule == rule && setting_random(s, ++count) == 0)
            chosen = i;
    return count > s->side / 4 && nonet_puzzle_remove_constraint(s->puzzle, chosen) == NONET_OK;
}

static bool drop_dot(setting *s, nonet_rule white)
{
    return drop_clue(s, setting_random(s, 3) ? white : NONET_RULE_RATIO);
}

enum {
    CAGES = HAS_CAGES | USES_VALUES,
    LINES = HAS_LINES | USES_VALUES,
    MARKERS = HAS_MARKERS | USES_VALUES,
};

/* clang-format off */
const variant_definition nonet_variants[VARIANT_COUNT] = {
    {"killer", NONET_RULE_CAGE, CAGES, nonet_add_cages, nonet_recut_cages, nonet_merge_cages},
    {"jigsaw", NONET_RULE_JIGSAW, 0, NULL, NULL, NULL}, /* comes with the solution */
    {"diagonal", NONET_RULE_DIAGONAL, BINDS_GRID, add_diagonals, NULL, NULL},
    {"windoku", NONET_RULE_WINDOKU, BINDS_GRID | NEEDS_BOXES, add_rule, NULL, NULL},
    {"disjoint", NONET_RULE_DISJOINT, BINDS_GRID | NEEDS_BOXES, add_rule, NULL, NULL},
    {"antiknight", NONET_RULE_ANTIKNIGHT, BINDS_GRID, add_rule, NULL, NULL},
    {"antiking", NONET_RULE_ANTIKING, BINDS_GRID, add_rule, NULL, NULL},
    {"nonconsecutive", NONET_RULE_NONCONSECUTIVE, BINDS_GRID | USES_VALUES, add_rule, NULL, NULL},
    {"thermo", NONET_RULE_THERMO, LINES, nonet_add_thermos, NULL, drop_clue},
    {"arrow", NONET_RULE_ARROW, LINES, nonet_add_arrows, NULL, drop_clue},
    {"kropki", NONET_RULE_DIFFERENCE, MARKERS, nonet_add_dots, NULL, drop_dot},
    {"xv", NONET_RULE_XV, MARKERS, nonet_add_xv, NULL, drop_clue},
    {"sandwich", NONET_RULE_SANDWICH, MARKERS, nonet_add_sandwiches, NULL, drop_clue},
    {"whisper", NONET_RULE_WHISPER, LINES, nonet_add_whispers, NULL, drop_clue},
    {"renban", NONET_RULE_RENBAN, LINES, nonet_add_renbans, NULL, drop_clue},
};
/* clang-format on */

const char *nonet_variant_name(nonet_variant variant)
{
    return (unsigned)variant < VARIANT_COUNT ? nonet_variants[variant].name : NULL;
}

int nonet_count_variants(const recipe *wanted, enum variant_trait trait)
{
    int count = 0;
    for (int i = 0; i < VARIANT_COUNT; i++)
        count += wants_variant(wanted, i) && nonet_variants[i].traits & trait;
    return count;
}

bool nonet_add_variants(setting *s, enum variant_trait trait)
{
    for (int i = 0; i < VARIANT_COUNT; i++) {
        const variant_definition *v = &nonet_variants[i];
        if (wants_variant(s->wanted, i) && v->traits & trait && !v->add(s, v->rule))
            return false;
    }
    return true;
}
