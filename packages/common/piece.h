/* A call's work is cut into pieces, each of which runs on one thread and has an answer of its own.
 * A piece's first failure replaces its answer, and from then on writing does nothing. */
#ifndef NONET_PACKAGES_PIECE_H
#define NONET_PACKAGES_PIECE_H

#include <nonet/generate.h>

#include "call.h"

typedef struct piece {
    const call *call;
    const nonet_options *options;
    const nonet_generator *generator;
    size_t index, end; /* the present puzzle, and the one past the piece's last */
    const char *text;  /* of the next puzzle to be taken */
    answer answer;
} piece;

typedef void piece_fn(piece *p);

/* Runs `work` on pieces of at most `most` puzzles, and joins their answers to that of `whole`. */
void piece_divide(piece *whole, size_t most, piece_fn *work);

/* Writing. */

#define LIKE_PRINTF(index) __attribute__((format(printf, index, (index) + 1)))

/* Extends the answer by `length` bytes, and returns them with room for a NUL; NULL on failure. */
char *piece_extend(piece *p, size_t length);
void piece_put(piece *p, const char *text);
LIKE_PRINTF(2) void piece_print(piece *p, const char *format, ...);
void piece_put_digits(piece *p, const uint8_t *digits, int side); /* as a line */
void piece_put_puzzle(piece *p, const nonet_puzzle *puzzle);      /* as its line, with no end */

/* Failing. The first of these blames the settings, and the others the present puzzle. */

LIKE_PRINTF(2) void piece_refuse(piece *p, const char *format, ...);
LIKE_PRINTF(2) void piece_reject(piece *p, const char *format, ...);
bool piece_check(piece *p, nonet_status status); /* returns whether all is still well */

static inline bool piece_is_well(const piece *p)
{
    return p->answer.status == NONET_OK;
}

/* Reading. A puzzle is NULL after a failure, and the caller frees it. */

nonet_puzzle *piece_take_puzzle(piece *p);
nonet_puzzle *piece_read_puzzle(piece *p, const char *text, const char *label);

/* The quick way: takes the present puzzle only if it is a grid, or a line of 81 cells. */
bool piece_take_grid(piece *p, nonet_grid *grid);

/* Settings. One that is absent gives NULL, false or `otherwise`. */

typedef const char *name_fn(int index); /* NULL past the last */

const char *setting_text(const piece *p, const char *name);
bool setting_flag(piece *p, const char *name);
uint64_t setting_number(piece *p, const char *name, uint64_t least, uint64_t most,
                        uint64_t otherwise);
int setting_choice(piece *p, const char *name, name_fn *choices, int otherwise);

/* Finds `length` bytes of a setting's value among the choices, in any case and with any hyphens. */
int setting_word(piece *p, const char *name, const char *word, size_t length, name_fn *choices);

/* A level or a rating, or two with a hyphen between. The bounds are in tenths. */
void setting_range(piece *p, const char *name, int *least, int *most);

#endif
