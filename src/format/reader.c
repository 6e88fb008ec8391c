#include "format/reader.h"

#include <stdlib.h>

#include "format/document.h"
#include "format/fast_lines.h"
#include "format/fold.h"
#include "format/source.h"
#include "format/text.h"

enum { MOST_CONTROL_CHARACTERS = 16 };

typedef enum phase {
    PHASE_LINES,
    PHASE_GATHERING, /* a document, which the source holds */
    PHASE_PARSING,
    PHASE_DELIVERING, /* its records */
    PHASE_DONE,
} phase;

struct reader {
    phase phase;
    source source;
    findings found;
    text_reader text;
    char *folded; /* the current line */
    size_t folded_capacity;
    size_t control_characters;
    size_t delivered;
    bool in_json_lines; /* whether the last document was an object that held a record */
    document *document; /* once there has been one */
};

static unsigned forms_of(input_format from)
{
    static const uint8_t forms[] = {
        [FROM_AUTO] = FORM_ANY,      [FROM_LINE] = FORM_LINE,
        [FROM_GRID] = FORM_ROWS,     [FROM_JSON] = FORM_JSON,
        [FROM_SDK] = FORM_ROWS,      [FROM_CSV] = FORM_LINE | FORM_TABLE | FORM_ROWS,
        [FROM_SDM] = FORM_LINE,      [FROM_SDX] = FORM_ROWS,
        [FROM_SS] = FORM_ROWS,       [FROM_OPENSUDOKU] = FORM_XML,
        [FROM_LEETCODE] = FORM_JSON, [FROM_LINK] = FORM_LINK,
        [FROM_HODOKU] = FORM_HODOKU, [FROM_SOLO] = FORM_SOLO,
    };
    return forms[from];
}

reader *nonet_reader_new(input_format from)
{
    reader *r = calloc(1, sizeof *r);
    if (!r)
        return NULL;
    r->source.line = 1;
    r->found.keeps_all = from == FROM_LINE || from == FROM_SDM || from == FROM_GRID;
    r->text.forms = forms_of(from);
    r->text.out = r->text.rows.out = &r->found;
    r->text.rows.lone = from == FROM_SDX    ? LONE_CANDIDATE
                        : from == FROM_GRID ? LONE_GIVEN
                                            : LONE_BY_LAYOUT;
    return r;
}

void nonet_reader_free(reader *r)
{
    if (!r)
        return;
    if (r->document)
        nonet_document_free(r->document);
    nonet_text_free(&r->text);
    free(r->document);
    free(r->folded);
    free(r->found.queue.items);
    free(r->source.bytes);
    free(r);
}

static void add_failure(reader *r, reading_cause cause, const char *text)
{
    reading failure = {READING_FAILURE, .cause = cause};
    nonet_findings_add(&r->found, nonet_reading_with_text(failure, span_of(text)), HINT_NONE);
}

static void finish(reader *r)
{
    nonet_stack_flush(&r->text.rows);
    nonet_findings_settle(&r->found);
    if (r->source.binary_kind)
        add_failure(r, CAUSE_NOT_TEXT, r->source.binary_kind);
    else if (r->found.records == 0 && r->text.saw_gnome_code)
        add_failure(r, CAUSE_PACKED, "GNOME Sudoku");
    else if (r->found.records == 0)
        add_failure(r, CAUSE_NO_PUZZLE, "");
    r->phase = PHASE_DONE;
}

static span fold(reader *r, span line)
{
    if (FOLD_GROWTH * line.size >= r->folded_capacity) {
        free(r->folded);
        r->folded_capacity = 2 * FOLD_GROWTH * line.size + 256;
        r->folded = malloc(r->folded_capacity);
    }
    if (!r->folded) {
        r->found.queue.out_of_memory = true;
        return span_of("");
    }
    size_t size = nonet_fold_to_ascii(line, r->folded);
    nonet_fold_hash_marks(r->folded, size);
    return (span){r->folded, size};
}

static bool start_document(reader *r, span line)
{
    span content = span_skip(line, BLANKS "\xef\xbb\xbf"); /* a byte-order mark too */
    bool is_xml = (r->text.forms & FORM_XML) && nonet_opensudoku_starts(content);
    if (!is_xml && !(r->text.forms & FORM_JSON))
        return false;
    size_t start = is_xml ? 0 : nonet_extent_find_start(content);
    if (start == content.size)
        return false;
    if (!r->document && !(r->document = calloc(1, sizeof *r->document))) {
        r->found.queue.out_of_memory = true;
        return true;
    }
    nonet_document_start(r->document, is_xml, r->source.line);
    r->document->hint = hint_of_title(span_head(content, start));
    r->source.next += (size_t)(content.at - line.at) + start;
    r->phase = PHASE_GATHERING;
    return true;
}

/* A stray control character spoils one line. Many, before any record, show that this is no text. */
static bool turns_out_binary(reader *r, span line)
{
    for (size_t i = 0; r->found.records == 0 && i < line.size; i++)
        r->control_characters += (uint8_t)line.at[i] < '\t';
    return r->control_characters > MOST_CONTROL_CHARACTERS;
}

static void refuse_long_line(reader *r)
{
    nonet_text_add_record(&r->text, invalid_record(r->source.line, CAUSE_LINE_TOO_LONG, 0),
                          HINT_NONE);
    r->source.skipping = true;
}

/* Each step returns false if it needs more bytes. */
static bool read_line(reader *r)
{
    span line;
    source_state state = nonet_source_peek(&r->source, READER_MAX_LINE, &line);
    if (state == SOURCE_WANTS_BYTES)
        return false;
    if (state == SOURCE_ENDED) {
        finish(r);
    } else if (turns_out_binary(r, line)) {
        r->source.binary_kind = "binary";
        nonet_source_abandon(&r->source);
    } else if (start_document(r, line)) {
        return true;
    } else if (state == SOURCE_LONG_LINE) {
        refuse_long_line(r);
    } else {
        nonet_text_read_line(&r->text, fold(r, line), r->source.line);
        nonet_source_pass_line(&r->source);
    }
    return true;
}

