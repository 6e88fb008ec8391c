/* Until the rater exists, requests for a difficulty are unsupported. */
#include <nonet/rate.h>

const char *nonet_level_name(nonet_level level)
{
    return level == NONET_LEVEL_BEGINNER ? "beginner" : NULL;
}

int nonet_level_ceiling(nonet_level level)
{
    return level == NONET_LEVEL_BEGINNER ? 15 : NONET_NO_CEILING;
}

nonet_status nonet_rate(const nonet_grid *puzzle, int ceiling, nonet_rating *rating,
                        const nonet_options *options)
{
    (void)puzzle, (void)ceiling, (void)rating, (void)options;
    return NONET_UNSUPPORTED;
}
