#include "format/encoding.h"

#include "core/utf8.h"

enum { REPLACEMENT = 0xfffd };

static bool has_prefix(span bytes, const char *prefix, size_t size)
{
    return bytes.size >= size && memcmp(bytes.at, prefix, size) == 0;
}

/* Without a byte-order mark, the zero bytes of the first characters give a wide encoding away. */
encoding nonet_encoding_detect(span start)
{
    unsigned zeros = 0;
    for (size_t i = 0; i < ENCODING_SIGNATURE_SIZE && i < start.size; i++)
        zeros |= (unsigned)(start.at[i] == 0) << i;
    if (has_prefix(start, "\xff\xfe\0\0", 4) || zeros == 0xe)
        return (encoding){4, false};
    if (has_prefix(start, "\0\0\xfe\xff", 4) || zeros == 0x7)
        return (encoding){4, true};
    if (has_prefix(start, "\xff\xfe", 2) || zeros == 0xa)
        return (encoding){2, false};
    if (has_prefix(start, "\xfe\xff", 2) || zeros == 0x5)
        return (encoding){2, true};
    return (encoding){1, false};
}

const char *nonet_binary_kind(span start)
{
    static const char *const kinds[][2] = {
        {"PK\3\4", "ZIP or spreadsheet"},
        {"\xd0\xcf\x11\xe0", "Microsoft Office"},
        {"\x1f\x8b", "gzip"},
        {"\3757zX", "xz"},
        {"\x28\xb5\x2f\xfd", "Zstandard"},
        {"7z\xbc\xaf", "7-Zip"},
        {"BZh9", "bzip2"},
        {"%PDF", "PDF"},
        {"\x89PNG", "PNG image"},
        {"\xff\xd8\xff", "JPEG image"},
        {"GIF8", "GIF image"},
        {"\177ELF", "program"},
    };
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
        if (has_prefix(start, kinds[i][0], strlen(kinds[i][0])))
            return kinds[i][1];
    return NULL;
}

/* No format gives a meaning to characters past the basic plane, so they are not kept. */
size_t nonet_encoding_to_utf8(encoding from, span bytes, char *out)
{
    if (from.unit == 1) {
        memmove(out, bytes.at, bytes.size);
        return bytes.size;
    }
    size_t size = 0;
    for (; bytes.size >= from.unit; bytes = span_from(bytes, from.unit)) {
        uint32_t code = 0;
        for (int i = 0; i < from.unit; i++)
            code = code << 8 | (uint8_t)bytes.at[from.big_endian ? i : from.unit - 1 - i];
        if (code > 0xffff || (code >= 0xd800 && code <= 0xdfff))
            code = REPLACEMENT;
        if (code >= 0x800)
            out[size++] = (char)(0xe0 | code >> 12);
        if (code >= 0x80)
            out[size++] = (char)(code >= 0x800 ? 0x80 | (code >> 6 & 0x3f) : 0xc0 | code >> 6);
        out[size++] = (char)(code >= 0x80 ? 0x80 | (code & 0x3f) : code);
    }
    return size;
}

void nonet_utf8_repair(char *text, size_t size)
{
    for (const char *next = text; next < text + size;) {
        if ((uint8_t)*next < 0x80)
            next++;
        else if (nonet_utf8_next(&next, text + size) == NOT_UTF8)
            text[next - text - 1] = '?';
    }
}
