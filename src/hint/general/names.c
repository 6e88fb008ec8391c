/* Names for groups, constraints and choices, and the sentences that many techniques share. */
#include <string.h>

#include "core/rule.h"
#include "hint/general/reasons.h"

const phrasebook *nonet_phrasebook_of(const writer *w)
{
    return w->language == NONET_CROATIAN  ? &nonet_croatian_phrasebook
           : w->language == NONET_CHINESE ? &nonet_chinese_phrasebook
                                          : &nonet_english_phrasebook;
}

void nonet_tell_on(writer *w, sentence s)
{
    nonet_write(w, nonet_phrasebook_of(w)->sentences[s]);
}

void nonet_tell(writer *w, sentence s)
{
    nonet_start_line(w);
    nonet_tell_on(w, s);
}

static void write_number(writer *w, const void *subject, int number, noun_case form)
{
    (void)subject;
    (void)form;
    nonet_put_number(w, number);
}

void nonet_bind_number(writer *w, const char *name, int number)
{
    nonet_bind_phrase(w, name, write_number, NULL, number);
}

void nonet_bind_cell_list(writer *w, const char *name, const uint16_t *cells, int count)
{
    wide_set set = wide_set_of(cells, count);
    nonet_bind_wide_cells(w, name, &set);
}

/* Groups and constraints. */

/* A cage goes by the cell that shows its sum, however its cells are listed. */
int nonet_anchor_of(const nonet_constraint *c, const uint16_t *cells, int count)
{
    wide_set set = wide_set_of(cells, count);
    bool is_area = c->rule == NONET_RULE_CAGE || c->rule == NONET_RULE_ALL_DIFFERENT;
    return is_area ? wide_next(&set, 0) : cells[0];
}

static void write_constraint(writer *w, const void *subject, int anchor, noun_case form)
{
    const nonet_constraint *c = subject;
    const char *const *noun = nonet_phrasebook_of(w)->rules[c->rule].noun;
    nonet_bind_cell(w, "at", anchor);
    nonet_write(w, noun[form] ? noun[form] : noun[CASE_OBJECT]);
}

void nonet_bind_groups(writer *w, const char *name, const shape *s, const group_list *groups)
{
    static const house_kind kinds[] = {
        [GROUP_ROW] = ROW, [GROUP_COLUMN] = COLUMN, [GROUP_BOX] = BOX};
    const group *first = &s->groups[groups->items[0]];
    group_kind kind = first->kind;
    if (kind == GROUP_OF_CONSTRAINT) {
        const nonet_constraint *c = &s->constraints[first->number];
        nonet_bind_phrase(w, name, write_constraint, c,
                          nonet_anchor_of(c, first->cells, first->size));
        return;
    }
    uint32_t numbers = 0;
    for (int i = 0; i < groups->count && s->groups[groups->items[i]].kind == kind; i++)
        numbers |= 1U << s->groups[groups->items[i]].number;
    nonet_bind_numbered_houses(w, name, kinds[kind], numbers);
}

void nonet_bind_group(writer *w, const char *name, const shape *s, int index)
{
    nonet_bind_groups(w, name, s, &(group_list){1, {(uint16_t)index}});
}

typedef struct pair_search {
    int a, b;
    int first; /* whichever of the two the rule names first, or -1 if it does not bind them */
} pair_search;

static void match_pair(int first, int second, void *context)
{
    pair_search *sought = context;
    if ((first == sought->a && second == sought->b) || (first == sought->b && second == sought->a))
        sought->first = first;
}

static int first_of_pair(const shape *s, const nonet_constraint *c, int a, int b)
{
    pair_search sought = {a, b, -1};
    rule_of(c)->each_pair(s, c, match_pair, &sought);
    return sought.first;
}

static void write_quad_digits(writer *w, const void *subject, int index, noun_case form)
{
    const nonet_constraint *c = subject;
    (void)form;
    for (; index < 4 && c->numbers[index]; index++) {
        if (index)
            nonet_continue(w, index < 3 && c->numbers[index + 1] ? SAY_COMMA : SAY_AND);
        nonet_put_number(w, c->numbers[index]);
    }
}

void nonet_bind_constraint(writer *w, const shape *s, const nonet_constraint *c,
                           const uint16_t *pair)
{
    nonet_bind_number(w, "n", c->numbers[0]);
    nonet_bind_number(w, "m", c->numbers[1]);
    nonet_bind_digits(w, "side", candidate_bit(s->side));
    nonet_bind_text(w, "letter", c->numbers[0] == 5 ? "V" : "X");
    nonet_bind_phrase(w, "listed", write_quad_digits, c, 0);
    if (pair) {
        bool is_swapped = first_of_pair(s, c, pair[0], pair[1]) == pair[1];
        nonet_bind_cell_list(w, "pair", pair, 2);
        nonet_bind_cell(w, "first", pair[is_swapped]);
        nonet_bind_cell(w, "second", pair[!is_swapped]);
    }
    if (!c->cell_count)
        return;
    int head = c->rule == NONET_RULE_ARROW ? c->numbers[0] : 1;
    int first = nonet_anchor_of(c, c->cells, c->cell_count), last = c->cells[c->cell_count - 1];
    nonet_bind_phrase(w, "it", write_constraint, c, first);
    nonet_bind_cell(w, "at", first);
    nonet_bind_cell(w, "end", last);
    nonet_bind_cell_list(w, "all", c->cells, c->cell_count);
    nonet_bind_cell_list(w, "head", c->cells, head);
    nonet_bind_cell_list(w, "shaft", c->cells + head, c->cell_count - head);
    nonet_bind_group(w, "line", s,
                     first / s->side == last / s->side ? first / s->side
                                                       : s->side + first % s->side);
}

