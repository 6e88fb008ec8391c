/* Sudoku as exact cover: 324 needs, each to be met once. The search always takes the need with
 * the fewest ways left, which keeps it quick on sparse grids too. */
#include "support/reference.h"

enum { NEEDS = 4 * 81, NO_NEED = -1 };

/* A choice is 9 * cell + digit - 1. */
typedef struct cover {
    int ways[NEEDS][9];   /* the choices that meet each need */
    int ways_left[NEEDS]; /* how many of them are not blocked */
    int blocked[81 * 9];  /* how many of a choice's needs are already met */
    bool met[NEEDS];
    nonet_grid grid;
    nonet_grid *solution;
    uint64_t count;
    uint64_t limit;
} cover;

/* A choice fills a cell, and gives its digit to a row, a column and a box. */
static int need_of(int choice, int kind)
{
    int cell = choice / 9;
    int row = cell / 9;
    int column = cell % 9;
    const int houses[] = {row, column, row / 3 * 3 + column / 3};
    return kind == 3 ? 3 * 81 + cell : kind * 81 + houses[kind] * 9 + choice % 9;
}

/* Makes a choice if `change` is 1, and takes it back if it is -1. */
static void choose(cover *c, int choice, int change)
{
    c->grid.cells[choice / 9] = (uint8_t)(change > 0 ? choice % 9 + 1 : 0);
    for (int kind = 0; kind < 4; kind++) {
        int need = need_of(choice, kind);
        c->met[need] = change > 0;
        for (int i = 0; i < 9; i++) {
            int rival = c->ways[need][i];
            bool was_open = c->blocked[rival] == 0;
            c->blocked[rival] += change;
            if (was_open || c->blocked[rival] == 0)
                for (int other = 0; other < 4; other++)
                    c->ways_left[need_of(rival, other)] -= change;
        }
    }
}

static void search(cover *c)
{
    int best = NO_NEED;
    for (int need = 0; need < NEEDS; need++)
        if (!c->met[need] && (best == NO_NEED || c->ways_left[need] < c->ways_left[best]))
            best = need;
    if (best == NO_NEED) {
        if (c->count++ == 0 && c->solution)
            *c->solution = c->grid;
        return;
    }
    for (int i = 0; i < 9 && c->count < c->limit; i++) {
        int choice = c->ways[best][i];
        if (c->blocked[choice])
            continue;
        choose(c, choice, 1);
        search(c);
        choose(c, choice, -1);
    }
}

uint64_t reference_count(const nonet_grid *puzzle, uint64_t limit, nonet_grid *solution)
{
    cover c = {.limit = limit};
    c.solution = solution;
    for (int choice = 0; choice < 81 * 9; choice++) {
        for (int kind = 0; kind < 4; kind++) {
            int need = need_of(choice, kind);
            c.ways[need][c.ways_left[need]++] = choice;
        }
    }
    for (int cell = 0; cell < 81; cell++) {
        if (!puzzle->cells[cell])
            continue;
        int choice = cell * 9 + puzzle->cells[cell] - 1;
        if (c.blocked[choice])
            return 0;
        choose(&c, choice, 1);
    }
    search(&c);
    return c.count;
}

bool reference_solves(const nonet_grid *solution, const nonet_grid *puzzle)
{
    bool met[NEEDS] = {false};
    for (int cell = 0; cell < 81; cell++) {
        int digit = solution->cells[cell];
        if (digit < 1 || digit > 9 || (puzzle->cells[cell] && puzzle->cells[cell] != digit))
            return false;
        for (int kind = 0; kind < 4; kind++) {
            int need = need_of(cell * 9 + digit - 1, kind);
            if (met[need])
                return false;
            met[need] = true;
        }
    }
    return true;
}
