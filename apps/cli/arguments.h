/* Turns a command's words into values, from a table of flags that also makes its --help. */
#ifndef NONET_CLI_ARGUMENTS_H
#define NONET_CLI_ARGUMENTS_H

#include <nonet/read.h>

#include "command.h"
#include "report.h"

/* Exactly one of `on`, `number`, `choice` and `text` points at where the value goes. */
typedef struct flag {
    const char *name; /* without the dashes */
    char letter;      /* the short form, or 0 */
    const char *value_name;
    const char *help;
    bool *on;
    uint64_t *number;
    uint64_t least, most; /* for `number`; a `most` of 0 means no bound */
    int *choice;
    const char *const *choices; /* ending with NULL; for `text`, only what a shell suggests */
    const char **text;
    bool *given; /* if not NULL, is set when the flag appears */
} flag;

typedef enum output_format {
    FORMAT_DEFAULT = -1,
    FORMAT_LINE,
    FORMAT_GRID,
    FORMAT_JSON,
    FORMAT_CSV,
} output_format;

/* Which of the common arguments a command takes. */
enum {
    TAKES_INPUT = 1,
    TAKES_OUTPUT = 2,
    TAKES_FORMAT = 4,
    TAKES_THREADS = 8,
    TAKES_ALL = TAKES_INPUT | TAKES_OUTPUT | TAKES_FORMAT | TAKES_THREADS,
    TAKES_SUMMARY = 16,
    TAKES_RESULT_FLAGS = 32, /* implied by TAKES_FORMAT; for a command with a --format of its own */
};

typedef struct arguments {
    char **inputs;
    int input_count;
    nonet_format from;
    const char *encoding;    /* NULL unless it is named */
    const char *output_path; /* NULL for standard output */
    output_format format;
    bool with_input, summary, spaced;
    int threads;
    nonet_kernel kernel;
} arguments;

/* `flags` ends with an entry that has no name, or is NULL. Exits after --help and after wrong
 * usage. Reorders argv. */
arguments arguments_parse(const command *self, int common, const flag *flags, int argc,
                          char **argv);

/* Reports wrong usage, points to --help, and exits. */
_Noreturn void usage_error(const command *self, const char *format, ...) PRINTF_LIKE(2, 3);

/* The kernel that NONET_KERNEL names, or else the best. Reports a bad value and returns false. */
bool kernel_from_environment(nonet_kernel *kernel);

#endif
