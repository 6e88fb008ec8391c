/* Chains, as numbered links. A link is an assumption, a forced digit or a pattern, together with
 * those of its removals that the argument goes on to use. Links come depth first, so that most
 * follow from the one before, and the others say which they follow from. */
#include "hint/evidence.h"
#include "hint/reasons/reasons.h"
#include "logic/techniques/finders.h"

/* Every candidate on and off, and a cycle's first node again. */
enum { MAX_NODES = 2 * 9 * NONET_CELLS + 1 };

/* What follows from one assumption: one branch, or the two of a contradiction. */
typedef struct argument {
    const chain_branch *branches;
    int branch_count;
    int last_link;
    uint16_t links[2][MAX_NODES]; /* by branch and node; 0 for a node that is not needed */
} argument;

static bool is_pattern(const chain_node *node)
{
    return node->cause >= CAUSE_LOCKED;
}

static bool opens_link(const chain_node *node)
{
    return node->on || node->cause == CAUSE_ASSUMED || is_pattern(node);
}

/* Returns the link to which a node belongs, after numbering it and all that it rests on. */
static int number_node(argument *a, int branch, int index)
{
    const chain_node *node = &a->branches[branch].nodes[index];
    uint16_t *link = &a->links[branch][index];
    int twin = branch > 0 ? nonet_find_claim(a->branches, node) : -1;
    if (twin >= 0)
        *link = a->links[0][twin];
    if (*link)
        return *link;
    for (int i = 0; i < node->parent_count; i++)
        *link = (uint16_t)number_node(a, branch, node->parents[i]);
    if (opens_link(node))
        *link = (uint16_t)++a->last_link;
    return *link;
}

static void add_link(link_list *list, int number)
{
    int at = 0;
    while (at < list->count && list->numbers[at] < number)
        at++;
    if ((at < list->count && list->numbers[at] == number) || list->count == MAX_LISTED_LINKS)
        return;
    for (int i = list->count++; i > at; i--)
        list->numbers[i] = list->numbers[i - 1];
    list->numbers[at] = (uint16_t)number;
}

static void bind_link(writer *w, const char *name, link_list *list, int number)
{
    *list = (link_list){1, {(uint16_t)number}};
    nonet_bind_links(w, name, list);
}

typedef struct pattern_search {
    const chain_node *removal;
    step found;
} pattern_search;

static bool keep_if_cause(const step *found, void *context)
{
    pattern_search *wanted = context;
    if (!has_cell(found->eliminated[wanted->removal->digit - 1], wanted->removal->cell))
        return true;
    wanted->found = *found;
    return !(found->houses & house_bit(wanted->removal->house));
}

/* A node names only the kind of its pattern, so this finds the pattern again. */
static step pattern_behind(const position *p, const chain_branch *branch, const chain_node *node)
{
    static finder_fn *const finders[] = {
        [CAUSE_LOCKED] = nonet_find_locked_candidates,
        [CAUSE_HIDDEN_PAIR] = nonet_find_hidden_subsets,
        [CAUSE_NAKED_PAIR] = nonet_find_naked_subsets,
        [CAUSE_X_WING] = nonet_find_fish,
    };
    position reduced = *p;
    for (int i = 0; i < node->parent_count; i++) {
        const chain_node *parent = &branch->nodes[node->parents[i]];
        nonet_position_eliminate(&reduced, parent->cell, digit_bit(parent->digit));
    }
    pattern_search wanted = {.removal = node};
    search s = {.visit = keep_if_cause, .context = &wanted, .exhaustive = true};
    finders[node->cause](&reduced, 2, &s);
    return wanted.found;
}

/* Says what is left, in a cell or a house or as a pattern, once the node's parents are gone. */
static void write_finding(writer *w, const position *p, const chain_branch *branch,
                          const chain_node *node)
{
    if (is_pattern(node)) {
        step pattern = pattern_behind(p, branch, node);
        nonet_bind_cells(w, "cells", pattern.cells);
        nonet_bind_digits(w, "digits", pattern.digits);
        nonet_bind_houses(w, "houses", pattern.houses);
        nonet_bind_text(w, "name", nonet_technique_name_in(w->tongue, pattern.technique));
    } else if (node->cause == CAUSE_HOUSE) {
        nonet_bind_houses(w, "houses", house_bit(node->house));
    }
    bool by_cell = node->cause == CAUSE_CELL || node->cause == CAUSE_NAKED_PAIR;
    nonet_continue(w, by_cell ? SAY_LEFT_IN_CELLS : SAY_LEFT_IN_HOUSES);
    nonet_continue(w, is_pattern(node) ? SAY_PATTERN_NAME : SAY_FULL_STOP);
}

static void bind_node(writer *w, const chain_node *node)
{
    nonet_bind_cells(w, "cells", cell_bit(node->cell));
    nonet_bind_digits(w, "digits", digit_bit(node->digit));
}

