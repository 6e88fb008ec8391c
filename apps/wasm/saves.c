/* Writing the game as text, and bringing saved games in. */
#include <stdlib.h>

#include "export.h"
#include "game/save.h"
#include "reply.h"

/* The text lasts until the next call. */
static const char *write_save(const game_history *game)
{
    static char *text;
    static size_t capacity;
    require(game->position > 0);
    size_t length = nonet_save_write(game, text, capacity);
    if (length >= capacity) {
        capacity = 2 * length;
        text = realloc(text, capacity);
        require(text);
        nonet_save_write(game, text, capacity);
    }
    return text;
}

/* Answers with the save itself, not JSON. */
EXPORT(const char *, save_write, void)
{
    return write_save(&the_game);
}

/* Answers with a save of what was taken out of the game, or with nothing once that is empty. */
EXPORT(const char *, save_take_puzzle, void)
{
    if (the_game.position == 0)
        return "";
    game_history taken = {0};
    require(nonet_game_take_puzzle(&the_game, &taken));
    const char *text = write_save(&taken);
    nonet_game_free(&taken);
    return text;
}

EXPORT(void, game_clear, void)
{
    nonet_game_free(&the_game);
}

static void use_save(game_history *saved, const char *use)
{
    if (strcmp(use, "restore") == 0) {
        require(nonet_game_restore(&the_game, saved));
    } else if (strcmp(use, "replace") == 0) {
        nonet_game_free(&the_game);
        the_game = *saved;
        memset(saved, 0, sizeof *saved);
    } else {
        require(strcmp(use, "inspect") == 0);
    }
}

/* Describes a save and, if it is sound, puts it to the named use. */
EXPORT(const char *, save_read, const char *text, const char *use)
{
    static const char *const results[] = {[SAVE_OK] = "ok",
                                          [SAVE_FOREIGN] = "foreign",
                                          [SAVE_NEWER] = "newer",
                                          [SAVE_DAMAGED] = "damaged",
                                          [SAVE_TOO_LARGE] = "tooLarge"};
    game_history saved = {0};
    size_t line;
    save_result result = nonet_save_read(text, strlen(text), &saved, &line);
    if (result == SAVE_OK)
        use_save(&saved, use);

    reply_start();
    reply_text("result", results[result]);
    reply_number("line", (int64_t)line);
    nonet_game_free(&saved);
    return reply_finish();
}
