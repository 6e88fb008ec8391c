/* A stem's candidates are narrowed by singles and locked candidates. Both are about triads, the
 * three cells that a line shares with a box. Passes over the rows and over the columns take turns,
 * and are the same but for their strides. */
#include "generate/stem.h"

#include "logic/sets.h"

static nonet_digits if_single(nonet_digits digits)
{
    return has_several(digits) ? 0 : digits;
}

/* Keeps out of a triad's cells what cannot lie in it, and settles the singles within it. */
static bool narrow_triad(nonet_digits *first, int stride, nonet_digits barred, nonet_digits certain)
{
    const nonet_digits before[3] = {first[0], first[stride], first[2 * stride]};
    bool changed = false;
    for (int i = 0; i < 3; i++) {
        const nonet_digits a = before[(i + 1) % 3], b = before[(i + 2) % 3];
        const nonet_digits open = before[i] & ~(barred | if_single(a) | if_single(b));
        const nonet_digits hidden = open & certain & ~(a | b);
        first[i * stride] = hidden ? hidden : open;
        changed |= first[i * stride] != before[i];
    }
    return changed;
}

/* `across` leads from a line of the band, or stack, to the next, and `along` from cell to cell. */
static bool narrow_band(nonet_digits *first, int across, int along)
{
    nonet_digits possible[3][3], certain[3][3];
    for (int line = 0; line < 3; line++) {
        for (int box = 0; box < 3; box++) {
            const nonet_digits *c = &first[line * across + 3 * box * along];
            possible[line][box] = c[0] | c[along] | c[2 * along];
            certain[line][box] = if_single(c[0]) | if_single(c[along]) | if_single(c[2 * along]);
        }
    }
    for (int line = 0; line < 3; line++)
        for (int box = 0; box < 3; box++)
            certain[line][box] |=
                ALL_DIGITS & ~((possible[line][(box + 1) % 3] | possible[line][(box + 2) % 3]) &
                               (possible[(line + 1) % 3][box] | possible[(line + 2) % 3][box]));
    bool changed = false;
    for (int line = 0; line < 3; line++) {
        for (int box = 0; box < 3; box++) {
            const nonet_digits barred = certain[line][(box + 1) % 3] |
                                        certain[line][(box + 2) % 3] |
                                        certain[(line + 1) % 3][box] | certain[(line + 2) % 3][box];
            changed |= narrow_triad(&first[line * across + 3 * box * along], along, barred,
                                    certain[line][box]);
        }
    }
    return changed;
}

static void narrow_candidates(const nonet_grid *grid, nonet_digits candidates[NONET_CELLS])
{
    for (int cell = 0; cell < NONET_CELLS; cell++)
        candidates[cell] = grid->cells[cell] ? digit_bit(grid->cells[cell]) : ALL_DIGITS;
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < 3; i++)
            changed |= narrow_band(&candidates[27 * i], 9, 1);
        for (int i = 0; i < 3; i++)
            changed |= narrow_band(&candidates[3 * i], 1, 9);
    }
}

int nonet_stem_cut(stem *s, const nonet_grid *puzzle, const orbit *removed)
{
    s->grid = *puzzle;
    s->removed = *removed;
    s->removed_digit = puzzle->cells[removed->cells[0]];
    orbit_clear(removed, &s->grid);
    narrow_candidates(&s->grid, s->candidates);
    int slack = 0;
    for (int cell = 0; cell < NONET_CELLS; cell++)
        slack += count_of(s->candidates[cell]) - 1;
    return slack;
}
