/* Finds and words what is wrong with some digits, by the plain checks of the rules. */
#include <stdarg.h>
#include <stdio.h>

#include "core/rule.h"

enum { MESSAGE_SIZE = 160 };

/* A pair of cells of a constraint is being checked. */
typedef struct pair_inspection {
    inspection *in;
    const nonet_constraint *constraint;
} pair_inspection;

static void write_cell(text_buffer *out, const shape *s, int cell)
{
    nonet_buffer_printf(out, "r%dc%d", cell / s->side + 1, cell % s->side + 1);
}

static void write_constraint(text_buffer *out, const shape *s, const nonet_constraint *c)
{
    nonet_buffer_printf(out, "the %s", rule_of(c)->noun);
    if (c->cell_count) {
        nonet_buffer_printf(out, " at ");
        write_cell(out, s, c->cells[0]);
    }
}

static void report(inspection *in, const nonet_constraint *c, const uint16_t *cells, int count,
                   const char *message)
{
    int index = c ? (int)(c - in->shape->constraints) : -1;
    nonet_violation violation = {sizeof violation, index, count, cells, message};
    in->stopped = in->stopped || !in->visit(&violation, in->context);
}

void nonet_inspection_report(inspection *in, const nonet_constraint *c, const char *format, ...)
{
    char fault[MESSAGE_SIZE / 2], message[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fault, sizeof fault, format, arguments);
    va_end(arguments);
    text_buffer out = nonet_buffer_start(message, sizeof message);
    write_constraint(&out, in->shape, c);
    nonet_buffer_printf(&out, " %s", fault);
    report(in, c, c->cells, c->cell_count, message);
}

static void report_pair(inspection *in, const nonet_constraint *c, int a, int b)
{
    char message[MESSAGE_SIZE];
    text_buffer out = nonet_buffer_start(message, sizeof message);
    write_constraint(&out, in->shape, c);
    nonet_buffer_printf(&out, " cannot have %d in ", in->digits[a]);
    write_cell(&out, in->shape, a);
    nonet_buffer_printf(&out, " and %d in ", in->digits[b]);
    write_cell(&out, in->shape, b);
    report(in, c, (uint16_t[]){(uint16_t)a, (uint16_t)b}, 2, message);
}

static void report_repeat(inspection *in, const nonet_constraint *c, const group *g, int a, int b)
{
    const char *line = g->kind == GROUP_ROW ? "row" : "column";
    const char *noun = c ? rule_of(c)->noun : g->kind == GROUP_BOX ? "box" : line;
    char message[MESSAGE_SIZE];
    text_buffer out = nonet_buffer_start(message, sizeof message);
    nonet_buffer_printf(&out, "the %ds in ", in->digits[a]);
    write_cell(&out, in->shape, a);
    nonet_buffer_printf(&out, " and ");
    write_cell(&out, in->shape, b);
    nonet_buffer_printf(&out, " share %s %s", noun[0] == 'e' ? "an" : "a", noun);
    report(in, c, (uint16_t[]){(uint16_t)a, (uint16_t)b}, 2, message);
}

static void inspect_cell(inspection *in, int cell, nonet_candidates allowed)
{
    int digit = in->digits[cell];
    if (digit ? allowed & candidate_bit(digit) : allowed)
        return;
    char message[MESSAGE_SIZE];
    text_buffer out = nonet_buffer_start(message, sizeof message);
    write_cell(&out, in->shape, cell);
    if (digit)
        nonet_buffer_printf(&out, " may not hold %d", digit);
    else
        nonet_buffer_printf(&out, " is allowed no digit");
    report(in, NULL, &(uint16_t){(uint16_t)cell}, 1, message);
}

static void inspect_group(inspection *in, const group *g)
{
    const nonet_constraint *c =
        g->kind == GROUP_OF_CONSTRAINT ? &in->shape->constraints[g->number] : NULL;
    if (c && g->size > in->shape->side)
        nonet_inspection_report(in, c, "has more cells than there are digits");
    nonet_candidates seen = 0;
    for (int i = 0; i < g->size && !in->stopped; i++) {
        int digit = in->digits[g->cells[i]];
        for (int k = 0; seen & candidate_bit(digit) && k < i; k++)
            if (in->digits[g->cells[k]] == digit)
                report_repeat(in, c, g, g->cells[k], g->cells[i]);
        seen |= candidate_bit(digit);
    }
}

static void inspect_pair(int a, int b, void *context)
{
    pair_inspection *pair = context;
    const nonet_constraint *c = pair->constraint;
    int first = pair->in->digits[a], second = pair->in->digits[b];
    if (first && second && !rule_of(c)->allows(c, first, second))
        report_pair(pair->in, c, a, b);
}

nonet_status nonet_puzzle_find_violations(const nonet_puzzle *puzzle, const uint8_t *digits,
                                          nonet_violation_fn *visit, void *context)
{
    if (!puzzle || !visit)
        return NONET_BAD_ARGUMENT;
    uint8_t givens[NONET_MAX_CELLS];
    if (!digits) {
        nonet_puzzle_givens(puzzle, givens);
        digits = givens;
    }
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        if (digits[cell] > puzzle->side)
            return NONET_BAD_ARGUMENT;
    shape s;
    if (!nonet_shape_init(&s, puzzle))
        return NONET_OUT_OF_MEMORY;

    inspection in = {&s, digits, visit, context, false};
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        inspect_cell(&in, cell, puzzle->candidates[cell]);
    for (int i = 0; i < s.group_count; i++)
        inspect_group(&in, &s.groups[i]);
    for (int i = 0; i < s.constraint_count && !in.stopped; i++) {
        const nonet_constraint *c = &s.constraints[i];
        if (rule_of(c)->each_pair)
            rule_of(c)->each_pair(&s, c, inspect_pair, &(pair_inspection){&in, c});
        if (rule_of(c)->inspect)
            rule_of(c)->inspect(&in, c);
    }
    nonet_shape_end(&s);
    return NONET_OK;
}
