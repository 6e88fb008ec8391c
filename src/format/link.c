/* Share links: Nonet's own, and those of other sites. An address with the cells in its path
 * is read as a line, and one that has none is prose. */
#include "format/cells.h"
#include "format/codes.h"
#include "format/names.h"

enum { LONGEST_LINK = 2048 };

static int hex_value(char c)
{
    c = lower_case(c);
    return is_digit(c) ? c - '0' : c >= 'a' && c <= 'f' ? c - 'a' + 10 : -1;
}

static span unescape(span link, char out[LONGEST_LINK])
{
    size_t size = 0;
    for (size_t i = 0; i < link.size && size < LONGEST_LINK; i++) {
        int high = hex_value(span_char(link, i + 1));
        int low = hex_value(span_char(link, i + 2));
        bool escaped = link.at[i] == '%' && high >= 2 && high < 8 && low >= 0;
        out[size++] = (char)(escaped ? high * 16 + low : link.at[i]);
        i += escaped ? 2 : 0;
    }
    return (span){out, size};
}

static bool find_parameter(span link, const char *name, span *value)
{
    for (span_split(&link, "?#"); link.size;) {
        *value = span_split(&link, "?#&;");
        if (span_has(*value, "=") && span_is(span_split(value, "="), name))
            return true;
    }
    return false;
}

/* The parameter that is mostly cells, and has the best name for a puzzle. */
static bool find_cells(span link, span *cells)
{
    int best = -1;
    for (span_split(&link, "?#"); link.size;) {
        span value = span_split(&link, "?#&;");
        int role = (int)nonet_name_role(span_split(&value, "="));
        size_t figures = span_count(value, DIGITS EMPTY_MARKS ",");
        if (role > best && figures > NONET_CELLS / 2 && figures + 2 >= value.size) {
            best = role;
            *cells = value;
        }
    }
    return best >= 0;
}

static reading read_cells(span value, uint64_t line)
{
    char cells[LONGEST_LINK];
    size_t count = 0;
    if (value.size == NONET_CELLS + 1 && span_count(value, ".") == 1 && span_last(value) == '.')
        value.size--; /* the full stop of a sentence */
    for (size_t i = 0; i < value.size; i++)
        if (value.at[i] != ',')
            cells[count++] = value.at[i];
    return count == NONET_CELLS ? nonet_cells_read(cells, line)
                                : nonet_cells_miscounted(count, line);
}

/* Sudoku Exchange packs a cell and the up to five empty ones after it into one of 60 characters. */
static reading read_exchange(span value, uint64_t line)
{
    static const char alphabet[] = DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
    if (value.size < NONET_CELLS && span_count(value, ".") == 1 && span_last(value) == '.')
        value.size--;
    if (value.size >= NONET_CELLS || span_run(value, alphabet) < value.size)
        return read_cells(value, line);
    char cells[6 * NONET_CELLS];
    size_t count = 0;
    memset(cells, '0', sizeof cells);
    for (size_t i = 0; i < value.size; i++) {
        size_t code = (size_t)(strchr(alphabet, value.at[i]) - alphabet);
        cells[count] = alphabet[code % 10];
        count += 1 + code / 10;
    }
    return count == NONET_CELLS ? nonet_cells_read(cells, line)
                                : invalid_record(line, CAUSE_CELL_COUNT, count);
}

static reading read_sudokuwiki(span link, span value, uint64_t line)
{
    span page = span_head(link, span_until(link, "?"));
    const char *variant = span_has(page, "killer") ? "killer" : nonet_variant_in_prose(page);
    if (variant)
        return refusal(line, CAUSE_VARIANT, variant);
    bool packed = span_starts(value, "s9b") ||
                  (value.size > NONET_CELLS + 9 && span_run(value, DIGITS ".") < value.size);
    return packed || value.size == 2 * NONET_CELLS ? refusal(line, CAUSE_PACKED, "SudokuWiki")
                                                   : read_cells(value, line);
}

static const char *site_of_packed_link(span link)
{
    if (span_has(link, "f-puzzles.com/?"))
        return "f-puzzles";
    if (span_has(link, "penpa") && span_has(link, "p="))
        return "Penpa";
    if (span_has(link, "sudoku.coach/") && span_has(link, "scv7"))
        return "Sudoku Coach";
    bool pad = span_has(link, "sudokupad.app/") || span_has(link, "crackingthecryptic.com/sudoku/");
    return pad && span_last(link) != '/' ? "SudokuPad" : NULL;
}

static bool read_link(span link, uint64_t line, reading *found)
{
    span value;
    const char *site = site_of_packed_link(link);
    bool own = span_has(link, "nonet") || span_starts(link, "#");
    if (site)
        *found = refusal(line, CAUSE_PACKED, site);
    else if (span_has(link, "solo.html#"))
        return nonet_solo_read(&link, line, found);
    else if (find_parameter(link, "bd", &value))
        *found = read_sudokuwiki(link, value, line);
    else if (find_parameter(link, "s", &value) &&
             (span_has(link, "sudokuexchange") || span_has(link, "/play/?") ||
              span_starts(link, "?")))
        *found = read_exchange(value, line);
    else if ((own && find_parameter(link, "p", &value)) || find_cells(link, &value))
        *found = read_cells(value, line);
    else if (own && find_parameter(link, "seed", &value))
        *found = refusal(line, CAUSE_SEED, "Nonet studio");
    else
        return false;
    return true;
}

bool nonet_link_read(span *rest, uint64_t line, reading *found)
{
    span text = *rest;
    if (span_until(text, "=/") == text.size)
        return false;
    char plain[LONGEST_LINK] = "";
    while (text.size) {
        span word = span_trim(span_split(&text, BLANKS "\"'`<>()[]"), ",;");
        if (span_holds(word, "?#/") && read_link(unescape(word, plain), line, found)) {
            *rest = text;
            return true;
        }
    }
    return false;
}