void nonet_state_rule(writer *w, const shape *s, const nonet_constraint *c, const uint16_t *pair)
{
    nonet_bind_constraint(w, s, c, pair);
    if (c->rule != NONET_RULE_STRICT_KROPKI || c->numbers[0])
        nonet_write(w, nonet_phrasebook_of(w)->rules[c->rule].statement);
    if (c->rule == NONET_RULE_STRICT_KROPKI && c->numbers[1])
        nonet_tell_on(w, c->numbers[0] ? TELL_NOR_RATIO : TELL_NO_RATIO);
}

/* Peers. */

static bool group_holds(const group *g, const wide_set *cells)
{
    int held = 0;
    for (int i = 0; i < g->size; i++)
        held += wide_has(cells, g->cells[i]);
    return held == wide_count(cells);
}

bool nonet_are_plain_peers(const shape *s, int a, int b)
{
    return a / s->side == b / s->side || a % s->side == b % s->side ||
           (s->box_height && s->region[a] == s->region[b]);
}

void nonet_tell_why_peers(writer *w, const shape *s, int a, int b)
{
    const uint16_t pair[] = {(uint16_t)a, (uint16_t)b};
    const wide_set cells = wide_set_of(pair, 2);
    if (nonet_are_plain_peers(s, a, b))
        return;
    for (int index = 0; index < s->group_count; index++) {
        if (group_holds(&s->groups[index], &cells)) {
            nonet_bind_wide_cells(w, "pair", &cells);
            nonet_bind_group(w, "house", s, index);
            nonet_tell(w, TELL_SHARE_GROUP);
            return;
        }
    }
    for (const nonet_constraint *c = s->constraints; c < s->constraints + s->constraint_count;
         c++) {
        if (rule_of(c)->pairs_are_peers && first_of_pair(s, c, a, b) >= 0) {
            nonet_start_line(w);
            nonet_state_rule(w, s, c, pair);
            return;
        }
    }
}

void nonet_tell_victims(writer *w, const shape *s, const deduction *d, const wide_set *ends)
{
    nonet_bind_wide_cells(w, "ends", ends);
    nonet_bind_digits(w, "digit", d->digits);
    wide_set victims = {0};
    for (int i = 0; i < d->removal_count; i++)
        wide_add(&victims, d->removals[i].cell);
    for (int index = 0; index < s->group_count; index++) {
        const group *g = &s->groups[index];
        int before = wide_count(&victims);
        for (int i = 0, count = group_holds(g, ends) ? g->size : 0; i < count; i++)
            wide_remove(&victims, g->cells[i]);
        if (wide_count(&victims) < before) {
            nonet_bind_group(w, "house", s, index);
            nonet_tell(w, TELL_LOCKED_IN_GROUP);
        }
    }
    if (!wide_count(&victims))
        return;
    nonet_bind_wide_cells(w, "victims", &victims);
    nonet_tell(w, TELL_SEE_ENDS);
    FOR_EACH_MEMBER (victim, &victims)
        FOR_EACH_MEMBER (end, ends)
            nonet_tell_why_peers(w, s, victim, end);
}

/* Choices. */

void nonet_add_choice(choice_list *list, const uint8_t *row)
{
    if (list->count < MAX_CHOICES)
        memcpy(list->rows[list->count], row, (size_t)list->width);
    list->count++;
}

static void write_choices(writer *w, const void *subject, int first, noun_case form)
{
    const choice_list *list = subject;
    bool is_bracketed = !list->joint && list->count > 1 && list->width > 1;
    (void)form;
    for (int i = first; i < list->count; i++) {
        if (i)
            nonet_continue(w, i + 1 < list->count ? SAY_COMMA : SAY_OR);
        nonet_write(w, is_bracketed ? "(" : "");
        for (int k = 0; k < list->width; k++) {
            if (k && list->joint)
                nonet_write(w, list->joint);
            else if (k && is_bracketed)
                nonet_write(w, ", ");
            else if (k)
                nonet_continue(w, k + 1 < list->width ? SAY_COMMA : SAY_AND);
            nonet_put_number(w, list->rows[i][k]);
        }
        nonet_write(w, is_bracketed ? ")" : "");
    }
}

void nonet_bind_choices(writer *w, const char *name, const choice_list *list)
{
    nonet_bind_phrase(w, name, write_choices, list, 0);
}
