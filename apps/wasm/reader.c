/* The puzzle reader, which the page drives as format/reader.h describes. */
#include "format/reader.h"
#include "export.h"
#include "reply.h"

static reader *the_reader;

EXPORT(void, reader_start, void)
{
    if (the_reader)
        nonet_reader_free(the_reader);
    the_reader = nonet_reader_new(FROM_AUTO);
    require(the_reader);
}

static void reply_reading(const reading *found)
{
    reply_text("state", found->kind == READING_PUZZLE ? "puzzle" : "remark");
    reply_number("line", found->line);
    if (found->kind == READING_PUZZLE) {
        reply_grid("digits", &found->grid);
        return;
    }
    char english[READING_MESSAGE_SIZE];
    nonet_reading_message(found, english);
    reply_bool("isError", found->kind != READING_NOTICE);
    reply_text("cause", nonet_cause_name(found->cause));
    reply_text("english", english);
    reply_number("row", found->row);
    reply_number("count", found->count);
    reply_text("text", found->text);
}

/* The page reads and writes such bytes in place. */
static void reply_bytes(const char *state, const char *bytes, size_t size)
{
    reply_text("state", state);
    reply_number("address", (uintptr_t)bytes);
    reply_number("size", size);
}

EXPORT(const char *, reader_next, void)
{
    reading found;
    size_t size;
    reader_state state = nonet_reader_next(the_reader, &found);
    require(state != READER_OUT_OF_MEMORY);
    reply_start();
    if (state == READER_FOUND) {
        reply_reading(&found);
    } else if (state == READER_WANTS_BYTES) {
        const char *space = nonet_reader_space(the_reader, &size);
        reply_bytes("bytes", space, size);
    } else if (state == READER_DONE) {
        reply_text("state", "done");
    } else {
        const char *document = nonet_reader_document(the_reader, &size);
        reply_bytes(state == READER_WANTS_JSON ? "json" : "xml", document, size);
    }
    return reply_finish();
}

EXPORT(void, reader_fill, size_t size)
{
    nonet_reader_fill(the_reader, size);
}

EXPORT(void, reader_json, json_event event, const char *text)
{
    nonet_reader_json(the_reader, event, text, text ? strlen(text) : 0);
}

EXPORT(void, reader_xml, xml_event event, const char *name, const char *value)
{
    nonet_reader_xml(the_reader, event, name, value);
}

EXPORT(void, reader_end_document, const char *error)
{
    nonet_reader_end_document(the_reader, error, 0);
}
