/* The network that names a glyph. scripts/train_digits.py makes its weights. */
#ifndef NONET_PICTURE_NETWORK_H
#define NONET_PICTURE_NETWORK_H

#include "glyph.h"

/* Class 0 is no digit: a smudge, or pencil marks. STRANGE is a letter, or a digit on its side. */
enum { STRANGE = 10, CLASSES = 11 };

/* For each class, the natural logarithm of how many times likelier the likeliest class is. */
typedef struct costs {
    float of[CLASSES];
} costs;

costs nonet_network_classify(const float ink[GLYPH_PIXELS]);

#endif
