#include "solve.h"

#include <inttypes.h>

#include <nonet/solve.h>

#include "pipeline.h"
#include "results.h"
#include "verdicts.h"

enum { LISTING_CHUNK_SIZE = 64 };

typedef struct listing {
    chunk *out;
    size_t index;
    const char *verdict;
    uint64_t limit;
    uint64_t count;
} listing;

/* A JSON object is written in pieces, since its list may be too long to hold. */
static void open_json_list(chunk *c, value first_solution)
{
    write_member(c, "solution", first_solution);
    chunk_puts(c, ",\"solutions\":[");
}

static bool list_solution(const uint8_t *digits, void *context)
{
    listing *list = context;
    chunk *c = list->out;
    value solution = solution_value(c, list->index, digits);
    if (list->count > 0)
        begin_result(c, list->index);
    if (c->format == FORMAT_JSON) {
        if (list->count == 0)
            open_json_list(c, solution);
        else
            chunk_puts(c, ",");
        write_value(c, solution);
    } else if (c->format == FORMAT_CSV) {
        write_row(c, (value[]){record_value(c, list->index), text_value(list->verdict), solution});
    } else {
        write_solution(c, list->index, digits);
    }
    return ++list->count < list->limit && pipeline_spill(c);
}

static bool list_grid(const nonet_grid *solution, void *context)
{
    return list_solution(solution->cells, context);
}

static nonet_status enumerate(chunk *c, listing *list)
{
    const nonet_puzzle *variant = chunk_variant(c, list->index);
    return variant ? nonet_puzzle_enumerate(variant, list_solution, list, c->options)
                   : nonet_enumerate(&c->grids[list->index], list_grid, list, c->options);
}

static void end_list(chunk *c, const listing *list)
{
    if (c->format == FORMAT_JSON) {
        if (list->count == 0)
            open_json_list(c, grid_value(NULL));
        chunk_puts(c, "]");
        write_member(c, "count", number_value(list->count));
        write_member(c, "limit_reached", bool_value(list->count == list->limit));
        write_line(c, "}");
    } else if (c->format == FORMAT_CSV) {
        if (list->count == 0)
            write_row(
                c, (value[]){record_value(c, list->index), text_value("none"), grid_value(NULL)});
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
        begin_result(c, i);
        if (!c->records[i].valid) {
            write_invalid(c);
            chunk_puts(c, wants_rows(c) ? "" : "\n");
            continue;
        }
        listing list = {c, i, verdict_name(found.counts[i], 2), limit, 0};
        if (c->format == FORMAT_JSON)
            open_json_record(c, i, list.verdict);
        if (!chunk_succeeded(c, enumerate(c, &list)))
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
                .may_be_slow = true,
                .columns = columns};
    return pipeline_run(args, &work);
}
