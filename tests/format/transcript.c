#include "transcript.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "input_documents.h"

static void write_reading(FILE *out, const reading *found, feeding how)
{
    static const char *const kinds[] = {"puzzle", "invalid", "notice", "failure"};
    char text[READING_MESSAGE_SIZE];
    if (found->kind == READING_PUZZLE) {
        nonet_grid_format(&found->grid, text);
        fputs(text, out);
        if (how.with_lines)
            fprintf(out, " %" PRIu64, found->line);
    } else {
        nonet_reading_message(found, text); /* for the sanitizers to watch */
        fprintf(out, "%s %" PRIu64 " %s", kinds[found->kind], found->line,
                nonet_cause_name(found->cause));
        if (found->count)
            fprintf(out, " %" PRIu32, found->count);
    }
    fputc('\n', out);
}

static void take_lines(reader *r, FILE *out, feeding how)
{
    reading found = {.kind = READING_PUZZLE};
    while (nonet_reader_take_lines(r, &found.grid, 1, &found.line))
        write_reading(out, &found, how);
}

static span supply(reader *r, span bytes, feeding how)
{
    size_t size;
    char *space = nonet_reader_space(r, &size);
    span piece = span_head(bytes, how.piece_size && how.piece_size < size ? how.piece_size : size);
    memcpy(space, piece.at, piece.size);
    nonet_reader_fill(r, piece.size);
    return span_from(bytes, piece.size);
}

char *transcript_of(span bytes, feeding how)
{
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    reader *r = nonet_reader_new(how.from);
    reading found;
    for (reader_state state; r && (state = nonet_reader_next(r, &found)) != READER_DONE;) {
        if (state == READER_FOUND)
            write_reading(out, &found, how);
        else if (state == READER_WANTS_BYTES)
            bytes = supply(r, bytes, how);
        else if (state == READER_WANTS_JSON)
            parse_json_document(r);
        else if (state == READER_WANTS_XML)
            parse_xml_document(r);
        else
            abort();
        if (!how.slowly)
            take_lines(r, out, how);
    }
    nonet_reader_free(r);
    fclose(out);
    return text;
}
