/* The words for each rule, in each language.
 *
 * In a phrase, {name} stands for a value, and [name:this|that] for `this` if a condition holds, or
 * else for `that`, which may be left out. describe.c has both lists of names. */
#ifndef NONET_PRINT_PHRASES_H
#define NONET_PRINT_PHRASES_H

#include "core/rule.h"
#include "print/legend.h"

enum { PHRASE_LANGUAGES = NONET_CHINESE + 1 };

typedef struct rule_phrases {
    const char *title;
    const char *sentence;   /* states the rule; NULL if the first sentence covers it */
    const char *constraint; /* describes one constraint; NULL if the title does */
} rule_phrases;

extern const rule_phrases nonet_rule_phrases[RULE_COUNT][PHRASE_LANGUAGES];

/* The sentence for each look of cell. That of CELL_PLAIN states plain Sudoku. */
extern const char *const nonet_cell_phrases[CELL_CANDIDATES + 1][PHRASE_LANGUAGES];

#endif
