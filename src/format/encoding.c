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

/* The length of the character that starts the text, or 0 if that is not UTF-8. */
static size_t decode(span text, uint32_t *code)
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
        size_t length = (uint8_t)text[i] < 0x80 ? 1 : decode((span){text + i, size - i}, &code);
        if (length == 0)
            text[i] = '?';
        i += length;
    }
}

/* The first range that holds a character decides. Horizontal lines become '=', which unlike '-'
 * is never an empty cell. */
static const struct {
    uint16_t first, last;
    char ascii[FOLD_GROWTH + 1];
} likenesses[] = {
    {0x000a, 0x000d, " "},  {0x001a, 0x001a, ""},  {0x00a0, 0x00a0, " "},   {0x00a6, 0x00a6, "|"},
    {0x00ad, 0x00ad, ""},   {0x00b7, 0x00b7, "."}, {0x00d7, 0x00d7, "x"},   {0x2000, 0x200a, " "},
    {0x200b, 0x200f, ""},   {0x2010, 0x2015, "-"}, {0x2016, 0x2016, "|"},   {0x2018, 0x201b, "'"},
    {0x201c, 0x201f, "\""}, {0x2022, 0x2024, "."}, {0x2026, 0x2026, "..."}, {0x202a, 0x202e, ""},
    {0x202f, 0x202f, " "},  {0x205f, 0x205f, " "}, {0x2060, 0x2069, ""},    {0x20e3, 0x20e3, ""},
    {0x2212, 0x2212, "-"},  {0x2218, 0x2219, "."}, {0x2223, 0x2225, "|"},   {0x22c5, 0x22c5, "."},
    {0x2502, 0x2503, "|"},  {0x2506, 0x2507, "|"}, {0x250a, 0x250b, "|"},   {0x2500, 0x2509, "="},
    {0x254e, 0x254f, "|"},  {0x2551, 0x2551, "|"}, {0x254c, 0x2550, "="},   {0x250c, 0x257f, "+"},
    {0x25a0, 0x25ab, "."},  {0x25cb, 0x25cf, "."}, {0x25e6, 0x25e6, "."},   {0x25fb, 0x25fe, "."},
    {0x2610, 0x2610, "."},  {0x2b1b, 0x2b1c, "."}, {0x3000, 0x3000, " "},   {0x3001, 0x3001, ","},
    {0x3002, 0x3002, "."},  {0x3007, 0x3007, "0"}, {0x30fb, 0x30fb, "."},   {0x30fc, 0x30fc, "-"},
    {0xfe00, 0xfe0f, ""},   {0xfeff, 0xfeff, ""},  {0xff61, 0xff61, "."},   {0xff65, 0xff65, "."},
};

static size_t fold_character(uint32_t code, char *out)
{
    /* Arabic, Persian, Devanagari, Bengali and Thai. */
    static const uint16_t zeros[] = {0x0660, 0x06f0, 0x0966, 0x09e6, 0x0e50};
    for (size_t i = 0; i < sizeof likenesses / sizeof *likenesses; i++) {
        if (code < likenesses[i].first || code > likenesses[i].last)
            continue;
        size_t size = strlen(likenesses[i].ascii);
        memcpy(out, likenesses[i].ascii, size);
        return size;
    }
    *out = FOLDED_FOREIGN;
    if (code >= 0xff01 && code <= 0xff5e)
        *out = (char)(code - 0xff01 + '!');
    for (size_t i = 0; i < sizeof zeros / sizeof *zeros; i++)
        if (code - zeros[i] <= 9)
            *out = (char)(code - zeros[i] + '0');
    return 1;
}

static uint32_t from_windows_1252(uint8_t byte)
{
    static const uint16_t from_0x91[] = {0x2018, 0x2019, 0x201c, 0x201d, 0x2022, 0x2013, 0x2014};
    return byte == 0x85 ? 0x2026 : byte >= 0x91 && byte <= 0x97 ? from_0x91[byte - 0x91] : byte;
}

static size_t colour_length(span text)
{
    size_t end = 2 + span_run(span_from(text, 2), DIGITS ";");
    return span_starts(text, "\033[") && is_one_of(span_char(text, end), "mK") ? end + 1 : 0;
}

size_t nonet_fold_to_ascii(span text, char *out)
{
    size_t size = 0;
    for (size_t length; text.size; text = span_from(text, length)) {
        uint8_t byte = (uint8_t)text.at[0];
        uint32_t code;
        if ((byte >= ' ' && byte <= '~') || byte == '\t') {
            out[size++] = (char)byte;
            length = 1;
        } else if ((length = colour_length(text)) == 0) {
            length = decode(text, &code);
            size += fold_character(length ? code : from_windows_1252(byte), out + size);
            length += length == 0;
        }
    }
    return size;
}
