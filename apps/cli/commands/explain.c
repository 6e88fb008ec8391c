#include <string.h>

#include "hint_board.h"
#include "hint_output.h"
#include "language.h"
#include "pipeline.h"
#include "results.h"

/* A puzzle makes from ten to a few hundred kB of text. */
enum { EXPLAIN_CHUNK_SIZE = 8 };

/* The compact format is the line format, with less to say. */
enum { FORMAT_COMPACT = FORMAT_CSV + 1 };

typedef struct request {
    int language;
    bool is_compact;
} request;

/* A puzzle on its way through the steps. */
typedef struct explanation {
    const nonet_puzzle *puzzle;
    size_t index;
    nonet_language language;
    nonet_hint *hint;
    int number;                 /* of the hint, from 1 */
    const char *last_technique; /* the key of the step before, or NULL */
} explanation;

/* The grid format shows the board at the start, and again wherever candidates matter. */
static void write_paragraph(chunk *c, const explanation *e)
{
    const nonet_step *s = nonet_hint_step(e->hint);
    if (c->format == FORMAT_GRID && (s->needs_candidates || e->number == 1))
        draw_board(c, e->puzzle, s->digits, s->needs_candidates ? s->candidates : NULL);
    chunk_printf(c, "%d. %s\n", e->number, hint_text(c, e->hint, NONET_HINT_TITLE, e->language));
    write_hint_lines(c, e->hint, NONET_HINT_REASONING, e->language, "    ");
}

/* Such as "hidden-single r1c6=8 r1c4=6; pointing r3c8-2,r3c9-2; naked-pair r5c1-47". */
static void write_compact_step(chunk *c, explanation *e)
{
    const nonet_step *s = nonet_hint_step(e->hint);
    if (!e->last_technique || strcmp(e->last_technique, s->technique_key) != 0)
        chunk_printf(c, "%s%s", e->last_technique ? "; " : "", s->technique_key);
    e->last_technique = s->technique_key;
    int last_cell = -1;
    for (const nonet_mark *mark = s->marks; mark < s->marks + s->mark_count; mark++) {
        if (mark->kind != NONET_MARK_PLACED && mark->kind != NONET_MARK_ELIMINATED)
            continue;
        if (mark->cell != last_cell)
            chunk_printf(c, "%cr%dc%d%c", last_cell < 0 ? ' ' : ',', mark->cell / s->side + 1,
                         mark->cell % s->side + 1, mark->kind == NONET_MARK_PLACED ? '=' : '-');
        *chunk_extend(c, 1) = digit_symbol(mark->digit);
        last_cell = mark->cell;
    }
}

static void write_step(chunk *c, explanation *e, bool is_compact)
{
    if (is_compact) {
        write_compact_step(c, e);
    } else if (c->format == FORMAT_JSON) {
        chunk_puts(c, e->number == 1 ? "" : ",");
        write_hint_json(c, e->hint, e->language, '{');
    } else if (c->format == FORMAT_CSV) {
        write_hint_csv(c, e->index, e->number, e->hint, e->language);
    } else {
        write_paragraph(c, e);
    }
}

static void write_ending(chunk *c, const explanation *e, bool is_compact)
{
    if (is_compact) {
        write_line(c, e->number == 1 ? "solved" : "");
    } else if (c->format == FORMAT_JSON) {
        write_line(c, "]}");
    } else if (c->format == FORMAT_CSV) {
        write_hint_csv(c, e->index, e->number, e->hint, e->language);
    } else {
        write_hint_lines(c, e->hint, NONET_HINT_REASONING, e->language, "");
        write_solution(c, e->index, nonet_hint_step(e->hint)->solution);
        chunk_puts(c, c->format == FORMAT_LINE ? "\n" : "");
    }
}

/* Returns whether the run goes on. */
static bool explain_record(chunk *c, size_t index, const nonet_puzzle *puzzle, const request *asked)
{
    explanation e = {puzzle, index, (nonet_language)asked->language, .number = 1};
    nonet_status status = nonet_hint_find(puzzle, NULL, &e.hint, c->options);
    if (status != NONET_OK)
        return write_hintless(c, index, status, asked->is_compact ? "\n" : "\n\n");
    if (c->format == FORMAT_JSON) {
        open_json_record(c, index, "unique");
        write_member(c, "solution", solution_value(c, index, nonet_hint_step(e.hint)->solution));
        chunk_puts(c, ",\"steps\":[");
    }
    for (; status == NONET_OK && nonet_hint_step(e.hint)->kind == NONET_HINT_STEP; e.number++) {
        write_step(c, &e, asked->is_compact);
        status = nonet_hint_advance(e.hint, c->options);
    }
    if (status == NONET_OK)
        write_ending(c, &e, asked->is_compact);
    nonet_hint_free(e.hint);
    return chunk_succeeded(c, status);
}

static void explain_chunk(chunk *c, void *context)
{
    const request *asked = context;
    bool goes_on = true;
    for (size_t i = 0; i < c->count && goes_on; i++) {
        begin_result(c, i);
        if (c->records[i].valid)
            goes_on = explain_record(c, i, chunk_puzzle(c, i), asked);
        else
            (asked->is_compact ? write_invalid : write_invalid_hint)(c);
    }
}

static exit_status run(int argc, char **argv)
{
    static const char *const formats[] = {"line", "grid", "json", "csv", "compact", NULL};
    int format = FORMAT_DEFAULT;
    request asked;
    const flag flags[] = {
        language_flag(&asked.language),
        {"format", 0, "FORMAT",
         "line, grid, json (JSON Lines), csv, or compact for\none line a puzzle", .choice = &format,
         .choices = formats},
        {0},
    };
    arguments args = arguments_parse(
        &explain_command, (TAKES_ALL & ~TAKES_FORMAT) | TAKES_RESULT_FLAGS, flags, argc, argv);
    asked.is_compact = format == FORMAT_COMPACT;
    args.format = asked.is_compact ? FORMAT_LINE : (output_format)format;
    job work = {.process = explain_chunk,
                .context = &asked,
                .chunk_size = EXPLAIN_CHUNK_SIZE,
                .may_be_slow = true,
                .columns = hint_columns};
    return pipeline_run(&args, &work);
}

const command explain_command = {
    .name = "explain",
    .summary = "solve each puzzle step by step, in words",
    .description =
        "Takes the easiest step each time, says why it holds, and ends with the solution;\n"
        "r4c7 is row 4, column 7. The grid format also draws the candidates before each\n"
        "step that needs them. A puzzle without exactly one solution gets 'multiple' or\n"
        "'none', and the exit status is then 1.\n",
    .examples = "  nonet explain --format grid puzzle.txt | less\n"
                "  nonet explain --format compact puzzles.txt\n"
                "  nonet explain --language hr --format json puzzle.txt\n",
    .run = run,
};
