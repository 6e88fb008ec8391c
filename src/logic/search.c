#include "logic/search.h"

#include <stdlib.h>

void nonet_search_end(search *s)
{
    free(s->memory);
    s->memory = NULL;
}

static bool keep_and_stop(const step *found, void *kept)
{
    *(step *)kept = *found;
    return false;
}

bool nonet_search_first(search *s, const rule *r, const position *p, step *found)
{
    search first = *s;
    first.visit = keep_and_stop;
    first.context = found;
    bool stopped = !r->find(p, r->size, &first);
    s->status = first.status;
    s->memory = first.memory;
    return stopped && s->status == NONET_OK;
}
