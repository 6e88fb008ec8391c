#include "hint_board.h"
#include "hint_output.h"
#include "language.h"
#include "pipeline.h"
#include "results.h"

/* A puzzle makes from ten to a few hundred kB of text. */
enum { EXPLAIN_CHUNK_SIZE = 8 };

/* The grid format shows the board at the start, and again wherever candidates matter. */
static void write_paragraph(chunk *c, int number, const hint *h, language tongue)
{
    if (c->format == FORMAT_GRID && needs_candidates(&h->step))
        draw_candidates(c, &h->position);
    else if (c->format == FORMAT_GRID && number == 1)
        draw_digits(c, &h->position.grid);
    chunk_printf(c, "%d. %s\n", number, hint_text(c, h, HINT_TITLE, tongue));
    write_hint_lines(c, h, HINT_REASONING, tongue, "    ");
}

static void write_step(chunk *c, size_t index, int number, const hint *h, language tongue)
{
    if (c->format == FORMAT_JSON) {
        chunk_puts(c, number == 1 ? "{" : ",{");
        write_hint_json(c, h, tongue);
        chunk_puts(c, "}");
    } else if (c->format == FORMAT_CSV) {
        write_hint_csv(c, index, number, h, tongue);
    } else {
        write_paragraph(c, number, h, tongue);
    }
}

static void write_ending(chunk *c, size_t index, int number, const hint *h, language tongue)
{
    if (c->format == FORMAT_JSON) {
        write_line(c, "]}");
    } else if (c->format == FORMAT_CSV) {
        write_hint_csv(c, index, number, h, tongue);
    } else {
        write_hint_lines(c, h, HINT_REASONING, tongue, "");
        write_grid(c, &h->solution, &c->grids[index]);
        chunk_puts(c, c->format == FORMAT_LINE ? "\n" : "");
    }
}

/* Returns whether the run goes on. */
static bool explain_record(chunk *c, size_t index, language tongue, hint *h)
{
    const player_board board = {.givens = c->grids[index], .digits = c->grids[index]};
    nonet_status status = nonet_hint_find(h, &board, c->options);
    if (status != NONET_OK)
        return write_hintless(c, index, status);
    if (c->format == FORMAT_JSON) {
        open_json_record(c, index, "unique");
        write_member(c, "solution", grid_value(&h->solution));
        chunk_puts(c, ",\"steps\":[");
    }
    int number = 1;
    for (; h->kind == HINT_STEP; number++) {
        write_step(c, index, number, h, tongue);
        if (!chunk_succeeded(c, nonet_hint_advance(h)))
            return false;
    }
    write_ending(c, index, number, h, tongue);
    return true;
}

static void explain_chunk(chunk *c, void *context)
{
    const int *tongue = context;
    hint h = {0};
    for (size_t i = 0; i < c->count; i++) {
        if (!c->records[i].valid)
            write_invalid_hint(c);
        else if (!explain_record(c, i, (language)*tongue, &h))
            break;
    }
    nonet_hint_end(&h);
}

static exit_status run(int argc, char **argv)
{
    int tongue;
    const flag flags[] = {language_flag(&tongue), {0}};
    arguments args = arguments_parse(&explain_command, TAKES_ALL, flags, argc, argv);
    job work = {.process = explain_chunk,
                .context = &tongue,
                .chunk_size = EXPLAIN_CHUNK_SIZE,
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
                "  nonet explain --language hr --format json puzzle.txt\n",
    .run = run,
};
