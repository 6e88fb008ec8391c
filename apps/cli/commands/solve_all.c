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
    uint64_t left;
    bool started;
} listing;

static bool list_solution(const nonet_grid *solution, void *context)
{
    listing *list = context;
    chunk *c = list->out;
    if (c->format == FORMAT_JSON) {
        if (!list->started) {
            write_value(c, grid_value(solution));
            chunk_puts(c, ",\"solutions\":[");
        } else {
            chunk_puts(c, ",");
        }
        write_value(c, grid_value(solution));
    } else if (c->format == FORMAT_CSV) {
        write_row(c, (value[]){grid_value(list->puzzle), text_value(list->verdict),
                               grid_value(solution)});
    } else {
        write_grid(c, solution, list->puzzle);
    }
    list->started = true;
    return --list->left > 0 && pipeline_spill(c);
}

/* A JSON object is written in pieces, since its list may be too long to hold. */
static void begin_list(chunk *c, const listing *list)
{
    if (c->format != FORMAT_JSON)
        return;
    chunk_puts(c, "{\"puzzle\":");
    write_value(c, grid_value(list->puzzle));
    chunk_printf(c, ",\"status\":\"%s\",\"solution\":", list->verdict);
}

static void end_list(chunk *c, const listing *list, uint64_t limit)
{
    if (c->format == FORMAT_JSON) {
        chunk_printf(c, "%s],\"count\":%" PRIu64 ",\"limit_reached\":%s}\n",
                     list->started ? "" : "null,\"solutions\":[", limit - list->left,
                     list->left ? "false" : "true");
    } else if (c->format == FORMAT_CSV) {
        if (!list->started)
            write_row(c, (value[]){grid_value(list->puzzle), text_value("none"), grid_value(NULL)});
    } else {
        if (!list->started)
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
        listing list = {c, &c->grids[i], verdict_name(found.counts[i], 2), limit, false};
        begin_list(c, &list);
        if (!chunk_succeeded(c, nonet_enumerate(list.puzzle, list_solution, &list, c->options)))
            return;
        end_list(c, &list, limit);

        if (!list.started) {
            note_no_solution(c, i);
            chunk_raise_status(c, EXIT_NEGATIVE);
        } else if (list.left == 0 && found.counts[i] > 1) {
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
