/* The --language flag of the commands that write for people. */
#ifndef NONET_CLI_LANGUAGE_H
#define NONET_CLI_LANGUAGE_H

#include "arguments.h"
#include "hint/wording.h"

/* `tongue` receives a language. */
flag language_flag(int *tongue);

#endif
