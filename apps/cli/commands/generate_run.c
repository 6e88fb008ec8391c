/* Runs a generator on the pipeline's threads, under a time-out. */
#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>

#include "generate.h"
#include "logic/rate.h"
#include "pipeline.h"
#include "rate.h"
#include "verdicts.h"

#define OWN_COLUMNS "puzzle", "status", "solution", "givens", "seed", "index", "method"

enum {
    OWN_COLUMN_COUNT = 7,
    SECONDS_BEFORE_WARNING = 3,
    CLASSIC_CHUNK_SIZE = 512, /* keeps the solver's lanes full */
};

typedef struct production {
    order wanted;
    bool is_classic;
    uint64_t ordered;
    atomic_bool has_warned;
    atomic_bool rules_clash;
    _Atomic double latest_puzzle; /* when any thread last found one */
    _Atomic uint64_t written;     /* below `count` only if the run ended early */
} production;

/* Times one call of the generator. Waiting for a slow reader happens between calls, so it never
 * counts against the time-out. */
typedef struct watch {
    production *run;
    const nonet_options *outer;
    double started;
    size_t made;
    size_t seen;
    bool timed_out;
} watch;

static void warn_of_rarity(const order *wanted)
{
    char advice[64] = "", end[64] = "Ctrl-C stops the search";
    const int quicker = nonet_generator_quicker_givens(wanted->generator);
    if (quicker)
        snprintf(advice, sizeof advice, "; --givens %d is much quicker", quicker);
    if (wanted->timeout > 0)
        snprintf(end, sizeof end, "the search ends after %g s", wanted->timeout);
    report("warning: no puzzle in %d s, so such puzzles are rare, if they exist%s; %s",
           SECONDS_BEFORE_WARNING, advice, end);
}

static bool keep_searching(void *context)
{
    watch *w = context;
    const double now = seconds_now();
    if (w->made > w->seen)
        w->run->latest_puzzle = now;
    w->seen = w->made;
    if (now - w->started > SECONDS_BEFORE_WARNING && w->run->latest_puzzle == 0 &&
        !atomic_exchange(&w->run->has_warned, true))
        warn_of_rarity(&w->run->wanted);
    const double limit = w->run->wanted.timeout;
    w->timed_out = limit > 0 && now - w->started > limit && now - w->run->latest_puzzle > limit;
    return !w->timed_out && w->outer->progress(w->outer->context);
}

static bool order_puzzles(chunk *c, void *context)
{
    static const nonet_grid blank;
    production *run = context;
    for (; c->count < c->capacity && run->ordered < run->wanted.count; run->ordered++)
        chunk_add_puzzle(c, "generate", 0, &blank);
    return run->ordered < run->wanted.count;
}

/* A classic puzzle that needs nested chains gets a lower bound, since nobody should wait for those.
 */
static bool rate_puzzle(chunk *c, size_t index, nonet_rating *rating)
{
    const nonet_puzzle *variant = chunk_variant(c, index);
    return chunk_succeeded(c, variant
                                  ? nonet_puzzle_rate(variant, NONET_NO_CEILING, rating, c->options)
                                  : nonet_rate_without_nesting(&c->grids[index], NONET_NO_CEILING,
                                                               rating, c->options));
}

/* `rating` may be NULL. */
static void write_details(chunk *c, const order *wanted, size_t index, const answers *found,
                          const nonet_rating *rating)
{
    const nonet_puzzle *variant = chunk_variant(c, index);
    const int givens =
        variant ? nonet_puzzle_givens(variant, NULL) : nonet_grid_count_givens(&c->grids[index]);
    value row[OWN_COLUMN_COUNT + RATING_COLUMN_COUNT] = {
        record_value(c, index),
        text_value(verdict_name(found->counts[index], 2)),
        solution_value(c, index, solution_of(c, index, found)),
        number_value((uint64_t)givens),
        text_value(wanted->seed.text),
        number_value(wanted->start + c->first_index + index),
        text_value(method_names[nonet_generator_method(wanted->generator)]),
    };
    if (rating)
        list_rating_values(rating, &row[OWN_COLUMN_COUNT]);
    write_row(c, row);
}

