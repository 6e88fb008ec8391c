/* Decides what each cell holds and how sure that is, with the solver as a witness. */
#ifndef NONET_PICTURE_JUDGE_H
#define NONET_PICTURE_JUDGE_H

#include "network.h"

/* Fills in the grid, the verdict and the certainties. */
void nonet_sighting_judge(const glyph glyphs[NONET_CELLS], const costs readings[NONET_CELLS],
                          nonet_sighting *sighting);

#endif
