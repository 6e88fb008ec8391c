#include "solve/general/model.h"

#include <stdlib.h>
#include <string.h>

#include "core/rule.h"

/* Only thousands of lines that each fill the grid come near the limit. */
enum { BLOCK_BYTES = 32 << 10, MAX_MODEL_BYTES = 16 << 20 };

typedef struct memory_block {
    struct memory_block *next;
    size_t free_words;
    uint64_t words[];
} memory_block;

void *nonet_model_allocate(model *m, size_t size)
{
    size_t words = (size + 7) / 8;
    if (!m->memory || m->memory->free_words < words) {
        size_t room = words > BLOCK_BYTES / 8 ? words : BLOCK_BYTES / 8;
        bool has_room = m->bytes + 8 * room <= MAX_MODEL_BYTES;
        memory_block *block = has_room ? malloc(sizeof *block + 8 * room) : NULL;
        if (!block) {
            m->out_of_memory = true;
            return NULL;
        }
        *block = (memory_block){m->memory, room};
        m->memory = block;
        m->bytes += 8 * room;
    }
    m->memory->free_words -= words;
    return memset(m->memory->words + m->memory->free_words, 0, size);
}

void nonet_model_free(model *m)
{
    for (memory_block *block = m ? m->memory : NULL, *next; block; block = next) {
        next = block->next;
        free(block);
    }
    free(m);
}

const mask *nonet_model_union_table(model *m, const mask *by_value, int count)
{
    int size = count / 6 * 64 + (1 << count % 6);
    mask *table = nonet_model_allocate(m, (size_t)(size < 65 ? 65 : size) * sizeof *table);
    for (int value = 0; table && value < count; value++) {
        mask *part = table + value / 6 * 64;
        for (int i = 0, half = 1 << value % 6; i < half; i++)
            part[half + i] = part[i] | by_value[value];
    }
    return table;
}

int nonet_model_add_variable(model *m, int count)
{
    m->domains[m->variable_count] = below(count);
    return m->variable_count++;
}

void *nonet_model_add_propagator(model *m, const propagator_kind *kind, size_t bytes,
                                 const uint16_t *cells, int count)
{
    propagator *p = nonet_model_allocate(m, bytes + (size_t)(count + 1) * sizeof *cells);
    if (!p)
        return NULL;
    *p = (propagator){kind, m->newest, m->propagator_count++, count, (void *)((char *)p + bytes)};
    memcpy(p->variables, cells, (size_t)count * sizeof *cells);
    return m->newest = p;
}

bool nonet_model_all_differ(const model *m, const uint16_t *cells, int count)
{
    for (int i = 0; i < count; i++)
        for (int k = 0; k < i; k++)
            if (!has_cell(peers_of(m, cells[i]), cells[k]))
                return false;
    return true;
}

void nonet_model_add_group(model *m, const uint16_t *cells, int count)
{
    uint64_t members[(NONET_MAX_CELLS + 63) / 64] = {0};
    for (int i = 0; i < count; i++)
        add_cell(members, cells[i]);
    for (int i = 0; i < count; i++) {
        uint64_t *peers = m->peers + cells[i] * m->words;
        for (int word = 0; word < m->words; word++)
            peers[word] |= members[word];
        peers[cells[i] / 64] ^= UINT64_C(1) << cells[i] % 64;
    }
    m->impossible |= count > m->side;
    if (count == m->side)
        nonet_model_add_house(m, cells);
}

void nonet_model_add_pair(model *m, int first, int second, const mask *partners)
{
    mask forward[MAX_VARIANT_SIDE], backward[MAX_VARIANT_SIDE] = {0};
    mask differ = has_cell(peers_of(m, first), second);
    for (int value = 0; value < m->side; value++) {
        forward[value] = partners[value] & m->all_digits & ~(differ << value);
        for (mask rest = forward[value]; rest; rest &= rest - 1)
            backward[lowest(rest)] |= 1U << value;
    }
    const mask *there = nonet_model_union_table(m, forward, m->side);
    const mask *back = nonet_model_union_table(m, backward, m->side);
    arc *arcs = nonet_model_allocate(m, 2 * sizeof *arcs);
    if (!there || !back || !arcs)
        return;
    arcs[0] = (arc){m->arcs[first], first, second, there, back};
    arcs[1] = (arc){m->arcs[second], second, first, back, there};
    m->stakes[first] += FULL_STAKE / 4;
    m->stakes[second] += FULL_STAKE / 4;
    m->arcs[first] = &arcs[0];
    m->arcs[second] = &arcs[1];
}

