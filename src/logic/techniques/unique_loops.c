/* Unique rectangles and loops: cells that share a pair of digits, two to each house that they
 * touch. If they held nothing else the pair could be swapped, and the puzzle would have two
 * solutions; so one of the rich cells, those with extra candidates, takes an extra. */
#include <limits.h>

#include "logic/techniques/finders.h"
#include "logic/techniques/hint_finders.h"
#include "logic/techniques/scan.h"

typedef struct loop_search {
    const position *p;
    search *s;
    cell_set bivalue;
    cell_set holders; /* the cells that have both digits of the pair */
    cell_set viable;  /* those that could be on a loop */
    cell_set cells;   /* those on the path */
    step best;
    int best_rank;
    int length;
    uint8_t path[MAX_LOOP_CELLS];
    nonet_digits pair;
    bool stopped;
} loop_search;

static step describe(const loop_search *ls, int type)
{
    static const int values[] = {45, 46, 47, 50};
    step found = {.technique = ls->length == 4 ? TECHNIQUE_UNIQUE_RECTANGLE : TECHNIQUE_UNIQUE_LOOP,
                  .value = values[ls->length < 10 ? ls->length / 2 - 2 : 3],
                  .type = type,
                  .digits = ls->pair,
                  .cells = ls->cells};
    for (int i = 0; i < ls->length; i++)
        found.loop[i] = ls->path[i];
    return found;
}

/* The lowest value wins, and then the lowest type. The scale adds its tenths in floating point,
 * where 4.6 + 0.1 and 4.6 + 0.3 fall just short of the other ways to 4.7 and 4.9. */
static int rank_of(const loop_search *ls, const step *found)
{
    bool falls_short = ls->length == 6 && found->value % 2 == 1;
    return found->value * 8 + (falls_short ? 0 : found->type);
}

static void offer(loop_search *ls, step *found, cell_set victims, unsigned digits)
{
    if (ls->stopped || !nonet_step_eliminate(found, ls->p, victims, (nonet_digits)digits))
        return;
    if (ls->s->exhaustive) {
        ls->stopped = !report_step(ls->s, found);
    } else if (rank_of(ls, found) < ls->best_rank) {
        ls->best = *found;
        ls->best_rank = rank_of(ls, found);
    }
}

/* Type 3, naked: the two rich cells act as one that holds their extras, in a naked subset. */
static void try_naked_subsets(loop_search *ls, cell_set rich, unsigned extras, int house, int size)
{
    const position *p = ls->p;
    unsigned shared_extras = extras;
    FOR_EACH_CELL (cell, rich)
        shared_extras &= p->candidates[cell];

    tuple_query query = {.member_count = size - 1,
                         .option_count = size,
                         .included = ls->s->exhaustive ? extras : shared_extras};
    offer_cells(&query, p, house, rich);
    tuple subsets[MAX_TUPLES];
    int count = nonet_scan_tuples(&query, subsets);
    for (const tuple *subset = subsets; subset < subsets + count; subset++) {
        if (extras & ~subset->options)
            continue;
        step found = describe(ls, 3);
        found.value += size - 1;
        found.houses = house_bit(house);
        found.other_cells = cells_at(house, subset->members);
        found.other_digits = subset->options;
        offer(ls, &found, cells_of(house) & ~rich & ~found.other_cells, subset->options);
    }
}

/* Type 3, hidden: the two rich cells act as one place for the pair, in a hidden subset. */
static void try_hidden_subsets(loop_search *ls, cell_set rich, unsigned extras, int house, int size)
{
    tuple_query query = {.member_count = size - 2,
                         .option_count = size - 1,
                         .members = ls->p->missing[house] & ~ls->pair & ~extras};
    for (int digit = 1; digit <= 9; digit++)
        query.options[digit - 1] = (uint16_t)spots_of(ls->p, digit, house);
    FOR_EACH_DIGIT (digit, ls->pair)
        query.included |= spots_of(ls->p, digit, house);
    query.included &= ~spots_in(house, rich);

    tuple subsets[MAX_TUPLES];
    int count = nonet_scan_tuples(&query, subsets);
    for (const tuple *subset = subsets; subset < subsets + count; subset++) {
        step found = describe(ls, 3);
        found.value += size - 2;
        found.houses = house_bit(house);
        found.other_cells = cells_at(house, subset->options);
        found.other_digits = subset->members | ls->pair;
        offer(ls, &found, found.other_cells, ALL_DIGITS & ~found.other_digits);
    }
}

static void try_type_3(loop_search *ls, cell_set rich, unsigned extras)
{
    for (int size = count_of(extras); size <= 4; size++) {
        for (int n = 0; n < HOUSE_KINDS; n++) {
            int house = house_around(first_cell(rich), n);
            if (rich & ~cells_of(house))
                continue;
            int empty = ls->s->exhaustive ? 9 : empty_count(ls->p, house);
            if (2 * size <= empty)
                try_naked_subsets(ls, rich, extras, house, size);
            if (2 * size < empty)
                try_hidden_subsets(ls, rich, extras, house, size);
        }
    }
}

