/* A move is the only way in which a game changes. Each has one line of text, which is both what
 * the page sends and what a save holds, so the spellings are part of the save format. */
#ifndef NONET_GAME_MOVE_H
#define NONET_GAME_MOVE_H

#include <nonet/grid.h>

typedef enum move_kind {
    MOVE_PUZZLE,  /* starts playing `grid` */
    MOVE_ENTRY,   /* starts typing in a puzzle, from `grid` */
    MOVE_FINISH,  /* ends entry: what was typed becomes the givens */
    MOVE_PUT,     /* writes `digit` in `cell` */
    MOVE_ERASE,   /* takes the digit out of `cell`, or its notes if it has no digit */
    MOVE_MARK,    /* adds or removes the pencil mark `digit` in `cell` */
    MOVE_STRIKE,  /* strikes out the candidate `digit` in `cell`, or brings it back */
    MOVE_SOLVE,   /* fills the empty cells from `grid` */
    MOVE_UNSOLVE, /* brings back the board from before MOVE_SOLVE */
} move_kind;

enum {
    MOVE_ORIGIN_SIZE = 128,
    MOVE_LINE_SIZE = 256, /* holds any move, with a NUL */
};

typedef struct game_move {
    move_kind kind;
    bool joined; /* is undone and redone together with the move before it */
    uint8_t cell;
    uint8_t digit;
    nonet_grid grid;

    /* Only in a move that starts a puzzle: */
    uint32_t milliseconds;         /* spent on that puzzle so far */
    char origin[MOVE_ORIGIN_SIZE]; /* where it came from; the game only keeps this for the page */
} game_move;

static inline bool starts_puzzle(const game_move *move)
{
    return move->kind == MOVE_PUZZLE || move->kind == MOVE_ENTRY;
}

static inline bool is_on_cell(const game_move *move)
{
    return move->kind >= MOVE_PUT && move->kind <= MOVE_STRIKE;
}

/* Reads a line that has no line end. Returns whether it is a move. */
bool nonet_move_parse(const char *line, size_t length, game_move *move);

/* Writes the line and a NUL, and returns the line's length. */
size_t nonet_move_format(const game_move *move, char line[MOVE_LINE_SIZE]);

#endif
