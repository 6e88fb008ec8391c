#include "judge.h"

/* In the network's costs: a second reading nearer than CLEAR_LEAD makes a cell doubtful, and the
 * changes that mend a puzzle may cost MOST_MENDING together. */
static const float CLEAR_LEAD = 3, MOST_MENDING = 9;

typedef struct change {
    uint8_t cell, digit;
    float cost;
} change;

static uint8_t likeliest_digit(const costs *c)
{
    uint8_t best = 0;
    for (int digit = 1; digit <= 9; digit++)
        if (c->of[digit] < c->of[best])
            best = (uint8_t)digit;
    return best;
}

/* The squared cosine between two glyphs: 1 if they are alike. */
static float likeness(const glyph *a, const glyph *b)
{
    float ab = 0, aa = 0, bb = 0;
    for (int i = 0; i < GLYPH_PIXELS; i++) {
        ab += a->ink[i] * b->ink[i];
        aa += a->ink[i] * a->ink[i];
        bb += b->ink[i] * b->ink[i];
    }
    return ab * ab / greater(aa * bb, 1e-6f);
}

/* Printed digits have one size and one shape, which handwriting lacks. */
static bool looks_printed(const glyph *glyphs, const nonet_grid *grid, int cell)
{
    float best = -1;
    for (int other = 0; other < NONET_CELLS; other++)
        if (other != cell && grid->cells[other] == grid->cells[cell])
            best = greater(best, likeness(&glyphs[cell], &glyphs[other]));
    return glyphs[cell].size > 0.7f && glyphs[cell].size < 1.35f && (best < 0 || best > 0.7f);
}

static bool is_clear(const glyph *glyphs, const costs *c, const nonet_grid *grid, int cell)
{
    for (int other = 0; other < CLASSES; other++)
        if (other != grid->cells[cell] && c->of[other] < CLEAR_LEAD)
            return false;
    bool is_as_bold_as_a_digit = glyphs[cell].size > 0.8f && glyphs[cell].contrast > 0.6f;
    return grid->cells[cell] ? looks_printed(glyphs, grid, cell) : !is_as_bold_as_a_digit;
}

static nonet_verdict verdict_of(const nonet_grid *grid)
{
    nonet_verdict verdict = NONET_NONE;
    nonet_check(grid, &verdict, NULL, NULL);
    return verdict;
}

/* Keeps the cheapest other readings, cheapest first, and returns their number. */
static int list_changes(const costs *readings, const nonet_grid *grid, change *list, int most)
{
    int count = 0;
    for (int i = 0; i < NONET_CELLS * 10; i++) {
        change c = {(uint8_t)(i / 10), (uint8_t)(i % 10), readings[i / 10].of[i % 10]};
        if (c.digit == grid->cells[c.cell] || c.cost >= MOST_MENDING ||
            (count == most && c.cost >= list[most - 1].cost))
            continue;
        int place = count < most ? count++ : most - 1;
        for (; place > 0 && list[place - 1].cost > c.cost; place--)
            list[place] = list[place - 1];
        list[place] = c;
    }
    return count;
}

/* A published puzzle has one solution, so takes the cheapest one or two changes that give it one.
 */
static void mend(const costs *readings, nonet_sighting *s)
{
    change list[24];
    int count = list_changes(readings, &s->grid, list, sizeof list / sizeof *list);
    nonet_grid best = s->grid;
    float least = MOST_MENDING;
    for (const change *a = list; a < list + count; a++) {
        for (const change *b = a; b < list + count; b++) {
            float cost = a == b ? a->cost : a->cost + b->cost;
            nonet_grid changed = s->grid;
            changed.cells[a->cell] = a->digit;
            changed.cells[b->cell] = b->digit;
            if (cost < least && verdict_of(&changed) == NONET_UNIQUE) {
                least = cost;
                best = changed;
                s->verdict = NONET_UNIQUE;
            }
        }
    }
    for (int cell = 0; cell < NONET_CELLS; cell++)
        if (best.cells[cell] != s->grid.cells[cell])
            s->certainty[cell] = NONET_CELL_CHANGED;
    s->grid = best;
}

void nonet_sighting_judge(const glyph glyphs[NONET_CELLS], const costs readings[NONET_CELLS],
                          nonet_sighting *s)
{
    for (int cell = 0; cell < NONET_CELLS; cell++)
        s->grid.cells[cell] = likeliest_digit(&readings[cell]);
    for (int cell = 0; cell < NONET_CELLS; cell++)
        s->certainty[cell] = is_clear(glyphs, &readings[cell], &s->grid, cell)
                                 ? NONET_CELL_CLEAR
                                 : NONET_CELL_DOUBTFUL;
    s->verdict = verdict_of(&s->grid);
    if (s->verdict != NONET_UNIQUE)
        mend(readings, s);
}
