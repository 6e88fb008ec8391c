#include "format/codes.h"

#include "format/cells.h"
#include "format/line.h"

/* Further on in a long value, such as an encoded image, something is bound to resemble cells. */
enum { LONGEST_DAMAGED_VALUE = 2048 };

/* Cells after a code may also be its own again, a later state or a solution. */
static void add_other_puzzles(span text, const reading *code, readings *out)
{
    span label;
    size_t kept = out->count;
    nonet_line_read(text, code->line, out, &label);
    for (size_t i = kept; i < out->count; i++) {
        const reading *found = &out->items[i];
        if (found->kind == READING_PUZZLE && !grid_is_full(&found->grid) &&
            !nonet_grid_extends(&found->grid, &code->grid))
            out->items[kept++] = *found;
    }
    out->count = kept;
}

static bool read_all(code_reader *read, span text, uint64_t line, readings *out)
{
    reading last = {.kind = READING_NOTICE};
    for (reading found; read(&text, line, &found); last = found) {
        /* Markdown often gives an address twice. */
        if (found.kind != last.kind || memcmp(&found.grid, &last.grid, sizeof found.grid) != 0)
            nonet_readings_add(out, found);
    }
    if (last.kind == READING_PUZZLE)
        add_other_puzzles(text, &last, out);
    return is_record(&last);
}

code_reader *nonet_codes_read(span text, uint64_t line, readings *out)
{
    static code_reader *const readers[] = {nonet_link_read, nonet_hodoku_read, nonet_solo_read};
    /* If the first or second field is a puzzle, it does not matter what the others look like. */
    span second = span_skip(span_skip(text, DIGITS "abcdef"), BLANKS ",;|\"");
    if (starts_with_cells(text) || starts_with_cells(second))
        return NULL;
    for (size_t i = 0; i < sizeof readers / sizeof *readers; i++)
        if (read_all(readers[i], text, line, out))
            return readers[i];
    return NULL;
}

bool nonet_value_read(span text, uint64_t line, readings *out)
{
    span label;
    reading damaged;
    if (nonet_codes_read(text, line, out) || nonet_line_read(text, line, out, &label))
        return true;
    if (!nonet_line_read_damaged(span_head(text, LONGEST_DAMAGED_VALUE), line, &damaged))
        return false;
    nonet_readings_add(out, damaged);
    return true;
}
