#include <stdio.h>

#include <nonet/analyze.h>

#include "core/puzzle.h"
#include "generate.h"
#include "pipeline.h"
#include "results.h"
#include "verdicts.h"

enum { ANALYZE_CHUNK_SIZE = 64 };

static const char *const columns[] = {"puzzle",    "status",    "givens",     "symmetry", "minimal",
                                      "redundant", "backdoors", "candidates", "suspects", NULL};

/* A list is an array of strings in JSON, and words with spaces between them anywhere else. */
static void write_list_item(chunk *c, int position, const char *text)
{
    bool json = c->format == FORMAT_JSON;
    chunk_puts(c, !position ? "" : json ? "," : " ");
    chunk_printf(c, json ? "\"%s\"" : "%s", text);
}

static int write_cells(chunk *c, const nonet_analysis *found, int side, int finding)
{
    int count = 0;
    for (int cell = 0; cell < side * side; cell++) {
        char name[32];
        if (found->findings[cell] & finding) {
            snprintf(name, sizeof name, "r%dc%d", cell / side + 1, cell % side + 1);
            write_list_item(c, count++, name);
        }
    }
    return count;
}

static int spell(nonet_candidates digits, char text[NONET_MAX_SIDE + 1])
{
    int length = 0;
    for (; digits; digits &= digits - 1)
        text[length++] = digit_symbol(__builtin_ctz(digits) + 1);
    text[length] = '\0';
    return length;
}

static void write_record(chunk *c, size_t index, int side, const nonet_analysis *found)
{
    const value values[] = {record_value(c, index), text_value(verdict_name(found->verdict, 2)),
                            number_value((uint64_t)found->givens),
                            text_value(symmetry_names[found->symmetry]),
                            bool_value(found->minimal)};
    static const int lists[] = {NONET_REDUNDANT, NONET_BACKDOOR, 0, NONET_SUSPECT};
    int column = 0;
    for (; column < (int)(sizeof values / sizeof *values); column++) {
        open_column(c, column);
        write_value(c, values[column]);
    }
    for (size_t i = 0; i < sizeof lists / sizeof *lists; i++) {
        open_column(c, column++);
        chunk_puts(c, c->format == FORMAT_JSON ? "[" : "");
        write_cells(c, found, side, lists[i]);
        bool has_any = c->format == FORMAT_JSON || found->verdict != NONET_NONE;
        for (int cell = 0; !lists[i] && has_any && cell < side * side; cell++) {
            char digits[NONET_MAX_SIDE + 1];
            spell(found->candidates[cell], digits);
            write_list_item(c, cell, digits);
        }
        chunk_puts(c, c->format == FORMAT_JSON ? "]" : "");
    }
    close_row(c);
}

static void report_cells(chunk *c, const char *title, const nonet_analysis *found, int side,
                         int finding, const char *otherwise)
{
    chunk_puts(c, title);
    write_line(c, write_cells(c, found, side, finding) ? "" : otherwise);
}

static void report_candidates(chunk *c, const nonet_analysis *found, int side)
{
    char digits[NONET_MAX_SIDE + 1];
    int widths[NONET_MAX_SIDE] = {0};
    for (int cell = 0; cell < side * side; cell++) {
        int length = spell(found->candidates[cell], digits);
        widths[cell % side] = length > widths[cell % side] ? length : widths[cell % side];
    }
    write_line(c, "Digits that each cell has in some solution:");
    for (int cell = 0; cell < side * side; cell++) {
        bool ends_row = cell % side == side - 1;
        spell(found->candidates[cell], digits);
        chunk_printf(c, "  %-*s%s", ends_row ? 0 : widths[cell % side], digits,
                     ends_row ? "\n" : "");
    }
}

static void report_analysis(chunk *c, size_t index, int side, const nonet_analysis *found)
{
    static const char *const verdicts[] = {"No solution", "One solution", "Several solutions"};
    write_puzzle(c, chunk_puzzle(c, index));
    chunk_printf(c, "%s; %d given%s; symmetry: %s.\n", verdicts[found->verdict], found->givens,
                 found->givens == 1 ? "" : "s", symmetry_names[found->symmetry]);
    int backdoors = 0;
    for (int cell = 0; cell < side * side; cell++)
        backdoors += !!(found->findings[cell] & NONET_BACKDOOR);

    if (found->verdict == NONET_NONE) {
        report_cells(c, "Givens that may be wrong: ", found, side, NONET_SUSPECT,
                     "no single one is to blame");
    } else if (found->verdict == NONET_MULTIPLE) {
        report_candidates(c, found, side);
    } else {
        report_cells(c, "Redundant givens, one at a time: ", found, side, NONET_REDUNDANT,
                     "none, so it is minimal");
        if (backdoors + found->givens == side * side)
            write_line(c, "Backdoors to singles: every empty cell");
        else
            report_cells(c, "Backdoors to singles: ", found, side, NONET_BACKDOOR, "none");
    }
    write_line(c, "");
}

static void analyze_chunk(chunk *c, void *context)
{
    (void)context;
    for (size_t i = 0; reach_puzzle(c, &i); i++) {
        const nonet_puzzle *puzzle = chunk_puzzle(c, i);
        int side = nonet_puzzle_side(puzzle);
        nonet_analysis found = NONET_ANALYSIS_INIT;
        if (!chunk_succeeded(c, nonet_puzzle_analyze(puzzle, &found, c->options)))
            return;
        (wants_rows(c) ? write_record : report_analysis)(c, i, side, &found);
        if (found.verdict == NONET_NONE)
            note_clash(c, i);
    }
}

static exit_status run(int argc, char **argv)
{
    arguments args = arguments_parse(&analyze_command, TAKES_ALL, NULL, argc, argv);
    job work = {.process = analyze_chunk,
                .chunk_size = ANALYZE_CHUNK_SIZE,
                .may_be_slow = true,
                .columns = columns};
    return pipeline_run(&args, &work);
}

const command analyze_command = {
    .name = "analyze",
    .summary = "find redundant givens, backdoors and true candidates",
    .description =
        "Reports what a setter wants to know. With one solution: the givens that could go,\n"
        "and the cells whose digit lets singles finish. With several: the digits that each\n"
        "cell can really take. With none: the givens that may be wrong.\n",
    .examples = "  nonet analyze draft.txt\n"
                "  nonet generate --givens 30 | nonet analyze --format json\n",
    .run = run,
};
