/* What main knows about a command. Each one is a file in commands/. */
#ifndef NONET_CLI_COMMAND_H
#define NONET_CLI_COMMAND_H

/* In rising order of rank: a run ends with the highest that it met. */
typedef enum exit_status {
    EXIT_OK = 0,
    EXIT_NEGATIVE = 1, /* the work was done, and the answer is no */
    EXIT_TROUBLE = 2,  /* wrong usage, bad input or failed output */
} exit_status;

typedef struct command {
    const char *name;
    const char *summary;     /* one line, for the list of commands */
    const char *description; /* the rest of --help is made from the command's flags */
    const char *examples;
    exit_status (*run)(int argc, char **argv); /* argv holds what follows the name */
} command;

#define COMMAND(name) extern const command name##_command;
#include "commands.def"
#undef COMMAND

static inline exit_status worse_status(exit_status a, exit_status b)
{
    return a > b ? a : b;
}

#endif
