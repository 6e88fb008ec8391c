/* Nested forcing chains: dynamic chains plus whose trees, when they stall, go on by inner chains.
 *
 * Nearly all the time goes into inner chains, so the trees grow in rounds, the most promising
 * first. Each round ends with a selection among the trees as they stand, and a tree stops for good
 * once nothing that it could still gain would be short enough to win. */
#include <stdlib.h>

#include "logic/chains/forcing.h"
#include "logic/chains/inner.h"
#include "logic/chains/trace.h"
#include "logic/techniques/finders.h"

enum {
    FIRST_REACH = 24,
    LEAST_GAIN = 5, /* a node, and the shortest inner chain */
    FINISHED = INT32_MAX,
};

typedef struct inner_finder {
    finder_fn *find;
    int size;
} inner_finder;

/* What each level of nesting tries, in order, on a stalled tree. */
static const inner_finder inner_finders[NESTING_LEVELS][2] = {
    {{nonet_find_static_chains, 0}},
    {{nonet_find_static_chains, 0}, {nonet_find_multiple_chains, 0}},
    {{nonet_find_dynamic_chains, 0}},
    {{nonet_find_dynamic_chains, 0}, {nonet_find_nested_chains, 0}},
};

/* Whatever a finder finds next must rest on something that the tree gained since it last looked,
 * or it would have been found then. That bounds the complexity of all nodes still to come. */
typedef struct outlook {
    int least_complexity; /* of those nodes, or FINISHED */
    int last_look;        /* where the tree ended when the level's last finder looked, or 0 */
} outlook;

typedef struct forest {
    grower grower;
    const inner_finder *finders;
    int tree_count;
    tree *trees;       /* by the literal assumed */
    outlook *outlooks; /* likewise */
    int reach;         /* this round grows the trees until their outlook passes it */
} forest;

static bool allocate(forest *f)
{
    size_t candidates = (size_t)f->grower.graph->candidate_count, count = 2 * candidates;
    size_t nodes_each = candidates + SPARE_NODES;
    /* In falling order of alignment. Most of it is never touched. */
    size_t bytes_each = candidates * sizeof(inner_chain) + sizeof(tree) + sizeof(outlook) +
                        nodes_each * sizeof(tree_node) + count * sizeof(uint16_t);
    inner_chain *inner_chains = malloc(count * bytes_each);
    if (!inner_chains)
        return false;
    f->tree_count = (int)count;
    f->trees = (tree *)(inner_chains + count * candidates);
    f->outlooks = (outlook *)(f->trees + count);
    tree_node *nodes = (tree_node *)(f->outlooks + count);
    uint16_t *indexes = (uint16_t *)(nodes + count * nodes_each);
    for (size_t i = 0; i < count; i++)
        f->trees[i] = (tree){.nodes = nodes + i * nodes_each,
                             .node_of = indexes + i * count,
                             .inner_chains = inner_chains + i * candidates};
    return true;
}

/* Every node from `first` on descends from one that an inner chain gave. */
static int least_complexity_from(tree *t, const graph *g, int first)
{
    int least = FINISHED;
    for (int node = first; node < t->end; node++) {
        const tree_node *n = &t->nodes[node];
        if (n->reason != BY_INNER_CHAIN ||
            n->depth + t->inner_chains[n->units[0]].complexity >= least)
            continue;
        int complexity = nonet_tree_size(t, g, node) +
                         nonet_trace_inner_complexity(g, &(tree_branch){t, node}, 1);
        if (complexity < least)
            least = complexity;
    }
    return least;
}

static void extend(const forest *f, tree *t, outlook *ahead, search *inner)
{
    const inner_finder *last = f->finders + (f->finders[1].find != NULL);
    bool grew = false;
    for (const inner_finder *i = f->finders; i <= last && !grew; i++) {
        /* The scale loses track of what a nested inner chain rests on, so that gives no bound. */
        if (i == last && i->find != nonet_find_nested_chains)
            ahead->last_look = t->end;
        grew = nonet_inner_chains_apply(t, &f->grower, i->find, i->size, inner);
    }
    if (!grew || t->conflict)
        ahead->least_complexity = FINISHED;
    else if (ahead->last_look)
        ahead->least_complexity =
            LEAST_GAIN + least_complexity_from(t, f->grower.graph, ahead->last_look);
}

static nonet_status grow_round(forest *f, const nonet_options *options)
{
    search inner = {.inner = true, .options = options};
    for (int i = 0; i < f->tree_count && inner.status == NONET_OK; i++)
        while (f->outlooks[i].least_complexity <= f->reach && inner.status == NONET_OK)
            extend(f, &f->trees[i], &f->outlooks[i], &inner);
    nonet_search_end(&inner);
    return inner.status;
}

static int nearest_outlook(const forest *f)
{
    int nearest = FINISHED;
    for (int i = 0; i < f->tree_count; i++)
        if (f->outlooks[i].least_complexity < nearest)
            nearest = f->outlooks[i].least_complexity;
    return nearest;
}

bool nonet_find_nested_chains(const position *p, int size, search *s)
{
    const forcing_family family = {LINKS_MIXED, GROW_PLUS, nested_base_value(size),
                                   TECHNIQUE_DYNAMIC_CHAINS_PLUS};
    selection best;
    if (!nonet_selection_open(&best, p, s))
        return false;
    forest f = {{p, best.graph, family.links, family.growth}, .finders = inner_finders[size]};
    if (!allocate(&f)) {
        s->status = NONET_OUT_OF_MEMORY;
        return false;
    }
    for (int literal = 0; literal < f.tree_count; literal++) {
        nonet_tree_grow(&f.trees[literal], &f.grower, literal, ANY_DEPTH);
        f.outlooks[literal] = (outlook){f.trees[literal].conflict ? FINISHED : 0, 0};
    }

    int nearest = 0, longest = FIRST_REACH;
    while (nearest <= longest && !best.over) {
        f.reach = nearest + nearest / 2 < longest ? nearest + nearest / 2 : longest;
        s->status = grow_round(&f, s->options);
        best.over = s->status != NONET_OK;
        nonet_forcing_offer_all(&best, &family, f.trees);
        nearest = nearest_outlook(&f);
        longest = nonet_selection_longest(&best, family.base_value);
    }
    free(f.trees[0].inner_chains);
    return nonet_selection_close(&best);
}
