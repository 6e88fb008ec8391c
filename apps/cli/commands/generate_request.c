#include "generate.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include <nonet/rate.h>

#include "input.h"
#include "rating_range.h"
#include "report.h"

const char *const symmetry_names[] = {"none", "rotate180", "rotate90", "mirror", "diagonal", NULL};
const char *const method_names[] = {"auto", "search", "pattern", NULL};

const char *const *variant_names(void)
{
    static const char *names[33]; /* a request has 32 bits for them */
    for (int i = 0; (names[i] = nonet_variant_name((nonet_variant)i)); i++)
        continue;
    return names;
}

/* Whether the text is the name, in any letter case and with any hyphens, as in "Anti-Knight". */
static bool spells(const char *text, size_t length, const char *name)
{
    for (size_t i = 0; i < length; i++)
        if (text[i] != '-' && (!*name || strncasecmp(&text[i], name++, 1) != 0))
            return false;
    return !*name;
}

void parse_rules(const char *text, nonet_request *request)
{
    const char *const *names = variant_names();
    for (size_t length; *(text += strspn(text, ", ")); text += length) {
        length = strcspn(text, ", ");
        int variant = 0;
        while (names[variant] && !spells(text, length, names[variant]))
            variant++;
        if (!names[variant])
            usage_error(&generate_command, "--rules has no rule named '%.*s'", (int)length, text);
        request->variants |= 1U << variant;
    }
    if (!request->variants)
        usage_error(&generate_command, "--rules needs the name of a rule");
}

void parse_difficulty(const char *text, nonet_request *request)
{
    rating_range from;
    const char *rest = read_rating_range(text, &from);
    rating_range to = from;
    if (rest && *rest == '-')
        rest = read_rating_range(rest + 1, &to);
    if (!rest || *rest)
        usage_error(&generate_command,
                    "--difficulty takes beginner, easy, medium, hard, expert, extreme or a range "
                    "such as 4.2-4.4, not '%s'",
                    text);
    if (!is_classic(request) && strpbrk(text, "0123456789"))
        usage_error(&generate_command,
                    "only classic puzzles have ratings; give --difficulty a level, such as hard");
    if (from.least > to.most)
        usage_error(&generate_command, "--difficulty %s runs backwards", text);
    request->min_rating = from.least;
    request->max_rating = to.most;
}

/* Reads the whole file into one chunk, which grows. Any fault in it is reported and is fatal,
 * since leaving a pattern out would change what a seed gives. */
static bool read_patterns(const char *path, const arguments *args, chunk *all)
{
    arguments source = *args;
    source.inputs = (char *[]){(char *)path};
    source.input_count = 1;
    input *in = input_open(&source);
    while (input_read(in, all)) {
        if (all->count < all->capacity)
            continue;
        all->capacity *= 2;
        all->grids = resize_or_exit(all->grids, all->capacity * sizeof *all->grids);
        all->records = resize_or_exit(all->records, all->capacity * sizeof *all->records);
    }
    input_close(in);
    for (size_t i = 0; i < all->note_count; i++)
        report("%s", all->notes[i].text);
    return all->status == EXIT_OK;
}

