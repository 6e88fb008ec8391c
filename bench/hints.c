/* Follows each puzzle of the standard input to its end, asking for every hint afresh and in every
 * language, as the studio does. Prints the milliseconds of each hint. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <nonet/nonet.h>

static double milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void require(nonet_status status)
{
    if (status != NONET_OK) {
        fprintf(stderr, "%s\n", nonet_status_message(status));
        exit(EXIT_FAILURE);
    }
}

static void time_hint(const nonet_puzzle *puzzle, const nonet_step *position)
{
    static char json[1 << 17];
    nonet_board board = {sizeof board, position->digits, position->candidates, NULL,
                         position->solution};
    nonet_hint *hint;
    double start = milliseconds();
    require(nonet_hint_find(puzzle, &board, &hint, NULL));
    for (nonet_language language = 0; nonet_language_code(language); language++)
        nonet_hint_write_json(hint, language, json, sizeof json);
    nonet_hint_free(hint);
    printf("%.3f\n", milliseconds() - start);
}

int main(void)
{
    static char line[1 << 16];
    while (fgets(line, sizeof line, stdin)) {
        nonet_puzzle *puzzle;
        nonet_hint *guide;
        require(nonet_puzzle_parse(line, strlen(line), &puzzle, NULL));
        require(nonet_hint_find(puzzle, NULL, &guide, NULL));
        while (nonet_hint_step(guide)->kind == NONET_HINT_STEP) {
            time_hint(puzzle, nonet_hint_step(guide));
            require(nonet_hint_advance(guide, NULL));
        }
        nonet_hint_free(guide);
        nonet_puzzle_free(puzzle);
    }
    return EXIT_SUCCESS;
}
