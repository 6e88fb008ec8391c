/* The canonical form, by branch and bound: build the result cell by cell, and drop a choice of rows
 * and columns as soon as it reads higher than the best so far.
 *
 * Two things keep the tree small. Digits are labelled in order of appearance, which is always
 * least. And a column is not given its place until it shows a digit: columns that have been empty
 * so far read the same in any order, and stay at the front of their stack, as such stacks stay at
 * the front of the grid. */
#include <nonet/equivalence.h>

#include <string.h>

#include "core/grid.h"

enum { ABOVE_ALL_DIGITS = 10 };

/* A row or column of the grid as it was given. */
typedef struct source_line {
    uint8_t cells[9];
    uint16_t filled; /* a bit for each cell */
    uint16_t twins;  /* equal lines of its band or stack, itself included; one stands for all */
} source_line;

/* The choices made on the way to a cell of the result. */
typedef struct layout {
    uint8_t columns[9]; /* the source column at each position */
    uint8_t labels[10]; /* for each source digit; 0 until it appears */
    uint8_t label_count;
    uint16_t placed_columns; /* source columns that have shown a digit, and can no longer move */
    uint16_t used_rows;
} layout;

typedef struct search {
    const source_line *rows;
    const source_line *columns;
    nonet_grid best; /* ends early with ABOVE_ALL_DIGITS while a better start is being extended */
} search;

static void choose_row(search *s, const layout *chosen, int first_cell);
static void choose_stack(search *s, const layout *chosen, const source_line *row, int first_cell,
                         int position);

static unsigned stack_bits(int column)
{
    return 7U << column / 3 * 3;
}

/* How many of the bits are set, if they all lie in one stack. */
static int count_in_stack(unsigned bits)
{
    static const uint8_t counts[8] = {0, 1, 1, 2, 1, 2, 2, 3};
    return counts[(bits | bits >> 3 | bits >> 6) & 7];
}

static bool has_bit(unsigned bits, int index)
{
    return bits >> index & 1;
}

static void swap_columns(layout *chosen, int a, int b)
{
    uint8_t column = chosen->columns[a];
    chosen->columns[a] = chosen->columns[b];
    chosen->columns[b] = column;
}

/* Writes the next cell of the result, unless that would make it higher than the best. */
static bool emit(search *s, layout *chosen, int cell, int digit)
{
    if (digit && !chosen->labels[digit])
        chosen->labels[digit] = ++chosen->label_count;
    uint8_t label = chosen->labels[digit];
    if (label >= s->best.cells[cell])
        return label == s->best.cells[cell];
    s->best.cells[cell] = label;
    if (cell + 1 < NONET_CELLS)
        s->best.cells[cell + 1] = ABOVE_ALL_DIGITS;
    return true;
}

/* Fills the positions from `position` to the end of its stack. */
static void choose_columns(search *s, layout chosen, const source_line *row, int first_cell,
                           int position)
{
    const int end = position / 3 * 3 + 3;
    for (; position < end; position++) {
        int movable_end = position;
        while (movable_end < end && !has_bit(chosen.placed_columns, chosen.columns[movable_end]))
            movable_end++;
        int empty = position;
        while (empty < movable_end && has_bit(row->filled, chosen.columns[empty]))
            empty++;

        if (empty < movable_end) {
            swap_columns(&chosen, position, empty);
        } else {
            unsigned tried = s->columns[chosen.columns[position]].twins;
            for (int other = position + 1; other < movable_end; other++) {
                if (has_bit(tried, chosen.columns[other]))
                    continue;
                tried |= s->columns[chosen.columns[other]].twins;
                layout branch = chosen;
                swap_columns(&branch, position, other);
                branch.placed_columns |= 1U << branch.columns[position];
                choose_columns(s, branch, row, first_cell, position);
            }
            chosen.placed_columns |= 1U << chosen.columns[position];
        }
        if (!emit(s, &chosen, first_cell + position, row->cells[chosen.columns[position]]))
            return;
    }
    if (end < 9)
        choose_stack(s, &chosen, row, first_cell, end);
    else
        choose_row(s, &chosen, first_cell + 9);
}

