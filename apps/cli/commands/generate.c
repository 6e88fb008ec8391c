#include "generate.h"

#include <inttypes.h>
#include <limits.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "pipeline.h"
#include "results.h"
#include "seed.h"
#include "verdicts.h"

enum {
    DEFAULT_TIMEOUT = 60,
    QUICK_CHUNK_SIZE = 512, /* keeps the solver's lanes full */
    FEWEST_QUICK_GIVENS = 24,
    FEWEST_QUICK_SYMMETRIC_GIVENS = 28,
};

typedef struct production {
    const nonet_generator *generator;
    bool is_classic;
    seed seed;
    uint64_t start;
    uint64_t count;
    uint64_t ordered;
    double timeout;
    _Atomic double latest_puzzle; /* when any thread last found one */
    _Atomic uint64_t written;     /* below `count` only after a time-out */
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

static bool keep_searching(void *context)
{
    watch *w = context;
    const double now = seconds_now();
    if (w->made > w->seen)
        w->run->latest_puzzle = now;
    w->seen = w->made;
    const double limit = w->run->timeout;
    w->timed_out = limit > 0 && now - w->started > limit && now - w->run->latest_puzzle > limit;
    return !w->timed_out && w->outer->progress(w->outer->context);
}

static bool order_puzzles(chunk *c, void *context)
{
    static const nonet_grid blank;
    production *run = context;
    for (; c->count < c->capacity && run->ordered < run->count; run->ordered++)
        chunk_add_puzzle(c, "generate", 0, &blank);
    return run->ordered < run->count;
}

static void write_details(chunk *c, const production *run, size_t index, const nonet_puzzle *puzzle,
                          const uint8_t *solution, uint64_t solutions)
{
    write_row(c, (value[]){puzzle_value(puzzle), text_value(verdict_name(solutions, 2)),
                           digits_value(solution, nonet_puzzle_side(puzzle)),
                           number_value((uint64_t)nonet_puzzle_givens(puzzle, NULL)),
                           text_value(run->seed.text),
                           number_value(run->start + c->first_index + index),
                           text_value(method_names[nonet_generator_method(run->generator)])});
}

static void write_puzzles(chunk *c, const production *run)
{
    answers found;
    if (!wants_rows(c)) {
        for (size_t i = 0; i < c->count; i++) {
            if (chunk_variant(c, i))
                write_puzzle(c, chunk_variant(c, i));
            else
                write_grid(c, &c->grids[i]);
        }
    } else if (c->count > 0 && solve_chunk(c, 2, true, &found)) {
        for (size_t i = 0; i < c->count; i++)
            write_details(c, run, i, chunk_puzzle(c, i), solution_of(c, i, &found),
                          found.counts[i]);
    }
}

/* The output ends where the first puzzle is missing, so that --start can take it up again. */
static void end_early(chunk *c, production *run)
{
    const uint64_t end = c->first_index + c->count;
    uint64_t known = run->written;
    while (end < known && !atomic_compare_exchange_weak(&run->written, &known, end))
        continue;
    chunk_raise_status(c, EXIT_NEGATIVE);
    c->ends_run = true;
}

/* Puts the puzzles in place of the chunk's blank ones. A variant has a chunk to itself. */
static nonet_status make_puzzles(chunk *c, watch *w, const nonet_options *options)
{
    const production *run = w->run;
    const uint64_t first = run->start + c->first_index;
    if (run->is_classic)
        return nonet_generator_run(run->generator, first, c->count, c->grids, &w->made, options);
    nonet_puzzle *puzzle = NULL;
    const nonet_status status = nonet_generator_make(run->generator, first, &puzzle, options);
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
    if (w.made < c->count) {
        c->count = w.made;
        if (w.timed_out)
            end_early(c, run);
        else
            chunk_succeeded(c, status);
    }
    write_puzzles(c, run);
}

/* Puzzles that may be slow go one to a chunk, so that each is written as soon as it is found. */
static size_t chunk_size_for(const nonet_request *request, nonet_method method)
{
    if (request->min_rating || request->max_rating || !is_classic(request))
        return 1;
    if (method == NONET_METHOD_PATTERN || request->givens == 0)
        return QUICK_CHUNK_SIZE;
    const int fewest = request->symmetry ? FEWEST_QUICK_SYMMETRIC_GIVENS : FEWEST_QUICK_GIVENS;
    return request->givens >= fewest && !request->minimal ? QUICK_CHUNK_SIZE : 1;
}

static exit_status produce(production *run, const nonet_request *request, arguments *args)
{
    static const char *const columns[] = {"puzzle", "status", "solution", "givens",
                                          "seed",   "index",  "method",   NULL};
    job work = {.process = generate_chunk,
                .fill = order_puzzles,
                .context = run,
                .chunk_size = chunk_size_for(request, nonet_generator_method(run->generator)),
                .columns = columns};
    run->is_classic = is_classic(request);
    run->written = run->count;
    const exit_status status = pipeline_run(args, &work);
    if (run->written < run->count)
        report("time ran out: no new puzzle in %g s, after %" PRIu64 " of %" PRIu64
               "; to go on, raise --timeout and add --seed %s --start %" PRIu64,
               run->timeout, run->written, run->count, run->seed.text, run->start + run->written);
    return status;
}

static double parse_timeout(const char *text)
{
    char *end;
    const double seconds = strtod(text, &end);
    if (end == text || *end || !(seconds >= 0))
        usage_error(&generate_command, "--timeout takes a number of seconds, not '%s'", text);
    return seconds;
}

static exit_status run_command(int argc, char **argv)
{
    static const char *const levels[] = {"beginner", "easy",    "medium", "hard",
                                         "expert",   "extreme", NULL};
    production run = {.count = 1, .timeout = DEFAULT_TIMEOUT};
    nonet_request request = NONET_REQUEST_INIT;
    uint64_t side = 9;
    const char *rules = NULL;
    uint64_t givens = 0;
    bool givens_given = false;
    int symmetry = NONET_SYMMETRY_NONE;
    int method = NONET_METHOD_AUTO;
    const char *difficulty = NULL;
    const char *patterns = NULL;
    const char *timeout = NULL;
    const flag flags[] = {
        {"number", 'n', "N", "make N puzzles (default 1)", .number = &run.count, .least = 1},
        {"size", 0, "N", "N rows and columns: 4 to 16, or 25 (default 9)", .number = &side,
         .least = 4, .most = NONET_MAX_SIDE},
        {"rules", 0, "A,B",
         "any of killer, jigsaw, diagonal, windoku, disjoint,\n"
         "antiknight, antiking, nonconsecutive, thermo, arrow,\n"
         "kropki, xv, sandwich, whisper and renban",
         .text = &rules, .choices = variant_names()},
        {"givens", 0, "K", "exactly K givens; from 17 to 80 in a classic puzzle", .number = &givens,
         .given = &givens_given},
        {"symmetry", 0, "NAME", "none, rotate180, rotate90, mirror or diagonal",
         .choice = &symmetry, .choices = symmetry_names},
        {"minimal", 0, NULL, "no given, or symmetric group of givens, can be removed",
         .on = &request.minimal},
        {"difficulty", 0, "D",
         "beginner, easy, medium, hard, expert or extreme,\nor a range such as 4.2-4.4",
         .text = &difficulty, .choices = levels},
        {"method", 0, "METHOD",
         "search finds new puzzles; pattern disguises stored ones;\n"
         "auto (the default) uses patterns for 17 and 18 givens",
         .choice = &method, .choices = method_names},
        {"patterns", 0, "FILE", "disguise the puzzles in FILE instead of the built-in ones",
         .text = &patterns},
        seed_flag(&run.seed),
        {"start", 0, "I", "begin at puzzle I of the seed (default 0)", .number = &run.start},
        {"timeout", 0, "SECONDS",
         "stop after so long without a new puzzle\n(default 60; 0 for never)", .text = &timeout},
        {0},
    };
    arguments args =
        arguments_parse(&generate_command, TAKES_ALL & ~TAKES_INPUT, flags, argc, argv);
    if (patterns && method == NONET_METHOD_SEARCH)
        usage_error(&generate_command, "--patterns and --method search exclude each other");
    if (run.count - 1 > UINT64_MAX - run.start)
        usage_error(&generate_command, "--start and -n reach past the last puzzle of a seed");
    if (timeout)
        run.timeout = parse_timeout(timeout);
    request.side = (int)side;
    if (rules)
        parse_rules(rules, &request);
    if (difficulty)
        parse_difficulty(difficulty, &request);
    seed_settle(&run.seed);

    if (givens_given)
        request.givens = givens > INT_MAX ? INT_MAX : givens ? (int)givens : NONET_NO_GIVENS;
    request.symmetry = (nonet_symmetry)symmetry;
    request.method = (nonet_method)method;
    request.seed = run.seed.value;
    nonet_generator *generator = create_generator(request, patterns, &args);
    if (!generator)
        return EXIT_TROUBLE;
    if (patterns && nonet_generator_method(generator) == NONET_METHOD_SEARCH)
        report(
            "none of the puzzles of --patterns can meet the request, so new ones are searched for");
    run.generator = generator;
    const exit_status status = produce(&run, &request, &args);
    nonet_generator_free(generator);
    return status;
}

const command generate_command = {
    .name = "generate",
    .summary = "make new puzzles",
    .description = "Prints puzzles that have exactly one solution. Without --givens, classic ones\n"
                   "are minimal, except that beginners get 36 givens. A puzzle with rules is\n"
                   "written as a rule string. The exit status is 1 if time ran out, and 2 if no\n"
                   "puzzle can meet the request.\n",
    .examples = "  nonet generate -n 10 --difficulty hard --symmetry rotate180\n"
                "  nonet generate --rules killer --difficulty easy | nonet print -o killer.pdf\n"
                "  nonet generate --size 6 --rules jigsaw,diagonal\n"
                "  nonet generate -n 1000 --givens 30 --seed 7 -o puzzles.txt\n"
                "  nonet generate --givens 17 --method search --format json\n",
    .run = run_command,
};
