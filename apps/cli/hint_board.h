/* Draws the board that a hint reasons from, with the labels that its sentences use. */
#ifndef NONET_CLI_HINT_BOARD_H
#define NONET_CLI_HINT_BOARD_H

#include "chunk.h"
#include "hint/hint.h"

/* Whether the step is easier to follow with the candidates in view. */
bool needs_candidates(const step *s);

void draw_digits(chunk *c, const nonet_grid *grid);

/* A filled cell is shown as [5], and an empty one as its candidates. */
void draw_candidates(chunk *c, const position *p);

#endif
