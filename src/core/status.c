#include <nonet/base.h>

const char *nonet_version(void)
{
    return NONET_VERSION;
}

const char *nonet_status_message(nonet_status status)
{
    switch (status) {
    case NONET_OK:
        return "success";
    case NONET_NO_SOLUTION:
        return "the puzzle has no solution";
    case NONET_NOT_UNIQUE:
        return "the puzzle has more than one solution";
    case NONET_CANCELLED:
        return "cancelled";
    case NONET_BAD_ARGUMENT:
        return "invalid argument";
    case NONET_BAD_TEXT:
        return "the text is not a puzzle";
    case NONET_OUT_OF_MEMORY:
        return "out of memory";
    case NONET_UNSUPPORTED:
        return "not supported by this CPU or this version";
    case NONET_IMPOSSIBLE:
        return "no puzzle can meet the request";
    }
    return "unknown status";
}
