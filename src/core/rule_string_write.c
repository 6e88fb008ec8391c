#include <string.h>

#include "core/buffer.h"
#include "core/rule_items.h"
#include "core/rule_string.h"

const rule_item nonet_rule_items[] = {
    {"NoBoxes", .rule = NONET_RULE_NO_BOXES},
    {"Diagonal", NONET_RULE_DIAGONAL, .number_count = 1},
    {"Windoku", .rule = NONET_RULE_WINDOKU},
    {"DisjointSets", .rule = NONET_RULE_DISJOINT},
    {"AntiKnight", .rule = NONET_RULE_ANTIKNIGHT},
    {"AntiKing", .rule = NONET_RULE_ANTIKING},
    {"AntiConsecutive", .rule = NONET_RULE_NONCONSECUTIVE},
    {"StrictKropki", NONET_RULE_STRICT_KROPKI, .implied = {1, 2}},
    {"StrictDots", NONET_RULE_STRICT_KROPKI, 2, .is_extension = true},
    {"StrictXV", .rule = NONET_RULE_STRICT_XV},
    {"Jigsaw", NONET_RULE_JIGSAW, .cells = CELLS_OF_LAYOUT},
    {"AllDifferent", .rule = NONET_RULE_ALL_DIFFERENT},
    {"Cage", NONET_RULE_CAGE, .number_count = 1},
    {"LittleKiller", NONET_RULE_LITTLE_KILLER, 1, .cells = CELLS_OF_DIAGONAL},
    {"Sandwich", NONET_RULE_SANDWICH, 1, .cells = CELLS_OF_LINE},
    {"Quad", NONET_RULE_QUAD, 4, .cells = CELLS_OF_BLOCK},
    {"Arrow", NONET_RULE_ARROW, .implied = {1}},
    {"PillArrow", NONET_RULE_ARROW, .number_count = 1},
    {"Thermo", .rule = NONET_RULE_THERMO},
    {"Whisper", NONET_RULE_WHISPER, 1, .implied = {5}},
    {"Renban", .rule = NONET_RULE_RENBAN},
    {"Palindrome", .rule = NONET_RULE_PALINDROME},
    {"Between", .rule = NONET_RULE_BETWEEN},
    {"RegionSumLine", .rule = NONET_RULE_REGION_SUM},
    {"SameValues", NONET_RULE_SAME_VALUES, .number_count = 1},
    {"WhiteDot", NONET_RULE_DIFFERENCE, .implied = {1}},
    {"Difference", NONET_RULE_DIFFERENCE, 1, .is_extension = true},
    {"BlackDot", NONET_RULE_RATIO, .implied = {2}},
    {"Ratio", NONET_RULE_RATIO, 1, .is_extension = true},
    {"X", NONET_RULE_XV, .implied = {10}},
    {"V", NONET_RULE_XV, .implied = {5}},
    {"GreaterThan", .rule = NONET_RULE_GREATER_THAN},
    {.name = NULL},
};

static const char base36[] = "0123456789abcdefghijklmnopqrstuvwxyz";

static const rule_item *item_for(const nonet_constraint *c)
{
    const rule_item *item = nonet_rule_items;
    while (item->rule != c->rule ||
           (!item->number_count && memcmp(item->implied, c->numbers, sizeof item->implied) != 0))
        item++;
    return item;
}

const char *nonet_rule_string_extension(const nonet_puzzle *puzzle)
{
    for (int i = 0; i < puzzle->constraint_count; i++)
        if (item_for(&puzzle->constraints[i])->is_extension)
            return item_for(&puzzle->constraints[i])->name;
    return NULL;
}

static void write_cell(text_buffer *out, int side, int cell)
{
    char text[] = {'~', 'R', base36[cell / side + 1], 'C', base36[cell % side + 1]};
    nonet_buffer_append(out, text, sizeof text);
}

/* All regions make one item, and are named in the order in which the grid meets them. */
static void write_layout(text_buffer *out, const nonet_puzzle *puzzle)
{
    char layout[MAX_VARIANT_CELLS];
    memset(layout, OUTSIDE_REGIONS, sizeof layout);
    for (int cell = 0, named = 0; cell < puzzle->cell_count; cell++) {
        for (int i = 0; i < puzzle->constraint_count; i++) {
            const nonet_constraint *c = &puzzle->constraints[i];
            if (c->rule != NONET_RULE_JIGSAW || c->cells[0] != cell)
                continue;
            for (int k = 0; k < c->cell_count; k++)
                layout[c->cells[k]] = base36[named];
            named++;
        }
    }
    nonet_buffer_printf(out, ".Jigsaw~%.*s", puzzle->cell_count, layout);
}

static void write_item(text_buffer *out, int side, const nonet_constraint *c)
{
    const rule_item *item = item_for(c);
    nonet_buffer_printf(out, ".%s", item->name);
    if (item->cells == CELLS_OF_BLOCK)
        write_cell(out, side, c->cells[0]);
    for (int i = 0; i < item->number_count && (c->numbers[i] || item->cells != CELLS_OF_BLOCK); i++)
        nonet_buffer_printf(out, "~%d", c->numbers[i]);
    if (item->cells == CELLS_OF_DIAGONAL)
        write_cell(out, side, c->cells[0]);
    else if (item->cells == CELLS_OF_LINE && c->cells[1] == c->cells[0] + 1)
        nonet_buffer_printf(out, "~R%c", base36[c->cells[0] / side + 1]);
    else if (item->cells == CELLS_OF_LINE)
        nonet_buffer_printf(out, "~C%c", base36[c->cells[0] + 1]);
    for (int i = 0; item->cells == CELLS_LISTED && i < c->cell_count; i++)
        write_cell(out, side, c->cells[i]);
}

static void write_candidates(text_buffer *out, int side, int cell, nonet_candidates allowed)
{
    /* No list is empty, but two can have nothing in common. */
    if (!allowed) {
        write_candidates(out, side, cell, candidate_bit(1));
        allowed = candidate_bit(2);
    }
    write_cell(out, side, cell);
    for (; allowed; allowed &= allowed - 1)
        nonet_buffer_printf(out, "_%d", __builtin_ctz(allowed) + 1);
}

size_t nonet_rule_string_format(const nonet_puzzle *puzzle, char *text, size_t size)
{
    text_buffer out = nonet_buffer_start(text, size);
    int side = puzzle->side;
    if (side != 9)
        nonet_buffer_printf(&out, ".Shape~%dx%d", side, side);
    const nonet_constraint *first_region = nonet_puzzle_find_rule(puzzle, NONET_RULE_JIGSAW);
    for (int i = 0; i < puzzle->constraint_count; i++) {
        const nonet_constraint *c = &puzzle->constraints[i];
        if (c->rule != NONET_RULE_JIGSAW)
            write_item(&out, side, c);
        else if (c == first_region)
            write_layout(&out, puzzle);
    }
    for (int cell = 0, written = 0; cell < puzzle->cell_count; cell++) {
        if (puzzle->candidates[cell] == digits_up_to(side))
            continue;
        if (!written++)
            nonet_buffer_append(&out, ".", 1);
        write_candidates(&out, side, cell, puzzle->candidates[cell]);
    }
    if (!out.length)
        nonet_buffer_printf(&out, ".Shape~9x9");
    return out.length;
}
