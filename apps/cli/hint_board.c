#include "hint_board.h"

#include <stdio.h>
#include <string.h>

#include "core/puzzle.h"
#include "hint_output.h"

typedef struct board_text {
    int side, box_height, box_width; /* a grid without boxes is one box */
    int label_width;
    int widths[NONET_MAX_SIDE];
    char cells[NONET_MAX_CELLS][NONET_MAX_SIDE + 1];
} board_text;

static void draw_line(chunk *c, const board_text *board)
{
    chunk_printf(c, "%*s", board->label_width + 1, "");
    for (int column = 0; column < board->side; column++) {
        size_t dashes = (size_t)board->widths[column] + 1;
        chunk_puts(c, column % board->box_width ? "" : "+-");
        memset(chunk_extend(c, dashes), '-', dashes);
    }
    chunk_puts(c, "+\n");
}

static void draw(chunk *c, const board_text *board)
{
    int side = board->side;
    chunk_printf(c, "%*s", board->label_width, "");
    for (int column = 0; column < side; column++)
        chunk_printf(c, "%sc%-*d", column % board->box_width ? " " : "   ",
                     column < side - 1 ? board->widths[column] - 1 : 1, column + 1);
    chunk_puts(c, "\n");
    for (int row = 0; row < side; row++) {
        if (row % board->box_height == 0)
            draw_line(c, board);
        chunk_printf(c, "r%-*d", board->label_width - 1, row + 1);
        for (int column = 0; column < side; column++)
            chunk_printf(c, "%s%-*s", column % board->box_width ? " " : " | ",
                         board->widths[column], board->cells[side * row + column]);
        chunk_puts(c, " |\n");
    }
    draw_line(c, board);
}

static void write_cell(char *text, int digit, const nonet_candidates *candidates)
{
    if (!candidates)
        *text = digit_symbol(digit);
    else if (digit)
        snprintf(text, sizeof "[5]", "[%c]", digit_symbol(digit));
    for (int other = 1; candidates && other <= NONET_MAX_SIDE; other++)
        if (*candidates & candidate_bit(other))
            *text++ = digit_symbol(other);
}

void draw_board(chunk *c, const nonet_puzzle *puzzle, const uint8_t *digits,
                const nonet_candidates *candidates)
{
    int side = puzzle->side;
    board_text board = {side, side, side, .label_width = side > 9 ? 3 : 2};
    if (box_height_for(side) > 1 && !nonet_puzzle_find_rule(puzzle, NONET_RULE_NO_BOXES)) {
        board.box_height = box_height_for(side);
        board.box_width = side / board.box_height;
    }
    for (int column = 0; column < side; column++)
        board.widths[column] = board.label_width;
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        write_cell(board.cells[cell], digits[cell], candidates ? &candidates[cell] : NULL);
        int width = (int)strlen(board.cells[cell]);
        if (width > board.widths[cell % side])
            board.widths[cell % side] = width;
    }
    draw(c, &board);
}
