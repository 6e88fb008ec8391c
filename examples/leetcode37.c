/* LeetCode problem 37, "Sudoku Solver": fill a 9x9 board in place, where '.' is an empty cell.
 *
 *     cc leetcode37.c $(pkg-config --cflags --libs nonet) && ./a.out [81 CELLS]
 */
#include <stdio.h>
#include <string.h>

#include <nonet/nonet.h>

void solveSudoku(char **board, int boardSize, int *boardColSize);

/* A board that has no solution is left as it is. */
/* NOLINTNEXTLINE(readability-non-const-parameter): the signature is LeetCode's */
void solveSudoku(char **board, int boardSize, int *boardColSize)
{
    (void)boardSize, (void)boardColSize; /* always nine */
    char cells[NONET_LINE_SIZE];
    for (int row = 0; row < 9; row++)
        memcpy(&cells[9 * row], board[row], 9);

    nonet_grid grid;
    if (nonet_grid_parse(cells, NONET_CELLS, &grid, NULL) != NONET_OK ||
        nonet_solve(&grid, &grid, NULL) != NONET_OK)
        return;

    nonet_grid_format(&grid, cells);
    for (int row = 0; row < 9; row++)
        memcpy(board[row], &cells[9 * row], 9);
}

int main(int argc, char **argv)
{
    char example[] =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    char *cells = argc > 1 ? argv[1] : example;
    if (strlen(cells) != NONET_CELLS) {
        fprintf(stderr, "usage: %s [81 CELLS]\n", argv[0]);
        return 2;
    }

    char *board[9];
    int widths[9];
    for (int row = 0; row < 9; row++) {
        board[row] = &cells[9 * row];
        widths[row] = 9;
    }
    solveSudoku(board, 9, widths);
    for (int row = 0; row < 9; row++)
        printf("%.9s\n", board[row]);
    return 0;
}
