#include "format/write.h"
#include "pipeline.h"
#include "results.h"

enum { CONVERT_CHUNK_SIZE = 2048, FIRST_EXPORT = FORMAT_CSV + 1 };

/* The formats of all commands, and then those of export_format. */
static const char *const formats[] = {
    "line", "grid", "json", "csv", "sdk", "sdm", "ss", "opensudoku", "leetcode", "link", NULL,
};

typedef struct export_request {
    export_format format;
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

static void export_chunk(chunk *c, void *context)
{
    const export_request *request = context;
    for (size_t i = 0; i < c->count; i++) {
        char text[EXPORT_RECORD_SIZE];
        const nonet_grid *grid = c->records[i].valid ? &c->grids[i] : NULL;
        nonet_export_record(request->format, grid, c->first_index + i, text);
        if (grid && request->format == EXPORT_LINK)
            chunk_puts(c, request->studio);
        chunk_puts(c, text);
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
         "line, grid, json (JSON Lines), csv, sdk, sdm, ss,\nopensudoku, leetcode or link",
         .choice = &format, .choices = formats},
        {"studio", 0, "URL", "with --format link, the studio's address\n(default nonet.html)",
         .text = &request.studio, .given = &studio_given},
        {0},
    };
    arguments args =
        arguments_parse(&convert_command, TAKES_ALL & ~TAKES_FORMAT, flags, argc, argv);
    if (studio_given && format != FIRST_EXPORT + EXPORT_LINK)
        usage_error(&convert_command, "--studio goes with --format link");

    job work = {.process = convert_chunk, .chunk_size = CONVERT_CHUNK_SIZE, .columns = columns};
    args.format = format < FIRST_EXPORT ? (output_format)format : FORMAT_LINE;
    if (format >= FIRST_EXPORT) {
        request.format = (export_format)(format - FIRST_EXPORT);
        work.process = export_chunk;
        work.context = &request;
        work.header = nonet_export_header(request.format);
        work.footer = nonet_export_footer(request.format);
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
