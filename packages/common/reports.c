/* Ratings, analyses and hints, as one line of JSON each. */
#include <stdlib.h>
#include <string.h>

#include <nonet/analyze.h>
#include <nonet/hint.h>

#include "operations.h"

static const char *const verdict_names[] = {"none", "unique", "multiple"};

static const char *truth(bool value)
{
    return value ? "true" : "false";
}

/* A puzzle's line has nothing that JSON would escape. */
static void start_report(piece *p, const nonet_puzzle *puzzle, nonet_verdict verdict)
{
    piece_put(p, "{\"puzzle\":\"");
    piece_put_puzzle(p, puzzle);
    piece_print(p, "\",\"status\":\"%s\"", verdict_names[verdict]);
}

static void put_tenths(piece *p, const char *key, int tenths, bool is_known)
{
    if (is_known)
        piece_print(p, ",\"%s\":%d.%d", key, tenths / 10, tenths % 10);
    else
        piece_print(p, ",\"%s\":null", key);
}

/* In a list, a puzzle without exactly one solution is no failure. */
void operation_rate(piece *p, const nonet_puzzle *puzzle)
{
    int ceiling = NONET_NO_CEILING;
    setting_range(p, "ceiling", &(int){0}, &ceiling);
    if (!piece_is_well(p))
        return;
    nonet_rating r = NONET_RATING_INIT;
    nonet_status status = nonet_puzzle_rate(puzzle, ceiling, &r, p->options);
    if (p->call->first >= 0 && (status == NONET_NO_SOLUTION || status == NONET_NOT_UNIQUE)) {
        start_report(p, puzzle, status == NONET_NO_SOLUTION ? NONET_NONE : NONET_MULTIPLE);
        piece_put(p, ",\"er\":null,\"ep\":null,\"ed\":null,\"level\":null,\"technique\":null,"
                     "\"lower_bound\":false}\n");
    } else if (piece_check(p, status)) {
        start_report(p, puzzle, NONET_UNIQUE);
        put_tenths(p, "er", r.er, !r.is_level_only);
        put_tenths(p, "ep", r.ep, !r.is_level_only && (r.ep || !r.lower_bound));
        put_tenths(p, "ed", r.ed, !r.is_level_only && (r.ed || !r.lower_bound));
        piece_print(p, ",\"level\":\"%s\",\"technique\":\"%s\",\"lower_bound\":%s}\n",
                    nonet_level_name(r.level), r.technique, truth(r.lower_bound));
    }
}

static void put_findings(piece *p, const char *key, const nonet_analysis *found, int side,
                         int finding)
{
    piece_print(p, ",\"%s\":[", key);
    for (int cell = 0, count = 0; cell < side * side; cell++)
        if (found->findings[cell] & finding)
            piece_print(p, "%s\"r%dc%d\"", count++ ? "," : "", cell / side + 1, cell % side + 1);
    piece_put(p, "]");
}

void operation_analyze(piece *p, const nonet_puzzle *puzzle)
{
    nonet_analysis found = NONET_ANALYSIS_INIT;
    if (!piece_check(p, nonet_puzzle_analyze(puzzle, &found, p->options)))
        return;
    int side = nonet_puzzle_side(puzzle);
    start_report(p, puzzle, found.verdict);
    piece_print(p, ",\"givens\":%d,\"symmetry\":\"%s\",\"minimal\":%s", found.givens,
                symmetry_name((int)found.symmetry), truth(found.minimal));
    put_findings(p, "redundant", &found, side, NONET_REDUNDANT);
    put_findings(p, "backdoors", &found, side, NONET_BACKDOOR);
    piece_put(p, ",\"candidates\":[");
    for (int cell = 0; cell < side * side; cell++) {
        piece_put(p, cell ? ",\"" : "\"");
        for (int digit = 1; digit <= side; digit++)
            if (found.candidates[cell] >> (digit - 1) & 1)
                piece_print(p, "%c", digit <= 9 ? '0' + digit : 'A' + digit - 10);
        piece_put(p, "\"");
    }
    piece_put(p, "]");
    put_findings(p, "suspects", &found, side, NONET_SUSPECT);
    piece_put(p, "}\n");
}

