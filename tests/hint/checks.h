/* What must hold for every hint, whatever its technique. */
#ifndef NONET_TESTS_HINT_CHECKS_H
#define NONET_TESTS_HINT_CHECKS_H

#include "hint/hint.h"

/* Fails the test unless the step agrees with the solution, is worded in full in every language,
 * is drawn on candidates that exist, and can be followed link by link if it is a chain. */
void check_step(const nonet_hint *h);

/* The same for a step of the hint's position that it did not choose, and now takes on. */
void check_other_step(nonet_hint *h, const step *other);

/* The part of that which a mistake and a solved board have too. */
void check_wording(const nonet_hint *h);

#endif
