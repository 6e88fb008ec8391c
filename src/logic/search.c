#include "logic/search.h"

#include <stdlib.h>

void nonet_search_end(search *s)
{
    free(s->memory);
    free(s->links);
    s->memory = NULL;
    s->links = NULL;
}

bool nonet_search_continues(search *s)
{
    if (s->options && s->options->progress && !s->options->progress(s->options->context))
        s->status = NONET_CANCELLED;
    return s->status == NONET_OK;
}

static bool keep_and_stop(const step *found, void *kept)
{
    *(step *)kept = *found;
    return false;
}

bool nonet_search_first(search *s, const finder *f, const position *p, step *found)
{
    s->visit = keep_and_stop;
    s->context = found;
    return !f->find(p, f->size, s) && s->status == NONET_OK;
}
