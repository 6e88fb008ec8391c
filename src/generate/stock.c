#include "generate/stock.h"

/* The build makes a string of each line of stock.txt, with the letter n of the alphabet for a run
 * of n empty cells. */
static const char *const packed[] = {
#include "stock.inc"
};

size_t nonet_stock_size(void)
{
    return sizeof packed / sizeof *packed;
}

nonet_grid nonet_stock_puzzle(size_t index)
{
    nonet_grid puzzle = {{0}};
    int cell = 0;
    for (const char *c = packed[index]; *c; c++) {
        if (*c >= 'a')
            cell += *c - 'a' + 1;
        else
            puzzle.cells[cell++] = (uint8_t)(*c - '0');
    }
    return puzzle;
}
