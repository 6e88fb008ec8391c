/* The puzzle reader, which the page drives as <nonet/read.h> describes. */
#include <nonet/read.h>

#include "export.h"
#include "reply.h"

static nonet_reader *the_reader;

EXPORT(void, reader_start, void)
{
    nonet_reader_free(the_reader);
    require(nonet_reader_create(NULL, &the_reader) == NONET_OK);
}

EXPORT(void, reader_feed, const char *text, size_t size)
{
    nonet_reader_feed(the_reader, text, size);
}

static void reply_found_puzzle(const nonet_record *found)
{
    int side = nonet_puzzle_side(found->puzzle);
    reply_puzzle("digits", found->puzzle);
    reply_number("number", (int64_t)found->number);
    if (found->entries) {
        char entries[NONET_MAX_CELLS + 1];
        nonet_digits_format(found->entries, side, entries);
        reply_text("entries", entries);
    }
    if (!found->pencil_marks)
        return;
    reply_open_array("marks");
    for (int cell = 0; cell < side * side; cell++) {
        reply_open_array(NULL);
        for (int digit = 1; digit <= side; digit++)
            if (found->pencil_marks[cell] >> (digit - 1) & 1)
                reply_number(NULL, digit);
        reply_close_array();
    }
    reply_close_array();
}

static void reply_remark(const nonet_record *found)
{
    require(strcmp(found->message_id, "OUT_OF_MEMORY") != 0);
    reply_bool("isError", found->kind != NONET_RECORD_NOTICE);
    reply_text("cause", found->message_id);
    reply_text("english", found->message);
    reply_number("side", found->side);
    reply_number("row", found->row);
    reply_number("count", found->count);
    reply_text("text", found->text);
}

EXPORT(const char *, reader_next, void)
{
    const nonet_record *found = nonet_reader_next(the_reader);
    reply_start();
    reply_text("kind", !found ? "none" : found->puzzle ? "puzzle" : found->xml ? "xml" : "remark");
    if (!found)
        return reply_finish();
    reply_number("line", (int64_t)found->line);
    if (found->puzzle) {
        reply_found_puzzle(found);
    } else if (found->xml) {
        reply_number("address", (int64_t)(uintptr_t)found->xml);
        reply_number("size", (int64_t)found->xml_size);
    } else {
        reply_remark(found);
    }
    return reply_finish();
}

EXPORT(void, reader_xml_element, const char *name)
{
    nonet_reader_xml_element(the_reader, name, 0);
}

EXPORT(void, reader_xml_attribute, const char *name, const char *value)
{
    nonet_reader_xml_attribute(the_reader, name, value);
}

EXPORT(void, reader_xml_text, const char *text)
{
    nonet_reader_xml_text(the_reader, text, strlen(text));
}

EXPORT(void, reader_xml_end, const char *error)
{
    nonet_reader_xml_end(the_reader, error, 0);
}
