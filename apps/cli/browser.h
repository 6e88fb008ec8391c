/* Opens an address in the user's browser. */
#ifndef NONET_CLI_BROWSER_H
#define NONET_CLI_BROWSER_H

#include <stdbool.h>

/* Tries the commands in $BROWSER, which colons part, and then the system's own. Returns whether one
 * started. The browser outlives the program, and holds none of its streams. */
bool browser_open(const char *address);

/* Windows and macOS drop what follows the '#' in a file's address. So this writes a page that leads
 * there into the user's own `folder`, and returns its path for the caller to free, or NULL. */
char *browser_forwarding_page(const char *folder, const char *address);

#endif
