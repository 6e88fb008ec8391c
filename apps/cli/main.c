#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include <nonet/nonet.h>

#include "arguments.h"
#include "command.h"
#include "output.h"
#include "report.h"

static const command *const commands[] = {
#define COMMAND(name) &name##_command,
#include "commands.def"
#undef COMMAND
    NULL,
};

static void print_help(FILE *to)
{
    fputs("Usage: nonet COMMAND [OPTION...] [INPUT...]\n\n"
          "Solves, checks, generates, rates, explains and prints Sudoku of any size and variant.\n"
          "An INPUT is a file, - for standard input, or the text of a puzzle.\n\n"
          "Commands:\n",
          to);
    for (const command *const *c = commands; *c; c++)
        fprintf(to, "  %-10s%s\n", (*c)->name, (*c)->summary);
    fputs("\n'nonet COMMAND --help' gives a command's options and examples.\n"
          "'nonet --version' gives the version and the solver kernel in use.\n\n"
          "Exit status: 0 success, 1 a negative answer, 2 wrong usage, input or output.\n",
          to);
}

static exit_status print_version(void)
{
    nonet_kernel kernel;
    if (!kernel_from_environment(&kernel))
        return EXIT_TROUBLE;
    printf("nonet %s (%s kernel)\n", nonet_version(), nonet_kernel_name(kernel));
    return output_flush_stdio();
}

static exit_status run_command(const char *name, int argc, char **argv)
{
    for (const command *const *c = commands; *c; c++)
        if (strcmp(name, (*c)->name) == 0)
            return (*c)->run(argc, argv);
    report("unknown command '%s'; 'nonet --help' lists the commands", name);
    return EXIT_TROUBLE;
}

/* A closed standard descriptor would go to the next file opened, and messages or results with it.
 * Its stand-in is open the wrong way round, so using it still fails. */
static void reserve_standard_descriptors(void)
{
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        if (fcntl(fd, F_GETFD) < 0)
            open("/dev/null", fd == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

int main(int argc, char **argv)
{
    reserve_standard_descriptors();
    output_handle_signals();
    if (argc < 2) {
        print_help(stderr);
        return EXIT_TROUBLE;
    }

    const char *first = argv[1];
    if (strcmp(first, "help") == 0 && argc > 2)
        return run_command(argv[2], 1, (char *[]){"--help", NULL});
    if (strcmp(first, "help") == 0 || strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0) {
        print_help(stdout);
        return output_flush_stdio();
    }
    if (strcmp(first, "--version") == 0 || strcmp(first, "-V") == 0)
        return print_version();
    return run_command(first, argc - 2, argv + 2);
}
