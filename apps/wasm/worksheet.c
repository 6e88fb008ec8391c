/* Worksheets: the pages that `nonet print` lays out, as SVG. */
#include <stdlib.h>

#include <nonet/solve.h>

#include "export.h"
#include "print/svg.h"
#include "reply.h"

/* Takes the next line off `*rest`, and ends it in place. */
static const char *next_line(char **rest)
{
    char *line = *rest;
    char *newline = strchr(line, '\n');
    require(newline);
    *newline = '\0';
    *rest = newline + 1;
    return line;
}

static booklet_words read_words(char *lines)
{
    booklet_words words;
    words.puzzle = next_line(&lines);
    words.answer = next_line(&lines);
    words.answers = next_line(&lines);
    words.name = next_line(&lines);
    words.date = next_line(&lines);
    return words;
}

static booklet_entry *read_entries(char *lines, size_t count)
{
    booklet_entry *entries = calloc(count, sizeof *entries);
    require(entries);
    for (size_t i = 0; i < count; i++) {
        entries[i].puzzle = grid_argument(next_line(&lines));
        entries[i].level = next_line(&lines);
        require(nonet_solve(&entries[i].puzzle, &entries[i].solution, NULL) == NONET_OK);
    }
    return entries;
}

static void reply_page(const booklet *book, size_t page)
{
    size_t size = nonet_booklet_svg(book, page, NULL, 0) + 1;
    char *svg = malloc(size);
    require(svg);
    nonet_booklet_svg(book, page, svg, size);
    reply_text(NULL, svg);
    free(svg);
}

/* `puzzles` has two lines for each, its cells and its level; `words` has a line for each field of
 * booklet_words. */
EXPORT(const char *, worksheet, char *puzzles, size_t count, paper_size paper, int per_page,
       bool with_answers, bool with_name_and_date, const char *title, char *words)
{
    booklet_entry *entries = read_entries(puzzles, count);
    booklet book = {.entries = entries,
                    .count = count,
                    .paper = paper,
                    .per_page = per_page,
                    .with_answers = with_answers,
                    .with_name_and_date = with_name_and_date,
                    .title = title,
                    .words = read_words(words)};
    reply_start();
    reply_open_array("pages");
    for (size_t page = 0; page < nonet_booklet_page_count(&book); page++)
        reply_page(&book, page);
    reply_close_array();
    free(entries);
    return reply_finish();
}