static void describe_obstacle(const nonet_request *request, nonet_obstacle obstacle, char *text,
                              size_t size)
{
    const int givens = request->givens;
    const char *symmetry = symmetry_names[request->symmetry];
    switch (is_classic(request) ? obstacle : NONET_OBSTACLE_NONE) {
    case NONET_OBSTACLE_TOO_FEW_GIVENS:
        snprintf(text, size, "no puzzle with fewer than 17 givens has just one solution");
        break;
    case NONET_OBSTACLE_TOO_MANY_GIVENS:
        snprintf(text, size, "a puzzle needs an empty cell, so it has at most 80 givens");
        break;
    case NONET_OBSTACLE_SYMMETRY_COUNT:
        snprintf(text, size, "under %s, givens come in fours and the centre, which cannot make %d",
                 symmetry, givens);
        break;
    case NONET_OBSTACLE_SYMMETRY_TOO_FEW:
        snprintf(text, size, "none of the puzzles with %d givens has the symmetry %s", givens,
                 symmetry);
        break;
    case NONET_OBSTACLE_MINIMAL_TOO_MANY:
        snprintf(text, size, "no minimal puzzle with as many as %d givens is known", givens);
        break;
    case NONET_OBSTACLE_RATING_TOO_MANY:
        snprintf(text, size, "with %d givens, every puzzle %s", givens,
                 request->min_rating > nonet_level_ceiling(NONET_LEVEL_BEGINNER)
                     ? "is for beginners"
                     : "rates 1.0");
        break;
    case NONET_OBSTACLE_RATING_TOO_FEW:
        snprintf(text, size, "a rating of 1.0 takes at least 60 givens%s",
                 request->minimal ? ", and no minimal puzzle with so many is known" : "");
        break;
    case NONET_OBSTACLE_NO_SUCH_RATING:
        snprintf(text, size, "%s",
                 request->technique ? "--technique lies outside the range of --difficulty"
                                    : "the scale has no rating in the range of --difficulty");
        break;
    case NONET_OBSTACLE_NO_PATTERN:
        snprintf(text, size, "no pattern can meet the request, although --method search may");
        break;
    default:
        snprintf(text, size, "%s", nonet_obstacle_message(obstacle));
        break;
    }
}

static void report_techniques(const char *unknown)
{
    char list[1024];
    size_t size = 0;
    for (int i = 0; nonet_generator_technique_name(i) && size < sizeof list; i++)
        size += (size_t)snprintf(list + size, sizeof list - size, "%s%s", i ? ", " : "",
                                 nonet_generator_technique_name(i));
    report("no puzzle's hardest technique is '%s'; --technique takes: %s", unknown, list);
}

static void report_refusal(const nonet_request *request, const nonet_refusal *refusal)
{
    char reason[128];
    describe_obstacle(request, refusal->obstacle, reason, sizeof reason);
    const int fewer = refusal->fewer_givens;
    const int more = refusal->more_givens;
    if (refusal->obstacle == NONET_OBSTACLE_NO_SUCH_TECHNIQUE)
        report_techniques(request->technique);
    else if (fewer && more)
        report("%s; the nearest counts that work are %d and %d", reason, fewer, more);
    else if (fewer || more)
        report("%s; the nearest count that works is %d", reason, fewer ? fewer : more);
    else
        report("%s", reason);
}

/* A puzzle that was typed in place of a file has no line. */
static void report_improper(const char *path, uint64_t line)
{
    if (line)
        report("%s:%" PRIu64 ": a pattern must have exactly one solution", path, line);
    else
        report("--patterns: a pattern must have exactly one solution");
}

static nonet_generator *create_or_explain(const nonet_request *request, const char *patterns_path,
                                          const record *places, nonet_kernel kernel)
{
    nonet_options options = NONET_OPTIONS_INIT;
    options.kernel = kernel;
    nonet_refusal refusal = NONET_REFUSAL_INIT;
    nonet_generator *generator = NULL;
    nonet_status status = nonet_generator_create(request, &generator, &refusal, &options);
    if (refusal.obstacle == NONET_OBSTACLE_IMPROPER_PATTERN)
        report_improper(patterns_path, places[refusal.pattern].line);
    else if (status == NONET_IMPOSSIBLE)
        report_refusal(request, &refusal);
    else if (status != NONET_OK)
        report("%s", nonet_status_message(status));
    return generator;
}

nonet_generator *create_generator(nonet_request request, const char *patterns_path,
                                  const arguments *args)
{
    chunk patterns;
    chunk_init(&patterns, 256);
    nonet_generator *generator = NULL;
    if (!patterns_path || read_patterns(patterns_path, args, &patterns)) {
        request.patterns = patterns_path ? patterns.grids : NULL;
        request.pattern_count = patterns.count;
        generator = create_or_explain(&request, patterns_path, patterns.records, args->kernel);
    }
    chunk_free(&patterns);
    return generator;
}
