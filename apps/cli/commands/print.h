/* The parts of `nonet print`. */
#ifndef NONET_CLI_COMMANDS_PRINT_H
#define NONET_CLI_COMMANDS_PRINT_H

#include "arguments.h"
#include "output.h"
#include "print/booklet.h"

/* What the flags ask for. */
typedef struct print_request {
    arguments args;
    nonet_booklet_options options; /* with a per_page of 0 for the default */
    char *title;                   /* that of `options`, for the caller to free */
    bool is_svg;
    bool omits_levels;
    bool has_sections;
} print_request;

/* Exits after wrong usage. */
print_request read_print_request(int argc, char **argv);

/* The two back ends report their failures, after which no file has changed. */

/* Has the program `helper` write to `out`, which stays open. */
bool print_pdf(const nonet_booklet *book, const char *helper, output *out);

/* Writes the first page to `first`, which stays open, and the others to files named after it. */
bool print_svg(const nonet_booklet *book, output *first);

#endif
