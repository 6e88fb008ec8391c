#include "logic/chains/memory.h"

#include <stdlib.h>
#include <string.h>

static chain_memory *allocate(int capacity)
{
    size_t literals = 2 * (size_t)capacity;
    size_t tree_nodes = (size_t)capacity + SPARE_NODES;
    size_t scratch_nodes = literals + SPARE_NODES;
    size_t kept_nodes = (size_t)capacity * tree_nodes;
    size_t chain_nodes = 9 * tree_nodes;
    size_t chain_parents = MAX_PARENTS * chain_nodes;
    size_t indexes = ((size_t)capacity + 1) * literals;

    /* In falling order of alignment. Most of it is never touched. */
    chain_memory *m = malloc(sizeof *m + chain_nodes * sizeof(chain_node) +
                             (scratch_nodes + kept_nodes) * sizeof(tree_node) +
                             (indexes + chain_parents) * sizeof(uint16_t));
    if (!m)
        return NULL;
    m->capacity = capacity;
    m->trees_grown = 0;
    m->chain_nodes = (chain_node *)(m + 1);
    m->scratch = (tree){.nodes = (tree_node *)(m->chain_nodes + chain_nodes)};
    m->kept_nodes = m->scratch.nodes + scratch_nodes;
    m->scratch.node_of = (uint16_t *)(m->kept_nodes + kept_nodes);
    m->kept_indexes = m->scratch.node_of + literals;
    m->chain_parents = m->scratch.node_of + indexes;
    return m;
}

chain_memory *nonet_chain_memory_for(search *s, const position *p)
{
    if (!s->memory || memcmp(s->memory->places, p->places, sizeof p->places) != 0) {
        int candidate_count = 0;
        FOR_EACH_CELL (cell, p->empty)
            candidate_count += count_of(p->candidates[cell]);
        if (!s->memory || s->memory->capacity < candidate_count) {
            free(s->memory);
            s->memory = allocate(candidate_count);
        }
        if (!s->memory) {
            s->status = NONET_OUT_OF_MEMORY;
            return NULL;
        }
        memcpy(s->memory->places, p->places, sizeof p->places);
        nonet_graph_build(&s->memory->graph, p);
    }
    chain_memory *m = s->memory;
    m->free_nodes = m->kept_nodes;
    for (int c = 0; c < m->graph.candidate_count; c++) {
        m->kept[c].end = 0;
        m->ranks[c] = NO_RANK;
    }
    return m;
}
