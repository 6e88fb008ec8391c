/* Generating, with the command's options and so with its puzzles. The call's own puzzles are the
 * patterns. */
#include <stdlib.h>
#include <string.h>

#include "operations.h"

enum { PUZZLES_PER_PIECE = 512, MOST_PUZZLES = 100000000 };

const char *symmetry_name(int index)
{
    return (const char *[]){"none", "rotate180", "rotate90", "mirror", "diagonal", NULL}[index];
}

static const char *method_name(int index)
{
    return (const char *[]){"auto", "search", "pattern", NULL}[index];
}

static const char *variant_name(int index)
{
    return nonet_variant_name((nonet_variant)index);
}

static uint32_t read_rules(piece *p)
{
    uint32_t variants = 0;
    const char *text = setting_text(p, "rules");
    for (size_t length; text && *(text += strspn(text, ", ")); text += length) {
        length = strcspn(text, ", ");
        variants |= 1U << setting_word(p, "rules", text, length, variant_name);
    }
    return variants;
}

/* To the reader an x would be an empty cell, so each becomes a digit first. */
static void read_mask(piece *p, const char *text, nonet_request *request, uint8_t *mask)
{
    piece digits = {0};
    piece_put(&digits, text);
    char *end = piece_extend(&digits, 0);
    if (!end) {
        piece_check(p, NONET_OUT_OF_MEMORY);
        return;
    }
    *end = '\0';
    for (char *x = digits.answer.text; (x = strpbrk(x, "xX"));)
        *x = '1';
    nonet_puzzle *puzzle = piece_read_puzzle(p, digits.answer.text, "mask: ");
    free(digits.answer.text);
    if (!puzzle)
        return;
    if (request->side && request->side != nonet_puzzle_side(puzzle))
        piece_refuse(p, "mask has size %d, not %d", nonet_puzzle_side(puzzle), request->side);
    request->side = nonet_puzzle_side(puzzle);
    request->mask = mask;
    nonet_puzzle_givens(puzzle, mask);
    nonet_puzzle_free(puzzle);
}

static nonet_request read_request(piece *p, uint8_t *mask)
{
    nonet_request request = NONET_REQUEST_INIT;
    request.side = (int)setting_number(p, "size", 4, NONET_MAX_SIDE, 0);
    request.variants = read_rules(p);
    request.givens = (int)setting_number(p, "givens", 0, NONET_MAX_CELLS, 0);
    if (setting_text(p, "givens") && !request.givens)
        request.givens = NONET_NO_GIVENS;
    request.symmetry = setting_choice(p, "symmetry", symmetry_name, NONET_SYMMETRY_NONE);
    request.method = setting_choice(p, "method", method_name, NONET_METHOD_AUTO);
    request.minimal = setting_flag(p, "minimal");
    request.comfortable = setting_flag(p, "comfortable");
    request.technique = setting_text(p, "technique");
    request.seed = setting_number(p, "seed", 0, UINT64_MAX, 0);
    setting_range(p, "difficulty", &request.min_rating, &request.max_rating);
    if (setting_text(p, "mask"))
        read_mask(p, setting_text(p, "mask"), &request, mask);
    return request;
}

static nonet_grid *read_patterns(piece *p)
{
    nonet_grid *patterns = p->end ? calloc(p->end, sizeof *patterns) : NULL;
    piece_check(p, patterns || !p->end ? NONET_OK : NONET_OUT_OF_MEMORY);
    for (; p->index < p->end && piece_is_well(p); p->index++) {
        nonet_puzzle *puzzle = piece_take_puzzle(p);
        if (puzzle && !nonet_puzzle_to_grid(puzzle, &patterns[p->index]))
            piece_reject(p, "a pattern must be a classic puzzle");
        nonet_puzzle_free(puzzle);
    }
    return patterns;
}

static void explain_refusal(piece *p, const nonet_refusal *refusal)
{
    const char *reason = nonet_obstacle_message(refusal->obstacle);
    int fewer = refusal->fewer_givens, more = refusal->more_givens;
    p->index = refusal->pattern;
    if (refusal->obstacle == NONET_OBSTACLE_IMPROPER_PATTERN)
        piece_reject(p, "%s", reason);
    else if (fewer && more)
        piece_refuse(p, "%s; the nearest counts that work are %d and %d", reason, fewer, more);
    else if (fewer || more)
        piece_refuse(p, "%s; the nearest count that works is %d", reason, fewer ? fewer : more);
    else
        piece_refuse(p, "%s", reason);
}

static void check_made(piece *p, nonet_status status)
{
    if (status == NONET_IMPOSSIBLE)
        piece_refuse(p, "%s", nonet_obstacle_message(NONET_OBSTACLE_NO_GRID));
    piece_check(p, status);
}

static uint64_t start_of(piece *p)
{
    return setting_number(p, "start", 0, UINT64_MAX - MOST_PUZZLES, 0);
}

static void make_classic(piece *p)
{
    nonet_grid grids[PUZZLES_PER_PIECE];
    size_t count = p->end - p->index;
    check_made(p, nonet_generator_run(p->generator, start_of(p) + p->index, count, grids, NULL,
                                      p->options));
    for (size_t i = 0; i < count && piece_is_well(p); i++)
        piece_put_digits(p, grids[i].cells, 9);
}

static void make_any(piece *p)
{
    for (uint64_t start = start_of(p); p->index < p->end && piece_is_well(p); p->index++) {
        nonet_puzzle *puzzle = NULL;
        check_made(p, nonet_generator_make(p->generator, start + p->index, &puzzle, p->options));
        if (piece_is_well(p))
            piece_put_puzzle(p, puzzle);
        piece_put(p, "\n");
        nonet_puzzle_free(puzzle);
    }
}

void operation_generate(piece *p)
{
    uint8_t mask[NONET_MAX_CELLS];
    nonet_request request = read_request(p, mask);
    size_t number = (size_t)setting_number(p, "number", 0, MOST_PUZZLES, 1);
    nonet_grid *patterns = read_patterns(p);
    request.patterns = patterns;
    request.pattern_count = p->end;

    bool is_classic = (request.side == 0 || request.side == 9) && !request.variants;
    const char *difficulty = setting_text(p, "difficulty");
    if (!is_classic && difficulty && strpbrk(difficulty, "0123456789"))
        piece_refuse(p, "only classic puzzles have ratings; give difficulty a level, such as hard");
    if (patterns && request.method == NONET_METHOD_SEARCH)
        piece_refuse(p, "patterns and the method 'search' exclude each other");

    nonet_generator *generator = NULL;
    nonet_refusal refusal = NONET_REFUSAL_INIT;
    if (piece_is_well(p)) {
        nonet_status status = nonet_generator_create(&request, &generator, &refusal, p->options);
        if (status == NONET_IMPOSSIBLE)
            explain_refusal(p, &refusal);
        piece_check(p, status);
    }
    if (piece_is_well(p) && number) {
        *p = (piece){.call = p->call, .options = p->options, .generator = generator, .end = number};
        piece_divide(p, is_classic ? PUZZLES_PER_PIECE : 4, is_classic ? make_classic : make_any);
    }
    nonet_generator_free(generator);
    free(patterns);
}
