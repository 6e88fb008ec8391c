#include "core/error.h"

#include <stdarg.h>
#include <stdio.h>

#include "core/sized.h"

bool nonet_error_set(nonet_error *error, nonet_flaw flaw, size_t offset, const char *item,
                     size_t item_length, const char *format, ...)
{
    if (!error)
        return false;
    nonet_error ours = {.size = sizeof ours, .flaw = flaw, .offset = offset};
    for (size_t i = 0; i < item_length && i < sizeof ours.item - 1; i++)
        ours.item[i] = printable(item[i]);
    int used = item_length ? snprintf(ours.message, sizeof ours.message, "'%s%s': ", ours.item,
                                      item_length < sizeof ours.item ? "" : "...")
                           : 0;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(ours.message + used, sizeof ours.message - (size_t)used, format, arguments);
    va_end(arguments);
    nonet_sized_export(error, &ours, sizeof ours);
    return false;
}
