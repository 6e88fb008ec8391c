/* Nested forcing chains: dynamic chains plus whose trees, when they stall, go on by inner chains.
 *
 * Nearly all the time goes into inner chains, so the trees grow in rounds, the most promising
 * first. Each round ends with a selection among the trees as they stand, and a tree stops for good
 * once nothing that it could still gain would be short enough to win. Within a round the
 * trees are independent, so threads can share them out without affecting the result. */
#include <stdlib.h>

#include "core/parallel.h"
#include "logic/chains/forcing.h"
#include "logic/chains/inner.h"
#include "logic/chains/trace.h"
#include "logic/techniques/finders.h"

enum {
    LEAST_GAIN = 5, /* a node, and the shortest inner chain */
    FINISHED = INT32_MAX,
    TREES_PER_PROGRESS_CALL = 64,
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
    search *workers;   /* an inner search for each thread */
} forest;

/* Returns the one block that holds the forest's arrays, or NULL. */
static void *allocate(forest *f, int worker_count)
{
    size_t candidates = (size_t)f->grower.graph->candidate_count, count = 2 * candidates;
    size_t nodes_each = candidates + SPARE_NODES;
    size_t bytes_each = candidates * sizeof(inner_chain) + sizeof(tree) + sizeof(outlook) +
                        nodes_each * sizeof(tree_node) + count * sizeof(uint16_t);
    /* In falling order of alignment. Most of it is never touched. */
    search *block = malloc((size_t)worker_count * sizeof(search) + count * bytes_each);
    if (!block)
        return NULL;
    f->tree_count = (int)count;
    f->workers = block;
    inner_chain *inner_chains = (inner_chain *)(f->workers + worker_count);
    f->trees = (tree *)(inner_chains + count * candidates);
    f->outlooks = (outlook *)(f->trees + count);
    tree_node *nodes = (tree_node *)(f->outlooks + count);
    uint16_t *indexes = (uint16_t *)(nodes + count * nodes_each);
    for (size_t i = 0; i < count; i++) {
        f->trees[i] = (tree){.nodes = nodes + i * nodes_each,
                             .node_of = indexes + i * count,
                             .inner_chains = inner_chains + i * candidates};
        f->outlooks[i] = (outlook){0};
    }
    return block;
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
    for (const inner_finder *i = f->finders; i <= last && !grew && inner->status == NONET_OK; i++) {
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

static bool grow_within_reach(size_t literal, int worker, void *context)
{
    const forest *f = context;
    search *inner = &f->workers[worker];
    outlook *ahead = &f->outlooks[literal];
    if (ahead->least_complexity > f->reach)
        return true;
    if (literal % TREES_PER_PROGRESS_CALL == 0 && !nonet_search_continues(inner))
        return false;

    tree t = f->trees[literal]; /* a copy, as other threads are writing next to the original */
    if (!t.end)
        nonet_tree_grow(&t, &f->grower, (int)literal, ANY_DEPTH);
    if (t.conflict)
        ahead->least_complexity = FINISHED;
    while (ahead->least_complexity <= f->reach)
        extend(f, &t, ahead, inner);
    f->trees[literal] = t;
    return inner->status == NONET_OK;
}

static bool grow_round(forest *f, search *s)
{
    nonet_share_work(s->options, (size_t)f->tree_count, grow_within_reach, f);
    for (int i = 0; i < thread_count(s->options); i++)
        if (f->workers[i].status != NONET_OK)
            s->status = f->workers[i].status;
    return s->status == NONET_OK;
}

static int nearest_outlook(const forest *f)
{
    int nearest = FINISHED;
    for (int i = 0; i < f->tree_count; i++)
        if (f->outlooks[i].least_complexity < nearest)
            nearest = f->outlooks[i].least_complexity;
    return nearest;
}

static void grow_and_select(forest *f, selection *best, int base_value)
{
    const forcing_family family = {f->grower.links, f->grower.growth, base_value,
                                   TECHNIQUE_DYNAMIC_CHAINS_PLUS};
    int nearest = 0, longest = nonet_selection_longest(best, base_value);
    while (nearest <= longest && !best->over) {
        f->reach = nearest + nearest / 2 < longest ? nearest + nearest / 2 : longest;
        best->over = !grow_round(f, best->search);
        nonet_forcing_offer_all(best, &family, f->trees);
        nearest = nearest_outlook(f);
        longest = nonet_selection_longest(best, base_value);
    }
}

bool nonet_find_nested_chains(const position *p, int size, search *s)
{
    selection best;
    if (!nonet_selection_open(&best, p, s))
        return false;
    forest f = {{p, best.graph, LINKS_MIXED, GROW_PLUS}, .finders = inner_finders[size]};
    const int worker_count = thread_count(s->options);
    void *block = allocate(&f, worker_count);
    if (!block) {
        s->status = NONET_OUT_OF_MEMORY;
        return false;
    }

    nonet_options one_thread = s->options ? *s->options : (nonet_options)NONET_OPTIONS_INIT;
    one_thread.parallel = NULL;
    for (int i = 0; i < worker_count; i++)
        f.workers[i] = (search){.inner = true, .options = &one_thread};
    grow_and_select(&f, &best, nested_base_value(size));
    for (int i = 0; i < worker_count; i++)
        nonet_search_end(&f.workers[i]);
    free(block);
    return nonet_selection_close(&best);
}
