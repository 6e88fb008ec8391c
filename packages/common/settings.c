#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <nonet/rate.h>

#include "piece.h"

static const char DIGITS[] = "0123456789";

const char *setting_text(const piece *p, const char *name)
{
    for (const char *key = p->call->settings; *key;) {
        const char *value = key + strlen(key) + 1;
        if (strcmp(key, name) == 0)
            return value;
        key = value + strlen(value) + 1;
    }
    return NULL;
}

bool setting_flag(piece *p, const char *name)
{
    const char *text = setting_text(p, name);
    if (text && strcmp(text, "true") != 0 && strcmp(text, "false") != 0)
        piece_refuse(p, "%s takes true or false, not '%s'", name, text);
    return text && *text == 't';
}

uint64_t setting_number(piece *p, const char *name, uint64_t least, uint64_t most,
                        uint64_t otherwise)
{
    const char *text = setting_text(p, name);
    if (!text)
        return otherwise;
    uint64_t number = 0;
    bool is_number = *text && !text[strspn(text, DIGITS)];
    for (const char *digit = text; is_number && *digit; digit++)
        is_number = !__builtin_mul_overflow(number, 10, &number) &&
                    !__builtin_add_overflow(number, *digit - '0', &number);
    if (is_number && least <= number && number <= most)
        return number;
    piece_refuse(p, "%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'", name,
                 least, most, text);
    return otherwise;
}

static bool spells(const char *word, size_t length, const char *name)
{
    for (size_t i = 0; i < length; i++)
        if (word[i] != '-' && (!*name || tolower((unsigned char)word[i]) != *name++))
            return false;
    return !*name;
}

int setting_word(piece *p, const char *name, const char *word, size_t length, name_fn *choices)
{
    for (int i = 0; choices(i); i++)
        if (spells(word, length, choices(i)))
            return i;
    char list[512] = "";
    for (int i = 0; choices(i); i++)
        snprintf(list + strlen(list), sizeof list - strlen(list), "%s%s", i ? ", " : "",
                 choices(i));
    piece_refuse(p, "%s has no '%.*s'; it takes: %s", name, (int)length, word, list);
    return 0;
}

int setting_choice(piece *p, const char *name, name_fn *choices, int otherwise)
{
    const char *text = setting_text(p, name);
    return text ? setting_word(p, name, text, strlen(text), choices) : otherwise;
}

/* Reads a level or a rating such as 4.2, and returns what follows it; or NULL. */
static const char *read_bounds(const char *text, int *least, int *most)
{
    for (nonet_level level = 0; nonet_level_name(level); level++) {
        size_t length = strlen(nonet_level_name(level));
        *least = nonet_level_floor(level);
        *most = nonet_level_ceiling(level);
        if (strncmp(text, nonet_level_name(level), length) == 0)
            return text + length;
    }
    size_t length = strspn(text, DIGITS);
    if (length < 1 || length > 2)
        return NULL;
    bool has_tenths = text[length] == '.' && isdigit((unsigned char)text[length + 1]);
    *least = 10 * (int)strtol(text, NULL, 10) + (has_tenths ? text[length + 1] - '0' : 0);
    *most = *least ? *least : 1; /* 0 would mean no bound */
    return text + length + (has_tenths ? 2 : 0);
}

void setting_range(piece *p, const char *name, int *least, int *most)
{
    const char *text = setting_text(p, name);
    if (!text)
        return;
    const char *rest = read_bounds(text, least, most);
    if (rest && *rest == '-')
        rest = read_bounds(rest + 1, &(int){0}, most);
    if (!rest || *rest)
        piece_refuse(p,
                     "%s takes beginner, easy, medium, hard, expert, extreme or ratings such as "
                     "4.2 and 4.2-4.4, not '%s'",
                     name, text);
    else if (*least > *most)
        piece_refuse(p, "%s %s runs backwards", name, text);
}
