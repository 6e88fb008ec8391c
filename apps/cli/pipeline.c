#include "pipeline.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "crew.h"
#include "input.h"
#include "output.h"
#include "results.h"
#include "summary.h"

enum {
    RECORDS_IN_FLIGHT = 32768, /* chunks shrink as threads are added, to keep within this */
    SMALLEST_SHRUNK_CHUNK = 64,
    SPILL_SIZE = 1 << 17,
};

/* Where one record can take long, chunks start small and are sized to take about so many seconds.
 * That spreads a short file over the threads, and shows each slow result when it is ready. */
static const double chunk_seconds = 0.01;
enum { FASTEST_GROWTH = 4 };

typedef struct pipeline pipeline;

typedef struct slot {
    chunk chunk; /* first, so that a chunk's address is its slot's */
    pipeline *owner;
    uint64_t turn;
    bool processed;
} slot;

/* Each thread reads a chunk, processes it, and leaves it in the ring. Whichever thread completes
 * the oldest chunk writes it, and any complete ones after it, so no thread waits to write. */
struct pipeline {
    const job *work;
    const arguments *args;
    nonet_options options;
    size_t chunk_size;
    slot *ring;
    size_t ring_size;

    pthread_mutex_t reading; /* guards this group */
    input *in;
    bool input_ended;
    uint64_t chunks_read;
    uint64_t records_read;
    output_format format;
    extras *input_columns;
    pthread_t *helpers;
    int helper_count;
    int helper_limit;

    pthread_mutex_t ordering; /* guards this group, and each slot's `processed` */
    pthread_cond_t chunk_written;
    uint64_t chunks_written;

    output out; /* this group belongs to whoever holds the oldest chunk */
    bool header_written;
    bool has_result; /* some record was valid */
    bool has_gap;    /* the library failed, so that results are missing */
    note_tally notes_seen;
    note_tally notes_shown;
    summary summary;
    exit_status status;

    atomic_uint_fast64_t records_written;
    atomic_size_t slow_records; /* how many of them the next chunk takes */
    atomic_bool stopped;
};

static bool keep_going(void *context)
{
    pipeline *p = context;
    progress_update(p->records_written);
    return !p->stopped;
}

static void write_header(pipeline *p, const chunk *first)
{
    chunk header = {
        .format = first->format, .columns = first->columns, .input_columns = first->input_columns};
    if (p->work->header)
        chunk_puts(&header, p->work->header);
    else
        write_column_names(&header);
    output_write(&p->out, header.text, header.text_size);
    chunk_free(&header);
    p->header_written = true;
}

static void write_results(pipeline *p, chunk *c)
{
    if (p->stopped)
        return;
    if (!p->header_written && c->text_size > 0)
        write_header(p, c);
    if (!output_write(&p->out, c->text, c->text_size)) {
        /* Another thread may be blocked on a slow input, so there is no waiting for it. */
        output_close(&p->out, false);
        _exit(EXIT_TROUBLE);
    }

    for (size_t i = 0; i < c->note_count; i++) {
        uint64_t *shown = note_tally_of(&p->notes_shown, c->notes[i].kind);
        if (*shown < NOTES_SHOWN) {
            report("%s", c->notes[i].text);
            ++*shown;
        }
    }
    for (int i = 0; i < MAX_NOTE_KINDS && c->tally.kinds[i]; i++)
        *note_tally_of(&p->notes_seen, c->tally.kinds[i]) += c->tally.counts[i];
    if (c->failure != NONET_OK && c->failure != NONET_CANCELLED) { /* who cancels says why */
        report("%s", nonet_status_message(c->failure));
        p->has_gap = true;
    }
    for (size_t i = 0; i < c->count && !p->has_result; i++)
        p->has_result = !p->in || c->records[i].valid;
    if (c->summary)
        summary_merge(&p->summary, c->summary);
    p->status = worse_status(p->status, c->status);
}

static void wait_until_written(pipeline *p, uint64_t chunks)
{
    pthread_mutex_lock(&p->ordering);
    while (p->chunks_written < chunks)
        pthread_cond_wait(&p->chunk_written, &p->ordering);
    pthread_mutex_unlock(&p->ordering);
}