void nonet_model_add_clause(model *m, const literal *literals, int count)
{
    fixed_clause *c = nonet_model_allocate(m, sizeof *c + (size_t)count * sizeof *literals);
    if (!c)
        return;
    for (const literal *l = literals; l < literals + count; l++) {
        int i = 0;
        while (i < c->size && c->literals[i].variable != l->variable)
            i++;
        if (l->values & m->domains[l->variable]) {
            c->literals[i] = (literal){l->variable, c->literals[i].values | l->values};
            c->size += i == c->size;
        }
    }
    m->impossible |= !c->size;
    if (c->size == 1)
        m->domains[c->literals[0].variable] &= c->literals[0].values;
    if (c->size > 1) {
        for (int i = 0; i < c->size; i++)
            m->stakes[c->literals[i].variable] += FULL_STAKE / 16;
        c->next = m->clauses;
        m->clauses = c;
    }
}

static void add_shape(model *m)
{
    const shape *s = m->shape;
    memcpy(m->peers, s->peers, (size_t)(m->cell_count * m->words) * sizeof *m->peers);
    for (const group *g = s->groups; g < s->groups + s->group_count; g++)
        if (g->size >= m->side)
            nonet_model_add_group(m, g->cells, g->size);
    if (s->constraint_count)
        nonet_model_derive_leftovers(m);
    for (int i = 0; i < s->constraint_count && !m->out_of_memory; i++)
        nonet_model_add_constraint(m, &s->constraints[i]);
    if (m->equations)
        nonet_model_derive_sums(m);
}

static void make_peers(int first, int second, void *context)
{
    nonet_model_add_group(context, (uint16_t[]){(uint16_t)first, (uint16_t)second}, 2);
}

static void add_lone_constraint(model *m, const nonet_constraint *c)
{
    const shape *s = m->shape;
    for (const group *g = s->groups; g < s->groups + s->group_count; g++)
        if (g->kind == GROUP_OF_CONSTRAINT && &s->constraints[g->number] == c)
            nonet_model_add_group(m, g->cells, g->size);
    for (int i = 0; i < c->cell_count; i++)
        for (int k = 0; k < i; k++)
            if (shape_are_peers(s, c->cells[i], c->cells[k]))
                make_peers(c->cells[i], c->cells[k], m);
    if (rule_of(c)->pairs_are_peers)
        rule_of(c)->each_pair(s, c, make_peers, m);
    nonet_model_add_constraint(m, c);
}

static void list_peers(model *m)
{
    size_t total = 0;
    for (int i = 0; i < m->cell_count * m->words; i++)
        total += (size_t)size_of(m->peers[i]);
    m->peer_starts = nonet_model_allocate(m, (size_t)(m->cell_count + 1) * sizeof *m->peer_starts);
    m->peer_list = nonet_model_allocate(m, total * sizeof *m->peer_list);
    for (int cell = 0, count = 0; !m->out_of_memory && cell < m->cell_count; cell++) {
        for (int word = 0; word < m->words; word++)
            for (uint64_t rest = peers_of(m, cell)[word]; rest; rest &= rest - 1)
                m->peer_list[count++] = (uint16_t)(64 * word + __builtin_ctzll(rest));
        m->peer_starts[cell + 1] = count;
    }
}

static void index_propagators(model *m)
{
    m->wake_words = m->propagator_count / 64 + 1;
    m->propagators = nonet_model_allocate(m, (size_t)m->propagator_count * sizeof(propagator *));
    m->wakes = nonet_model_allocate(m, (size_t)m->variable_count * (size_t)m->wake_words *
                                           sizeof *m->wakes);
    for (const propagator *p = m->newest; p && !m->out_of_memory; p = p->next) {
        m->propagators[p->number] = p;
        for (int i = 0; i < p->size; i++) {
            add_cell(m->wakes + p->variables[i] * m->wake_words, p->number);
            m->stakes[p->variables[i]] += FULL_STAKE / p->size;
        }
    }
}

model *nonet_model_create(const shape *s, const nonet_constraint *only)
{
    model *m = malloc(sizeof *m);
    if (!m)
        return NULL;
    *m = (model){.shape = s,
                 .side = s->side,
                 .cell_count = s->cell_count,
                 .all_digits = s->all_digits,
                 .words = s->words};
    size_t cells = (size_t)s->cell_count;
    size_t variables = cells + (size_t)s->constraint_count + MAX_DERIVED;
    m->domains = nonet_model_allocate(m, variables * sizeof(mask));
    m->stakes = nonet_model_allocate(m, variables * sizeof *m->stakes);
    m->peers = nonet_model_allocate(m, cells * (size_t)m->words * sizeof *m->peers);
    m->arcs = nonet_model_allocate(m, variables * sizeof(arc *));
    if (!m->out_of_memory) {
        while (m->variable_count < m->cell_count)
            nonet_model_add_variable(m, m->side);
        if (only)
            add_lone_constraint(m, only);
        else
            add_shape(m);
        list_peers(m);
        index_propagators(m);
    }
    if (!m->out_of_memory)
        return m;
    nonet_model_free(m);
    return NULL;
}
