/* The npm package's calls. Its module has these and the reader's exports, and the page's has not.
 */
#include <stdlib.h>

#include "call.h"
#include "export.h"

#ifdef __wasm__
__attribute__((import_module("host"), import_name("mayContinue")))
#endif
bool may_continue(void *context);

static answer latest;

/* Returns a nonet_status. With `has_grids` the puzzles are grids, and solving overwrites them. */
EXPORT(int, package_call, const char *operation, const char *settings, void *puzzles, size_t count,
       int first, bool has_grids)
{
    nonet_options options = {sizeof options, .progress = may_continue};
    call c = {operation, settings, count, .first = first, .options = &options};
    if (has_grids)
        c.grids = c.solutions = puzzles;
    else
        c.texts = puzzles;
    free(latest.text);
    latest = call_run(&c);
    return (int)latest.status;
}

EXPORT(const char *, package_answer, void)
{
    return latest.text;
}

EXPORT(size_t, package_answer_length, void)
{
    return latest.length;
}
