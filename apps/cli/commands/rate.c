#include "rate.h"

#include <nonet/equivalence.h>

#include "pipeline.h"
#include "rating_range.h"
#include "summary.h"
#include "verdicts.h"

/* One puzzle can take milliseconds, so small chunks spread a short file over the threads. */
enum { RATE_CHUNK_SIZE = 64 };

enum { COLUMN_COUNT = 2 + RATING_COLUMN_COUNT };
static const char *const columns[COLUMN_COUNT + 1] = {"puzzle", "status", RATING_COLUMNS};

typedef struct request {
    bool canonical;
    int ceiling;
} request;

static value tenths_if_known(int tenths, const nonet_rating *rating)
{
    bool is_known = !rating->is_level_only && (tenths || !rating->lower_bound);
    return is_known ? tenths_value((uint64_t)tenths) : text_value(NULL);
}

void list_rating_values(const nonet_rating *rating, value values[RATING_COLUMN_COUNT])
{
    values[0] = rating->is_level_only ? text_value(NULL) : tenths_value((uint64_t)rating->er);
    values[1] = tenths_if_known(rating->ep, rating);
    values[2] = tenths_if_known(rating->ed, rating);
    values[3] = text_value(nonet_level_name(rating->level));
    values[4] = text_value(rating->technique);
    values[5] = bool_value(rating->lower_bound);
}

void write_rating_line(chunk *c, const nonet_rating *rating)
{
    const char *level = nonet_level_name(rating->level);
    const char *or_more = rating->lower_bound ? "+" : "";
    if (rating->is_level_only) {
        chunk_printf(c, "- %s%s ", level, or_more);
    } else {
        write_value(c, tenths_value((uint64_t)rating->er));
        chunk_printf(c, "%s %s ", or_more, level);
    }
    write_line(c, rating->technique);
}

static void write_rating(chunk *c, size_t index, const nonet_rating *rating)
{
    if (c->summary) {
        summary_add_rating(c->summary, rating);
    } else if (wants_rows(c)) {
        value row[COLUMN_COUNT] = {record_value(c, index), text_value("unique")};
        list_rating_values(rating, &row[2]);
        write_row(c, row);
    } else {
        write_rating_line(c, rating);
    }
}

static void write_unrated(chunk *c, size_t index, uint64_t solutions)
{
    const char *verdict = verdict_name(solutions, 2);
    if (c->summary)
        summary_add_status(c->summary, solutions, 2);
    else if (wants_rows(c))
        write_row(c, (value[COLUMN_COUNT]){record_value(c, index), text_value(verdict)});
    else
        write_line(c, verdict);
    if (solutions == 0)
        note_clash(c, index);
    chunk_raise_status(c, EXIT_NEGATIVE);
}

static nonet_status rate_record(chunk *c, size_t index, const request *asked, nonet_rating *rating)
{
    if (chunk_variant(c, index))
        return nonet_puzzle_rate(chunk_variant(c, index), asked->ceiling, rating, c->options);
    nonet_grid puzzle = c->grids[index];
    nonet_status status = asked->canonical ? nonet_canon(&c->grids[index], &puzzle) : NONET_OK;
    return status == NONET_OK ? nonet_rate(&puzzle, asked->ceiling, rating, c->options) : status;
}

static void rate_chunk(chunk *c, void *context)
{
    for (size_t i = 0; reach_puzzle(c, &i); i++) {
        nonet_rating rating = NONET_RATING_INIT;
        nonet_status status = rate_record(c, i, context, &rating);
        if (status == NONET_NO_SOLUTION || status == NONET_NOT_UNIQUE)
            write_unrated(c, i, status == NONET_NO_SOLUTION ? 0 : 2);
        else if (chunk_succeeded(c, status))
            write_rating(c, i, &rating);
        else
            return;
    }
}

static int parse_ceiling(const char *text)
{
    rating_range range;
    const char *rest = read_rating_range(text, &range);
    if (!rest || *rest)
        usage_error(&rate_command, "--ceiling takes a rating such as 9.4, or a level, not '%s'",
                    text);
    return range.most;
}

static exit_status run(int argc, char **argv)
{
    request asked = {.ceiling = NONET_NO_CEILING};
    const char *ceiling = NULL;
    const flag flags[] = {
        {"canonical", 0, NULL, "rate the canonical form, so that equivalent puzzles agree",
         .on = &asked.canonical},
        {"ceiling", 0, "R", "stop at a lower bound once a puzzle proves harder than R",
         .text = &ceiling},
        {0},
    };
    arguments args = arguments_parse(&rate_command, TAKES_ALL | TAKES_SUMMARY, flags, argc, argv);
    if (ceiling)
        asked.ceiling = parse_ceiling(ceiling);
    job work = {.process = rate_chunk,
                .context = &asked,
                .chunk_size = RATE_CHUNK_SIZE,
                .may_be_slow = true,
                .columns = columns};
    return pipeline_run(&args, &work);
}

const command rate_command = {
    .name = "rate",
    .summary = "rate how hard each puzzle is for a person",
    .description =
        "Prints each puzzle's rating on the Sudoku Explainer scale, its level, and the\n"
        "hardest technique that it needs. The levels are beginner (to 1.5), easy (2.5),\n"
        "medium (4.0), hard (6.4), expert (7.4) and extreme. Above 9.5 a rating can take\n"
        "seconds; with --ceiling, harder puzzles get a quick lower bound such as '9.5+'.\n"
        "Other sizes and variants have '-' for a rating, and a level on Nonet's own scale.\n"
        "A puzzle without exactly one solution gets 'multiple' or 'none', and the exit\n"
        "status is then 1.\n",
    .examples = "  nonet rate --with-input puzzles.txt | sort -k2 -n\n"
                "  nonet rate --ceiling 9.4 hardest.txt\n"
                "  nonet rate --canonical --format csv puzzles.txt -o ratings.csv\n",
    .run = run,
};
