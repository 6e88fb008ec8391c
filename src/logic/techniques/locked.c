/* Locked candidates: a digit's places in one house all lie in a house that crosses it, so the rest
 * of that house cannot hold the digit. From a box to a line this is pointing; from a line to a box,
 * claiming. */
#include "logic/techniques/finders.h"
#include "logic/techniques/triads.h"

typedef struct lock {
    int digit;
    int house;
    int crossed;
    cell_set victims;
} lock;

typedef bool lock_fn(const position *p, const lock *l, search *s);

static step describe(const position *p, const lock *l, technique t, int value)
{
    return (step){.technique = t,
                  .value = value,
                  .digits = digit_bit(l->digit),
                  .houses = house_bit(l->house),
                  .other_houses = house_bit(l->crossed),
                  .cells = places_of(p, l->digit) & cells_of(l->house)};
}

static bool report_eliminations(const position *p, const lock *l, search *s)
{
    step found = l->house >= FIRST_BOX_HOUSE ? describe(p, l, TECHNIQUE_POINTING, 26)
                                             : describe(p, l, TECHNIQUE_CLAIMING, 28);
    found.eliminated[l->digit - 1] = l->victims;
    return report_step(s, &found);
}

/* Reports the hidden singles that the lock exposes in other houses of its own kind. */
static bool report_singles(const position *p, const lock *l, search *s)
{
    int first = l->house / 9 * 9;
    for (int house = first; house < first + 9; house++) {
        if (!(l->victims & cells_of(house)))
            continue;
        cell_set left = places_of(p, l->digit) & cells_of(house) & ~l->victims;
        if (!left || has_several_cells(left))
            continue;
        step found = first == FIRST_BOX_HOUSE ? describe(p, l, TECHNIQUE_DIRECT_POINTING, 17)
                                              : describe(p, l, TECHNIQUE_DIRECT_CLAIMING, 19);
        found.other_houses |= house_bit(house);
        found.placed_cell = first_cell(left);
        found.placed_digit = l->digit;
        if (!report_step(s, &found))
            return false;
    }
    return true;
}

/* Locks in the order of the scale: pointing before claiming, columns before rows, and then by
 * house, crossed house and digit. Each is packed into a number that sorts so. */
typedef struct lock_list {
    int count;
    uint32_t keys[9 * 54];
} lock_list;

/* A triad is a lock with victims if it has company in its line or its box, but not in both. */
static inline void add_locks(lock_list *list, int digit, house_kind line_kind, triads t)
{
    FOR_EACH_CELL (cell, t.share_line ^ t.share_box) {
        uint32_t line = nonet_addresses[cell].house[line_kind];
        uint32_t box = nonet_addresses[cell].house[BOX];
        uint32_t claiming = has_cell(t.share_box, cell);
        uint32_t key = claiming << 25 | (uint32_t)(line_kind == ROW) << 24 |
                       (claiming ? line << 16 | box << 8 : box << 16 | line << 8) | (uint32_t)digit;
        int i = list->count++;
        for (; i > 0 && list->keys[i - 1] > key; i--)
            list->keys[i] = list->keys[i - 1];
        list->keys[i] = key;
    }
}

static bool scan(const position *p, lock_fn *report, search *s)
{
    lock_list list;
    list.count = 0;
    FOR_EACH_DIGIT (digit, ALL_DIGITS & ~s->unchanged_digits) {
        add_locks(&list, digit, ROW, row_triads(places_of(p, digit)));
        add_locks(&list, digit, COLUMN, column_triads(places_of(p, digit)));
    }
    for (int i = 0; i < list.count; i++) {
        lock l = {(uint8_t)list.keys[i], (uint8_t)(list.keys[i] >> 16),
                  (uint8_t)(list.keys[i] >> 8), 0};
        l.victims = places_of(p, l.digit) & cells_of(l.crossed) & ~cells_of(l.house);
        if (has_several(spots_of(p, l.digit, l.house)) && !report(p, &l, s))
            return false;
    }
    return true;
}

bool nonet_find_locked_candidates(const position *p, int size, search *s)
{
    (void)size;
    return scan(p, report_eliminations, s);
}

bool nonet_find_direct_locked_candidates(const position *p, int size, search *s)
{
    (void)size;
    return scan(p, report_singles, s);
}
