/* The reader behind a parser that disagrees with it, as a browser's may: the events have nothing to
 * do with the document, and need not even be balanced. */
#include <stdio.h>

#include "format/reader.h"
#include "format/span.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Each piece between commas is an event, of the kind that its first byte picks. */
static void send_events(reader *r, bool is_xml, span rest)
{
    while (rest.size) {
        span piece = span_split(&rest, ",");
        unsigned kind = (uint8_t)span_char(piece, 0);
        span text = span_from(piece, 1);
        char value[1024];
        snprintf(value, sizeof value, "%.*s", (int)text.size, text.at);
        if (is_xml)
            nonet_reader_xml(r, (xml_event)(kind % 3), kind % 3 ? "data" : "game", value);
        else
            nonet_reader_json(r, (json_event)(kind % (EVENT_NULL + 1)), text.at, text.size);
    }
    nonet_reader_end_document(r, NULL, 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    span document = span_of(size % 4 ? "[[1],\n{\"a\":2}]" : "<opensudoku>\n<game/></opensudoku>");
    reader *r = nonet_reader_new(FROM_AUTO);
    reading found;
    for (reader_state state; (state = nonet_reader_next(r, &found)) != READER_DONE;) {
        size_t room;
        if (state == READER_WANTS_BYTES) {
            memcpy(nonet_reader_space(r, &room), document.at, document.size);
            nonet_reader_fill(r, document.size);
            document.size = 0;
        } else if (state != READER_FOUND) {
            send_events(r, state == READER_WANTS_XML, (span){(const char *)data, size});
        }
    }
    nonet_reader_free(r);
    return 0;
}
