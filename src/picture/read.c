/* From pixels to sightings: find the grids, and flatten, cut, classify and judge each. */
#include <stdlib.h>

#include "core/sized.h"
#include "judge.h"

enum { FEWEST_DIGITS = 4 };

typedef struct workspace {
    mesh grids[MAX_GRIDS];
    uint8_t flat[NONET_FLAT_SIDE * NONET_FLAT_SIDE];
    glyph glyphs[NONET_CELLS];
    costs readings[NONET_CELLS];
} workspace;

static void turn_mesh(mesh *grid)
{
    const mesh old = *grid;
    for (int row = 0; row < MESH_LINES; row++)
        for (int column = 0; column < MESH_LINES; column++)
            grid->at[row][column] = old.at[9 - column][row];
}

/* Returns how many cells surely hold an upright digit, less those that hold something strange. */
static float classify(workspace *w, const mesh *grid, const pyramid *p)
{
    static const costs blank = {{0, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99}};
    const float sure = 6;
    nonet_mesh_flatten(grid, p, w->flat);
    nonet_glyphs_cut(w->flat, w->glyphs);
    float digits = 0;
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        costs *c = &w->readings[cell];
        *c = w->glyphs[cell].contrast > 0 ? nonet_network_classify(w->glyphs[cell].ink) : blank;
        digits += lesser(lesser(c->of[0], c->of[STRANGE]), sure) / sure;
        digits -= c->of[STRANGE] == 0 ? 0.5f : 0;
    }
    return digits;
}

/* Turns the grid the way up that shows the most digits. Returns false if none shows any. */
static bool classify_upright(workspace *w, mesh *upright, const pyramid *p)
{
    mesh grid = *upright;
    float most = 0;
    for (int turn = 0; turn < 4; turn++, turn_mesh(&grid)) {
        float digits = classify(w, &grid, p);
        if (digits > most) {
            most = digits;
            *upright = grid;
        }
    }
    return most >= FEWEST_DIGITS && classify(w, upright, p) > 0;
}

/* A cell that the picture's edge cuts may hold more than it shows. */
static void doubt_cut_cells(const mesh *grid, const pyramid *p, nonet_sighting *s)
{
    for (int i = 0; i < 4 * NONET_CELLS; i++) {
        int cell = i / 4, row = cell / 9, column = cell % 9;
        point inside = nonet_mesh_point(grid, (float)row + (i & 1 ? 0.25f : 0.75f),
                                        (float)column + (i & 2 ? 0.25f : 0.75f));
        if (!raster_holds(&p->levels[0], inside) && s->certainty[cell] == NONET_CELL_CLEAR)
            s->certainty[cell] = NONET_CELL_DOUBTFUL;
    }
}

static point centre_of(const mesh *grid)
{
    return nonet_mesh_point(grid, 4.5f, 4.5f);
}

static bool comes_before(const mesh *a, const mesh *b)
{
    point step = point_minus(centre_of(b), centre_of(a));
    bool is_level = 4 * step.y * step.y < mesh_area(a);
    return is_level ? step.x > 0 : step.y > 0;
}

/* Keeps the large grids, in reading order, and returns their number. */
static int arrange(mesh *grids, int count)
{
    float largest = 0;
    for (int i = 0; i < count; i++)
        largest = greater(largest, mesh_area(&grids[i]));
    int kept = 0;
    for (int i = 0; i < count; i++) {
        const mesh grid = grids[i];
        if (mesh_area(&grid) < 0.6f * largest)
            continue;
        int place = kept++;
        for (; place > 0 && comes_before(&grid, &grids[place - 1]); place--)
            grids[place] = grids[place - 1];
        grids[place] = grid;
    }
    return kept;
}

static nonet_status read_grids(const pyramid *p, nonet_sighting_fn *visit, void *context)
{
    workspace *w = malloc(sizeof *w);
    int found = w ? nonet_find_grids(p, w->grids) : -1;
    int count = found > 0 ? arrange(w->grids, found) : 0;
    for (int i = 0; i < count; i++) {
        mesh *grid = &w->grids[i];
        if (!classify_upright(w, grid, p))
            continue;
        point centre = centre_of(grid);
        nonet_sighting sighting = {.flat = w->flat, .x = (int)centre.x, .y = (int)centre.y};
        nonet_sighting_judge(w->glyphs, w->readings, &sighting);
        doubt_cut_cells(grid, p, &sighting);
        if (!visit(&sighting, context))
            break;
    }
    free(w);
    return found < 0 ? NONET_OUT_OF_MEMORY : NONET_OK;
}

nonet_status nonet_pixels_read(const nonet_pixels *pixels, nonet_sighting_fn *visit, void *context)
{
    nonet_pixels in;
    nonet_status status = nonet_sized_import(&in, sizeof in, pixels);
    if (status != NONET_OK)
        return status;
    size_t stride = in.stride ? in.stride : (size_t)in.width;
    if (!in.grey || !visit || in.width < 1 || in.height < 1 || stride < (size_t)in.width ||
        in.width > NONET_MAX_PIXELS / in.height)
        return NONET_BAD_ARGUMENT;
    pyramid p;
    if (!nonet_pyramid_build(&p, in.grey, in.width, in.height, stride))
        return NONET_OUT_OF_MEMORY;
    status = read_grids(&p, visit, context);
    free(p.memory);
    return status;
}