bool pipeline_spill(chunk *c)
{
    slot *s = (slot *)c;
    if (c->text_size >= SPILL_SIZE) {
        wait_until_written(s->owner, s->turn);
        write_results(s->owner, c);
        chunk_clear_results(c);
    }
    return !s->owner->stopped;
}

static void finish_chunk(pipeline *p, slot *s)
{
    pthread_mutex_lock(&p->ordering);
    s->processed = true;
    bool oldest = s->turn == p->chunks_written;
    while (oldest && s->processed) {
        pthread_mutex_unlock(&p->ordering);
        write_results(p, &s->chunk);
        chunk_clear_results(&s->chunk);
        p->records_written += s->chunk.count;
        if (s->chunk.ends_run)
            p->stopped = true;
        progress_update(p->records_written);

        pthread_mutex_lock(&p->ordering);
        s->processed = false;
        s = &p->ring[++p->chunks_written % p->ring_size];
        pthread_cond_broadcast(&p->chunk_written);
    }
    pthread_mutex_unlock(&p->ordering);
}

static void fill_chunk(pipeline *p, chunk *c)
{
    p->input_ended = !(p->in ? input_read(p->in, c) : p->work->fill(c, p->work->context));
}

/* A terminal gets a grid if there is only one puzzle, which may take another read to find out. */
static output_format default_format(pipeline *p, chunk *first)
{
    if (!p->out.is_terminal || p->args->with_input)
        return FORMAT_LINE;
    bool typed = p->in && isatty(STDIN_FILENO);
    if (p->in && first->capacity == 1 && p->chunk_size > 1)
        first->capacity = 2;
    while (first->count < 2 && !p->input_ended && !(typed && first->count == 1) &&
           first->count < first->capacity)
        fill_chunk(p, first);
    return first->count == 1 && (p->input_ended || typed) ? FORMAT_GRID : FORMAT_LINE;
}

/* The header of CSV goes out with the first results, so those decide it. */
static void choose_input_columns(pipeline *p, const chunk *first)
{
    for (size_t i = 0; i < first->extras_count && !p->input_columns; i++) {
        const extras *e = first->extras[i];
        p->input_columns =
            extras_copy(&(nonet_record){.fields = e->fields, .field_count = e->field_count});
    }
}

static void *run_worker(void *context);

/* Threads start only as chunks call for them, so a small input pays for none. */
static void start_helper(pipeline *p)
{
    if (p->helper_count == p->helper_limit)
        return;
    if (thread_start(&p->helpers[p->helper_count], run_worker, p))
        p->helper_count++;
    else
        p->helper_limit = p->helper_count;
}

static slot *read_chunk_locked(pipeline *p)
{
    if (p->chunks_read >= p->ring_size)
        wait_until_written(p, p->chunks_read - p->ring_size + 1);
    if (p->input_ended || p->stopped)
        return NULL;

    slot *s = &p->ring[p->chunks_read % p->ring_size];
    chunk *c = &s->chunk;
    if (!s->owner) {
        const char *no_color = getenv("NO_COLOR");
        chunk_init(c, p->chunk_size);
        c->options = &p->options;
        c->columns = p->work->columns;
        c->bold = p->out.is_terminal && !(no_color && *no_color);
        c->spaced = p->args->spaced && p->format == FORMAT_CSV;
        c->with_input = p->args->with_input;
        if (p->args->summary)
            *(c->summary = resize_or_exit(NULL, sizeof(summary))) = (summary){0};
        s->owner = p;
    }
    s->turn = p->chunks_read++;
    size_t slow_records = p->slow_records;
    chunk_clear_records(c, p->work->may_be_slow ? slow_records : p->chunk_size, slow_records);
    c->first_index = p->records_read;
    fill_chunk(p, c);
    if (p->format == FORMAT_DEFAULT)
        p->format = default_format(p, c);
    c->format = p->format;
    if (c->with_input && c->first_index == 0)
        choose_input_columns(p, c);
    c->input_columns = p->input_columns;
    p->records_read += c->count;

    /* A short chunk means that the input is the bottleneck, and more threads would only wait. */
    if (!p->input_ended && c->count * 8 >= c->capacity)
        start_helper(p);
    return s;
}

