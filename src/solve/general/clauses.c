/* Clauses, with two watched literals each (Moskewicz and others, "Chaff"). A literal is a set of
 * values and stays possible while any of them is, so a watch sits on one value and moves on to
 * another when that goes. */
#include <stdlib.h>
#include <string.h>

#include "solve/general/state.h"

static void link_watch(clause_store *store, uint32_t index, int variable, mask values)
{
    uint32_t *first = &store->first_watch[MAX_VALUES * variable + lowest(values)];
    store->watches[index].next = store->watched[variable] & lowest_bit(values) ? *first : 0;
    store->watched[variable] |= lowest_bit(values);
    *first = index;
}

/* A false literal is watched at the value that backtracking will bring back first. */
static void watch_clause(solver *s, uint32_t index)
{
    const literal *literals = s->store.literals + s->store.clauses[index].start;
    for (uint32_t i = 0; i < 2; i++) {
        literal l = literals[i];
        mask values = l.values & s->domains[l.variable];
        for (int r = s->last_removal[l.variable]; !values && r != NO_REMOVAL;
             r = s->trail[r].previous)
            values = l.values & s->trail[r].values;
        s->store.watches[2 * index + i] = (watch){0, l.values, literals[!i]};
        link_watch(&s->store, 2 * index + i, l.variable, values ? values : l.values);
    }
}

static bool make_room(clause_store *store, uint32_t size)
{
    if (store->count >= store->room) {
        uint32_t room = 2 * store->count + 254;
        clause *clauses = realloc(store->clauses, room * sizeof *clauses);
        store->clauses = clauses ? clauses : store->clauses;
        watch *watches = realloc(store->watches, 2 * sizeof *watches * room);
        store->watches = watches ? watches : store->watches;
        if (!clauses || !watches)
            return false;
        store->room = room;
    }
    if (store->literal_count + size > store->literal_room) {
        uint32_t room = (store->literal_count + size) / 2 * 3 + 4096;
        literal *literals = realloc(store->literals, room * sizeof *literals);
        if (!literals)
            return false;
        store->literals = literals;
        store->literal_room = room;
    }
    return true;
}

uint32_t nonet_clauses_add(solver *s, const literal *literals, int size, int glue)
{
    clause_store *store = &s->store;
    if (!make_room(store, (uint32_t)size)) {
        s->out_of_memory = s->exhausted = true;
        return 0;
    }
    store->clauses[store->count] =
        (clause){store->literal_count, (uint16_t)size, (uint16_t)glue, s->conflicts};
    memcpy(store->literals + store->literal_count, literals, (size_t)size * sizeof *literals);
    store->literal_count += (uint32_t)size;
    watch_clause(s, store->count);
    return store->count++;
}

static bool holds(const solver *s, literal l)
{
    return !(s->domains[l.variable] & ~l.values);
}

static bool visit_watches(solver *s, int variable, int value)
{
    clause_store *store = &s->store;
    uint32_t *link = &store->first_watch[MAX_VALUES * variable + value];
    for (uint32_t index; (index = *link);) {
        watch *w = &store->watches[index];
        if (holds(s, w->blocker)) {
            link = &w->next;
            continue;
        }
        mask left = w->values & s->domains[variable];
        if (left) {
            *link = w->next;
            link_watch(store, index, variable, left);
            continue;
        }
        const clause *c = &store->clauses[index / 2];
        literal *literals = store->literals + c->start, *end = literals + c->size;
        literal *own = &literals[index % 2], other = literals[!(index % 2)], *l = literals + 2;
        w->blocker = other;
        if (holds(s, other)) {
            link = &w->next;
            continue;
        }
        while (l < end && !(l->values & s->domains[l->variable]))
            l++;
        if (l == end) {
            if (!narrow(s, other.variable, other.values, (reason){BY_CLAUSE, 0, index / 2}))
                return false;
            link = &w->next;
            continue;
        }
        literal found = *l;
        *l = *own;
        *own = found;
        *link = w->next;
        w->values = found.values;
        link_watch(store, index, found.variable, found.values & s->domains[found.variable]);
    }
    return true;
}

bool nonet_clauses_propagate(solver *s, int variable, mask values)
{
    for (; values; values &= values - 1) {
        if (!visit_watches(s, variable, lowest(values)))
            return false;
        if (!s->store.first_watch[MAX_VALUES * variable + lowest(values)])
            s->store.watched[variable] ^= lowest_bit(values);
    }
    return true;
}

enum { WORST_RANK = 255 };

/* Clauses of little glue are the useful ones (Audemard and Simon), if they are still in use. */
static int rank_of(const solver *s, const clause *c)
{
    uint64_t idle = (s->conflicts - c->last_used) * 8 / s->store.count;
    uint64_t rank = c->glue + idle;
    return !c->glue ? 0 : rank < WORST_RANK ? (int)rank : WORST_RANK;
}

void nonet_clauses_reduce(solver *s)
{
    clause_store *store = &s->store;
    uint32_t with_rank[WORST_RANK + 1] = {0}, count = store->count;
    for (uint32_t i = 1; i < count; i++)
        with_rank[rank_of(s, &store->clauses[i])]++;
    int cut = 1;
    uint32_t places = (count - with_rank[0]) / 2;
    for (; cut < WORST_RANK && with_rank[cut] <= places; cut++)
        places -= with_rank[cut];

    /* The clauses move, and nothing at or below the floor has to be explained. */
    for (int i = 0; i < s->trail_size; i++)
        s->trail[i].why.kind = BY_GUESS;
    memset(store->watched, 0, (size_t)s->model->variable_count * sizeof *store->watched);
    uint32_t kept = 1;
    store->literal_count = 0;
    for (uint32_t i = 1; i < count; i++) {
        clause c = store->clauses[i];
        int rank = rank_of(s, &c);
        if (rank > cut || (rank == cut && with_rank[cut]-- > places))
            continue;
        memmove(store->literals + store->literal_count, store->literals + c.start,
                c.size * sizeof(literal));
        c.start = store->literal_count;
        store->literal_count += c.size;
        store->clauses[kept] = c;
        watch_clause(s, kept++);
    }
    store->count = kept;
}
