/* Grids of pencil marks, from forums and .sdx files. The test for a lone digit is HoDoKu's: had it
 * been placed, its peers would no longer list it. */
#include "core/houses.h"
#include "format/block.h"

static bool is_lone(nonet_digits group)
{
    return (group & ALL_DIGITS & (group - 1)) == 0;
}

static bool is_listed_by_peer(const nonet_digits *groups, int cell)
{
    for (int peer = 0; peer < NONET_CELLS; peer++)
        if (!is_lone(groups[peer]) && (groups[peer] & groups[cell]) && are_peers(cell, peer))
            return true;
    return false;
}

int nonet_pencil_read(const nonet_digits groups[NONET_CELLS], bool tests_lone, nonet_grid *grid)
{
    int left_out = 0;
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        bool solved = groups[cell] && is_lone(groups[cell]) && !(groups[cell] & GROUP_ENTERED);
        bool candidate = solved && tests_lone && is_listed_by_peer(groups, cell);
        grid->cells[cell] = solved && !candidate ? (uint8_t)(__builtin_ctz(groups[cell]) + 1) : 0;
        left_out += candidate;
    }
    return left_out;
}
