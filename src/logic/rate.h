/* Rating for work that someone is waiting on. */
#ifndef NONET_LOGIC_RATE_H
#define NONET_LOGIC_RATE_H

#include <nonet/rate.h>

/* Like nonet_rate, but never slow: a puzzle that needs nested chains gets a lower bound, of 9.5 or
 * more, whatever the ceiling. */
nonet_status nonet_rate_without_nesting(const nonet_grid *puzzle, int ceiling, nonet_rating *rating,
                                        const nonet_options *options);

#endif
