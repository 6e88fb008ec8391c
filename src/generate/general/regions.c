/* Neighbouring regions exchange one cell each, over and over. An exchange that lengthens the
 * borders is the less likely the more it does, which keeps regions compact (Metropolis's rule). */
#include "generate/general/regions.h"

enum { PROPOSALS_PER_CELL = 40, ODDS_AGAINST_AN_EDGE = 1 };

/* Follows a path that winds down and up the columns of each band, and cuts it into equal parts. */
partition nonet_regular_regions(const setting *s)
{
    const int side = s->side;
    const int height = box_height_for(side) > 1 ? box_height_for(side) : side < 9 ? 2 : 3;
    partition regions = {{0}};
    for (int top = 0, passed = 0; top < side; top += height) {
        const int rows = top + height < side ? height : side - top;
        for (int i = 0; i < side * rows; i++) {
            const int across = i / rows, down = across % 2 ? rows - 1 - i % rows : i % rows;
            const int column = top / height % 2 ? side - 1 - across : across;
            regions.labels[(top + down) * side + column] = (uint16_t)(passed++ / side);
        }
    }
    return regions;
}

/* A region as a bit for each of its cells, row by row, with an empty row above and below. */
typedef struct outline {
    uint16_t rows[MAX_VARIANT_SIDE + 2];
} outline;

static void toggle(outline *region, int side, int cell)
{
    region->rows[cell / side + 1] ^= (uint16_t)(1U << cell % side);
}

/* The cells of a row that share a side with the region. */
static unsigned touching(const outline *region, int row)
{
    const unsigned own = region->rows[row];
    return own << 1 | own >> 1 | region->rows[row - 1] | region->rows[row + 1];
}

static int neighbours_in(const outline *region, int side, int cell)
{
    const uint16_t *row = &region->rows[cell / side + 1];
    const int column = cell % side;
    return (row[-1] >> column & 1) + (row[1] >> column & 1) + (row[0] << 1 >> column & 1) +
           (row[0] >> 1 >> column & 1);
}

static bool is_connected(const outline *region, int side, int member)
{
    outline reached = {{0}};
    toggle(&reached, side, member);
    for (unsigned gained = 1, missing; gained;) {
        gained = missing = 0;
        for (int row = 1; row <= side; row++) {
            const unsigned added = touching(&reached, row) & region->rows[row] & ~reached.rows[row];
            reached.rows[row] |= (uint16_t)added;
            gained |= added;
            missing |= region->rows[row] ^ reached.rows[row];
        }
        if (!missing)
            return true;
    }
    return false;
}

static bool is_rectangle(const outline *region, int side)
{
    unsigned columns = 0;
    int rows = 0;
    for (int row = 1; row <= side; row++) {
        columns |= region->rows[row];
        rows += region->rows[row] != 0;
    }
    return rows * __builtin_popcount(columns) == side;
}

/* A cell of `from` on its border with `to`: one with the digit, or any if that is 0. */
static int border_cell(setting *s, const outline *from, const outline *to, int digit)
{
    uint16_t cells[MAX_VARIANT_SIDE];
    int count = 0;
    for (int row = 1; row <= s->side; row++) {
        for (unsigned rest = from->rows[row] & touching(to, row); rest; rest &= rest - 1) {
            cells[count] = (uint16_t)((row - 1) * s->side + __builtin_ctz(rest));
            count += !digit || s->solution[cells[count]] == digit;
        }
    }
    return count ? cells[setting_random(s, count)] : NO_CELL;
}

/* Returns how many inner edges the region loses. */
static int replace_cell(outline *region, int side, int leaving, int joining)
{
    toggle(region, side, leaving);
    const int lost = neighbours_in(region, side, leaving) - neighbours_in(region, side, joining);
    toggle(region, side, joining);
    return lost;
}

static void propose_exchange(setting *s, partition *regions, outline *outlines, bool keep_solution)
{
    const int side = s->side, cell = setting_random(s, s->cell_count);
    const int next = nonet_cell_beside(side, cell, setting_random(s, SIDE_DIRECTIONS));
    if (next == NO_CELL || regions->labels[next] == regions->labels[cell])
        return;
    const uint16_t our_label = regions->labels[cell], their_label = regions->labels[next];
    outline ours = outlines[our_label], theirs = outlines[their_label];
    const int other = border_cell(s, &theirs, &ours, keep_solution ? s->solution[cell] : 0);
    if (other == NO_CELL)
        return;
    int lost = replace_cell(&ours, side, cell, other) + replace_cell(&theirs, side, other, cell);
    for (lost -= keep_solution; lost > 0; lost--)
        if (setting_random(s, ODDS_AGAINST_AN_EDGE + 1))
            return;
    if (!is_connected(&ours, side, other) || !is_connected(&theirs, side, cell))
        return;
    outlines[our_label] = ours;
    outlines[their_label] = theirs;
    regions->labels[cell] = their_label;
    regions->labels[other] = our_label;
}

bool nonet_warp_regions(setting *s, partition *regions, bool keep_solution)
{
    outline outlines[MAX_VARIANT_SIDE] = {{{0}}};
    for (int cell = 0; cell < s->cell_count; cell++)
        toggle(&outlines[regions->labels[cell]], s->side, cell);
    for (int i = 0; i < PROPOSALS_PER_CELL * s->cell_count; i++)
        propose_exchange(s, regions, outlines, keep_solution);
    int rectangles = 0;
    for (int i = 0; i < s->side; i++)
        rectangles += is_rectangle(&outlines[i], s->side);
    return rectangles <= s->side / 4;
}