static void write_puzzles(chunk *c, const order *wanted)
{
    const bool as_rows = wants_rows(c);
    answers found;
    if (as_rows && (c->count == 0 || !solve_chunk(c, 2, true, &found)))
        return;
    for (size_t i = 0; i < c->count; i++) {
        nonet_rating rating = NONET_RATING_INIT;
        if (wanted->with_ratings && !rate_puzzle(c, i, &rating))
            return;
        if (as_rows) {
            write_details(c, wanted, i, &found, wanted->with_ratings ? &rating : NULL);
        } else if (wanted->with_ratings) {
            write_value(c, record_value(c, i));
            chunk_puts(c, "\t");
            write_rating_line(c, &rating);
        } else if (chunk_variant(c, i)) {
            write_puzzle(c, chunk_variant(c, i));
        } else {
            write_grid(c, &c->grids[i]);
        }
    }
}

/* The output ends where the first puzzle is missing, so that --start can take it up again. */
static void end_early(chunk *c, production *run, exit_status status)
{
    const uint64_t end = c->first_index + c->count;
    uint64_t known = run->written;
    while (end < known && !atomic_compare_exchange_weak(&run->written, &known, end))
        continue;
    chunk_raise_status(c, status);
    c->ends_run = true;
}

/* Puts the puzzles in place of the chunk's blank ones. A variant has a chunk to itself. */
static nonet_status make_puzzles(chunk *c, watch *w, const nonet_options *options)
{
    const order *wanted = &w->run->wanted;
    const uint64_t first = wanted->start + c->first_index;
    if (w->run->is_classic)
        return nonet_generator_run(wanted->generator, first, c->count, c->grids, &w->made, options);
    nonet_puzzle *puzzle = NULL;
    const nonet_status status = nonet_generator_make(wanted->generator, first, &puzzle, options);
    if (status == NONET_OK) {
        c->count = 0;
        chunk_adopt_puzzle(c, "generate", 0, puzzle);
        w->made = 1;
    }
    return status;
}

static void generate_chunk(chunk *c, void *context)
{
    production *run = context;
    watch w = {.run = run, .outer = c->options, .started = seconds_now()};
    const nonet_options options = {.size = sizeof options,
                                   .kernel = c->options->kernel,
                                   .progress = keep_searching,
                                   .context = &w};
    const nonet_status status = c->count ? make_puzzles(c, &w, &options) : NONET_OK;
    if (w.made > w.seen)
        run->latest_puzzle = seconds_now();
    if (status == NONET_IMPOSSIBLE)
        run->rules_clash = true;
    if (w.made < c->count) {
        c->count = w.made;
        if (w.timed_out)
            end_early(c, run, EXIT_NEGATIVE);
        else if (status == NONET_IMPOSSIBLE)
            end_early(c, run, EXIT_TROUBLE);
        else
            chunk_succeeded(c, status);
    }
    write_puzzles(c, &run->wanted);
}

exit_status produce(const order *wanted, const nonet_request *request, const arguments *args)
{
    static const char *const columns[] = {OWN_COLUMNS, NULL};
    static const char *const rated_columns[] = {OWN_COLUMNS, RATING_COLUMNS, NULL};
    production run = {
        .wanted = *wanted, .is_classic = is_classic(request), .written = wanted->count};
    job work = {.process = generate_chunk,
                .fill = order_puzzles,
                .context = &run,
                .chunk_size = run.is_classic ? CLASSIC_CHUNK_SIZE : 1,
                .may_be_slow = true,
                .columns = wanted->with_ratings ? rated_columns : columns};
    const exit_status status = pipeline_run(args, &work);
    if (run.rules_clash)
        report("%s", nonet_obstacle_message(NONET_OBSTACLE_NO_GRID));
    else if (run.written < wanted->count)
        report("time ran out: no new puzzle in %g s, after %" PRIu64 " of %" PRIu64
               "; to go on, raise --timeout and add --seed %s --start %" PRIu64,
               wanted->timeout, run.written, wanted->count, wanted->seed.text,
               wanted->start + run.written);
    return status;
}
