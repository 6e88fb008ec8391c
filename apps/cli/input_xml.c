/* expat fetches nothing unless it is given a handler to do so, and the reader passes on no document
 * that declares entities. */
#include <expat.h>

#include "input_documents.h"

enum { PIECE_SIZE = 1 << 20 }; /* expat copies what it is given */

typedef struct parser {
    reader *events;
    XML_Parser expat;
    int depth;
} parser;

static void start_element(void *context, const XML_Char *name, const XML_Char **attributes)
{
    parser *p = context;
    nonet_reader_xml(p->events, EVENT_ELEMENT, name, NULL);
    for (; *attributes; attributes += 2)
        nonet_reader_xml(p->events, EVENT_ATTRIBUTE, attributes[0], attributes[1]);
    /* The reader refuses such a document, and each further level would only cost memory. */
    if (++p->depth > READER_MAX_DEPTH)
        XML_StopParser(p->expat, XML_FALSE);
}

static void end_element(void *context, const XML_Char *name)
{
    parser *p = context;
    (void)name;
    nonet_reader_xml(p->events, EVENT_ELEMENT_END, NULL, NULL);
    p->depth--;
}

static bool parse(XML_Parser expat, const char *text, size_t size)
{
    for (; size > PIECE_SIZE; text += PIECE_SIZE, size -= PIECE_SIZE)
        if (XML_Parse(expat, text, PIECE_SIZE, XML_FALSE) != XML_STATUS_OK)
            return false;
    return XML_Parse(expat, text, (int)size, XML_TRUE) == XML_STATUS_OK;
}

void parse_xml_document(reader *r)
{
    size_t size;
    const char *text = nonet_reader_document(r, &size);
    parser p = {r, XML_ParserCreate("UTF-8"), 0};
    if (!p.expat) {
        nonet_reader_end_document(r, "out of memory", 0);
        return;
    }
    XML_SetUserData(p.expat, &p);
    XML_SetElementHandler(p.expat, start_element, end_element);
    if (parse(p.expat, text, size))
        nonet_reader_end_document(r, NULL, 0);
    else
        nonet_reader_end_document(r, XML_ErrorString(XML_GetErrorCode(p.expat)),
                                  (uint32_t)XML_GetCurrentLineNumber(p.expat));
    XML_ParserFree(p.expat);
}
