#include "print.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include <nonet/rate.h>

#include "companions.h"
#include "language.h"
#include "pipeline.h"
#include "print/utf8.h"
#include "verdicts.h"

enum {
    PRINT_CHUNK_SIZE = 32, /* small, as one rating can take a while */
    LONGEST_TITLE = 500,   /* characters; by then they are too small to read */
};

static const booklet_words words_in[LANGUAGE_COUNT] = {
    [NONET_ENGLISH] = {"Puzzle #", "Answer #", "Answers", "Name", "Date"},
    [NONET_CROATIAN] = {"Zadatak #", "Rješenje #", "Rješenja", "Ime", "Datum"},
    [NONET_CHINESE] = {"第#题", "第#题答案", "答案", "姓名", "日期"},
};

/* What the flags ask for. */
typedef struct request {
    booklet book; /* without entries, and with a per_page of 0 for the default */
    nonet_language tongue;
    bool omits_levels;
} request;

/* The puzzles so far. Chunks finish in any order, and each entry goes straight to its place. */
typedef struct collection {
    const request *asked;
    pthread_mutex_t lock; /* guards the rest */
    booklet_entry *entries;
    size_t count;
    size_t capacity;
} collection;

static void store_entry(collection *all, size_t index, const booklet_entry *entry)
{
    pthread_mutex_lock(&all->lock);
    if (index >= all->capacity) {
        all->capacity = 2 * (index + 1);
        all->entries = resize_or_exit(all->entries, all->capacity * sizeof *all->entries);
    }
    all->entries[index] = *entry;
    if (index >= all->count)
        all->count = index + 1;
    pthread_mutex_unlock(&all->lock);
}

/* Rating stops where the last level starts, which spares nearly all of its slow work. */
static bool find_level(chunk *c, nonet_language tongue, booklet_entry *entry)
{
    nonet_rating rating = NONET_RATING_INIT;
    const int ceiling = nonet_level_ceiling(NONET_LEVEL_EXPERT);
    if (!chunk_succeeded(c, nonet_rate(&entry->puzzle, ceiling, &rating, c->options)))
        return false;
    entry->level = nonet_level_name_in(tongue, rating.level);
    return true;
}

/* A grid with several solutions, such as an empty one, can be printed as long as no page claims to
 * show its answer. */
static bool is_printable(chunk *c, size_t index, uint64_t solutions, const request *asked)
{
    if (solutions == 0)
        note_no_solution(c, index);
    if (solutions > 1)
        note_multiple(c, index);
    return solutions == 1 || (solutions > 1 && !asked->book.with_answers);
}

static void collect_chunk(chunk *c, void *context)
{
    collection *all = context;
    const request *asked = all->asked;
    answers found;
    if (!solve_chunk(c, 2, true, &found))
        return;
    for (size_t i = 0; i < c->count; i++) {
        if (!c->records[i].valid || !is_printable(c, i, found.counts[i], asked)) {
            chunk_raise_status(c, EXIT_TROUBLE);
            continue;
        }
        booklet_entry entry = {c->grids[i], found.solutions[i], NULL};
        if (found.counts[i] == 1 && !asked->omits_levels && !find_level(c, asked->tongue, &entry))
            return;
        store_entry(all, c->first_index + i, &entry);
    }
}

static bool collect(arguments args, collection *all)
{
    args.output_path = NULL; /* the job writes no text */
    args.format = FORMAT_LINE;
    job work = {.process = collect_chunk, .context = all, .chunk_size = PRINT_CHUNK_SIZE};
    if (pipeline_run(&args, &work) != EXIT_OK)
        return false;
    if (all->count == 0)
        report("there is no puzzle to print");
    return all->count > 0;
}

/* Returns a copy with spaces for line breaks and other control characters. */
static char *checked_title(const char *title)
{
    const char *end = title + strlen(title);
    int characters = 0;
    for (const char *next = title; next < end;) {
        if (nonet_utf8_next(&next, end) == NOT_UTF8)
            usage_error(&print_command, "--title is not UTF-8 text, at byte %td", next - title);
        if (++characters > LONGEST_TITLE)
            usage_error(&print_command, "--title takes at most %d characters", LONGEST_TITLE);
    }

    char *copy = resize_or_exit(NULL, (size_t)(end - title) + 1);
    char *to = copy;
    for (const char *next = title; next < end; title = next) {
        if (is_control_character(nonet_utf8_next(&next, end)))
            *to++ = ' ';
        else
            while (title < next)
                *to++ = *title++;
    }
    *to = '\0';
    return copy;
}

