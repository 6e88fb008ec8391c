#include "format/fold.h"

#include "core/utf8.h"

enum { LONGEST_COLOUR = 40 };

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
    size_t end = 2 + span_run(span_head(span_from(text, 2), LONGEST_COLOUR), DIGITS ";");
    return span_starts(text, "\033[") && is_one_of(span_char(text, end), "mK") ? end + 1 : 0;
}

/* HTML that is pasted with a grid. A table's cells become fields between bars. */
static const char *const markup[][2] = {
    {"<br>", ""},   {"<br/>", ""},   {"<br />", ""}, {"<pre>", ""},   {"</pre>", ""},
    {"<code>", ""}, {"</code>", ""}, {"<b>", ""},    {"</b>", ""},    {"<tr>", "|"},
    {"</tr>", ""},  {"<td>", ""},    {"</td>", "|"}, {"&nbsp;", " "},
};

/* Folds what starts the text to `*out`, which it advances, and returns the length that it took. */
static size_t fold_next(span text, char **out)
{
    uint8_t byte = (uint8_t)text.at[0];
    for (size_t i = 0; (byte == '<' || byte == '&') && i < sizeof markup / sizeof *markup; i++) {
        if (!span_starts(text, markup[i][0]))
            continue;
        if (*markup[i][1])
            *(*out)++ = *markup[i][1];
        return strlen(markup[i][0]);
    }
    if ((byte >= ' ' && byte <= '~') || byte == '\t') {
        *(*out)++ = (char)byte;
        return 1;
    }
    size_t length = colour_length(text);
    if (length > 0)
        return length;
    const char *next = text.at;
    int32_t code = nonet_utf8_next(&next, text.at + text.size);
    *out += fold_character(code == NOT_UTF8 ? from_windows_1252(byte) : (uint32_t)code, *out);
    return (size_t)(next - text.at);
}

size_t nonet_fold_to_ascii(span text, char *out)
{
    char *end = out;
    while (text.size)
        text = span_from(text, fold_next(text, &end));
    return (size_t)(end - out);
}

void nonet_fold_hash_marks(char *text, size_t size)
{
    span line = {text, size};
    if (!span_holds(line, "#") || span_run(line, "123456789#|,;" BLANKS) < size)
        return;
    size_t marks = span_count(line, "#"), digits = span_count(line, DIGITS);
    bool is_row = marks + digits == 9 && (marks > 1 || text[0] != '#');
    bool is_grid = marks + digits == 81 && marks > 9 && digits > 0;
    for (size_t i = 0; (is_row || is_grid) && i < size; i++)
        text[i] = (char)(text[i] == '#' ? '?' : text[i]);
}
