/* Opens an address in the user's browser. */
#ifndef NONET_CLI_BROWSER_H
#define NONET_CLI_BROWSER_H

#include <stdbool.h>

/* Tries the commands in $BROWSER, which colons part, and then the system's own. Returns whether one
 * started. The browser outlives the program, and holds none of its streams. */
bool browser_open(const char *address);

#endif
