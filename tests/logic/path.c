#include "path.h"

void path_start(path *walk, const nonet_grid *puzzle)
{
    *walk = (path){0};
    nonet_position_init(&walk->position, puzzle);
}

bool path_advance(path *walk)
{
    if (walk->length++)
        nonet_step_apply(&walk->step, &walk->position);
    for (int i = 0; i < nonet_scale_length && walk->position.empty; i++)
        if (nonet_search_first(&walk->search, &nonet_scale[i], &walk->position, &walk->step))
            return true;
    return false;
}

void path_end(path *walk)
{
    nonet_search_end(&walk->search);
}
