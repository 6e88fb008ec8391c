#include "verdicts.h"

#include <stdio.h>

#include <nonet/solve.h>

static nonet_status solve_variant(const nonet_puzzle *puzzle, uint64_t limit, uint64_t *count,
                                  uint8_t *solution, const nonet_options *options)
{
    if (!solution)
        return nonet_puzzle_count(puzzle, limit, count, options);
    nonet_verdict verdict = NONET_UNIQUE;
    nonet_status status = limit == 1 ? nonet_puzzle_solve(puzzle, solution, options)
                                     : nonet_puzzle_check(puzzle, &verdict, solution, options);
    *count = status == NONET_OK ? verdict : 0;
    return status == NONET_NO_SOLUTION ? NONET_OK : status;
}

bool solve_chunk(chunk *c, uint64_t limit, bool with_solutions, answers *found)
{
    found->counts = chunk_scratch(c, c->count * (sizeof(uint64_t) + sizeof(nonet_grid)) +
                                         c->variant_count * NONET_MAX_CELLS);
    nonet_grid *grids = (nonet_grid *)(found->counts + c->count);
    found->solutions = with_solutions ? grids : NULL;
    found->variant_solutions = (void *)(grids + c->count);
    nonet_status status =
        nonet_solve_batch(c->grids, c->count, limit, found->counts, found->solutions, c->options);
    for (size_t i = 0; c->variant_count && status == NONET_OK && i < c->count; i++) {
        int variant = c->records[i].variant;
        if (variant)
            status = solve_variant(chunk_variant(c, i), limit, &found->counts[i],
                                   with_solutions ? found->variant_solutions[variant - 1] : NULL,
                                   c->options);
    }
    return chunk_succeeded(c, status);
}

const char *verdict_name(uint64_t count, uint64_t limit)
{
    if (count == 1)
        return limit == 1 ? "solved" : "unique";
    return count == 0 ? "none" : "multiple";
}

typedef struct clashes {
    int count;
    char first[160];
} clashes;

static bool count_clash(const nonet_violation *violation, void *context)
{
    clashes *found = context;
    if (!found->count)
        snprintf(found->first, sizeof found->first, "%s", violation->message);
    return ++found->count < 2;
}

bool note_clash(chunk *c, size_t index)
{
    static const note_kind clashing = {"puzzles whose givens clash"};
    /* Millions of classic puzzles may have no solution, and only the first few need words. */
    if (!chunk_variant(c, index)) {
        if (!nonet_grid_find_clashes(&c->grids[index], NULL, 0))
            return false;
        if (*note_tally_of(&c->tally, &clashing) >= NOTES_SHOWN)
            return ++*note_tally_of(&c->tally, &clashing);
    }
    clashes found = {0};
    chunk_succeeded(
        c, nonet_puzzle_find_violations(chunk_puzzle(c, index), NULL, count_clash, &found));
    if (found.count)
        chunk_note(c, index, &clashing, "no solution: %s%s", found.first,
                   found.count > 1 ? ", and other givens clash too" : "");
    return found.count > 0;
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
