/* The back ends of `nonet print`. Each reports its failures, after which no file has changed. */
#ifndef NONET_CLI_COMMANDS_PRINT_H
#define NONET_CLI_COMMANDS_PRINT_H

#include "output.h"
#include "print/layout.h"

/* Has the program `helper` write to `out`, which stays open. */
bool print_pdf(const booklet *book, const char *helper, output *out);

/* Writes the first page to `first`, which stays open, and the others to files named after it. */
bool print_svg(const booklet *book, output *first);

#endif
