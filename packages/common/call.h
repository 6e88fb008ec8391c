/* The operations of the Python and JavaScript packages, over the public API. A package turns its
 * arguments into text, makes a call, and turns the answer into its own values; so the two share
 * their options, their results and their messages. */
#ifndef NONET_PACKAGES_CALL_H
#define NONET_PACKAGES_CALL_H

#include <nonet/grid.h>

typedef struct call {
    const char *operation; /* a name from the table in operations.c */
    const char *settings;  /* names and values in turn, each with its NUL, up to an empty name */

    /* The puzzles: `grids`, or else texts that follow one another, each with its NUL. */
    size_t count;
    const nonet_grid *grids;
    const char *texts;

    /* The first puzzle's index in the user's list, for messages; or -1 if there is no list. */
    int64_t first;

    /* With `grids`, solving stores here in place of answering, and counting likewise. */
    nonet_grid *solutions;
    uint64_t *counts;

    /* Must have `progress`. Its threads share the puzzles out, or else all work on the only one. */
    const nonet_options *options;
} call;

/* The text has the puzzles' results in order, most of them one line each. After a failure it is a
 * message, or NULL if memory ran out. It has no NUL, and the caller frees it. */
typedef struct answer {
    nonet_status status;
    char *text;
    size_t length;
    size_t capacity;
} answer;

answer call_run(const call *c);

#endif
