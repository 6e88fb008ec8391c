#include "piece.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <nonet/read.h>

/* Writing */

char *piece_extend(piece *p, size_t length)
{
    answer *a = &p->answer;
    if (piece_is_well(p) && length >= a->capacity - a->length) {
        size_t capacity = a->length + a->length / 2 + length + 128;
        char *text = capacity > a->capacity ? realloc(a->text, capacity) : NULL;
        if (!text)
            free(a->text);
        *a = text ? (answer){NONET_OK, text, a->length, capacity}
                  : (answer){.status = NONET_OUT_OF_MEMORY};
    }
    if (!piece_is_well(p))
        return NULL;
    a->length += length;
    return a->text + a->length - length;
}

static void put_bytes(piece *p, const char *bytes, size_t length)
{
    char *room = length ? piece_extend(p, length) : NULL;
    if (room)
        memcpy(room, bytes, length);
}

void piece_put(piece *p, const char *text)
{
    put_bytes(p, text, strlen(text));
}

__attribute__((format(printf, 2, 0))) static void print(piece *p, const char *format,
                                                        va_list values)
{
    char text[1024]; /* only a message that quotes the user's text can be cut short */
    vsnprintf(text, sizeof text, format, values);
    piece_put(p, text);
}

void piece_print(piece *p, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    print(p, format, values);
    va_end(values);
}

void piece_put_digits(piece *p, const uint8_t *digits, int side)
{
    size_t cells = (size_t)side * (size_t)side;
    char *room = piece_extend(p, cells + 1);
    if (room) {
        nonet_digits_format(digits, side, room);
        room[cells] = '\n';
    }
}

void piece_put_puzzle(piece *p, const nonet_puzzle *puzzle)
{
    size_t length = nonet_puzzle_format(puzzle, NULL, 0);
    char *room = piece_extend(p, length);
    if (room)
        nonet_puzzle_format(puzzle, room, length + 1);
}

/* Failing */

__attribute__((format(printf, 3, 0))) static void fail(piece *p, bool blames_puzzle,
                                                       const char *format, va_list values)
{
    if (!piece_is_well(p))
        return;
    p->answer.length = 0;
    if (blames_puzzle && p->call->first >= 0)
        piece_print(p, "item %" PRId64 ": ", p->call->first + (int64_t)p->index);
    print(p, format, values);
    if (piece_is_well(p))
        p->answer.status = NONET_BAD_ARGUMENT;
}

void piece_refuse(piece *p, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    fail(p, false, format, values);
    va_end(values);
}

void piece_reject(piece *p, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    fail(p, true, format, values);
    va_end(values);
}

bool piece_check(piece *p, nonet_status status)
{
    if (status != NONET_OK && piece_is_well(p)) {
        piece_reject(p, "%s", nonet_status_message(status));
        p->answer.status = p->answer.text ? status : NONET_OUT_OF_MEMORY;
    }
    return piece_is_well(p);
}

/* Reading */

static void take_record(piece *p, const nonet_record *record, const char *label,
                        nonet_puzzle **puzzle)
{
    if (record->kind == NONET_RECORD_NOTICE)
        return;
    if (record->kind == NONET_RECORD_XML)
        piece_reject(p, "%sthis is XML, which only read() takes", label);
    else if (record->puzzle && *puzzle)
        piece_reject(p, "%sline %" PRIu64 ": a second puzzle; read() takes a text with several",
                     label, record->line);
    else if (record->puzzle)
        piece_check(p, nonet_puzzle_copy(record->puzzle, puzzle));
    else if (strcmp(record->message_id, "OUT_OF_MEMORY") == 0)
        piece_check(p, NONET_OUT_OF_MEMORY);
    else if (record->line)
        piece_reject(p, "%sline %" PRIu64 ": %s", label, record->line, record->message);
    else
        piece_reject(p, "%s%s", label, record->message);
}

