/* Lines that the solution obeys. No two share a cell or cross at a corner, and none turns sharply.
 */
#include <stdlib.h>

#include "core/shape.h"
#include "generate/general/setting.h"

enum {
    SHORTEST_LINE = 3,
    LONGEST_LINE = 9,
    PERCENT_ON_LINES = 66, /* of the cells, shared among the rules */
    CELL_SCORE = 4,        /* long lines say the most, and straight ones look best */
    CORNER_PENALTY = 2,
};

typedef struct line {
    uint16_t cells[LONGEST_LINE];
    uint8_t digits[LONGEST_LINE];
    int length;
    int score;
} line;

typedef enum line_fit { LINE_BROKEN, LINE_UNFINISHED, LINE_WHOLE } line_fit;

typedef struct line_search line_search;

/* Judges a line that was not broken before its last cell. */
typedef line_fit line_judge(const line_search *search, const line *l);

struct line_search {
    setting *setting;
    line_judge *judge;
    int number; /* of the constraints */
    int longest;
    line current, best;
};

/* The cell at the top left of the corner that a diagonal step passes. */
static int corner_between(int side, int a, int b)
{
    const int upper = a < b ? a : b;
    return abs(a - b) == side + 1 ? upper : upper - 1;
}

/* Takes the line's last cell and the edge or corner on the way to it, or frees them again. */
static void toggle_last_step(setting *s, const uint16_t *cells, int length)
{
    const int last = cells[length - 1];
    s->taken[last] ^= TAKEN_CELL;
    if (length == 1)
        return;
    const int previous = cells[length - 2];
    if (are_neighbours(s->side, previous, last))
        s->taken[previous < last ? previous : last] ^=
            abs(previous - last) == 1 ? TAKEN_RIGHT_EDGE : TAKEN_LOWER_EDGE;
    else
        s->taken[corner_between(s->side, previous, last)] ^= TAKEN_LOWER_RIGHT_CORNER;
}

static bool may_step(const setting *s, const line *l, int next, bool is_diagonal)
{
    if (next == NO_CELL || s->taken[next] & TAKEN_CELL)
        return false;
    if (l->length > 1 && are_neighbours(s->side, l->cells[l->length - 2], next))
        return false;
    return !is_diagonal || !(s->taken[corner_between(s->side, l->cells[l->length - 1], next)] &
                             TAKEN_LOWER_RIGHT_CORNER);
}

/* Tries every way on from the current line through `cell`, and keeps the best. */
static void extend(line_search *search, int cell, int score)
{
    setting *s = search->setting;
    line *l = &search->current;
    l->cells[l->length] = (uint16_t)cell;
    l->digits[l->length++] = s->solution[cell];
    const line_fit fit = l->length > 1 ? search->judge(search, l) : LINE_UNFINISHED;
    if (fit == LINE_WHOLE && l->length >= SHORTEST_LINE && score > search->best.score) {
        search->best = *l;
        search->best.score = score;
    }
    if (fit != LINE_BROKEN && l->length < search->longest) {
        toggle_last_step(s, l->cells, l->length);
        for (int direction = 0; direction < ALL_DIRECTIONS; direction++) {
            const int next = nonet_cell_beside(s->side, cell, direction);
            const bool is_diagonal = direction >= SIDE_DIRECTIONS;
            if (may_step(s, l, next, is_diagonal))
                extend(search, next, score + CELL_SCORE - is_diagonal * CORNER_PENALTY);
        }
        toggle_last_step(s, l->cells, l->length);
    }
    l->length--;
}

/* The best line from some random cells, or from any if those have none. */
static bool find_line(line_search *search)
{
    setting *s = search->setting;
    uint8_t starts[MAX_VARIANT_CELLS] = {0};
    for (int cell = 0; cell < s->cell_count; cell++)
        starts[cell] = (uint8_t)cell;
    random_shuffle(&s->random, starts, (uint32_t)s->cell_count);
    search->best = (line){0};
    for (int i = 0; i < s->cell_count && (i < s->cell_count / 2 || !search->best.length); i++)
        if (!(s->taken[starts[i]] & TAKEN_CELL))
            extend(search, starts[i], 0);
    return search->best.length > 0;
}

static bool add_lines(setting *s, nonet_rule rule, int number, line_judge *judge, int longest)
{
    const int share =
        s->cell_count * PERCENT_ON_LINES / 100 / nonet_count_variants(s->wanted, HAS_LINES);
    longest = longest < share / 2 ? longest : share / 2;
    line_search search = {.setting = s,
                          .judge = judge,
                          .number = number,
                          .longest = longest > SHORTEST_LINE ? longest : SHORTEST_LINE};
    int covered = 0;
    while ((!covered || covered + SHORTEST_LINE <= share) && find_line(&search)) {
        const line *found = &search.best;
        for (int length = 1; length <= found->length; length++)
            toggle_last_step(s, found->cells, length);
        if (!nonet_setting_add(s, rule, number, found->cells, found->length))
            return false;
        covered += found->length;
    }
    return covered > 0;
}

static line_fit judge_thermo(const line_search *search, const line *l)
{
    (void)search;
    return l->digits[l->length - 1] > l->digits[l->length - 2] ? LINE_WHOLE : LINE_BROKEN;
}

bool nonet_add_thermos(setting *s, nonet_rule rule)
{
    return add_lines(s, rule, 0, judge_thermo, s->side < 12 ? s->side * 4 / 5 : LONGEST_LINE);
}

static line_fit judge_arrow(const line_search *search, const line *l)
{
    (void)search;
    int rest = l->digits[0];
    for (int i = 1; i < l->length; i++)
        rest -= l->digits[i];
    return rest < 0 ? LINE_BROKEN : rest > 0 ? LINE_UNFINISHED : LINE_WHOLE;
}

bool nonet_add_arrows(setting *s, nonet_rule rule)
{
    return add_lines(s, rule, 1, judge_arrow, 5);
}

static line_fit judge_whisper(const line_search *search, const line *l)
{
    const int difference = abs(l->digits[l->length - 1] - l->digits[l->length - 2]);
    return difference >= search->number ? LINE_WHOLE : LINE_BROKEN;
}

/* Half the side keeps what makes the usual 5 interesting: high and low digits alternate. */
bool nonet_add_whispers(setting *s, nonet_rule rule)
{
    return add_lines(s, rule, (s->side + 1) / 2, judge_whisper, s->side < 8 ? s->side : 8);
}

static line_fit judge_renban(const line_search *search, const line *l)
{
    nonet_candidates digits = 0;
    for (int i = 0; i < l->length; i++)
        digits |= candidate_bit(l->digits[i]);
    const int range = 32 - __builtin_clz(digits) - __builtin_ctz(digits);
    if (__builtin_popcount(digits) < l->length || range > search->longest)
        return LINE_BROKEN;
    return range == l->length ? LINE_WHOLE : LINE_UNFINISHED;
}

bool nonet_add_renbans(setting *s, nonet_rule rule)
{
    return add_lines(s, rule, 0, judge_renban, s->side < 9 ? 4 : 5);
}
