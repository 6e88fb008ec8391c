#include <nonet/analyze.h>

#include "analyze/backdoors.h"
#include "core/puzzle.h"
#include "core/sized.h"
#include "core/symmetry.h"

static nonet_symmetry symmetry_of(const uint8_t *givens, int side)
{
    static const nonet_symmetry by_rank[] = {NONET_SYMMETRY_ROTATE90, NONET_SYMMETRY_ROTATE180,
                                             NONET_SYMMETRY_MIRROR, NONET_SYMMETRY_DIAGONAL,
                                             NONET_SYMMETRY_NONE};
    for (const nonet_symmetry *symmetry = by_rank;; symmetry++) {
        int cell = 0;
        while (cell < side * side &&
               !givens[cell] == !givens[symmetric_cell(*symmetry, side, cell)])
            cell++;
        if (cell == side * side)
            return *symmetry;
    }
}

/* Both kinds of finding come down to whether a given's cell could hold another digit. */
static nonet_status test_givens(const nonet_puzzle *puzzle, const uint8_t *givens,
                                nonet_analysis *found, const nonet_options *options)
{
    nonet_puzzle *trial = NULL;
    nonet_status status = nonet_puzzle_copy(puzzle, &trial);
    /* The classic solver is the faster, but takes only a free cell, and finds the old solution. */
    bool is_classic = nonet_puzzle_to_grid(puzzle, NULL);
    uint64_t known = is_classic && found->verdict == NONET_UNIQUE;
    for (int cell = 0; status == NONET_OK && cell < puzzle->cell_count; cell++) {
        if (!givens[cell])
            continue;
        uint64_t count = 0;
        trial->candidates[cell] =
            digits_up_to(puzzle->side) & ~(is_classic ? 0 : puzzle->candidates[cell]);
        status = nonet_puzzle_count(trial, known + 1, &count, options);
        trial->candidates[cell] = puzzle->candidates[cell];
        if (found->verdict == NONET_NONE && count > known)
            found->findings[cell] = NONET_SUSPECT;
        if (found->verdict == NONET_UNIQUE && count == known) {
            found->findings[cell] = NONET_REDUNDANT;
            found->minimal = false;
        }
    }
    nonet_puzzle_free(trial);
    return status;
}

nonet_status nonet_puzzle_analyze(const nonet_puzzle *puzzle, nonet_analysis *analysis,
                                  const nonet_options *options)
{
    nonet_options complete;
    nonet_analysis found = NONET_ANALYSIS_INIT;
    uint8_t givens[NONET_MAX_CELLS], solution[NONET_MAX_CELLS];
    nonet_status status = nonet_sized_import(&complete, sizeof complete, options);
    if (status == NONET_OK)
        status = nonet_puzzle_check(puzzle, &found.verdict, solution, &complete);
    if (status != NONET_OK)
        return status;
    found.givens = nonet_puzzle_givens(puzzle, givens);
    found.symmetry = found.givens ? symmetry_of(givens, puzzle->side) : NONET_SYMMETRY_NONE;
    found.minimal = found.verdict == NONET_UNIQUE;

    status = found.verdict == NONET_MULTIPLE
                 ? nonet_puzzle_true_candidates(puzzle, found.candidates, &complete)
                 : test_givens(puzzle, givens, &found, &complete);
    if (status == NONET_OK && found.verdict == NONET_UNIQUE) {
        for (int cell = 0; cell < puzzle->cell_count; cell++)
            found.candidates[cell] = candidate_bit(solution[cell]);
        status = nonet_find_backdoors(puzzle, solution, found.findings, &complete);
    }
    return status == NONET_OK ? nonet_sized_export(analysis, &found, sizeof found) : status;
}
