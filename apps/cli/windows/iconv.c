#include <iconv.h>

#include <ctype.h>
#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

/* Windows has numbers for these, but no conversion. */
enum { UTF16LE = 1200, UTF16BE = 1201, UTF32LE = 12000, UTF32BE = 12001 };

struct converter {
    unsigned page;
};

/* Returns 0 for a name that is not known. */
static unsigned page_named(const char *text)
{
    static const struct {
        const char *name;
        unsigned page;
    } names[] = {
        {"utf8", CP_UTF8},  {"utf16", UTF16LE},   {"utf16le", UTF16LE}, {"utf16be", UTF16BE},
        {"utf32", UTF32LE}, {"utf32le", UTF32LE}, {"utf32be", UTF32BE}, {"ascii", 20127},
        {"latin1", 28591},  {"latin2", 28592},    {"gb2312", 936},      {"gbk", 936},
        {"gb18030", 54936}, {"big5", 950},        {"shiftjis", 932},    {"euckr", 949},
    };
    char name[32] = "";
    for (size_t length = 0; *text && length + 1 < sizeof name; text++)
        if (isalnum((unsigned char)*text))
            name[length++] = (char)tolower((unsigned char)*text);
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (strcmp(name, names[i].name) == 0)
            return names[i].page;
    unsigned page = 0;
    if (sscanf(name, "iso8859%2u", &page) == 1)
        page += 28590;
    else if (sscanf(name, "cp%5u", &page) != 1)
        sscanf(name, "windows%5u", &page);
    return IsValidCodePage(page) ? page : 0;
}

iconv_t iconv_open(const char *to, const char *from)
{
    (void)to;
    iconv_t converter = page_named(from) ? malloc(sizeof *converter) : NULL;
    if (!converter)
        return (iconv_t)-1; /* NOLINT(performance-no-int-to-ptr): as POSIX has it */
    converter->page = page_named(from);
    return converter;
}

/* If exactly these bytes are one character, stores it as UTF-16 and returns its length; else 0. */
static int decode(unsigned page, const char *bytes, int size, wchar_t wide[2])
{
    bool is_utf32 = page == UTF32LE || page == UTF32BE;
    if (!is_utf32 && page != UTF16LE && page != UTF16BE)
        return MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes, size, wide, 2);

    int unit = is_utf32 ? 4 : 2;
    bool is_big_endian = page == UTF16BE || page == UTF32BE;
    uint32_t units[2] = {0};
    for (int i = 0; i < size; i++)
        units[i / unit] |= (uint32_t)(uint8_t)bytes[i]
                           << 8 * (is_big_endian ? unit - 1 - i % unit : i % unit);
    if (size % unit || units[0] > 0x10ffff)
        return 0;
    bool is_astral = units[0] > 0xffff;
    wide[0] = (wchar_t)(is_astral ? 0xd7c0 + (units[0] >> 10) : units[0]);
    wide[1] = (wchar_t)(is_astral ? 0xdc00 + (units[0] & 0x3ff) : units[1]);
    return is_astral ? 2 : size / unit;
}

size_t iconv(iconv_t converter, char **in, size_t *in_left, char **out, size_t *out_left)
{
    enum { LONGEST = 4 };
    while (*in_left > 0) {
        char text[2 * LONGEST];
        int size = 0, length = 0;
        while (!length && size < LONGEST && (size_t)size < *in_left) {
            wchar_t wide[2];
            int units = decode(converter->page, *in, ++size, wide);
            length = units ? WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide, units, text,
                                                 sizeof text, NULL, NULL)
                           : 0;
        }
        if (!length || (size_t)length > *out_left) {
            errno = length ? E2BIG : size < LONGEST ? EINVAL : EILSEQ;
            return (size_t)-1;
        }
        memcpy(*out, text, (size_t)length);
        *in += size, *in_left -= (size_t)size;
        *out += length, *out_left -= (size_t)length;
    }
    return 0;
}

int iconv_close(iconv_t converter)
{
    free(converter);
    return 0;
}
