/* What a setter wants to know about a puzzle of any size and variant. */
#ifndef NONET_ANALYZE_H
#define NONET_ANALYZE_H

#include <nonet/generate.h>
#include <nonet/solve.h>

#ifdef __cplusplus
extern "C" {
#endif

/* What can be found of a cell, as bits. */
enum {
    /* In a puzzle with one solution, a given without which it would still have one. */
    NONET_REDUNDANT = 1,
    /* In a puzzle with one solution, an empty cell whose digit lets singles finish. In a variant,
     * they may use what each constraint rules out by itself. */
    NONET_BACKDOOR = 2,
    /* In a puzzle with no solution, a given without which it would have one or more. */
    NONET_SUSPECT = 4,
};

typedef struct nonet_analysis {
    size_t size; /* sizeof(nonet_analysis) */
    nonet_verdict verdict;
    int givens;
    nonet_symmetry symmetry; /* of their places: a quarter turn, or else the first that they have */
    bool minimal;            /* there is one solution, and no given is redundant */

    /* By cell. */
    uint8_t findings[NONET_MAX_CELLS];
    nonet_candidates candidates[NONET_MAX_CELLS]; /* the digits that it has in some solution */
} nonet_analysis;

/* clang-format off */
#define NONET_ANALYSIS_INIT \
    {sizeof(nonet_analysis), NONET_NONE, 0, NONET_SYMMETRY_NONE, false, {0}, {0}}
/* clang-format on */

/* Takes about one search for each given. `analysis` is written only after NONET_OK. May return
 * NONET_BAD_ARGUMENT, NONET_UNSUPPORTED, NONET_OUT_OF_MEMORY or NONET_CANCELLED. */
NONET_API nonet_status nonet_puzzle_analyze(const nonet_puzzle *puzzle, nonet_analysis *analysis,
                                            const nonet_options *options);

#ifdef __cplusplus
}
#endif

#endif
