/* expat fetches nothing unless it is given a handler to do so, and the reader passes on no DTD. */
#include <expat.h>

#include "input_text.h"

enum {
    PIECE_SIZE = 1 << 20, /* expat copies what it is given */
    DEEPEST = 64,         /* each further level would only cost memory */
};

typedef struct parser {
    nonet_reader *reader;
    XML_Parser expat;
    int depth;
} parser;

static void start_element(void *context, const XML_Char *name, const XML_Char **attributes)
{
    parser *p = context;
    nonet_reader_xml_element(p->reader, name, (uint32_t)XML_GetCurrentLineNumber(p->expat));
    for (; *attributes; attributes += 2)
        nonet_reader_xml_attribute(p->reader, attributes[0], attributes[1]);
    if (++p->depth > DEEPEST)
        XML_StopParser(p->expat, XML_FALSE);
}

static void end_element(void *context, const XML_Char *name)
{
    (void)name;
    ((parser *)context)->depth--;
}

static void add_text(void *context, const XML_Char *text, int size)
{
    nonet_reader_xml_text(((parser *)context)->reader, text, (size_t)size);
}

static bool parse(XML_Parser expat, const char *text, size_t size)
{
    for (; size > PIECE_SIZE; text += PIECE_SIZE, size -= PIECE_SIZE)
        if (XML_Parse(expat, text, PIECE_SIZE, XML_FALSE) != XML_STATUS_OK)
            return false;
    return XML_Parse(expat, text, (int)size, XML_TRUE) == XML_STATUS_OK;
}

void parse_xml(nonet_reader *reader, const nonet_record *request)
{
    parser p = {reader, XML_ParserCreate("UTF-8"), 0};
    if (!p.expat) {
        nonet_reader_xml_end(reader, "out of memory", 0);
        return;
    }
    XML_SetUserData(p.expat, &p);
    XML_SetElementHandler(p.expat, start_element, end_element);
    XML_SetCharacterDataHandler(p.expat, add_text);
    const char *error = NULL;
    if (!parse(p.expat, request->xml, request->xml_size))
        error = XML_GetErrorCode(p.expat) == XML_ERROR_ABORTED
                    ? "the nesting is deeper than the limit of 64 levels"
                    : XML_ErrorString(XML_GetErrorCode(p.expat));
    nonet_reader_xml_end(reader, error, (uint32_t)XML_GetCurrentLineNumber(p.expat));
    XML_ParserFree(p.expat);
}
