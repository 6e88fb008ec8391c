#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "browser.h"
#include "companions.h"
#include "output.h"
#include "pipeline.h"

typedef struct choice {
    char *line;     /* of the first puzzle */
    uint64_t count; /* of all records */
} choice;

static void keep_first(chunk *c, void *context)
{
    choice *chosen = context;
    if (c->first_index == 0 && c->records[0].valid) {
        const nonet_puzzle *puzzle = chunk_puzzle(c, 0);
        size_t size = nonet_puzzle_format(puzzle, NULL, 0) + 1;
        chosen->line = resize_or_exit(NULL, size);
        nonet_puzzle_format(puzzle, chosen->line, size);
    }
    chosen->count += c->count;
}

/* Returns the line of the first puzzle, for the caller to free, or NULL after any trouble. */
static char *read_puzzle(arguments *args)
{
    choice chosen = {0};
    job work = {.process = keep_first, .context = &chosen, .chunk_size = 256};
    args->threads = 1;
    if (pipeline_run(args, &work) != EXIT_OK) {
        free(chosen.line);
        return NULL;
    }
    if (chosen.count > 1)
        report("opening the first puzzle; to pick another, import the file in the studio");
    return chosen.line;
}

/* Returns the address of the file at the absolute `path`, with a link to `puzzle` unless that is
 * NULL, for the caller to free. */
static char *address_of(const char *path, const char *puzzle)
{
    static const char plain[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~/:";
    char *address = resize_or_exit(NULL, sizeof "file:///#p=" + 3 * strlen(path) +
                                             (puzzle ? strlen(puzzle) : 0));
    char *end = stpcpy(address, *path == '/' ? "file://" : "file:///"); /* as for C:/ */
    for (; *path; path++)
        end += sprintf(end, strchr(plain, *path) ? "%c" : "%%%02X", (uint8_t)*path);
    if (puzzle)
        stpcpy(stpcpy(end, "#p="), puzzle);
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
    char *puzzle = args.input_count > 0 ? read_puzzle(&args) : NULL;
    char *path = puzzle || args.input_count == 0 ? find_studio() : NULL;
    char *address = path ? address_of(path, puzzle) : NULL;
    free(path);
    free(puzzle);
    if (!address)
        return EXIT_TROUBLE;

    puts(address);
    exit_status status = output_flush_stdio();
    if (!only_prints && !browser_open(address))
        report("no browser could be started; open that address in one, or set BROWSER");
    free(address);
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