/* Of the stacks that can still move to `position`, only those with fewest digits can be least. */
static void choose_stack(search *s, const layout *chosen, const source_line *row, int first_cell,
                         int position)
{
    int digits[3];
    int movable = 0;
    int fewest = 3;
    for (int at = position; at < 9; at += 3, movable++) {
        unsigned stack = stack_bits(chosen->columns[at]);
        if (chosen->placed_columns & stack)
            break;
        digits[movable] = count_in_stack(row->filled & stack);
        fewest = digits[movable] < fewest ? digits[movable] : fewest;
    }
    if (movable == 0)
        choose_columns(s, *chosen, row, first_cell, position);
    for (int i = 0; i < movable; i++) {
        if (digits[i] != fewest)
            continue;
        layout branch = *chosen;
        for (int offset = 0; offset < 3; offset++)
            swap_columns(&branch, position + offset, position + 3 * i + offset);
        choose_columns(s, branch, row, first_cell, position);
        if (fewest == 0)
            break; /* the stack stays movable, so the other orders are still open */
    }
}

/* The most empty cells that `row` can start with. */
static int leading_empties(const layout *chosen, const source_line *row)
{
    int empties = 0;
    int best_partial = 0;
    int position = 0;
    for (; position < 9; position += 3) {
        unsigned stack = stack_bits(chosen->columns[position]);
        if (chosen->placed_columns & stack)
            break;
        int empty = count_in_stack(stack & ~row->filled);
        if (empty == 3)
            empties += 3;
        else if (empty > best_partial)
            best_partial = empty;
    }
    if (empties < position)
        return empties + best_partial;

    for (; position < 9 && empties == position; position += 3) {
        unsigned movable = stack_bits(chosen->columns[position]) & ~chosen->placed_columns;
        empties += count_in_stack(movable & ~row->filled);
        while (!(movable & row->filled) && empties < position + 3 &&
               !has_bit(row->filled, chosen->columns[empties]))
            empties++;
    }
    return empties;
}

/* The rest of the band that has been started, or else every row that is left. */
static unsigned next_rows(unsigned used_rows)
{
    for (unsigned band = 7; band < 0x200; band <<= 3)
        if ((used_rows & band) && (~used_rows & band))
            return ~used_rows & band;
    return ~used_rows & 0x1ff;
}

static void choose_row(search *s, const layout *chosen, int first_cell)
{
    unsigned candidates = 0;
    int most = 0;
    for (unsigned left = next_rows(chosen->used_rows); left; left &= left - 1) {
        int row = __builtin_ctz(left);
        int empties = leading_empties(chosen, &s->rows[row]);
        if (empties > most) {
            most = empties;
            candidates = 0;
        }
        if (empties == most)
            candidates |= 1U << row;
    }
    while (candidates) {
        int row = __builtin_ctz(candidates);
        layout branch = *chosen;
        branch.used_rows |= 1U << row;
        choose_stack(s, &branch, &s->rows[row], first_cell, 0);
        candidates &= ~s->rows[row].twins;
    }
}

static void read_lines(const nonet_grid *grid, int across, int along, source_line lines[9])
{
    for (int i = 0; i < 9; i++) {
        source_line *line = &lines[i];
        *line = (source_line){.twins = 1U << i};
        for (int at = 0; at < 9; at++) {
            line->cells[at] = grid->cells[i * across + at * along];
            line->filled |= (unsigned)(line->cells[at] != 0) << at;
        }
        for (int earlier = i / 3 * 3; earlier < i; earlier++) {
            if (memcmp(lines[earlier].cells, line->cells, sizeof line->cells) == 0) {
                lines[earlier].twins |= 1U << i;
                line->twins |= 1U << earlier;
            }
        }
    }
}

nonet_status nonet_canon(const nonet_grid *grid, nonet_grid *canonical)
{
    if (!nonet_grids_well_formed(grid, 1) || !canonical)
        return NONET_BAD_ARGUMENT;
    const layout start = {.columns = {0, 1, 2, 3, 4, 5, 6, 7, 8}};
    source_line lines[2][9];
    read_lines(grid, 9, 1, lines[0]);
    read_lines(grid, 1, 9, lines[1]);
    search s = {.best = {{ABOVE_ALL_DIGITS}}};
    for (int transposed = 0; transposed < 2; transposed++) {
        s.rows = lines[transposed];
        s.columns = lines[!transposed];
        choose_row(&s, &start, 0);
    }
    *canonical = s.best;
    return NONET_OK;
}
