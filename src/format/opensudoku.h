/* OpenSudoku's XML: collections, and the app's exports of games in progress. */
#ifndef NONET_FORMAT_OPENSUDOKU_H
#define NONET_FORMAT_OPENSUDOKU_H

#include "format/claims.h"
#include "format/reader.h"

typedef struct opensudoku_reader {
    span rest;     /* the text after the start of the current element... */
    uint64_t line; /* ...and that element's line */
    size_t depth;
    bool too_deep;
    bool awaits_data; /* whether the current element is a game that has shown no data */
} opensudoku_reader;

bool nonet_opensudoku_starts(span line);

/* The size of the part of a line that ends the document, or 0 if it goes on. */
size_t nonet_opensudoku_find_end(span line);

void nonet_opensudoku_event(opensudoku_reader *x, xml_event event, span name, span value,
                            claims *found);

#endif
