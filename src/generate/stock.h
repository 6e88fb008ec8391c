/* The built-in patterns: puzzles with 17 and 18 givens that Nonet's own search found. */
#ifndef NONET_GENERATE_STOCK_H
#define NONET_GENERATE_STOCK_H

#include <nonet/grid.h>

size_t nonet_stock_size(void);
nonet_grid nonet_stock_puzzle(size_t index);

#endif
