/* Filling in a caller's nonet_error. */
#ifndef NONET_CORE_ERROR_H
#define NONET_CORE_ERROR_H

#include <nonet/puzzle.h>

#include "core/buffer.h"

/* Notations are ASCII, so any other byte is noise that a terminal should not get. */
static inline char printable(char c)
{
    return (char)(c >= ' ' && c <= '~' ? c : '?');
}

/* Describes a flaw of `item`, which need not end with a NUL, unless `error` is NULL. The message
 * is the item in quotes, unless it is empty, and then the formatted text. Returns false. */
bool nonet_error_set(nonet_error *error, nonet_flaw flaw, size_t offset, const char *item,
                     size_t item_length, const char *format, ...) NONET_PRINTF(6);

#endif
