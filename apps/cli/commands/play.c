#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "browser.h"
#include "companions.h"
#include "output.h"
#include "pipeline.h"

typedef struct choice {
    nonet_grid puzzle;
    uint64_t count; /* of all records */
} choice;

static void keep_first(chunk *c, void *context)
{
    choice *chosen = context;
    if (c->first_index == 0 && c->count > 0)
        chosen->puzzle = c->grids[0];
    chosen->count += c->count;
}

static exit_status read_puzzle(arguments *args, nonet_grid *puzzle)
{
    choice chosen = {0};
    job work = {.process = keep_first, .context = &chosen, .chunk_size = 256};
    args->threads = 1;
    exit_status status = pipeline_run(args, &work);
    if (status == EXIT_OK && chosen.count > 1)
        report("opening the first puzzle; to pick another, import the file in the studio");
    *puzzle = chosen.puzzle;
    return status;
}

/* Returns the address of the file at the absolute `path`, with a link to `puzzle` unless that is
 * NULL, for the caller to free. */
static char *address_of(const char *path, const nonet_grid *puzzle)
{
    static const char plain[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~/";
    char *address = resize_or_exit(NULL, sizeof "file://#p=" + 3 * strlen(path) + NONET_CELLS);
    char *end = stpcpy(address, "file://");
    for (; *path; path++)
        end += sprintf(end, strchr(plain, *path) ? "%c" : "%%%02X", (uint8_t)*path);
    if (puzzle)
        nonet_grid_format(puzzle, stpcpy(end, "#p="));
    return address;
}

static exit_status run(int argc, char **argv)
{
    bool only_prints = false;
    const flag flags[] = {
        {"no-browser", 0, NULL, "only print the address", .on = &only_prints},
        {0},
    };
    arguments args = arguments_parse(&play_command, TAKES_INPUT, flags, argc, argv);
    const bool has_puzzle = args.input_count > 0;
    nonet_grid puzzle;
    if (has_puzzle && read_puzzle(&args, &puzzle) != EXIT_OK)
        return EXIT_TROUBLE;
    char *path = find_studio();
    if (!path)
        return EXIT_TROUBLE;

    char *address = address_of(path, has_puzzle ? &puzzle : NULL);
    puts(address);
    exit_status status = output_flush_stdio();
    if (!only_prints && !browser_open(address))
        report("no browser could be started; open that address in one, or set BROWSER");
    free(address);
    free(path);
    return status;
}

const command play_command = {
    .name = "play",
    .summary = "open the studio in a browser",
    .description = "Opens the studio, a Sudoku app that works offline, and prints its address.\n"
                   "It starts on the first puzzle of the INPUT, or else on your last game. Unlike\n"
                   "other commands, it reads standard input only for '-'. The variable BROWSER\n"
                   "names the browser to use.\n",
    .examples = "  nonet play\n"
                "  nonet generate --difficulty hard | nonet play -\n",
    .run = run,
};
