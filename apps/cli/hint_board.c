#include "hint_board.h"

#include <stdio.h>
#include <string.h>

typedef struct board_text {
    char cells[NONET_CELLS][10];
} board_text;

bool needs_candidates(const step *s)
{
    return s->chain || !s->placed_digit || s->technique == TECHNIQUE_TRIAL;
}

static void draw_rule(chunk *c, const int widths[9])
{
    chunk_puts(c, "   ");
    for (const int *stack = widths; stack < widths + 9; stack += 3) {
        size_t dashes = (size_t)stack[0] + (size_t)stack[1] + (size_t)stack[2] + 4;
        chunk_puts(c, "+");
        memset(chunk_extend(c, dashes), '-', dashes);
    }
    chunk_puts(c, "+\n");
}

static void draw(chunk *c, const board_text *board)
{
    int widths[9] = {2, 2, 2, 2, 2, 2, 2, 2, 2};
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        int width = (int)strlen(board->cells[cell]);
        if (width > widths[column_of(cell)])
            widths[column_of(cell)] = width;
    }
    chunk_puts(c, "  ");
    for (int column = 0; column < 9; column++)
        chunk_printf(c, "%sc%-*d", column % 3 ? " " : "   ", column < 8 ? widths[column] - 1 : 1,
                     column + 1);
    chunk_puts(c, "\n");
    for (int row = 0; row < 9; row++) {
        if (row % 3 == 0)
            draw_rule(c, widths);
        chunk_printf(c, "r%d", row + 1);
        for (int column = 0; column < 9; column++)
            chunk_printf(c, "%s%-*s", column % 3 ? " " : " | ", widths[column],
                         board->cells[9 * row + column]);
        chunk_puts(c, " |\n");
    }
    draw_rule(c, widths);
}

void draw_digits(chunk *c, const nonet_grid *grid)
{
    board_text board = {0};
    for (int cell = 0; cell < NONET_CELLS; cell++)
        board.cells[cell][0] = ".123456789"[grid->cells[cell]];
    draw(c, &board);
}

void draw_candidates(chunk *c, const position *p)
{
    board_text board = {0};
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        char *text = board.cells[cell];
        if (p->grid.cells[cell])
            snprintf(text, sizeof board.cells[cell], "[%d]", p->grid.cells[cell]);
        FOR_EACH_DIGIT (digit, p->candidates[cell])
            *text++ = (char)('0' + digit);
    }
    draw(c, &board);
}
