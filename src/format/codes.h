/* Links and other programs' codes, any number of which may stand among other text. */
#ifndef NONET_FORMAT_CODES_H
#define NONET_FORMAT_CODES_H

#include "format/readings.h"

/* Reads the next code of its kind in `*rest`, and moves past it. Text is folded ASCII. */
typedef bool code_reader(span *rest, uint64_t line, reading *found);
code_reader nonet_link_read, nonet_solo_read, nonet_hodoku_read;

/* Adds a record for each code of the first kind that the text has, and for each other puzzle after
 * them. Returns the reader of that kind, or NULL. */
code_reader *nonet_codes_read(span text, uint64_t line, readings *out);

/* Adds the records in a JSON string or a table's field, and returns whether there are any. */
bool nonet_value_read(span text, uint64_t line, readings *out);

static inline bool starts_with_cells(span text)
{
    return span_run(text, DIGITS ".") == NONET_CELLS && span_char(text, NONET_CELLS) != '+';
}

#endif