/* Type 4: one of the two rich cells must be one digit of the pair, so neither can be the other. */
static void try_type_4(loop_search *ls, cell_set rich)
{
    FOR_EACH_DIGIT (digit, ls->pair) {
        for (int n = 0; n < HOUSE_KINDS; n++) {
            int house = house_around(first_cell(rich), n);
            if ((places_of(ls->p, digit) & cells_of(house)) != rich)
                continue;
            step found = describe(ls, 4);
            found.houses = house_bit(house);
            found.other_digits = digit_bit(digit);
            offer(ls, &found, rich, ls->pair & ~digit_bit(digit));
        }
    }
}

static void try_loop(loop_search *ls)
{
    cell_set rich = ls->cells & ~ls->bivalue;
    unsigned extras = 0;
    int rich_count = 0;
    FOR_EACH_CELL (cell, rich) {
        extras |= ls->p->candidates[cell] & ~ls->pair;
        rich_count++;
    }
    /* Type 1: the only rich cell is not of the pair. Type 2: the only extra is in a rich cell. */
    if (rich_count == 1) {
        step found = describe(ls, 1);
        offer(ls, &found, rich, ls->pair);
    } else if (count_of(extras) == 1) {
        step found = describe(ls, 2);
        found.other_digits = (nonet_digits)extras;
        offer(ls, &found, common_peers(rich), extras);
    } else if (rich_count == 2) {
        try_type_3(ls, rich, extras);
    }
    if (rich_count == 2)
        try_type_4(ls, rich);
}

/* What a path has used up. Its cells take the two digits in turn, so each house has room for one
 * cell of either parity, and the loop is closed when every house has both. */
typedef struct trail {
    house_set same_parity; /* as the next cell */
    house_set other_parity;
    unsigned extras;
    int rich_count;
} trail;

static house_set houses_of(int cell)
{
    const uint8_t *house = nonet_addresses[cell].house;
    return house_bit(house[ROW]) | house_bit(house[COLUMN]) | house_bit(house[BOX]);
}

static void walk(loop_search *ls, int cell, int entered_by, trail t);

/* Any number of cells may have one and the same extra, but only two may have different ones. */
static void branch_out(loop_search *ls, int cell, int entered_by, trail t)
{
    unsigned siblings_extras = t.extras;
    for (int n = 0; n < HOUSE_KINDS; n++) {
        if (n == entered_by)
            continue;
        cell_set house = cells_of(house_around(cell, n));
        if (t.same_parity == t.other_parity && ls->length >= 4 && has_cell(house, ls->path[0]))
            try_loop(ls);
        FOR_EACH_CELL (next, house & ls->holders & ~ls->cells) {
            unsigned extras = ls->p->candidates[next] & ~ls->pair;
            /* The scale also counts the extras of cells that it tried before, and so misses some
             * loops. */
            siblings_extras |= extras;
            trail longer = t;
            longer.extras = ls->s->exhaustive ? t.extras | extras : siblings_extras;
            longer.rich_count += extras != 0;
            bool too_rich = extras && longer.rich_count > 2 && has_several(longer.extras);
            if (!too_rich && has_cell(ls->viable, next) && !(houses_of(next) & t.same_parity))
                walk(ls, next, n, longer);
        }
    }
}

static void walk(loop_search *ls, int cell, int entered_by, trail t)
{
    ls->path[ls->length++] = (uint8_t)cell;
    ls->cells ^= cell_bit(cell);
    branch_out(ls, cell, entered_by,
               (trail){t.other_parity, t.same_parity | houses_of(cell), t.extras, t.rich_count});
    ls->cells ^= cell_bit(cell);
    ls->length--;
}

static bool has_company(int cell, cell_set cells)
{
    const uint8_t *house = nonet_addresses[cell].house;
    cells &= peers_of(cell);
    return cells & cells_of(house[ROW]) && cells & cells_of(house[COLUMN]) &&
           cells & cells_of(house[BOX]);
}

/* Drops cells that are alone in one of their houses, until none is or `start` has gone. */
static cell_set viable_cells(cell_set cells, int start)
{
    for (cell_set before = 0; cells != before;) {
        if (!has_company(start, cells))
            return 0;
        before = cells;
        FOR_EACH_CELL (cell, cells)
            if (!has_company(cell, cells))
                cells ^= cell_bit(cell);
    }
    return cells;
}

bool nonet_find_unique_loops(const position *p, int size, search *s)
{
    (void)size;
    loop_search ls = {
        .p = p, .s = s, .bivalue = nonet_position_cells_with(p, 2), .best_rank = INT_MAX};
    FOR_EACH_CELL (start, ls.bivalue) {
        ls.pair = p->candidates[start];
        ls.holders = p->places[first_bit(ls.pair)] & p->places[second_bit(ls.pair)];
        ls.viable = viable_cells(ls.holders, start);
        if (ls.viable)
            walk(&ls, start, -1, (trail){0});
        if (ls.stopped)
            return false;
    }
    return ls.best_rank == INT_MAX || report_step(s, &ls.best);
}

bool nonet_report_deadly_loop(const position *p, const step *loop, cell_set plain, search *s)
{
    loop_search ls = {.p = p,
                      .s = s,
                      .bivalue = plain,
                      .cells = loop->cells,
                      .length = count_cells(loop->cells),
                      .pair = loop->digits};
    for (int i = 0; i < ls.length; i++)
        ls.path[i] = loop->loop[i];
    try_loop(&ls);
    return !ls.stopped;
}
