/* The save loader: any text is refused or gives a game that can be written, read back, travelled
 * through and diagnosed. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game/mistakes.h"
#include "game/save.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { LAST_LINE_SIZE = sizeof "end 01234567\n" };

static void require(bool condition)
{
    if (!condition)
        abort();
}

static char *written(const game_history *game)
{
    size_t size = nonet_save_write(game, NULL, 0) + 1;
    char *text = malloc(size);
    require(text);
    nonet_save_write(game, text, size);
    return text;
}

static bool give_up(void *context)
{
    (void)context;
    return false;
}

static void mend(game_history *game)
{
    game_answer answer;
    nonet_options impatient = {sizeof impatient, .progress = give_up};
    if (nonet_game_find_answer(game, &answer, &impatient) != NONET_OK ||
        answer.verdict == NONET_NONE)
        return;
    game_review review;
    nonet_game_mend_all(&(game_step){game, MOVE_POINTLESS}, &answer);
    nonet_game_review(game, &answer, &review);
    require(review.count == 0);
}

static void exercise(const char *text, size_t length)
{
    game_history game = {0};
    game_history again = {0};
    size_t line;
    if (nonet_save_read(text, length, &game, &line) != SAVE_OK) {
        require(game.count == 0);
        return;
    }
    char *first = written(&game);
    require(nonet_save_read(first, strlen(first), &again, &line) == SAVE_OK);
    while (nonet_game_undo(&again))
        continue;
    while (nonet_game_redo(&again))
        continue;
    require(again.position == game.count && nonet_game_seek(&again, game.position));
    char *second = written(&again);
    require(strcmp(first, second) == 0);

    if (!game.board.entering)
        mend(&game);
    free(first);
    free(second);
    nonet_game_free(&game);
    nonet_game_free(&again);
}

/* No mutation gets past the checksum, so each input is also tried with its last line made right. */
static void exercise_with_checksum(const uint8_t *data, size_t size)
{
    size_t body = size > 0 ? size - 1 : 0;
    while (body > 0 && data[body - 1] != '\n')
        body--;
    uint32_t checksum = 2166136261U;
    for (size_t i = 0; i < body; i++)
        checksum = (checksum ^ data[i]) * 16777619U;

    char *text = malloc(body + LAST_LINE_SIZE);
    require(text);
    memcpy(text, data, body);
    snprintf(text + body, LAST_LINE_SIZE, "end %08" PRIx32 "\n", checksum);
    exercise(text, body + LAST_LINE_SIZE - 1);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    exercise((const char *)data, size);
    exercise_with_checksum(data, size);
    return 0;
}
