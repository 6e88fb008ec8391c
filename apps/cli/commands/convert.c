#include <string.h>

#include <nonet/write.h>

#include "pipeline.h"
#include "results.h"

enum { CONVERT_CHUNK_SIZE = 2048, USUAL_RECORD_SIZE = 4096, FIRST_EXPORT = FORMAT_CSV + 1 };

/* The formats of all commands, and then those of other programs. */
static const char *const formats[] = {
    "line",       "grid",     "json", "csv", "sdk",      "sdm", "ss",
    "opensudoku", "leetcode", "link", "iss", "fpuzzles", NULL,
};

typedef struct export_request {
    nonet_format format;
    const char *studio;
} export_request;

static void convert_chunk(chunk *c, void *context)
{
    (void)context;
    for (size_t i = 0; reach_puzzle(c, &i); i++) {
        if (wants_rows(c))
            write_row(c, (value[]){record_value(c, i)});
        else if (chunk_variant(c, i))
            write_puzzle(c, chunk_variant(c, i));
        else
            write_grid(c, &c->grids[i]);
    }
}

/* Writes a placeholder for a puzzle of NULL. */
static nonet_status export_record(chunk *c, size_t index, const nonet_puzzle *puzzle,
                                  const export_request *request, nonet_error *error)
{
    size_t size = USUAL_RECORD_SIZE, length;
    for (;; size = length + 1) {
        char *text = chunk_scratch(c, size);
        nonet_status status = nonet_puzzle_write(puzzle, request->format, c->first_index + index,
                                                 text, size, &length, error);
        if (status == NONET_OK && length >= size)
            continue;
        if (status == NONET_OK && puzzle && request->format == NONET_FORMAT_LINK)
            chunk_printf(c, "%.*s", (int)strcspn(request->studio, "#"), request->studio);
        chunk_puts(c, text);
        return status;
    }
}

static void export_chunk(chunk *c, void *context)
{
    for (size_t i = 0; i < c->count; i++) {
        begin_result(c, i);
        nonet_error error = NONET_ERROR_INIT;
        const nonet_puzzle *puzzle = c->records[i].valid ? chunk_puzzle(c, i) : NULL;
        nonet_status status = export_record(c, i, puzzle, context, &error);
        if (status == NONET_UNSUPPORTED) {
            chunk_refuse(c, i, error.message);
            status = export_record(c, i, NULL, context, NULL);
        }
        if (!chunk_succeeded(c, status))
            return;
    }
}

static exit_status run(int argc, char **argv)
{
    static const char *const columns[] = {"puzzle", NULL};
    int format = FORMAT_DEFAULT;
    export_request request = {.studio = "nonet.html"};
    bool studio_given = false;
    const flag flags[] = {
        {"format", 0, "FORMAT",
         "line, grid, json (JSON Lines), csv, sdk, sdm, ss,\nopensudoku, leetcode, link, iss (a rule string) or\nfpuzzles (a link)",
         .choice = &format, .choices = formats},
        {"studio", 0, "URL", "with --format link, the studio's address\n(default nonet.html)",
         .text = &request.studio, .given = &studio_given},
        {0},
    };
    arguments args = arguments_parse(
        &convert_command, (TAKES_ALL & ~TAKES_FORMAT) | TAKES_RESULT_FLAGS, flags, argc, argv);
    while (format >= 0 && strcmp(nonet_format_name(request.format), formats[format]) != 0)
        request.format++;
    if (studio_given && request.format != NONET_FORMAT_LINK)
        usage_error(&convert_command, "--studio goes with --format link");

    job work = {.process = convert_chunk, .chunk_size = CONVERT_CHUNK_SIZE, .columns = columns};
    args.format = format < FIRST_EXPORT ? (output_format)format : FORMAT_LINE;
    if (format >= FIRST_EXPORT) {
        work.process = export_chunk;
        work.context = &request;
        work.header = nonet_format_header(request.format);
        work.footer = nonet_format_footer(request.format);
    }
    return pipeline_run(&args, &work);
}

const command convert_command = {
    .name = "convert",
    .summary = "write each puzzle in another format",
    .description = "Prints each puzzle as it was read, in the format that you choose.\n"
                   "Whatever it writes, every command reads back.\n",
    .examples =
        "  nonet convert forum-post.txt\n"
        "  nonet convert --format opensudoku puzzles.txt -o puzzles.opensudoku\n"
        "  nonet convert --format link --studio https://example.org/nonet.html puzzle.sdk\n",
    .run = run,
};
