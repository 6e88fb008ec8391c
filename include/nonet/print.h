/* Puzzles for people to look at: their rules in words.
 *
 * Functions that write text do so like snprintf: they return the length of the whole text, and
 * store what fits, with a NUL, unless `size` is 0. A bad argument gives a length of 0. */
#ifndef NONET_PRINT_H
#define NONET_PRINT_H

#include <nonet/puzzle.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Where a puzzle is shown. A screen tells the kinds of line apart by colour. Paper does so by
 * pattern, in black and grey. */
typedef enum nonet_medium { NONET_MEDIUM_SCREEN = 0, NONET_MEDIUM_PAPER = 1 } nonet_medium;

/* A rule's name for people, such as "Little killer"; NULL past the last rule or language. */
NONET_API const char *nonet_rule_title(nonet_rule rule, nonet_language language);

/* Writes the puzzle's rules, as they look in that medium. Each has a line, which ends with '\n',
 * and the first line is that of plain Sudoku. */
NONET_API size_t nonet_puzzle_describe_rules(const nonet_puzzle *puzzle, nonet_language language,
                                             nonet_medium medium, char *text, size_t size);

/* Writes constraint `index` for someone who cannot see it: "Cage with sum 3: r1c1, r1c2". */
NONET_API size_t nonet_puzzle_describe_constraint(const nonet_puzzle *puzzle, int index,
                                                  nonet_language language, char *text, size_t size);

#ifdef __cplusplus
}
#endif

#endif