static void pace(pipeline *p, size_t slow_records, double seconds)
{
    size_t most = FASTEST_GROWTH * slow_records;
    most = most < p->chunk_size ? most : p->chunk_size;
    double fitting = 1 + (double)slow_records * chunk_seconds / (seconds + 1e-9);
    p->slow_records = fitting < (double)most ? (size_t)fitting : most;
}

static void process_chunk(pipeline *p, chunk *c)
{
    const job *work = p->work;
    for (size_t i = 0; work->classic_only && c->variant_count && i < c->count; i++)
        if (chunk_variant(c, i))
            chunk_refuse(c, i, work->classic_only);
    size_t slow_records = work->may_be_slow ? c->count : c->variant_count;
    double started = seconds_now();
    crew_begin_work();
    work->process(c, work->context);
    crew_end_work();
    if (slow_records)
        pace(p, slow_records, seconds_now() - started);
}

static void *run_worker(void *context)
{
    pipeline *p = context;
    for (;;) {
        pthread_mutex_lock(&p->reading);
        slot *s = read_chunk_locked(p);
        pthread_mutex_unlock(&p->reading);
        if (!s)
            return NULL;
        if (s->chunk.count > 0)
            process_chunk(p, &s->chunk);
        finish_chunk(p, s);
    }
}

static size_t chunk_size_for(const job *work, size_t ring_size)
{
    size_t share = RECORDS_IN_FLIGHT / ring_size;
    if (share < SMALLEST_SHRUNK_CHUNK)
        share = SMALLEST_SHRUNK_CHUNK;
    return work->chunk_size < share ? work->chunk_size : share;
}

static void report_remainders(pipeline *p)
{
    for (int i = 0; i < MAX_NOTE_KINDS && p->notes_seen.kinds[i]; i++)
        if (p->notes_seen.counts[i] > NOTES_SHOWN)
            report("and %" PRIu64 " more %s", p->notes_seen.counts[i] - NOTES_SHOWN,
                   p->notes_seen.kinds[i]->remainder);
}

static void write_summary(pipeline *p)
{
    chunk text = {.format = p->format};
    summary_write(&text, &p->summary);
    output_write(&p->out, text.text, text.text_size);
    chunk_free(&text);
}

exit_status pipeline_run(const arguments *args, const job *work)
{
    pipeline p = {
        .work = work,
        .args = args,
        .options = {sizeof(nonet_options), args->kernel, keep_going, &p, crew_run, args->threads},
        .ring_size = args->threads == 1 ? 1 : 2 * (size_t)args->threads,
        .reading = PTHREAD_MUTEX_INITIALIZER,
        .format = args->format,
        .helper_limit = args->threads - 1,
        .ordering = PTHREAD_MUTEX_INITIALIZER,
        .chunk_written = PTHREAD_COND_INITIALIZER,
        .slow_records = 1,
    };
    if (!output_open(&p.out, args->output_path))
        return EXIT_TROUBLE;
    p.chunk_size = chunk_size_for(work, p.ring_size);
    p.ring = resize_or_exit(NULL, p.ring_size * sizeof *p.ring);
    for (size_t i = 0; i < p.ring_size; i++) {
        p.ring[i].owner = NULL;
        p.ring[i].processed = false;
    }
    p.helpers = resize_or_exit(NULL, (size_t)args->threads * sizeof *p.helpers);
    p.in = work->fill ? NULL : input_open(args);

    progress_start();
    crew_start(args->threads);
    run_worker(&p);
    for (int i = 0; i < p.helper_count; i++)
        pthread_join(p.helpers[i], NULL);
    crew_stop();
    progress_erase();
    report_remainders(&p);

    if (args->summary && p.records_read && !p.has_gap)
        write_summary(&p);
    if (work->footer && p.header_written)
        output_write(&p.out, work->footer, strlen(work->footer));
    bool is_worth_keeping = (p.has_result && !p.has_gap) || p.status == EXIT_OK;
    if (!output_close(&p.out, is_worth_keeping))
        p.status = EXIT_TROUBLE;

    if (p.in)
        input_close(p.in);
    for (size_t i = 0; i < p.ring_size && p.ring[i].owner; i++)
        chunk_free(&p.ring[i].chunk);
    free(p.input_columns);
    free(p.ring);
    free(p.helpers);
    return p.status;
}
