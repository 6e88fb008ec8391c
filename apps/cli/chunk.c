#include "chunk.h"

#include <assert.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

uint64_t *note_tally_of(note_tally *tally, const note_kind *kind)
{
    int i = 0;
    while (i < MAX_NOTE_KINDS - 1 && tally->kinds[i] && tally->kinds[i] != kind)
        i++;
    tally->kinds[i] = kind;
    return &tally->counts[i];
}

void chunk_init(chunk *c, size_t capacity)
{
    *c = (chunk){.capacity = capacity, .variant_limit = capacity};
    c->grids = resize_or_exit(NULL, capacity * sizeof *c->grids);
    c->records = resize_or_exit(NULL, capacity * sizeof *c->records);
    c->variants = resize_or_exit(NULL, capacity * sizeof(nonet_puzzle *));
    c->extras = resize_or_exit(NULL, capacity * sizeof(extras *));
}

void chunk_clear_records(chunk *c, size_t capacity, size_t variant_limit)
{
    while (c->variant_count > 0)
        nonet_puzzle_free(c->variants[--c->variant_count]);
    while (c->extras_count > 0)
        free(c->extras[--c->extras_count]);
    c->count = 0;
    c->capacity = capacity;
    c->variant_limit = variant_limit;
}

void chunk_free(chunk *c)
{
    chunk_clear_results(c);
    chunk_clear_records(c, 0, 0);
    nonet_puzzle_free(c->classic);
    free(c->variants);
    free(c->extras);
    free(c->summary);
    free(c->grids);
    free(c->records);
    free(c->text);
    free(c->scratch);
}

void chunk_clear_results(chunk *c)
{
    while (c->note_count > 0)
        free(c->notes[--c->note_count].text);
    c->tally = (note_tally){0};
    c->text_size = 0;
}

void chunk_add_puzzle(chunk *c, const char *source, uint64_t line, const nonet_grid *grid)
{
    assert(c->count < c->capacity);
    c->grids[c->count] = *grid;
    c->records[c->count++] = (record){source, line, .valid = true};
}

static void add_record_without_grid(chunk *c, const char *source, uint64_t line)
{
    nonet_grid clashing;
    memset(&clashing, 1, sizeof clashing);
    chunk_add_puzzle(c, source, line, &clashing);
}

void chunk_add_invalid(chunk *c, const char *source, uint64_t line, const char *message)
{
    add_record_without_grid(c, source, line);
    chunk_refuse(c, c->count - 1, message);
}

void chunk_adopt_puzzle(chunk *c, const char *source, uint64_t line, nonet_puzzle *puzzle)
{
    add_record_without_grid(c, source, line);
    if (nonet_puzzle_to_grid(puzzle, &c->grids[c->count - 1])) {
        nonet_puzzle_free(puzzle);
        return;
    }
    c->variants[c->variant_count++] = puzzle;
    c->records[c->count - 1].variant = (uint16_t)c->variant_count;
    if (c->variant_count >= c->variant_limit)
        c->capacity = c->count;
}

void chunk_keep_extras(chunk *c, const nonet_record *found)
{
    if ((c->extras[c->extras_count] = extras_copy(found)))
        c->records[c->count - 1].extras = (uint16_t)++c->extras_count;
}

void chunk_refuse(chunk *c, size_t index, const char *message)
{
    static const note_kind invalid = {"invalid records"};
    c->records[index].valid = false;
    c->records[index].variant = 0;
    chunk_note(c, index, &invalid, "%s", message);
    chunk_raise_status(c, EXIT_TROUBLE);
}

const nonet_puzzle *chunk_classic(chunk *c, const nonet_grid *grid)
{
    nonet_puzzle_free(c->classic);
    if (nonet_puzzle_from_grid(grid, &c->classic) != NONET_OK)
        exit_for_lack_of_memory();
    return c->classic;
}

static void insert_note(chunk *c, size_t index, record place, const note_kind *kind,
                        const char *message)
{
    size_t size = strlen(place.source) + strlen(message) + 32;
    char *text = resize_or_exit(NULL, size);
    if (place.line)
        snprintf(text, size, "%s:%" PRIu64 ": %s", place.source, place.line, message);
    else
        snprintf(text, size, "%s: %s", place.source, message);

    size_t at = c->note_count++;
    for (; at > 0 && c->notes[at - 1].index > index; at--)
        c->notes[at] = c->notes[at - 1];
    c->notes[at] = (note){kind, index, text};
}

void chunk_note(chunk *c, size_t index, const note_kind *kind, const char *format, ...)
{
    if ((*note_tally_of(&c->tally, kind))++ >= NOTES_SHOWN)
        return;
    char message[512];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    insert_note(c, index, c->records[index], kind, message);
}

void chunk_note_at(chunk *c, const char *source, uint64_t line, const note_kind *kind,
                   const char *message)
{
    if ((*note_tally_of(&c->tally, kind))++ < NOTES_SHOWN)
        insert_note(c, c->count, (record){source, line, .valid = false}, kind, message);
}

void chunk_raise_status(chunk *c, exit_status status)
{
    c->status = worse_status(c->status, status);
}

bool chunk_succeeded(chunk *c, nonet_status status)
{
    if (status == NONET_OK)
        return true;
    c->failure = status;
    chunk_raise_status(c, EXIT_TROUBLE);
    c->ends_run = true;
    return false;
}

void *chunk_scratch(chunk *c, size_t size)
{
    if (size > c->scratch_size || !c->scratch) {
        c->scratch = resize_or_exit(c->scratch, size);
        c->scratch_size = size;
    }
    return c->scratch;
}

char *chunk_extend(chunk *c, size_t size)
{
    if (c->text_size + size >= c->text_capacity) {
        c->text_capacity = 2 * (c->text_size + size) + 4096;
        c->text = resize_or_exit(c->text, c->text_capacity);
    }
    c->text_size += size;
    return c->text + c->text_size - size;
}

void chunk_puts(chunk *c, const char *text)
{
    size_t length = strlen(text);
    memcpy(chunk_extend(c, length), text, length + 1);
}

void chunk_printf(chunk *c, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    size_t length = (size_t)vsnprintf(NULL, 0, format, values);
    va_end(values);
    va_start(values, format);
    vsnprintf(chunk_extend(c, length), length + 1, format, values);
    va_end(values);
}
