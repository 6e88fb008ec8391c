#include "generate.h"

#include <limits.h>
#include <stdlib.h>

#include "core/puzzle.h"

enum { DEFAULT_TIMEOUT = 60 };

/* Says what the output would not show. */
static void report_surprises(const order *wanted, const nonet_request *request,
                             bool has_own_patterns)
{
    const size_t patterns = nonet_generator_pattern_count(wanted->generator);
    if (has_own_patterns && nonet_generator_method(wanted->generator) == NONET_METHOD_SEARCH)
        report(
            "none of the puzzles of --patterns can meet the request, so new ones are searched for");
    if (!has_own_patterns && patterns && wanted->count > patterns)
        report("only %zu stored patterns meet the request, so the puzzles after that many repeat "
               "them in disguise; --method search finds new ones",
               patterns);
    if (!request->variants && box_height_for(request->side) == 1)
        report("a grid of size %d has no boxes; --rules jigsaw gives it regions", request->side);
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
    order run = {.count = 1, .timeout = DEFAULT_TIMEOUT};
    nonet_request request = NONET_REQUEST_INIT;
    uint64_t side = 0;
    const char *mask_argument = NULL;
    uint8_t mask[NONET_MAX_CELLS];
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
        {"comfortable", 0, NULL, "givens and techniques as in a newspaper of that level",
         .on = &request.comfortable},
        {"technique", 0, "NAME",
         "the hardest technique needed, as 'nonet rate' names it,\nsuch as x-wing or naked-pair",
         .text = &request.technique},
        {"mask", 0, "MASK", "a grid or a file, with x or a digit where givens go",
         .text = &mask_argument},
        {"rate", 0, NULL, "give each puzzle's rating too", .on = &run.with_ratings},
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
    request.side = side ? (int)side : 9;
    if (mask_argument) {
        request.mask = mask;
        if (!(request.side = read_mask(mask_argument, mask)))
            return EXIT_TROUBLE;
        if (side && (int)side != request.side)
            usage_error(&generate_command, "--mask has size %d, not %d", request.side, (int)side);
    }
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
    run.generator = generator;
    report_surprises(&run, &request, patterns != NULL);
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
                "  nonet generate --technique x-wing --rate\n"
                "  nonet generate -n 1000 --givens 30 --seed 7 -o puzzles.txt\n"
                "  nonet generate --givens 17 --method search --format json\n",
    .run = run_command,
};
