#include "format/opensudoku.h"

#include "format/cells.h"
#include "format/fold.h"

enum { LONGEST_DATA = 1024 };

bool nonet_opensudoku_starts(span line)
{
    return span_any(line, span_starts, WORDS("<?xml", "<opensudoku", "<!doctype opensudoku"));
}

size_t nonet_opensudoku_find_end(span line)
{
    static const char end[] = "</opensudoku>";
    size_t at = span_find(line, end);
    return at < line.size ? at + strlen(end) : 0;
}

static void pass(opensudoku_reader *x, size_t size)
{
    span passed = span_head(x->rest, size);
    for (size_t i = 0; i < passed.size; i++)
        x->line +=
            passed.at[i] == '\n' || (passed.at[i] == '\r' && span_char(x->rest, i + 1) != '\n');
    x->rest = span_from(x->rest, size);
}

/* Parsers in browsers do not tell lines, so the reader follows the tags itself. */
static void pass_to_next_element(opensudoku_reader *x)
{
    while (x->rest.size) {
        pass(x, span_until(x->rest, "<") + 1);
        if (span_starts(x->rest, "!--"))
            pass(x, span_find(x->rest, "-->"));
        else if (span_starts(x->rest, "![cdata["))
            pass(x, span_find(x->rest, "]]>"));
        else if (!is_one_of(span_char(x->rest, 0), "/!?"))
            return;
    }
}

/* After "version: N", each cell is "value|notes|editable|", and a given is not editable. */
static reading read_saved_game(span data, uint64_t line)
{
    char cells[NONET_CELLS];
    size_t count = 0;
    span_split(&data, ":");
    data = span_trim(span_skip(span_skip(data, WHITE_SPACE), DIGITS), WHITE_SPACE);
    for (; data.size && count < NONET_CELLS; count++) {
        char value = nonet_cell_of_word(span_trim(span_split(&data, "|"), WHITE_SPACE));
        span_split(&data, "|");
        span editable = span_split(&data, "|");
        cells[count] = (char)(span_is(editable, "1")   ? '0'
                              : span_is(editable, "0") ? value
                                                       : CELL_OTHER);
    }
    /* Later versions may append the history of moves on a line of its own. */
    bool more_cells = data.size && !is_one_of(data.at[0], WHITE_SPACE);
    count += more_cells ? (span_count(data, "|") + 2) / 3 : 0;
    return count == NONET_CELLS ? nonet_cells_read(cells, line)
                                : nonet_cells_miscounted(count, line);
}

static reading read_data(span data, uint64_t line)
{
    char cells[FOLD_GROWTH * LONGEST_DATA];
    data = span_trim(data, WHITE_SPACE);
    if (span_starts(data, "version"))
        return read_saved_game(data, line);
    if (data.size > LONGEST_DATA)
        return nonet_cells_miscounted(data.size, line);
    size_t size = nonet_fold_to_ascii(data, cells), count = 0;
    for (size_t i = 0; i < size; i++)
        if (!is_one_of(cells[i], BLANKS))
            cells[count++] = cells[i];
    return count == NONET_CELLS ? nonet_cells_read(cells, line)
                                : nonet_cells_miscounted(count, line);
}

void nonet_opensudoku_event(opensudoku_reader *x, xml_event event, span name, span value,
                            claims *found)
{
    if (event == EVENT_ATTRIBUTE) {
        if (x->awaits_data && span_is(name, "data")) {
            nonet_claims_add(found, read_data(value, x->line));
            x->awaits_data = false;
        }
        return;
    }
    if (x->awaits_data)
        nonet_claims_add(found, invalid_record(x->line, CAUSE_MISSING_PUZZLE, 0));
    x->awaits_data = event == EVENT_ELEMENT && span_is(name, "game");
    if (event == EVENT_ELEMENT) {
        pass_to_next_element(x);
        x->too_deep |= ++x->depth > READER_MAX_DEPTH;
    } else {
        x->depth--;
    }
}
