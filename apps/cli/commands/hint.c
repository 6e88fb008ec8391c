#include <string.h>

#include "hint_board.h"
#include "hint_output.h"
#include "language.h"
#include "pipeline.h"
#include "results.h"

enum { HINT_CHUNK_SIZE = 64 };

typedef struct request {
    int tongue;
    int last_stage; /* a hint_part */
    bool has_givens;
    bool has_removals;
    player_board board; /* all but its digits, and its givens unless has_givens */
} request;

/* Lays a record over the givens of --puzzle. Notes a given that it contradicts, and then fails. */
static bool lay_over_givens(chunk *c, size_t index, player_board *board)
{
    static const note_kind changed = {"boards that change a given"};
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        uint8_t given = board->givens.cells[cell];
        uint8_t *digit = &board->digits.cells[cell];
        if (given && *digit && *digit != given) {
            chunk_note(c, index, &changed, "r%dc%d is %d, but --puzzle gives %d there",
                       row_of(cell) + 1, column_of(cell) + 1, *digit, given);
            chunk_raise_status(c, EXIT_TROUBLE);
            return false;
        }
        *digit = given ? given : *digit;
    }
    return true;
}

static void write_stages(chunk *c, const hint *h, const player_board *board, const request *asked)
{
    if (c->format == FORMAT_GRID) {
        if (h->kind == HINT_STEP && (asked->has_removals || needs_candidates(&h->step)))
            draw_candidates(c, &h->position);
        else
            draw_digits(c, &board->digits);
    }
    int last_stage = h->kind == HINT_SOLVED ? HINT_WHERE : asked->last_stage;
    for (int stage = HINT_WHERE; stage <= last_stage; stage++)
        write_hint_lines(c, h, (hint_part)stage, (language)asked->tongue, "");
    write_line(c, "");
}

/* Returns whether the run goes on. */
static bool hint_record(chunk *c, size_t index, const request *asked, hint *h)
{
    player_board board = asked->board;
    board.digits = c->grids[index];
    if (!asked->has_givens)
        board.givens = board.digits;
    if (!c->records[index].valid || !lay_over_givens(c, index, &board)) {
        write_invalid_hint(c);
        return true;
    }
    nonet_status status = nonet_hint_find(h, &board, c->options);
    if (status != NONET_OK)
        return write_hintless(c, index, status);

    if (c->format == FORMAT_JSON) {
        open_json_record(c, index, "unique");
        chunk_puts(c, ",");
        write_hint_json(c, h, (language)asked->tongue);
        write_line(c, "}");
    } else if (c->format == FORMAT_CSV) {
        write_hint_csv(c, index, 1, h, (language)asked->tongue);
    } else {
        write_stages(c, h, &board, asked);
    }
    return true;
}

static void hint_chunk(chunk *c, void *context)
{
    hint h = {0};
    for (size_t i = 0; i < c->count && hint_record(c, i, context, &h);)
        i++;
    nonet_hint_end(&h);
}

static bool is_digit(char character)
{
    return character >= '1' && character <= '9';
}

/* Reads a list such as "r1c2:5,r3c4:79". */
static void parse_removals(const char *list, nonet_digits struck[NONET_CELLS])
{
    static const char separators[] = ", ";
    for (const char *at = list; *(at += strspn(at, separators));) {
        size_t length = strcspn(at, separators);
        if (length < 6 || at[0] != 'r' || !is_digit(at[1]) || at[2] != 'c' || !is_digit(at[3]) ||
            at[4] != ':' || strspn(at + 5, "123456789") != length - 5)
            usage_error(&hint_command,
                        "--removed takes cells and digits such as r4c7:25, not '%.*s'", (int)length,
                        at);
        for (size_t i = 5; i < length; i++)
            struck[9 * (at[1] - '1') + at[3] - '1'] |= digit_bit(at[i] - '0');
        at += length;
    }
}

static exit_status run(int argc, char **argv)
{
    static const char *const stages[] = {[HINT_WHERE] = "where",
                                         [HINT_TECHNIQUE] = "technique",
                                         [HINT_REASONING] = "reasoning",
                                         NULL};
    request asked = {.last_stage = HINT_REASONING};
    const char *givens = NULL;
    const char *removals = "";
    const flag flags[] = {
        {"stage", 0, "S", "stop after where, technique or reasoning (default)",
         .choice = &asked.last_stage, .choices = stages},
        {"puzzle", 0, "CELLS", "the original givens, so that mistakes can be found",
         .text = &givens, .given = &asked.has_givens},
        {"removed", 0, "LIST", "candidates that you have ruled out, such as r1c2:5,r3c4:79",
         .text = &removals, .given = &asked.has_removals},
        language_flag(&asked.tongue),
        {0},
    };
    arguments args = arguments_parse(&hint_command, TAKES_ALL, flags, argc, argv);
    if (givens && nonet_grid_parse(givens, strlen(givens), &asked.board.givens, NULL) != NONET_OK)
        usage_error(&hint_command, "--puzzle takes 81 cells: 1 to 9, and '.' or '0' if empty");
    parse_removals(removals, asked.board.struck);
    job work = {.process = hint_chunk,
                .context = &asked,
                .chunk_size = HINT_CHUNK_SIZE,
                .columns = hint_columns};
    return pipeline_run(&args, &work);
}

const command hint_command = {
    .name = "hint",
    .summary = "give the easiest next step, in words",
    .description =
        "Says where to look, which technique to use, and why the step holds; r4c7 is row\n"
        "4, column 7. The input may be a puzzle that you have partly filled in. If a hint\n"
        "removes candidates, pass them to --removed to get the next one. A puzzle without\n"
        "exactly one solution gets 'multiple' or 'none', and the exit status is then 1.\n",
    .examples = "  nonet hint --stage where board.txt\n"
                "  nonet hint --puzzle \"$(cat puzzle.txt)\" --removed r1c2:5,r3c4:79 board.txt\n",
    .run = run,
};
