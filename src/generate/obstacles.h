/* What is known to be impossible, whatever the method. */
#ifndef NONET_GENERATE_OBSTACLES_H
#define NONET_GENERATE_OBSTACLES_H

#include "generate/task.h"

enum {
    LAST_CELL_RATING = 10,     /* the lowest: a house with one empty cell */
    HIDDEN_SINGLE_RATING = 12, /* the next */
};

static inline bool wants_last_cells_only(const recipe *wanted)
{
    return wanted->max_rating < HIDDEN_SINGLE_RATING;
}

nonet_obstacle nonet_known_obstacle(const recipe *wanted);

#endif
