#include "solve/general/prune.h"

#include <string.h>

#include "solve/general/state.h"

nonet_status nonet_prune(const shape *s, const nonet_constraint *c, nonet_candidates *candidates)
{
    model *m = nonet_model_create(s, c);
    solver *pruner = m ? nonet_solver_for(m) : NULL;
    nonet_status status = NONET_OUT_OF_MEMORY;
    if (pruner) {
        nonet_solver_reset(pruner);
        nonet_solver_start(pruner, candidates, s->cell_count);
        if (!pruner->out_of_memory)
            status = pruner->exhausted ? NONET_NO_SOLUTION : NONET_OK;
        if (status == NONET_OK)
            memcpy(candidates, pruner->domains, (size_t)s->cell_count * sizeof *candidates);
    }
    nonet_solver_free(pruner);
    nonet_model_free(m);
    return status;
}
