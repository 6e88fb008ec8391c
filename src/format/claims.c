#include "format/claims.h"

#include <stdlib.h>

#include "format/cells.h"

enum { ROLE_VACANT = ROLE_PUZZLE + 1, ROLE_GAP };

void nonet_claims_free(claims *c)
{
    free(c->list.items);
    free(c->roles);
    *c = (claims){0};
}

void nonet_claims_add(claims *c, reading found)
{
    c->too_many |= c->list.count == MOST_CLAIMS;
    if (c->too_many || c->list.out_of_memory)
        return;
    if (c->list.count == c->role_capacity) {
        size_t capacity = 2 * c->role_capacity + 8;
        uint8_t *roles = realloc(c->roles, capacity);
        if (!roles) {
            c->list.out_of_memory = true;
            return;
        }
        c->roles = roles;
        c->role_capacity = capacity;
    }
    c->roles[c->list.count] = ROLE_NONE;
    nonet_readings_add(&c->list, found);
}

static void add_missing(claims *c, uint64_t line, uint8_t role)
{
    size_t index = c->list.count;
    nonet_claims_add(c, invalid_record(line, CAUSE_MISSING_PUZZLE, 0));
    if (c->list.count > index)
        c->roles[index] = role;
}

void nonet_claims_add_vacancy(claims *c, uint64_t line)
{
    add_missing(c, line, ROLE_VACANT);
}

void nonet_claims_add_gap(claims *c, uint64_t line)
{
    add_missing(c, line, ROLE_GAP);
}

void nonet_claims_confirm(claims *c, size_t first)
{
    size_t puzzles = 0, gaps = 0, kept = first;
    for (size_t i = first; i < c->list.count; i++) {
        const reading *found = &c->list.items[i];
        puzzles += found->kind == READING_PUZZLE && !grid_is_full(&found->grid);
        gaps += c->roles[i] == ROLE_GAP;
    }
    for (size_t i = first; i < c->list.count; i++) {
        if (c->roles[i] == ROLE_GAP && (puzzles < 2 || gaps > puzzles))
            continue;
        c->roles[kept] = c->roles[i] >= ROLE_VACANT ? ROLE_NONE : c->roles[i];
        c->list.items[kept++] = c->list.items[i];
    }
    c->list.count = kept;
}

void nonet_claims_name(claims *c, size_t first, name_role role)
{
    for (size_t i = first; i < c->list.count; i++)
        if (c->roles[i] != ROLE_VACANT || role == ROLE_DERIVED)
            c->roles[i] = (uint8_t)role;
}

/* Above these, a record's rank rises with its role. */
enum { RANK_NOTICE, RANK_DERIVED, RANK_VACANT };

static int rank_of(const claims *c, size_t index)
{
    if (!is_record(&c->list.items[index]))
        return RANK_NOTICE;
    if (c->roles[index] == ROLE_DERIVED)
        return RANK_DERIVED;
    return c->roles[index] == ROLE_VACANT ? RANK_VACANT : RANK_VACANT + c->roles[index];
}

static bool is_state_of(const reading *later, const reading *puzzle)
{
    return later->kind == READING_PUZZLE && puzzle->kind == READING_PUZZLE &&
           nonet_grid_extends(&later->grid, &puzzle->grid);
}

static bool is_other_puzzle(const reading *found, const reading *lead)
{
    return found->kind == READING_PUZZLE && nonet_grid_count_repeats(&found->grid) == 0 &&
           !grid_is_full(&found->grid) && !is_state_of(found, lead);
}

/* The first record of the highest rank. */
typedef struct leader {
    reading record;
    int rank;
    uint8_t role;
    bool alone; /* in that rank */
} leader;

static leader find_leader(const claims *c, size_t first)
{
    leader best = {.rank = RANK_NOTICE};
    for (size_t i = first; i < c->list.count; i++) {
        int rank = rank_of(c, i);
        if (rank > best.rank)
            best = (leader){c->list.items[i], rank, c->roles[i], true};
        else if (rank == best.rank)
            best.alone = false;
    }
    return best;
}

/* Whether a record of lower rank only accompanies the leader. Lists have no such companions. */
static bool is_companion(const claims *c, size_t index, const leader *best)
{
    const reading *found = &c->list.items[index];
    if (rank_of(c, index) <= RANK_VACANT)
        return true;
    bool is_source = c->roles[index] == ROLE_ORIGINAL && !is_state_of(&best->record, found);
    return best->alone && (is_source || !is_other_puzzle(found, &best->record));
}

void nonet_claims_choose(claims *c, size_t first)
{
    reading *items = c->list.items;
    leader best = find_leader(c, first);
    size_t kept = first;
    for (size_t i = first; i < c->list.count; i++) {
        bool outranked = is_record(&items[i]) && rank_of(c, i) < best.rank;
        if (outranked && is_companion(c, i, &best))
            continue;
        if (outranked && best.alone && best.role >= ROLE_ORIGINAL)
            items[i] = notice(items[i].line, CAUSE_OTHER_GRID_SKIPPED, 0);
        c->roles[kept] = c->roles[i];
        items[kept++] = items[i];
    }
    c->list.count = kept;
}
