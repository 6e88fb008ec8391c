/* Where a JSON document or a program's literal starts and ends among other text. */
#ifndef NONET_FORMAT_EXTENT_H
#define NONET_FORMAT_EXTENT_H

#include "format/reader.h"
#include "format/tokens.h"

/* The offset of the bracket that opens a document in this line, or the line's size. Brackets
 * around a single row or a word open none. */
size_t nonet_extent_find_start(span line);

typedef struct extent {
    size_t depth;
    uint64_t braces; /* bit d - 1 is set if the bracket at depth d is a brace */
    bool too_deep;
    bool in_comment;
    bool after_blank_line;
    token_kind last;
    char opening[2];
} extent;

/* Whether the document cannot go on with this line, so it was cut short before it. */
bool nonet_extent_breaks_at(const extent *e, span line);

/* Follows the brackets of a line, and returns the size of the part that belongs to the document.
 * That has ended once the depth is 0. */
size_t nonet_extent_scan(extent *e, span line);

#endif
