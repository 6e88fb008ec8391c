#include <nonet/examples.h>

static const struct {
    const char *name;
    const char *cells;
} examples[] = {
    {"Arto Inkala, 2012",
     "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."},
    {"AI Escargot",
     "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3.."},
    /* From Wikipedia's article on Sudoku solving algorithms. */
    {"Against backtracking",
     "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9"},
    {"Against four turns",
     "...............7....23...5.4...6......5....32....7..9..3.2.....7...4.6....1......"},
};

const char *nonet_example(size_t index, nonet_grid *puzzle)
{
    if (index >= sizeof examples / sizeof *examples)
        return NULL;
    if (puzzle)
        nonet_grid_parse(examples[index].cells, NONET_CELLS, puzzle, NULL);
    return examples[index].name;
}