static bool has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, extension) == 0;
}

static void check_output_path(const char *path)
{
    if (!path)
        usage_error(&print_command, "print needs -o FILE.pdf or -o FILE.svg");
    if (!has_extension(path, ".pdf") && !has_extension(path, ".svg") && strcmp(path, "-") != 0)
        usage_error(&print_command, "the output's name must end in .pdf or .svg, unlike '%s'",
                    path);
}

/* `helper` is NULL for SVG. The output is opened first, to find out at once if that fails. */
static bool make_booklet(const arguments *args, const request *asked, const char *helper)
{
    output out;
    if (!output_open(&out, args->output_path))
        return false;
    if (out.is_terminal) {
        report("a PDF is not for the terminal; name a file, or pipe it to a program");
        output_close(&out, false);
        return false;
    }

    collection all = {asked, .lock = PTHREAD_MUTEX_INITIALIZER};
    bool made = collect(*args, &all);
    booklet book = asked->book;
    book.entries = all.entries;
    book.count = all.count;
    if (book.per_page == 0)
        book.per_page = all.count <= 2 ? (int)all.count : 4;
    made = made && (helper ? print_pdf(&book, helper, &out) : print_svg(&book, &out));
    if (!made && out.temporary)
        report("nothing was written to %s", out.name);
    free(all.entries);
    return output_close(&out, made) && made;
}

static request read_request(int argc, char **argv, arguments *args)
{
    static const char *const papers[] = {
        [PAPER_A4] = "a4", [PAPER_A5] = "a5", [PAPER_LETTER] = "letter", NULL};
    static const char *const counts[] = {"1", "2", "4", "6", NULL};
    request asked = {.book.title = ""};
    booklet *book = &asked.book;
    int per_page = -1;
    int paper = PAPER_A4;
    int tongue;
    const flag flags[] = {
        {"per-page", 0, "N",
         "1, 2, 4 or 6 puzzles on a page (default: 4, or\nall of them if there are fewer)",
         .choice = &per_page, .choices = counts},
        {"paper", 0, "SIZE", "a4 (the default), a5 or letter", .choice = &paper, .choices = papers},
        {"title", 0, "TEXT", "head every page with TEXT", .text = &book->title},
        {"solutions", 0, NULL, "add pages of answers", .on = &book->with_answers},
        {"name-date", 0, NULL, "add lines for a name and a date", .on = &book->with_name_and_date},
        {"no-levels", 0, NULL, "leave out the level under each puzzle", .on = &asked.omits_levels},
        language_flag(&tongue),
        {0},
    };
    *args = arguments_parse(&print_command, TAKES_ALL & ~TAKES_FORMAT, flags, argc, argv);
    check_output_path(args->output_path);
    book->per_page = per_page < 0 ? 0 : counts[per_page][0] - '0';
    book->paper = (paper_size)paper;
    book->words = words_in[tongue];
    asked.tongue = (nonet_language)tongue;
    return asked;
}

static exit_status run(int argc, char **argv)
{
    arguments args;
    request asked = read_request(argc, argv, &args);
    char *title = checked_title(asked.book.title);
    asked.book.title = title;

    const bool is_svg = has_extension(args.output_path, ".svg");
    char *helper = is_svg ? NULL : find_pdf_helper();
    bool made = (is_svg || helper) && make_booklet(&args, &asked, helper);
    free(helper);
    free(title);
    return made ? EXIT_OK : EXIT_TROUBLE;
}

const command print_command = {
    .name = "print",
    .summary = "lay puzzles out as a PDF or SVG booklet",
    .description =
        "Makes a booklet that is ready for a printer. It needs -o: FILE.pdf holds every\n"
        "page, FILE.svg is followed by FILE-2.svg and so on, and - sends a PDF to\n"
        "standard output. If any puzzle is invalid or has no solution, nothing is\n"
        "written.\n",
    .examples = "  nonet print -o sheet.pdf --name-date --per-page 6 puzzles.txt\n"
                "  nonet generate -n 60 | nonet print -o book.pdf --solutions --title Sudoku\n",
    .run = run,
};
