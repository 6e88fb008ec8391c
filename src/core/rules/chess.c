/* Rules that forbid a repeat a chess piece's move apart. */
#include "core/rule.h"

/* The pairs that are `down` rows and `across` columns apart, to the left and to the right. */
static void each_leap(const shape *s, int down, int across, pair_fn *visit, void *context)
{
    for (int cell = 0; cell + down * s->side < s->cell_count; cell++) {
        if (cell % s->side >= across)
            visit(cell, cell + down * s->side - across, context);
        if (cell % s->side + across < s->side)
            visit(cell, cell + down * s->side + across, context);
    }
}

static void each_knight_move(const shape *s, const nonet_constraint *c, pair_fn *visit,
                             void *context)
{
    (void)c;
    each_leap(s, 1, 2, visit, context);
    each_leap(s, 2, 1, visit, context);
}

/* The king's other moves stay within a row or a column. */
static void each_king_move(const shape *s, const nonet_constraint *c, pair_fn *visit, void *context)
{
    (void)c;
    each_leap(s, 1, 1, visit, context);
}

static bool differ(const nonet_constraint *c, int a, int b)
{
    (void)c;
    return a != b;
}

const rule_definition nonet_antiknight_rule = {
    .name = "antiknight",
    .noun = "anti-knight rule",
    .each_pair = each_knight_move,
    .allows = differ,
    .pairs_are_peers = true,
};

const rule_definition nonet_antiking_rule = {
    .name = "antiking",
    .noun = "anti-king rule",
    .each_pair = each_king_move,
    .allows = differ,
    .pairs_are_peers = true,
};
