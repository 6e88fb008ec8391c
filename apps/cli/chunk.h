/* A run of consecutive records on its way through one thread: puzzles go in, and text and messages
 * come out. Nothing in a chunk is shared, so none of this locks. */
#ifndef NONET_CLI_CHUNK_H
#define NONET_CLI_CHUNK_H

#include <nonet/puzzle.h>

#include "arguments.h"
#include "extras.h"
#include "report.h"

typedef struct record {
    const char *source; /* the name of the input; outlives the chunk */
    uint64_t line;      /* from 1; 0 for the source as a whole */
    bool valid;
    uint16_t variant; /* 0 for a classic puzzle, or else its place in `variants`, from 1 */
    uint16_t extras;  /* 0 for none, or else their place in the chunk's `extras`, from 1 */
} record;

/* Messages of one kind are shown ten times, and then only counted. A kind is a static object. */
typedef struct note_kind {
    const char *remainder; /* completes "and 12 more ..." */
} note_kind;

enum { NOTES_SHOWN = 10, MAX_NOTE_KINDS = 12 };

typedef struct note {
    const note_kind *kind;
    size_t index; /* the record that it is about */
    char *text;
} note;

typedef struct note_tally {
    const note_kind *kinds[MAX_NOTE_KINDS];
    uint64_t counts[MAX_NOTE_KINDS];
} note_tally;

/* The counter for `kind`, which starts at zero. */
uint64_t *note_tally_of(note_tally *tally, const note_kind *kind);

typedef struct chunk {
    nonet_grid *grids; /* unless a record is classic, its grid clashes, so solvers dismiss it */
    record *records;
    size_t count;
    size_t capacity;      /* falls to `count` once the chunk has all the variants that it should */
    uint64_t first_index; /* the number of records in all earlier chunks */

    /* Here a variant is any puzzle but a classic 9x9 one. */
    nonet_puzzle **variants;
    size_t variant_count;
    size_t variant_limit;
    nonet_puzzle *classic; /* what chunk_classic last made */

    extras **extras;
    size_t extras_count;

    const nonet_options *options; /* for library calls: the kernel, progress and cancelling */
    output_format format;         /* never FORMAT_DEFAULT */
    bool bold;                    /* whether terminal escapes are welcome */
    const char *const *columns;   /* the keys of JSON and CSV rows */
    bool spaced;                  /* whether CSV has spaces between a grid's rows */
    struct summary *summary;      /* with --summary, or NULL */
    bool with_input;
    const extras *input_columns; /* whose fields CSV repeats after the command's own; may be NULL */
    size_t current;              /* the record whose result is being written */

    char *text;
    size_t text_size;
    size_t text_capacity;
    void *scratch;
    size_t scratch_size;
    note notes[NOTES_SHOWN * MAX_NOTE_KINDS]; /* in order of index */
    size_t note_count;
    note_tally tally;
    exit_status status;
    nonet_status failure;
    bool ends_run; /* once set, no later chunk is written */
} chunk;

void chunk_init(chunk *c, size_t capacity);
void chunk_free(chunk *c);

/* Forgets the records, and makes room for at most as many as chunk_init did. */
void chunk_clear_records(chunk *c, size_t capacity, size_t variant_limit);

/* Forgets the text and the notes, once they are written. */
void chunk_clear_results(chunk *c);

/* Each adds a record, for which there must be room. */
void chunk_add_puzzle(chunk *c, const char *source, uint64_t line, const nonet_grid *grid);
void chunk_add_invalid(chunk *c, const char *source, uint64_t line, const char *message);

/* The same for a puzzle of any kind, classic too, which the chunk then owns. */
void chunk_adopt_puzzle(chunk *c, const char *source, uint64_t line, nonet_puzzle *puzzle);

/* Gives the latest record what came with it in the input. */
void chunk_keep_extras(chunk *c, const nonet_record *found);

static inline const extras *chunk_extras(const chunk *c, size_t index)
{
    return c->records[index].extras ? c->extras[c->records[index].extras - 1] : NULL;
}

/* Makes a record invalid, because the command has no meaning for its puzzle. */
void chunk_refuse(chunk *c, size_t index, const char *message);

/* A record's puzzle unless that is classic, and else NULL. */
static inline const nonet_puzzle *chunk_variant(const chunk *c, size_t index)
{
    return c->records[index].variant ? c->variants[c->records[index].variant - 1] : NULL;
}

/* A grid as a puzzle, which lasts until the next call of this or of chunk_puzzle. */
const nonet_puzzle *chunk_classic(chunk *c, const nonet_grid *grid);

/* A valid record's puzzle of either kind. */
static inline const nonet_puzzle *chunk_puzzle(chunk *c, size_t index)
{
    return c->records[index].variant ? chunk_variant(c, index) : chunk_classic(c, &c->grids[index]);
}

/* Adds a message about record `index`, which is shown after that record's file and line. */
void chunk_note(chunk *c, size_t index, const note_kind *kind, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Adds a message about a place in the input that has no record. */
void chunk_note_at(chunk *c, const char *source, uint64_t line, const note_kind *kind,
                   const char *message);

void chunk_raise_status(chunk *c, exit_status status);

/* Whether a library call succeeded. If not, the run ends at this chunk, with the reason. */
bool chunk_succeeded(chunk *c, nonet_status status);

/* Working memory that lasts until the next request for it. */
void *chunk_scratch(chunk *c, size_t size);

/* Appends to the chunk's output. chunk_extend returns the `size` new bytes for the caller to fill,
 * with room for a NUL after them. */
char *chunk_extend(chunk *c, size_t size);
void chunk_puts(chunk *c, const char *text);
void chunk_printf(chunk *c, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
