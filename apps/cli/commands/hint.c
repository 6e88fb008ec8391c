#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "core/puzzle.h"
#include "hint_board.h"
#include "hint_output.h"
#include "language.h"
#include "pipeline.h"
#include "results.h"

enum { HINT_CHUNK_SIZE = 64 };

typedef struct request {
    int language;
    int last_stage;         /* a nonet_hint_part */
    nonet_puzzle *original; /* of --puzzle, or NULL */
    bool has_removals;
    nonet_candidates removed[NONET_MAX_SIDE][NONET_MAX_SIDE]; /* by row and column */
} request;

/* A record as a player's work on a puzzle. */
typedef struct player_board {
    const nonet_puzzle *puzzle;
    uint8_t digits[NONET_MAX_CELLS];
    nonet_candidates candidates[NONET_MAX_CELLS];
    bool has_removals;
} player_board;

/* Lays the record's digits over the puzzle's givens. Notes where they differ, and then fails. */
static bool lay_over_givens(chunk *c, size_t index, const nonet_puzzle *input, player_board *board)
{
    static const note_kind changed = {"boards that do not fit --puzzle"};
    int side = board->puzzle->side;
    if (input->side != side) {
        chunk_note(c, index, &changed, "the board is %dx%d, but --puzzle is %dx%d", input->side,
                   input->side, side, side);
        return false;
    }
    for (int cell = 0; cell < input->cell_count; cell++) {
        int given = only_digit(board->puzzle->candidates[cell]);
        int digit = only_digit(input->candidates[cell]);
        if (given && digit && digit != given) {
            chunk_note(c, index, &changed, "r%dc%d is %c, but --puzzle gives %c there",
                       cell / side + 1, cell % side + 1, digit_symbol(digit), digit_symbol(given));
            return false;
        }
        board->digits[cell] = (uint8_t)(given ? given : digit);
    }
    return true;
}

static void remove_candidates(const nonet_puzzle *input, const nonet_candidates *pencil_marks,
                              const request *asked, player_board *board)
{
    int side = input->side;
    board->has_removals = asked->has_removals || pencil_marks;
    for (int cell = 0; cell < input->cell_count; cell++) {
        board->candidates[cell] =
            input->candidates[cell] & ~asked->removed[cell / side][cell % side];
        if (pencil_marks && pencil_marks[cell])
            board->candidates[cell] &= pencil_marks[cell];
    }
}

static void write_stages(chunk *c, const nonet_hint *h, const player_board *board,
                         const request *asked)
{
    const nonet_step *s = nonet_hint_step(h);
    if (c->format == FORMAT_GRID) {
        bool with_candidates =
            s->kind == NONET_HINT_STEP && (board->has_removals || s->needs_candidates);
        draw_board(c, board->puzzle, board->digits, with_candidates ? s->candidates : NULL);
    }
    int last_stage = s->kind == NONET_HINT_SOLVED ? NONET_HINT_WHERE : asked->last_stage;
    for (int stage = NONET_HINT_WHERE; stage <= last_stage; stage++)
        write_hint_lines(c, h, (nonet_hint_part)stage, (nonet_language)asked->language, "");
    write_line(c, "");
}

/* Returns whether the run goes on. */
static bool hint_record(chunk *c, size_t index, const nonet_puzzle *input, const request *asked)
{
    player_board board = {.puzzle = asked->original ? asked->original : input};
    if (!lay_over_givens(c, index, input, &board)) {
        chunk_raise_status(c, EXIT_TROUBLE);
        write_invalid_hint(c);
        return true;
    }
    const extras *more = chunk_extras(c, index);
    remove_candidates(input, more ? more->candidates : NULL, asked, &board);

    nonet_hint *h;
    nonet_board work = {sizeof work, .digits = board.digits, .candidates = board.candidates};
    nonet_status status = nonet_hint_find(board.puzzle, &work, &h, c->options);
    if (status != NONET_OK)
        return write_hintless(c, index, status, "\n\n");
    if (c->format == FORMAT_JSON) {
        open_json_record(c, index, "unique");
        write_hint_json(c, h, (nonet_language)asked->language, ',');
        write_line(c, "");
    } else if (c->format == FORMAT_CSV) {
        write_hint_csv(c, index, 1, h, (nonet_language)asked->language);
    } else {
        write_stages(c, h, &board, asked);
    }
    nonet_hint_free(h);
    return true;
}

