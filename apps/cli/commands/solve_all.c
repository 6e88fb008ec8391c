#include "solve.h"

#include <inttypes.h>

#include <nonet/solve.h>

#include "pipeline.h"
#include "results.h"
#include "verdicts.h"

enum { LISTING_CHUNK_SIZE = 64 };

typedef struct listing {
    chunk *out;
    const nonet_grid *puzzle;
    const char *verdict;
    uint64_t limit;
    uint64_t count;
} listing;

/* A JSON object is written in pieces, since its list may be too long to hold. */
static void open_json_list(chunk *c, const nonet_grid *first_solution)
{
    write_member(c, "solution", grid_value(first_solution));
    chunk_puts(c, ",\"solutions\":[");
}

static bool list_solution(const nonet_grid *solution, void *context)
{
    listing *list = context;
    chunk *c = list->out;
    if (c->format == FORMAT_JSON) {
        if (list->count == 0)
            open_json_list(c, solution);
        else
            chunk_puts(c, ",");
        write_value(c, grid_value(solution));
    } else if (c->format == FORMAT_CSV) {
        write_row(c, (value[]){grid_value(list->puzzle), text_value(list->verdict),
                               grid_value(solution)});
    } else {
        write_grid(c, solution, list->puzzle);
    }
    return ++list->count < list->limit && pipeline_spill(c);
}

static void end_list(chunk *c, const listing *list)
{
    if (c->format == FORMAT_JSON) {
        if (list->count == 0)
            open_json_list(c, NULL);
        chunk_puts(c, "]");
        write_member(c, "count", number_value(list->count));
        write_member(c, "limit_reached", bool_value(list->count == list->limit));
        write_line(c, "}");
    } else if (c->format == FORMAT_CSV) {
        if (list->count == 0)
            write_row(c, (value[]){grid_value(list->puzzle), text_value("none"), grid_value(NULL)});
    } else {
        if (list->count == 0)
            write_word(c, "none");
        chunk_puts(c, "\n");
    }
}

static void list_chunk(chunk *c, void *context)
{
    static const note_kind cut_short = {"lists that reached the limit"};
    const uint64_t limit = *(const uint64_t *)context;
    answers found;
    if (!solve_chunk(c, 2, false, &found))
        return;
    for (size_t i = 0; i < c->count; i++) {
        if (!c->records[i].valid) {
            write_invalid(c);
            chunk_puts(c, wants_rows(c) ? "" : "\n");
            continue;
        }
        listing list = {c, &c->grids[i], verdict_name(found.counts[i], 2), limit, 0};
        if (c->format == FORMAT_JSON)
            open_json_record(c, i, list.verdict);
        if (!chunk_succeeded(c, nonet_enumerate(list.puzzle, list_solution, &list, c->options)))
            return;
        end_list(c, &list);

        if (list.count == 0) {
            note_no_solution(c, i);
            chunk_raise_status(c, EXIT_NEGATIVE);
        } else if (list.count == limit && found.counts[i] > 1) {
            chunk_note(c, i, &cut_short, "the list stops at the limit of %" PRIu64, limit);
        }
    }
}

exit_status solve_all(const arguments *args, uint64_t limit)
{
    static const char *const columns[] = {"puzzle", "status", "solution", NULL};
    job work = {.process = list_chunk,
                .context = &limit,
                .chunk_size = LISTING_CHUNK_SIZE,
                .columns = columns};
    return pipeline_run(args, &work);
}
