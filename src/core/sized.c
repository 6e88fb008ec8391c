#include "core/sized.h"

#include <string.h>

/* No struct comes near this, so a larger size is a field that was never initialised. */
enum { LARGEST_SIZE = 4096 };

static size_t declared_size(const void *theirs)
{
    size_t size;
    memcpy(&size, theirs, sizeof size);
    return size > sizeof size && size <= LARGEST_SIZE ? size : 0;
}

nonet_status nonet_sized_import(void *ours, size_t our_size, const void *theirs)
{
    memset(ours, 0, our_size);
    if (theirs) {
        size_t size = declared_size(theirs);
        if (!size)
            return NONET_BAD_ARGUMENT;
        for (size_t i = our_size; i < size; i++)
            if (((const uint8_t *)theirs)[i])
                return NONET_UNSUPPORTED;
        memcpy(ours, theirs, size < our_size ? size : our_size);
    }
    memcpy(ours, &our_size, sizeof our_size);
    return NONET_OK;
}

nonet_status nonet_sized_export(void *theirs, const void *ours, size_t our_size)
{
    size_t size = theirs ? declared_size(theirs) : 0;
    if (!size)
        return NONET_BAD_ARGUMENT;
    memset(theirs, 0, size);
    memcpy(theirs, ours, size < our_size ? size : our_size);
    memcpy(theirs, &size, sizeof size);
    return NONET_OK;
}
