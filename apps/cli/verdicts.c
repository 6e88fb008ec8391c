#include "verdicts.h"

#include <nonet/solve.h>

#include "core/houses.h"

bool solve_chunk(chunk *c, uint64_t limit, bool with_solutions, answers *found)
{
    found->counts = chunk_scratch(c, c->count * (sizeof(uint64_t) + sizeof(nonet_grid)));
    found->solutions = with_solutions ? (nonet_grid *)(found->counts + c->count) : NULL;
    return chunk_succeeded(c, nonet_solve_batch(c->grids, c->count, limit, found->counts,
                                                found->solutions, c->options));
}

const char *verdict_name(uint64_t count, uint64_t limit)
{
    if (count == 1)
        return limit == 1 ? "solved" : "unique";
    return count == 0 ? "none" : "multiple";
}

bool note_clash(chunk *c, size_t index)
{
    static const note_kind clashing = {"puzzles whose givens clash"};
    nonet_clash clash;
    size_t clashes = nonet_grid_find_clashes(&c->grids[index], &clash, 1);
    if (clashes == 0)
        return false;
    const char *house = row_of(clash.first) == row_of(clash.second)         ? "row"
                        : column_of(clash.first) == column_of(clash.second) ? "column"
                                                                            : "box";
    chunk_note(c, index, &clashing, "no solution: the %ds in r%dc%d and r%dc%d share a %s%s",
               c->grids[index].cells[clash.first], row_of(clash.first) + 1,
               column_of(clash.first) + 1, row_of(clash.second) + 1, column_of(clash.second) + 1,
               house, clashes > 1 ? ", and other givens clash too" : "");
    return true;
}

void note_no_solution(chunk *c, size_t index)
{
    static const note_kind unsolvable = {"puzzles with no solution"};
    if (!note_clash(c, index))
        chunk_note(c, index, &unsolvable, "no solution, although no givens clash");
}

void note_multiple(chunk *c, size_t index)
{
    static const note_kind ambiguous = {"puzzles with more than one solution"};
    chunk_note(c, index, &ambiguous, "the puzzle has more than one solution");
}
