/* A stretch of JSON or XML: gathered whole, handed to the caller's parser, and read from the events
 * that come back. */
#ifndef NONET_FORMAT_DOCUMENT_H
#define NONET_FORMAT_DOCUMENT_H

#include "format/extent.h"
#include "format/findings.h"
#include "format/json.h"
#include "format/opensudoku.h"

typedef struct document {
    bool is_xml;
    uint64_t line;  /* where it starts */
    grid_hint hint; /* from the words that introduce it */
    extent brackets;
    span text;     /* once it is whole */
    tokens cursor; /* keeps step with the JSON events, to know their lines */
    opensudoku_reader xml;
    json_reader json; /* its claims are the records of XML too */
} document;

void nonet_document_start(document *d, bool is_xml, uint64_t line);

/* Returns how much of the line belongs to the document, and says whether that completes it. */
size_t nonet_document_scan(document *d, span line, bool *complete);

/* Takes the whole text. Returns false if the parser must not see it, and the claims then say why.
 */
bool nonet_document_accept(document *d, span text);

void nonet_document_json(document *d, json_event event, span text);

/* Settles the claims, given the parser's verdict. */
void nonet_document_end(document *d, const char *error, uint32_t error_line);

void nonet_document_free(document *d);

#endif
