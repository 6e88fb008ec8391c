#include "rating_range.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include <nonet/rate.h>

const char *read_rating_range(const char *text, rating_range *range)
{
    for (nonet_level level = NONET_LEVEL_BEGINNER; nonet_level_name(level); level++) {
        const size_t length = strlen(nonet_level_name(level));
        *range = (rating_range){nonet_level_floor(level), nonet_level_ceiling(level)};
        if (strncmp(text, nonet_level_name(level), length) == 0)
            return text + length;
    }

    const size_t digits = strspn(text, "0123456789");
    if (digits < 1 || digits > 2)
        return NULL;
    char *rest;
    int tenths = 10 * (int)strtol(text, &rest, 10);
    if (rest[0] == '.' && isdigit((unsigned char)rest[1])) {
        tenths += rest[1] - '0';
        rest += 2;
    }
    *range = (rating_range){tenths, tenths ? tenths : 1}; /* 0 would mean no bound */
    return rest;
}
