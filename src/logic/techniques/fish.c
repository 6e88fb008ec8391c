/* Fish: a digit's places in n base lines all lie in n cover lines that cross them, so the rest of
 * the cover lines cannot hold the digit. */
#include "logic/techniques/finders.h"
#include "logic/techniques/scan.h"

static const int fish_values[] = {32, 38, 52};

typedef struct fish {
    tuple lines; /* the members are the base, and the options the cover */
    int digit;
} fish;

/* The fish of one direction that eliminate, by rising base and then digit. */
typedef struct shoal {
    int first_base, first_cover; /* houses */
    int count;
    fish fish[9 * MAX_TUPLES];
} shoal;

static bool eliminates(const position *p, const shoal *all, fish f)
{
    unsigned crossed = 0;
    FOR_EACH_BIT (line, f.lines.options)
        crossed |= spots_of(p, f.digit, all->first_cover + line);
    return crossed != f.lines.members;
}

static void insert(shoal *all, fish f)
{
    int i = all->count++;
    for (; i > 0 && all->fish[i - 1].lines.members > f.lines.members; i--)
        all->fish[i] = all->fish[i - 1];
    all->fish[i] = f;
}

static void gather(const position *p, int digit, int size, bool exhaustive, shoal *all)
{
    tuple_query query = {.member_count = size, .option_count = size};
    int open_lines = 0;
    for (int line = 0; line < 9; line++) {
        offer_member(&query, line, spots_of(p, digit, all->first_base + line));
        open_lines += query.options[line] != 0;
    }
    /* With fewer, the remaining lines make a smaller fish in the other direction. */
    if (open_lines < 2 * size && !exhaustive)
        return;
    tuple tuples[MAX_TUPLES];
    int count = nonet_scan_tuples(&query, tuples);
    for (int i = 0; i < count; i++)
        if (eliminates(p, all, (fish){tuples[i], digit}))
            insert(all, (fish){tuples[i], digit});
}

static bool report_fish(const position *p, const shoal *all, fish f, search *s)
{
    int above_pair = count_of(f.lines.members) - 2;
    step found = {.technique = (technique)(TECHNIQUE_X_WING + above_pair),
                  .value = fish_values[above_pair],
                  .digits = digit_bit(f.digit),
                  .houses = (house_set)f.lines.members << all->first_base,
                  .other_houses = (house_set)f.lines.options << all->first_cover};
    found.cells = places_of(p, f.digit) & cells_of_all(found.houses);
    nonet_step_eliminate(&found, p, cells_of_all(found.other_houses) & ~found.cells, found.digits);
    return report_step(s, &found);
}

static bool scan(const position *p, int size, int first_base, int first_cover, search *s)
{
    shoal all;
    all.first_base = first_base;
    all.first_cover = first_cover;
    all.count = 0;
    FOR_EACH_DIGIT (digit, ALL_DIGITS & ~s->unchanged_digits)
        gather(p, digit, size, s->exhaustive, &all);
    for (int i = 0; i < all.count; i++)
        if (!report_fish(p, &all, all.fish[i], s))
            return false;
    return true;
}

bool nonet_find_fish(const position *p, int size, search *s)
{
    return scan(p, size, FIRST_COLUMN_HOUSE, FIRST_ROW_HOUSE, s) &&
           scan(p, size, FIRST_ROW_HOUSE, FIRST_COLUMN_HOUSE, s);
}
