/* How `nonet rate` writes a rating, for the other commands that give one. */
#ifndef NONET_CLI_RATE_H
#define NONET_CLI_RATE_H

#include <nonet/rate.h>

#include "results.h"

enum { RATING_COLUMN_COUNT = 6 };
#define RATING_COLUMNS "er", "ep", "ed", "level", "technique", "lower_bound"

void list_rating_values(const nonet_rating *rating, value values[RATING_COLUMN_COUNT]);
void write_rating_line(chunk *c, const nonet_rating *rating);

#endif
