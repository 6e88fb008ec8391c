#include "print/figure.h"

#include "core/rule.h"
#include "print/figure/pen.h"

/* From the lowest up. Odd and even cells lie on the broad lines, and the grid on the thin ones.
 */
typedef enum layer { SHADES, HOLLOW_LINES, BROAD_LINES, THIN_LINES, OUTLINES, CLUES, LAYERS } layer;

/* A rule that has no row is only stated in words. */
static drawing_fn *const drawings[RULE_COUNT][LAYERS] = {
    [NONET_RULE_DIAGONAL] = {[THIN_LINES] = nonet_draw_diagonal},
    [NONET_RULE_WINDOKU] = {[SHADES] = nonet_draw_windows},
    [NONET_RULE_JIGSAW] = {[OUTLINES] = nonet_draw_jigsaw},
    [NONET_RULE_ALL_DIFFERENT] =
        {[SHADES] = nonet_draw_extra_region_shade, [OUTLINES] = nonet_draw_extra_region},
    [NONET_RULE_CAGE] = {[OUTLINES] = nonet_draw_cage},
    [NONET_RULE_LITTLE_KILLER] = {[OUTLINES] = nonet_draw_little_killer},
    [NONET_RULE_SANDWICH] = {[CLUES] = nonet_draw_sandwich},
    [NONET_RULE_QUAD] = {[CLUES] = nonet_draw_quad},
    [NONET_RULE_ARROW] = {[THIN_LINES] = nonet_draw_arrow},
    [NONET_RULE_THERMO] = {[BROAD_LINES] = nonet_draw_thermo},
    [NONET_RULE_WHISPER] =
        {[BROAD_LINES] = nonet_draw_whisper, [CLUES] = nonet_draw_whisper_number},
    [NONET_RULE_RENBAN] = {[HOLLOW_LINES] = nonet_draw_renban},
    [NONET_RULE_PALINDROME] = {[BROAD_LINES] = nonet_draw_palindrome},
    [NONET_RULE_BETWEEN] = {[THIN_LINES] = nonet_draw_between},
    [NONET_RULE_REGION_SUM] = {[BROAD_LINES] = nonet_draw_region_sum},
    [NONET_RULE_SAME_VALUES] = {[SHADES] = nonet_draw_clone_shade, [CLUES] = nonet_draw_clone},
    [NONET_RULE_DIFFERENCE] = {[CLUES] = nonet_draw_dots},
    [NONET_RULE_RATIO] = {[CLUES] = nonet_draw_dots},
    [NONET_RULE_XV] = {[CLUES] = nonet_draw_xv},
    [NONET_RULE_GREATER_THAN] = {[CLUES] = nonet_draw_greater_than},
};

static void draw_layers(pen *p, layer lowest, layer highest)
{
    for (layer l = lowest; l <= highest; l++) {
        for (int i = 0; i < p->puzzle->constraint_count; i++) {
            const nonet_constraint *c = &p->puzzle->constraints[i];
            p->subject = rule_of(c)->name;
            p->constraint = i;
            if (drawings[c->rule][l])
                drawings[c->rule][l](p, c);
        }
    }
    p->constraint = NO_CONSTRAINT;
}

static void draw_parity(pen *p, int cell)
{
    const cell_look look = nonet_legend_cell_look(p->puzzle, cell);
    const point centre = centre_of(p, cell);
    /* The rim keeps it apart from a thermometer that it lies on. */
    const mark style = {MARK_POLYGON, .size = 0.03, .ink = INK_PAPER, .fill = INK_SILVER};
    p->subject = look == CELL_ODD ? "odd" : "even";
    if (look == CELL_ODD)
        nonet_pen_circle(p, centre, 0.35, style);
    if (look == CELL_EVEN) {
        nonet_pen_rectangle(p, at(centre.x - 0.33, centre.y - 0.33), 0.66, 0.66);
        nonet_pen_draw(p, style);
    }
}

/* Each digit has its own place in the cell, as pencil marks do. */
static void draw_candidates(pen *p, int cell)
{
    if (nonet_legend_cell_look(p->puzzle, cell) != CELL_CANDIDATES)
        return;
    int across = 2;
    while (across * across < p->side)
        across++;
    const int down = (p->side + across - 1) / across;
    const double pitch = 0.84 / across;
    const mark style = {.size = across == 2 ? 0.28 : 0.9 * pitch, .anchor = ANCHOR_CENTRE};
    p->subject = "candidates";
    for (int i = 0; i < p->side; i++) {
        const int row = i / across;
        const point place = moved(centre_of(p, cell), at(pitch, 0), i % across - (across - 1) / 2.0,
                                  row - (down - 1) / 2.0);
        if (p->puzzle->candidates[cell] >> i & 1)
            nonet_pen_write(p, place, style, "%c", digit_symbol(i + 1));
    }
}

static void draw_grid_line(pen *p, mark line, bool ends_box)
{
    p->subject = ends_box ? "box-line" : "cell-line";
    line.size = ends_box ? FIGURE_THICK : FIGURE_THIN;
    line.ink = INK_BLACK;
    nonet_pen_draw(p, line);
}

static void draw_grid(pen *p)
{
    const bool has_boxes = nonet_legend_has_boxes(p->puzzle);
    const int height = box_height_for(p->side), width = p->side / height;
    for (int i = 1; i < p->side; i++) {
        draw_grid_line(p, (mark){MARK_LINE, 0, i, .width = p->side}, has_boxes && i % height == 0);
        draw_grid_line(p, (mark){MARK_LINE, i, 0, .height = p->side}, has_boxes && i % width == 0);
    }
    p->subject = "frame";
    nonet_pen_draw(p, (mark){MARK_FRAME, 0, 0, p->side, p->side, FIGURE_THICK, .ink = INK_BLACK});
}

void nonet_figure_draw(const nonet_puzzle *puzzle, nonet_medium medium, mark_fn *draw,
                       void *context)
{
    pen p = {puzzle, puzzle->side, medium == NONET_MEDIUM_PAPER, draw, .context = context};
    draw_layers(&p, SHADES, BROAD_LINES);
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        draw_parity(&p, cell);
    draw_layers(&p, THIN_LINES, THIN_LINES);
    draw_grid(&p);
    draw_layers(&p, OUTLINES, CLUES);
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        draw_candidates(&p, cell);
}

static void widen(double *margin, double reach)
{
    if (reach > *margin)
        *margin = reach;
}

/* Only numbers stand outside the grid, beyond any arrow of theirs. */
static void include_text(const mark *m, void *context)
{
    figure_margins *reach = context;
    if (m->kind != MARK_TEXT || m->anchor != ANCHOR_CENTRE)
        return;
    const double half_width = DIGIT_WIDTH * m->width / 2;
    widen(&reach->left, half_width - m->x);
    widen(&reach->top, DIGIT_HEIGHT * m->size - m->y);
    widen(&reach->right, m->x + half_width);
    widen(&reach->bottom, m->y);
}

figure_margins nonet_figure_margins(const nonet_puzzle *puzzle)
{
    figure_margins reach = {0, 0, puzzle->side, puzzle->side};
    if (puzzle->constraint_count > 0)
        nonet_figure_draw(puzzle, NONET_MEDIUM_PAPER, include_text, &reach);
    reach.right -= puzzle->side;
    reach.bottom -= puzzle->side;
    return reach;
}
