#include "format/names.h"

enum { LONGEST_NAME = 120 };

name_role nonet_name_role(span name)
{
    name = span_head(name, LONGEST_NAME);
    if (span_has(name, "unsolved"))
        return ROLE_PUZZLE;
    if (span_any(name, span_has,
                 WORDS("solution", "solved", "answer", "output", "current", "progress", "candidate",
                       "pencil")) ||
        span_is(name, "state"))
        return ROLE_DERIVED;
    if (span_any(name, span_has,
                 WORDS("puzzle", "quiz", "question", "problem", "givens", "clues", "mission")))
        return ROLE_PUZZLE;
    if (span_any(name, span_has, WORDS("initial", "original")))
        return ROLE_ORIGINAL;
    return span_any(name, span_has, WORDS("board", "grid", "sudoku")) ? ROLE_BOARD : ROLE_NONE;
}

typedef struct variant {
    const char *name;
    const char *fields[5];
    const char *phrases[7];
} variant;

static const variant variants[] = {
    {"killer", {"killer", "cages", "killercage", "killercages"}, {"killer sudoku", "killersudoku"}},
    {"jigsaw", {"jigsaw", "regions", "irregular"}, {"jigsaw", "irregular sudoku", "squiggly"}},
    {"diagonal",
     {"diagonal", "diagonals", "diagonal+", "diagonal-"},
     {"diagonal sudoku", "x-sudoku", "sudoku-x", "sudoku x ", "sudokux", "xsudoku"}},
    {"hyper", {"windoku", "hyper"}, {"windoku", "hyper sudoku", "hypersudoku"}},
    {"samurai", {"samurai"}, {"samurai sudoku"}},
    {"thermo", {"thermo", "thermos", "thermometer"}, {"thermo sudoku"}},
    {"anti-knight", {"antiknight"}, {"anti-knight"}},
};

enum { VARIANT_COUNT = sizeof variants / sizeof *variants };

const char *nonet_variant_of_field(span name)
{
    for (int i = 0; i < VARIANT_COUNT; i++)
        if (span_any(name, span_is, variants[i].fields))
            return variants[i].name;
    return NULL;
}

const char *nonet_variant_in_prose(span text)
{
    /* A space after the text lets a phrase ask for the end of a word. */
    char padded[LONGEST_NAME + 1];
    text = span_head(text, LONGEST_NAME);
    memcpy(padded, text.at, text.size);
    padded[text.size] = ' ';
    for (int i = 0; i < VARIANT_COUNT; i++)
        if (span_any((span){padded, text.size + 1}, span_has, variants[i].phrases))
            return variants[i].name;
    return NULL;
}
