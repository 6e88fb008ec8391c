#include "format/encoding.h"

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

size_t nonet_utf8_decode(span text, uint32_t *code)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    uint8_t lead = (uint8_t)text.at[0];
    size_t length = lead < 0x80 ? 1 : lead < 0xc0 ? 0 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    *code = length == 1 ? lead : lead & 0xffU >> (length + 1);
    for (size_t i = 1; i < length; i++) {
        uint8_t next = (uint8_t)span_char(text, i);
        if ((next & 0xc0) != 0x80)
            return 0;
        *code = *code << 6 | (next & 0x3f);
    }
    bool surrogate = *code >= 0xd800 && *code <= 0xdfff;
    return lead > 0xf4 || *code < least[length] || *code > 0x10ffff || surrogate ? 0 : length;
}

void nonet_utf8_repair(char *text, size_t size)
{
    for (size_t i = 0; i < size;) {
        uint32_t code;
        size_t length =
            (uint8_t)text[i] < 0x80 ? 1 : nonet_utf8_decode((span){text + i, size - i}, &code);
        if (length == 0)
            text[i] = '?';
        i += length;
    }
}