static void open_link(writer *w, const position *p, const argument *a, int branch, int index)
{
    const chain_node *node = &a->branches[branch].nodes[index];
    int number = a->links[branch][index];
    link_list links;
    bind_link(w, "links", &links, number);
    nonet_start_line(w);
    nonet_write(w, "{links} ");
    bind_node(w, node);
    if (node->cause == CAUSE_ASSUMED) {
        nonet_continue(w, node->on ? SAY_SUPPOSE_ON : SAY_SUPPOSE_OFF);
        return;
    }
    links.count = 0;
    for (int i = 0; i < node->parent_count; i++)
        add_link(&links, a->links[branch][node->parents[i]]);
    nonet_continue(w, links.count == 0 || links.numbers[0] == number - 1 ? SAY_THEN : SAY_AFTER);
    write_finding(w, p, &a->branches[branch], node);
}

static void say_link(writer *w, const position *p, const argument *a, int number)
{
    cell_set removed[9] = {0};
    bool opened = false;
    bool removes = false;
    for (int branch = 0; branch < a->branch_count; branch++) {
        for (int i = 0; i < a->branches[branch].node_count; i++) {
            const chain_node *node = &a->branches[branch].nodes[i];
            if (a->links[branch][i] != number)
                continue;
            if (!opened) /* parents come first, so this is the node that opens the link */
                open_link(w, p, a, branch, i);
            opened = true;
            if (!node->on && node->cause != CAUSE_ASSUMED) {
                removed[node->digit - 1] |= cell_bit(node->cell);
                removes = true;
            }
        }
    }
    nonet_bind_candidates(w, "removed", removed);
    if (removes)
        nonet_continue(w, SAY_REMOVES);
}

static const chain_node *end_of(const chain_branch *branch)
{
    return &branch->nodes[branch->node_count - 1];
}

/* Says the links of an argument, numbered on from `last_link`, and returns the last number. */
static int say_argument(writer *w, const position *p, const chain_branch *branches, int count,
                        int last_link)
{
    argument a = {branches, count, last_link, {{0}}};
    link_list ends[2];
    for (int branch = 0; branch < count; branch++) {
        int end = number_node(&a, branch, branches[branch].node_count - 1);
        bind_link(w, end_of(&branches[branch])->on ? "placing" : "removing", &ends[branch], end);
    }
    for (int number = last_link + 1; number <= a.last_link; number++)
        say_link(w, p, &a, number);
    if (count == 2) {
        bind_node(w, end_of(branches));
        nonet_say(w, SAY_CONTRADICTION);
    }
    return a.last_link;
}

/* Whichever way the loop runs, one end of each link is true. Names the links that remove any. */
static void say_cycle(writer *w, const step *s, const chain_branch *loop)
{
    nonet_say(w, SAY_CYCLE);
    cell_set explained[9] = {0};
    for (int i = 1; i < loop->node_count; i++) {
        const chain_node *from = &loop->nodes[i - 1];
        const chain_node *to = &loop->nodes[i];
        cell_set ends = cell_bit(from->cell) | cell_bit(to->cell);
        cell_set victims = s->eliminated[to->digit - 1] & common_peers(ends);
        if (from->digit == to->digit && (victims & ~explained[to->digit - 1])) {
            nonet_say_one_of(w, digit_bit(to->digit), ends);
            explained[to->digit - 1] |= victims;
        }
    }
}

static void say_cases(writer *w, const position *p, const step *s)
{
    const chain_node *first = s->chain->branches[0].nodes;
    bind_node(w, first);
    if (s->chain->form == CHAIN_CELL)
        nonet_say_options(w, p, cell_bit(first->cell));
    else if (s->chain->form == CHAIN_HOUSE)
        nonet_say_places(w, p, digit_bit(first->digit), s->houses);
    else
        nonet_say(w, SAY_ON_OR_OFF);
    nonet_continue(w, SAY_FOLLOW_CASES);
    int last_link = 0;
    for (int i = 0; i < s->chain->branch_count; i++)
        last_link = say_argument(w, p, &s->chain->branches[i], 1, last_link);
    nonet_say(w, SAY_CASES_AGREE);
}

void nonet_explain_chain(writer *w, const position *p, const step *s)
{
    const chain *c = s->chain;
    if (c->form != CHAIN_CYCLE && c->form != CHAIN_REVERSAL && c->form != CHAIN_CONTRADICTION) {
        say_cases(w, p, s);
        return;
    }
    say_argument(w, p, c->branches, c->form == CHAIN_CONTRADICTION ? 2 : 1, 0);
    if (c->form == CHAIN_CYCLE)
        say_cycle(w, s, c->branches);
    else if (c->form == CHAIN_REVERSAL)
        nonet_say(w, SAY_REVERSAL);
}
