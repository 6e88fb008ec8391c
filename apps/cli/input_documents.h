/* Answers the reader's requests for JSON and XML, with jansson and expat. */
#ifndef NONET_CLI_INPUT_DOCUMENTS_H
#define NONET_CLI_INPUT_DOCUMENTS_H

#include "format/reader.h"

/* Each parses the reader's document, sends its events and ends it. */
void parse_json_document(reader *r);
void parse_xml_document(reader *r);

#endif
