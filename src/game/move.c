#include "game/move.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "core/houses.h"

/* What may follow a move's name, in this order. */
enum { HAS_CELL = 1, HAS_DIGIT = 2, HAS_GRID = 4, HAS_TIME_AND_ORIGIN = 8 };

static const struct {
    const char *name;
    int fields;
} syntax[] = {
    [MOVE_PUZZLE] = {"puzzle", HAS_GRID | HAS_TIME_AND_ORIGIN},
    [MOVE_ENTRY] = {"entry", HAS_GRID | HAS_TIME_AND_ORIGIN},
    [MOVE_FINISH] = {"finish", 0},
    [MOVE_PUT] = {"put", HAS_CELL | HAS_DIGIT},
    [MOVE_ERASE] = {"erase", HAS_CELL},
    [MOVE_MARK] = {"mark", HAS_CELL | HAS_DIGIT},
    [MOVE_STRIKE] = {"strike", HAS_CELL | HAS_DIGIT},
    [MOVE_SOLVE] = {"solve", HAS_GRID},
    [MOVE_UNSOLVE] = {"unsolve", 0},
};

typedef struct span {
    const char *text;
    size_t length;
} span;

/* Takes the text up to the next space off `rest`, and that space. */
static span next_word(span *rest)
{
    const char *space = memchr(rest->text, ' ', rest->length);
    span word = {rest->text, space ? (size_t)(space - rest->text) : rest->length};
    size_t taken = word.length + (space != NULL);
    *rest = (span){rest->text + taken, rest->length - taken};
    return word;
}

static bool is_one_to_nine(char c)
{
    return c >= '1' && c <= '9';
}

static bool parse_kind(span word, move_kind *kind)
{
    for (size_t i = 0; i < sizeof syntax / sizeof *syntax; i++) {
        if (strlen(syntax[i].name) == word.length &&
            memcmp(syntax[i].name, word.text, word.length) == 0) {
            *kind = (move_kind)i;
            return true;
        }
    }
    return false;
}

static bool parse_cell(span word, uint8_t *cell)
{
    if (word.length != 4 || word.text[0] != 'r' || !is_one_to_nine(word.text[1]) ||
        word.text[2] != 'c' || !is_one_to_nine(word.text[3]))
        return false;
    *cell = (uint8_t)((word.text[1] - '1') * 9 + word.text[3] - '1');
    return true;
}

static bool parse_digit(span word, uint8_t *digit)
{
    if (word.length != 1 || !is_one_to_nine(word.text[0]))
        return false;
    *digit = (uint8_t)(word.text[0] - '0');
    return true;
}

static bool parse_grid(span word, nonet_grid *grid)
{
    return word.length == NONET_CELLS &&
           nonet_grid_parse(word.text, word.length, grid, NULL) == NONET_OK;
}

static bool parse_time(span word, uint32_t *milliseconds)
{
    uint64_t value = 0;
    for (size_t i = 0; i < word.length; i++) {
        if (word.text[i] < '0' || word.text[i] > '9')
            return false;
        value = value * 10 + (uint64_t)(word.text[i] - '0');
        if (value > UINT32_MAX)
            return false;
    }
    *milliseconds = (uint32_t)value;
    return word.length > 0;
}

static bool parse_origin(span word, char origin[MOVE_ORIGIN_SIZE])
{
    if (word.length >= MOVE_ORIGIN_SIZE)
        return false;
    for (size_t i = 0; i < word.length; i++) {
        if (word.text[i] < '!' || word.text[i] > '~')
            return false;
        origin[i] = word.text[i];
    }
    origin[word.length] = '\0';
    return true;
}

bool nonet_move_parse(const char *line, size_t length, game_move *move)
{
    *move = (game_move){.joined = length > 0 && line[0] == '+'};
    span rest = {line + move->joined, length - move->joined};
    if (!parse_kind(next_word(&rest), &move->kind) || (move->joined && starts_puzzle(move)))
        return false;

    int fields = syntax[move->kind].fields;
    if (fields & HAS_CELL && !parse_cell(next_word(&rest), &move->cell))
        return false;
    if (fields & HAS_DIGIT && !parse_digit(next_word(&rest), &move->digit))
        return false;
    if (fields & HAS_GRID && !parse_grid(next_word(&rest), &move->grid))
        return false;
    if (fields & HAS_TIME_AND_ORIGIN && !(parse_time(next_word(&rest), &move->milliseconds) &&
                                          parse_origin(next_word(&rest), move->origin)))
        return false;
    return rest.length == 0;
}

static char *append(char *end, const char *text)
{
    while (*text)
        *end++ = *text++;
    return end;
}

size_t nonet_move_format(const game_move *move, char line[MOVE_LINE_SIZE])
{
    char *end = append(append(line, move->joined ? "+" : ""), syntax[move->kind].name);
    int fields = syntax[move->kind].fields;
    if (fields & HAS_CELL) {
        char row = (char)('1' + row_of(move->cell));
        char column = (char)('1' + column_of(move->cell));
        end = append(end, (char[]){' ', 'r', row, 'c', column, '\0'});
    }
    if (fields & HAS_DIGIT)
        end = append(end, (char[]){' ', (char)('0' + move->digit), '\0'});
    if (fields & HAS_GRID) {
        *end++ = ' ';
        nonet_grid_format(&move->grid, end);
        end += NONET_CELLS;
    }
    if (fields & HAS_TIME_AND_ORIGIN) {
        end += snprintf(end, (size_t)(line + MOVE_LINE_SIZE - end), " %" PRIu32 "%s%s",
                        move->milliseconds, move->origin[0] ? " " : "", move->origin);
    }
    *end = '\0';
    return (size_t)(end - line);
}
