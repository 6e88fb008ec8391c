/* Reads and checks the flags of `nonet print`. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "language.h"
#include "print.h"
#include "print/utf8.h"

enum {
    LONGEST_TITLE = 500, /* characters; by then they are too small to read */
    HIGHEST_FIRST_NUMBER = 999999999,
};

static const char *const paper_names[] = {"a4", "a5", "letter", NULL};
static const char *const paper_sizes[] = {"210x297mm", "148x210mm", "8.5x11in"};

/* Reads a number such as 8.5 off the front of *text. It is negative if there is none. */
static double take_number(const char **text)
{
    char digits[16] = "";
    const size_t length = strspn(*text, "0123456789.");
    if (length == 0 || length >= sizeof digits)
        return -1;
    char *end; /* of a copy, since strtod would read 0x9 as hexadecimal */
    const double number = strtod(memcpy(digits, *text, length), &end);
    *text += length;
    return *end ? -1 : number;
}

/* Reads a unit off the front of *text, and returns it in points, or 0. */
static double take_unit(const char **text)
{
    *text += strspn(*text, " ");
    const double unit = strncasecmp(*text, "in", 2) == 0   ? NONET_INCH
                        : strncasecmp(*text, "mm", 2) == 0 ? NONET_MM
                        : strncasecmp(*text, "cm", 2) == 0 ? 10 * NONET_MM
                                                           : 0;
    *text += unit > 0 ? 2 : 0;
    return unit;
}

static double checked_length(const char *name, const char *text)
{
    const char *rest = text;
    const double number = take_number(&rest), unit = take_unit(&rest);
    if (number < 0 || (unit == 0 && number > 0) || *rest)
        usage_error(&print_command, "--%s takes a length such as 0.5in or 12mm, not '%s'", name,
                    text);
    return number * unit;
}

static void read_paper(const char *text, nonet_booklet_options *options)
{
    const char *rest = text;
    for (int i = 0; paper_names[i]; i++)
        if (strcasecmp(text, paper_names[i]) == 0)
            rest = paper_sizes[i];

    const double width = take_number(&rest), width_unit = take_unit(&rest);
    const bool has_cross = *rest == 'x' || *rest == 'X';
    rest += has_cross;
    const double height = take_number(&rest), unit = take_unit(&rest);
    if (width <= 0 || !has_cross || height <= 0 || unit == 0 || *rest)
        usage_error(&print_command,
                    "--paper takes a4, a5, letter, or a size such as 6x9in or 148x210mm, not '%s'",
                    text);
    options->paper_width = width * (width_unit > 0 ? width_unit : unit);
    options->paper_height = height * unit;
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

/* Tries the layout out, so as to fail before any puzzle is read. */
static void check_layout(nonet_booklet_options options)
{
    if (options.large_print && options.per_page > 1)
        usage_error(&print_command, "--large-print puts one puzzle on a page, unlike --per-page %d",
                    options.per_page);
    options.per_page += options.per_page == 0;
    nonet_booklet *trial = NULL;
    const nonet_status status = nonet_booklet_create(&options, &trial);
    nonet_booklet_free(trial);
    if (status == NONET_BAD_ARGUMENT)
        usage_error(&print_command, "--paper, --margin and --gutter take at most 200 inches");
    if (status == NONET_IMPOSSIBLE)
        usage_error(&print_command, "the grids would be too small to read; take a larger paper, "
                                    "smaller margins, or fewer on a page");
}

print_request read_print_request(int argc, char **argv)
{
    static const char *const counts[] = {"1", "2", "4", "6", NULL};
    print_request asked = {.options = NONET_BOOKLET_OPTIONS_INIT};
    nonet_booklet_options *o = &asked.options;
    const char *title = "", *paper = "a4", *margin = NULL, *gutter = "0";
    uint64_t answers_per_page = 0, first_number = 1, first_page = 1;
    int per_page = -1;
    int language;
    const flag flags[] = {
        {"per-page", 0, "N",
         "1, 2, 4 or 6 puzzles on a page (default: 4, or\nfewer if they are few or need the room)",
         .choice = &per_page, .choices = counts},
        {"paper", 0, "SIZE", "a4 (the default), a5, letter, or a size such as\n6x9in or 130x200mm",
         .text = &paper, .choices = paper_names},
        {"margin", 0, "LENGTH", "keep this much clear at each edge, as in 0.5in", .text = &margin},
        {"gutter", 0, "LENGTH", "add this much at the spine, on alternate sides", .text = &gutter},
        {"title", 0, "TEXT", "head every page with TEXT", .text = &title},
        {"solutions", 0, NULL, "add pages of answers", .on = &o->with_answers},
        {"answers-per-page", 0, "N", "add the answers, with up to 12 on a page",
         .number = &answers_per_page, .least = 1, .most = NONET_MAX_PER_PAGE},
        {"first-number", 0, "N", "number the puzzles from N", .number = &first_number,
         .most = HIGHEST_FIRST_NUMBER},
        {"first-page", 0, "N", "number the pages from N", .number = &first_page,
         .most = HIGHEST_FIRST_NUMBER},
        {"sections", 0, NULL, "group the puzzles by level, under headings",
         .on = &asked.has_sections},
        {"large-print", 0, NULL, "one puzzle a page, with heavy lines and digits",
         .on = &o->large_print},
        {"name-date", 0, NULL, "add lines for a name and a date", .on = &o->with_name_and_date},
        {"no-levels", 0, NULL, "leave out the level under each puzzle", .on = &asked.omits_levels},
        language_flag(&language),
        {0},
    };
    asked.args = arguments_parse(&print_command, TAKES_ALL & ~TAKES_FORMAT, flags, argc, argv);
    check_output_path(asked.args.output_path);
    asked.is_svg = has_extension(asked.args.output_path, ".svg");

    read_paper(paper, o);
    if (margin)
        o->margin = checked_length("margin", margin);
    o->gutter = checked_length("gutter", gutter);
    o->per_page = per_page < 0 ? 0 : counts[per_page][0] - '0';
    o->answers_per_page = (int)answers_per_page;
    o->with_answers |= answers_per_page > 0;
    o->first_number = (int)first_number;
    o->first_page = (int)first_page;
    o->language = (nonet_language)language;
    o->title = title;
    check_layout(*o);
    o->title = asked.title = checked_title(title);
    return asked;
}