nonet_puzzle *piece_read_puzzle(piece *p, const char *text, const char *label)
{
    nonet_reader *reader;
    if (!piece_is_well(p) || !piece_check(p, nonet_reader_create(NULL, &reader)))
        return NULL;
    nonet_reader_feed(reader, text, strlen(text));
    nonet_reader_feed(reader, NULL, 0);
    nonet_puzzle *puzzle = NULL;
    for (const nonet_record *record; piece_is_well(p) && (record = nonet_reader_next(reader));)
        take_record(p, record, label, &puzzle);
    nonet_reader_free(reader);
    if (piece_is_well(p))
        return puzzle;
    nonet_puzzle_free(puzzle);
    return NULL;
}

bool piece_take_grid(piece *p, nonet_grid *grid)
{
    if (p->call->grids) {
        *grid = p->call->grids[p->index];
        for (int cell = 0; cell < NONET_CELLS; cell++)
            if (grid->cells[cell] > 9)
                piece_reject(p, "r%dc%d holds %d, which is not from 0 to 9", cell / 9 + 1,
                             cell % 9 + 1, grid->cells[cell]);
        return true;
    }
    size_t length = strlen(p->text);
    bool is_line = length == NONET_CELLS || (length == NONET_CELLS + 1 && p->text[81] == '\n');
    if (!is_line || nonet_grid_parse(p->text, NONET_CELLS, grid, NULL) != NONET_OK)
        return false;
    p->text += length + 1;
    return true;
}

nonet_puzzle *piece_take_puzzle(piece *p)
{
    nonet_puzzle *puzzle = NULL;
    nonet_grid grid;
    if (!piece_take_grid(p, &grid)) {
        puzzle = piece_read_puzzle(p, p->text, "");
        p->text += strlen(p->text) + 1;
    } else if (piece_is_well(p)) {
        piece_check(p, nonet_puzzle_from_grid(&grid, &puzzle));
    }
    return puzzle;
}

/* Dividing */

typedef struct division {
    piece *pieces;
    size_t count;
    piece_fn *work;
    atomic_size_t next;
} division;

/* Pieces are started in order, so all those before a failure are finished. */
static void take_pieces(void *argument)
{
    division *d = argument;
    for (size_t i; (i = atomic_fetch_add(&d->next, 1)) < d->count;) {
        piece *p = &d->pieces[i];
        if (piece_check(p, p->options->progress(p->options->context) ? NONET_OK : NONET_CANCELLED))
            d->work(p);
        if (!piece_is_well(p))
            atomic_store(&d->next, d->count);
    }
}

static void join(piece *whole, piece *part)
{
    if (piece_is_well(whole) && !piece_is_well(part)) {
        free(whole->answer.text);
        whole->answer = part->answer;
    } else {
        put_bytes(whole, part->answer.text, part->answer.length);
        free(part->answer.text);
    }
}

void piece_divide(piece *whole, size_t most, piece_fn *work)
{
    const nonet_options *options = whole->options;
    size_t count = whole->end;
    if (count <= 1) {
        work(whole);
        return;
    }

    /* Several pieces for each thread even out their times. */
    size_t share = options->threads > 1 ? count / (8 * (size_t)options->threads) + 1 : count;
    size_t size = share < most ? share : most;
    division d = {.count = (count + size - 1) / size, .work = work};
    if (!(d.pieces = calloc(d.count, sizeof *d.pieces))) {
        piece_check(whole, NONET_OUT_OF_MEMORY);
        return;
    }
    nonet_options alone = *options;
    alone.parallel = NULL;
    alone.threads = 0;
    const char *text = whole->text;
    for (size_t i = 0; i < d.count; i++) {
        size_t end = i + 1 < d.count ? (i + 1) * size : count;
        d.pieces[i] = (piece){whole->call, &alone, whole->generator, i * size, end, text, {0}};
        for (size_t index = i * size; text && index < end; index++)
            text += strlen(text) + 1;
    }

    if (options->threads > 1)
        options->parallel(take_pieces, &d, options->context);
    else
        take_pieces(&d);
    for (size_t i = 0; i < d.count; i++)
        join(whole, &d.pieces[i]);
    free(d.pieces);
}
