#include "core/utf8.h"

int32_t nonet_utf8_next(const char **next, const char *end)
{
    static const int32_t least_with_tail[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char lead = (unsigned char)*(*next)++;
    if (lead < 0x80)
        return lead;
    const int tail = lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : 1;
    if (lead < 0xc0 || lead >= 0xf8 || end - *next < tail)
        return NOT_UTF8;

    int32_t c = lead & (0x3f >> tail);
    for (int i = 0; i < tail; i++) {
        const unsigned char byte = (unsigned char)(*next)[i];
        if ((byte & 0xc0) != 0x80)
            return NOT_UTF8;
        c = c << 6 | (byte & 0x3f);
    }
    if (c < least_with_tail[tail] || c > 0x10ffff || (c >= 0xd800 && c < 0xe000))
        return NOT_UTF8;
    *next += tail;
    return c;
}