static void hint_chunk(chunk *c, void *context)
{
    bool goes_on = true;
    for (size_t i = 0; i < c->count && goes_on; i++) {
        begin_result(c, i);
        if (!c->records[i].valid)
            write_invalid_hint(c);
        else
            goes_on = hint_record(c, i, chunk_puzzle(c, i), context);
    }
}

/* Reads a mark and the number of a row or column, and returns its index, or else -1. */
static int take_coordinate(const char **at, char mark)
{
    if (**at != mark || !isdigit((unsigned char)(*at)[1]))
        return -1;
    char *end;
    long number = strtol(*at + 1, &end, 10);
    *at = end;
    return number <= NONET_MAX_SIDE ? (int)number - 1 : -1;
}

/* Reads a list such as "r1c2:5,r3c4:79". */
static void parse_removals(const char *list, request *asked)
{
    static const char separators[] = ", ";
    for (const char *item = list; *(item += strspn(item, separators));) {
        const char *at = item;
        const char *end = item + strcspn(item, separators);
        int row = take_coordinate(&at, 'r');
        int column = take_coordinate(&at, 'c');
        if (row < 0 || column < 0 || *at++ != ':' || at == end ||
            at + strspn(at, DIGIT_SYMBOLS) != end)
            usage_error(&hint_command,
                        "--removed takes cells and digits such as r4c7:25, not '%.*s'",
                        (int)(end - item), item);
        for (; at < end; at++)
            asked->removed[row][column] |=
                candidate_bit((int)strcspn(DIGIT_SYMBOLS, (char[]){*at, '\0'}) + 1);
        item = end;
    }
}

static exit_status run(int argc, char **argv)
{
    static const char *const stages[] = {[NONET_HINT_WHERE] = "where",
                                         [NONET_HINT_IDEA] = "technique",
                                         [NONET_HINT_REASONING] = "reasoning",
                                         NULL};
    request asked = {.last_stage = NONET_HINT_REASONING};
    const char *givens = NULL;
    const char *removals = "";
    const flag flags[] = {
        {"stage", 0, "S", "stop after where, technique or reasoning (default)",
         .choice = &asked.last_stage, .choices = stages},
        {"puzzle", 0, "CELLS", "the original givens, so that mistakes can be found",
         .text = &givens},
        {"removed", 0, "LIST", "candidates that you have ruled out, such as r1c2:5,r3c4:79",
         .text = &removals, .given = &asked.has_removals},
        language_flag(&asked.language),
        {0},
    };
    arguments args = arguments_parse(&hint_command, TAKES_ALL, flags, argc, argv);
    nonet_error error = NONET_ERROR_INIT;
    if (givens && nonet_puzzle_parse(givens, strlen(givens), &asked.original, &error) != NONET_OK)
        usage_error(&hint_command, "--puzzle takes 81 cells, or another puzzle's line: %s",
                    error.message);
    parse_removals(removals, &asked);
    job work = {.process = hint_chunk,
                .context = &asked,
                .chunk_size = HINT_CHUNK_SIZE,
                .may_be_slow = true,
                .columns = hint_columns};
    exit_status status = pipeline_run(&args, &work);
    nonet_puzzle_free(asked.original);
    return status;
}

const command hint_command = {
    .name = "hint",
    .summary = "give the easiest next step, in words",
    .description =
        "Says where to look, which technique to use, and why the step holds; r4c7 is row\n"
        "4, column 7. The input may be a puzzle that you have partly filled in, or a grid\n"
        "of pencil marks. If a hint removes candidates, pass them to --removed to get the\n"
        "next one. A puzzle without exactly one solution gets 'multiple' or 'none', and\n"
        "the exit status is then 1.\n",
    .examples = "  nonet hint --stage where board.txt\n"
                "  nonet hint --puzzle \"$(cat puzzle.txt)\" --removed r1c2:5,r3c4:79 board.txt\n",
    .run = run,
};