const char *language_code(int index)
{
    return nonet_language_code((nonet_language)index);
}

static void read_board(piece *p, const nonet_puzzle *puzzle, uint8_t *digits)
{
    const char *text = setting_text(p, "board");
    nonet_puzzle *board = text ? piece_read_puzzle(p, text, "board: ") : NULL;
    int side = nonet_puzzle_side(puzzle);
    if (board && nonet_puzzle_side(board) != side)
        piece_refuse(p, "board has size %d, not %d", nonet_puzzle_side(board), side);
    else if (board)
        nonet_puzzle_givens(board, digits);
    nonet_puzzle_free(board);

    uint8_t givens[NONET_MAX_CELLS];
    nonet_puzzle_givens(puzzle, givens);
    for (int cell = 0; cell < side * side; cell++)
        if (givens[cell] && digits[cell] && digits[cell] != givens[cell])
            piece_refuse(p, "board changes the given in r%dc%d", cell / side + 1, cell % side + 1);
}

/* Reads `mark` and a number from 1 to `side`, or gives 0. */
static int read_part(const char **text, char mark, int side)
{
    char *rest = NULL;
    long number = **text == mark ? strtol(*text + 1, &rest, 10) : 0;
    *text = rest ? rest : *text;
    return 1 <= number && number <= side ? (int)number : 0;
}

/* The setting is a list such as "r4c7=5,r4c8=12". */
static void read_removed(piece *p, int side, nonet_candidates *candidates)
{
    memset(candidates, 0xff, NONET_MAX_CELLS * sizeof *candidates);
    for (const char *text = setting_text(p, "removed"); text && *text; text += *text == ',') {
        const char *item = text;
        int row = read_part(&text, 'r', side);
        int column = read_part(&text, 'c', side);
        int digit = read_part(&text, '=', side);
        if (!row || !column || !digit) {
            piece_refuse(p, "removed: %.*s is no candidate of this grid", (int)strcspn(item, ","),
                         item);
            return;
        }
        candidates[(row - 1) * side + column - 1] &= ~(1U << (digit - 1));
    }
}

static void put_hints(piece *p, const nonet_puzzle *puzzle, bool goes_on)
{
    nonet_language language = setting_choice(p, "language", language_code, NONET_ENGLISH);
    uint8_t digits[NONET_MAX_CELLS] = {0};
    nonet_candidates candidates[NONET_MAX_CELLS];
    read_board(p, puzzle, digits);
    read_removed(p, nonet_puzzle_side(puzzle), candidates);
    nonet_board board = {sizeof board, .digits = digits, .candidates = candidates};

    nonet_hint *hint = NULL;
    bool has_hint =
        piece_is_well(p) && piece_check(p, nonet_hint_find(puzzle, &board, &hint, p->options));
    while (has_hint && !(goes_on && nonet_hint_step(hint)->kind == NONET_HINT_SOLVED)) {
        size_t length = nonet_hint_write_json(hint, language, NULL, 0);
        char *room = piece_extend(p, length + 1);
        if (!room)
            break;
        nonet_hint_write_json(hint, language, room, length + 1);
        room[length] = '\n';
        has_hint = goes_on && nonet_hint_step(hint)->kind == NONET_HINT_STEP &&
                   piece_check(p, nonet_hint_advance(hint, p->options));
    }
    nonet_hint_free(hint);
}

void operation_hint(piece *p, const nonet_puzzle *puzzle)
{
    put_hints(p, puzzle, false);
}

void operation_explain(piece *p, const nonet_puzzle *puzzle)
{
    put_hints(p, puzzle, true);
}
