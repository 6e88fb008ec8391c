/* Ratings as they are typed in arguments. */
#ifndef NONET_CLI_RATING_RANGE_H
#define NONET_CLI_RATING_RANGE_H

typedef struct rating_range {
    int least, most; /* in tenths */
} rating_range;

/* Reads a level, or a rating such as 4 or 4.2, and returns what follows it, or NULL. */
const char *read_rating_range(const char *text, rating_range *range);

#endif