/* Only a document on one line has an end that can be found without holding it. */
static void refuse_large_document(reader *r)
{
    reading_cause cause = r->document->brackets.too_deep ? CAUSE_TOO_DEEP : CAUSE_TOO_LARGE;
    nonet_text_add_record(&r->text, invalid_record(r->document->line, cause, 0), HINT_NONE);
    if (r->source.held > 0 || r->document->is_xml)
        nonet_source_abandon(&r->source);
    else
        r->source.skipping = true;
    r->phase = PHASE_LINES;
}

static void start_delivering(reader *r)
{
    r->source.held = 0;
    r->delivered = 0;
    r->phase = PHASE_DELIVERING;
}

static bool gather_line(reader *r)
{
    source *s = &r->source;
    span line;
    size_t room = s->held < READER_MAX_DOCUMENT ? READER_MAX_DOCUMENT - s->held : 0;
    source_state state = nonet_source_peek(s, room, &line);
    if (state == SOURCE_WANTS_BYTES)
        return false;
    bool complete = state == SOURCE_ENDED;
    size_t size = complete ? 0 : nonet_document_scan(r->document, line, &complete);
    if (!complete && (state == SOURCE_LONG_LINE || room == 0)) {
        refuse_large_document(r);
    } else if (!complete) {
        s->held += nonet_source_pass_line(s);
    } else {
        s->next += size;
        s->held += size;
        nonet_utf8_repair(s->bytes + s->next - s->held, s->held);
        r->phase = PHASE_PARSING;
        if (!nonet_document_accept(r->document, (span){s->bytes + s->next - s->held, s->held}))
            start_delivering(r);
    }
    return true;
}

static void deliver(reader *r)
{
    const document *d = r->document;
    const claims *all = &d->json.found;
    r->found.queue.out_of_memory |= all->list.out_of_memory;
    if (r->delivered < all->list.count) {
        bool named = d->is_xml || all->roles[r->delivered] > ROLE_NONE;
        nonet_text_add_record(&r->text, all->list.items[r->delivered++],
                              named ? HINT_PUZZLE : d->hint);
        return;
    }
    bool is_object = !d->is_xml && d->brackets.opening[0] == '{';
    if (all->list.count == 0 && is_object && r->in_json_lines)
        nonet_text_add_record(&r->text, invalid_record(d->line, CAUSE_MISSING_PUZZLE, 0),
                              HINT_NONE);
    else
        r->in_json_lines = is_object && all->list.count > 0;
    r->text.listed_line = 0;
    r->phase = PHASE_LINES;
}

reader_state nonet_reader_next(reader *r, reading *found)
{
    while (!r->found.queue.out_of_memory) {
        if (nonet_findings_take(&r->found, found))
            return READER_FOUND;
        if (r->phase == PHASE_DONE)
            return READER_DONE;
        if (r->phase == PHASE_PARSING)
            return r->document->is_xml ? READER_WANTS_XML : READER_WANTS_JSON;
        if (r->phase == PHASE_DELIVERING)
            deliver(r);
        else if (!r->source.bytes || !(r->phase == PHASE_LINES ? read_line(r) : gather_line(r)))
            return nonet_source_make_room(&r->source) ? READER_WANTS_BYTES : READER_OUT_OF_MEMORY;
    }
    return READER_OUT_OF_MEMORY;
}

static bool is_between_records(const reader *r)
{
    return r->phase == PHASE_LINES && r->source.bytes && !r->source.skipping &&
           r->found.queue.count == 0 && r->found.ninth_count == 0 && r->text.rows.count == 0 &&
           r->text.rows_to_skip == 0;
}

size_t nonet_reader_take_lines(reader *r, nonet_grid *grids, size_t capacity, uint64_t *first_line)
{
    if (!is_between_records(r) || !(r->text.forms & FORM_LINE) || r->text.header.variant)
        return 0;
    *first_line = r->source.line;
    size_t count = nonet_fast_lines(&r->source, &r->text.header, grid_is_full(&r->found.previous),
                                    grids, capacity);
    if (count > 0) {
        r->found.records += count;
        r->found.previous = grids[count - 1];
        nonet_text_note_list(&r->text, r->source.line - 1);
    }
    return count;
}

char *nonet_reader_space(reader *r, size_t *size)
{
    *size = SOURCE_FILL_SIZE;
    return r->source.bytes + r->source.size;
}

void nonet_reader_fill(reader *r, size_t size)
{
    nonet_source_fill(&r->source, size);
}

void nonet_reader_pause(reader *r)
{
    if (r->text.rows.count == 9 && !r->text.rows.rows[0].row.doubtful)
        nonet_stack_flush(&r->text.rows);
    nonet_findings_settle(&r->found);
}

const char *nonet_reader_document(const reader *r, size_t *size)
{
    *size = r->document->text.size;
    return r->document->text.at;
}

void nonet_reader_json(reader *r, json_event event, const char *text, size_t size)
{
    nonet_document_json(r->document, event, text ? (span){text, size} : span_of(""));
}

void nonet_reader_xml(reader *r, xml_event event, const char *name, const char *value)
{
    nonet_opensudoku_event(&r->document->xml, event, span_of(name ? name : ""),
                           span_of(value ? value : ""), &r->document->json.found);
}

void nonet_reader_end_document(reader *r, const char *error, uint32_t error_line)
{
    nonet_document_end(r->document, error, error_line);
    start_delivering(r);
}
