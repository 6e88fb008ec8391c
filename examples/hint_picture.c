/* Reads a puzzle of any size or variant from a file, gives a hint on standard error, and draws the
 * puzzle on standard output:
 *
 *     hint_picture puzzle.sdk > puzzle.svg */
#include <stdio.h>
#include <stdlib.h>

#include <nonet/nonet.h>

static nonet_puzzle *read_puzzle(const char *path)
{
    static char text[1 << 20];
    FILE *file = fopen(path, "rb");
    if (!file) {
        perror(path);
        return NULL;
    }
    size_t size = fread(text, 1, sizeof text, file);
    fclose(file);

    nonet_puzzle *puzzle = NULL;
    char message[NONET_MESSAGE_SIZE];
    nonet_status status = nonet_puzzle_read(text, size, &puzzle, message);
    if (status != NONET_OK)
        fprintf(stderr, "%s: %s\n", path,
                status == NONET_BAD_TEXT ? message : nonet_status_message(status));
    return puzzle;
}

static void give_hint(const nonet_puzzle *puzzle)
{
    nonet_hint *hint;
    char words[4096];
    nonet_status status = nonet_hint_find(puzzle, NULL, &hint, NULL);
    if (status == NONET_OK)
        nonet_hint_write(hint, NONET_HINT_REASONING, NONET_ENGLISH, words, sizeof words);
    fprintf(stderr, "%s\n", status == NONET_OK ? words : nonet_status_message(status));
    nonet_hint_free(hint);
}

static bool draw(const nonet_puzzle *puzzle)
{
    size_t size = nonet_puzzle_svg(puzzle, NULL, NULL, 0) + 1;
    char *svg = malloc(size);
    bool drawn = svg && nonet_puzzle_svg(puzzle, NULL, svg, size) && fputs(svg, stdout) >= 0;
    free(svg);
    return drawn;
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: hint_picture FILE\n", stderr);
        return EXIT_FAILURE;
    }
    nonet_puzzle *puzzle = read_puzzle(argv[1]);
    if (!puzzle)
        return EXIT_FAILURE;
    give_hint(puzzle);
    bool drawn = draw(puzzle);
    nonet_puzzle_free(puzzle);
    return drawn ? EXIT_SUCCESS : EXIT_FAILURE;
}
