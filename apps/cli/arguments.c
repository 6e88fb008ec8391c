#include "arguments.h"

#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <sched.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <nonet/grid.h>

#include "output.h"
#include "report.h"

enum { MAX_FLAGS = 32, MAX_THREADS = 1024, HELP_COLUMN = 24 };

typedef struct flag_table {
    flag flags[MAX_FLAGS];
    int count;
} flag_table;

static void add_flag(flag_table *table, flag added)
{
    assert(table->count < MAX_FLAGS);
    table->flags[table->count++] = added;
}

void usage_error(const command *self, const char *format, ...)
{
    char message[1024];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    report("%s; see 'nonet %s --help'", message, self->name);
    exit(EXIT_TROUBLE);
}

static void print_help(const command *self, bool takes_input, const flag_table *table)
{
    printf("Usage: nonet %s [OPTION...]%s\n\n%s\n", self->name, takes_input ? " [INPUT...]" : "",
           self->description);
    if (takes_input)
        puts("An INPUT is a file, - for standard input (the default), or a puzzle's text.\n");
    puts("Options:");
    for (const flag *f = table->flags; f < table->flags + table->count; f++) {
        int width = f->letter ? printf("  -%c, ", f->letter) : printf("      ");
        width += printf("--%s %s", f->name, f->value_name ? f->value_name : "");
        if (width + 1 > HELP_COLUMN) {
            putchar('\n');
            width = 0;
        }
        for (const char *line = f->help; *line; width = 0) {
            int length = (int)strcspn(line, "\n");
            printf("%*s%.*s\n", HELP_COLUMN - width, "", length, line);
            line += length + (line[length] == '\n');
        }
    }
    printf("\nExamples:\n%s", self->examples);
}

/* What manual/generate.sh makes the man page and the completions from. */
static void list_options(const flag_table *table)
{
    for (const flag *f = table->flags; f < table->flags + table->count; f++) {
        printf("%s|%.1s|%s|", f->name, &f->letter, f->value_name ? f->value_name : "");
        for (const char *const *choice = f->choices; choice && *choice; choice++)
            printf(choice[1] ? "%s " : "%s", *choice);
        putchar('|');
        for (const char *c = f->help; *c; c++)
            putchar(*c == '\n' ? ' ' : *c);
        putchar('\n');
    }
}

static uint64_t parse_number(const command *self, const flag *f, const char *text)
{
    uint64_t most = f->most ? f->most : UINT64_MAX;
    char *end;
    errno = 0;
    uint64_t value = strtoull(text, &end, 10);
    if (isdigit((unsigned char)*text) && !*end && !errno && value >= f->least && value <= most)
        return value;
    if (f->most || errno == ERANGE)
        usage_error(self, "--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                    f->name, f->least, most, text);
    usage_error(self, "--%s takes a whole number%s, not '%s'", f->name, f->least ? " above 0" : "",
                text);
}

static int parse_choice(const command *self, const flag *f, const char *text)
{
    char list[512] = "";
    for (int i = 0; f->choices[i]; i++) {
        if (strcmp(text, f->choices[i]) == 0)
            return i;
        size_t used = strlen(list);
        const char *joint = i == 0 ? "" : f->choices[i + 1] ? ", " : " or ";
        snprintf(list + used, sizeof list - used, "%s%s", joint, f->choices[i]);
    }
    usage_error(self, "--%s takes %s, not '%s'", f->name, list, text);
}

static void store(const command *self, const flag *f, const char *text)
{
    if (f->on)
        *f->on = true;
    else if (f->number)
        *f->number = parse_number(self, f, text);
    else if (f->choice)
        *f->choice = parse_choice(self, f, text);
    else
        *f->text = text;
    if (f->given)
        *f->given = true;
}

/* A pasted grid may start with a border, or with dashes for empty cells. No option is so long
 * without a letter straight after its dashes. */
static bool is_option(const char *word)
{
    if (word[0] != '-' || word[1] == '\0')
        return false;
    return strlen(word) < NONET_CELLS || isalpha((unsigned char)word[strspn(word, "-")]);
}

/* Finds the flag that `word` names, and any value attached to it, as in --limit=5 or -j2. Names
 * cannot be abbreviated, or a new flag could break an old script. */
static const flag *find_flag(const flag_table *table, const char *word, const char **attached)
{
    for (const flag *f = table->flags; f < table->flags + table->count; f++) {
        size_t length = strlen(f->name);
        if (word[1] == f->letter) {
            *attached = word[2] ? word + 2 : NULL;
            return f;
        }
        if (word[1] == '-' && strcspn(word + 2, "=") == length &&
            strncmp(word + 2, f->name, length) == 0) {
            *attached = word[2 + length] ? word + 3 + length : NULL;
            return f;
        }
    }
    return NULL;
}

/* Stores the flags, moves the other words to the front of argv, and returns how many they are. */
static int read_words(const command *self, const flag_table *table, int argc, char **argv)
{
    int inputs = 0;
    bool options_ended = false;
    for (int i = 0; i < argc; i++) {
        char *word = argv[i];
        if (options_ended || !is_option(word)) {
            argv[inputs++] = word;
            continue;
        }
        if (strcmp(word, "--") == 0) {
            options_ended = true;
            continue;
        }
        const char *value = NULL;
        const flag *f = find_flag(table, word, &value);
        if (!f)
            usage_error(self, "unknown option '%s'", word);
        if (f->on && value)
            usage_error(self, "--%s takes no value", f->name);
        if (!f->on && !value && i + 1 == argc)
            usage_error(self, "%s needs a value", word);
        store(self, f, f->on || value ? value : argv[++i]);
    }
    return inputs;
}

static uint64_t usable_cores(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return (uint64_t)CPU_COUNT(&allowed);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online < 1 ? 1 : online > MAX_THREADS ? MAX_THREADS : (uint64_t)online;
}

bool kernel_from_environment(nonet_kernel *kernel)
{
    const char *name = getenv("NONET_KERNEL");
    *kernel = nonet_kernel_best();
    if (!name || !*name || strcmp(name, "auto") == 0)
        return true;
    for (*kernel = NONET_KERNEL_PORTABLE; nonet_kernel_name(*kernel); ++*kernel) {
        if (strcmp(name, nonet_kernel_name(*kernel)) != 0)
            continue;
        if (nonet_kernel_available(*kernel))
            return true;
        report("NONET_KERNEL: this CPU cannot run the %s kernel; its best is %s", name,
               nonet_kernel_name(nonet_kernel_best()));
        return false;
    }
    report("NONET_KERNEL takes portable, avx2, avx512 or neon, not '%s'", name);
    return false;
}

arguments arguments_parse(const command *self, int common, const flag *flags, int argc, char **argv)
{
    static const char *const formats[] = {"line", "grid", "json", "csv", NULL};
    const char *sources[32] = {NULL};
    for (int i = 0; nonet_format_name((nonet_format)i); i++)
        sources[i] = nonet_format_name((nonet_format)i);
    arguments parsed = {.inputs = argv};
    int from = NONET_FORMAT_AUTO;
    int format = FORMAT_DEFAULT;
    uint64_t threads = usable_cores();
    bool help = false;

    flag_table table = {0};
    for (; flags && flags->name; flags++)
        add_flag(&table, *flags);
    if (common & TAKES_INPUT)
        add_flag(&table, (flag){"from", 0, "FORMAT",
                                "read only this format, instead of telling by content:\n"
                                "line, grid, json, csv, sdk, sdm, sdx, ss, opensudoku,\n"
                                "leetcode, link, hodoku, solo, iss or fpuzzles",
                                .choice = &from, .choices = sources});
    if (common & TAKES_INPUT)
        add_flag(&table, (flag){"encoding", 0, "NAME",
                                "of the input, if that is not UTF-8 and has no\nbyte-order mark",
                                .text = &parsed.encoding});
    if (common & TAKES_FORMAT)
        add_flag(&table, (flag){"format", 0, "FORMAT", "line, grid, json (JSON Lines) or csv",
                                .choice = &format, .choices = formats});
    if (common & (TAKES_FORMAT | TAKES_RESULT_FLAGS) && common & TAKES_INPUT)
        add_flag(&table, (flag){"with-input", 0, NULL,
                                "put the input's line and a tab before each result; in\n"
                                "csv and json, keep its other columns or members",
                                .on = &parsed.with_input});
    if (common & (TAKES_FORMAT | TAKES_RESULT_FLAGS))
        add_flag(&table, (flag){"spaced", 0, NULL,
                                "in csv, put spaces between a grid's rows, so that a\n"
                                "spreadsheet does not round it as a number",
                                .on = &parsed.spaced});
    if (common & TAKES_SUMMARY)
        add_flag(&table, (flag){"summary", 0, NULL, "print only totals and histograms",
                                .on = &parsed.summary});
    if (common & TAKES_OUTPUT)
        add_flag(&table, (flag){"output", 'o', "FILE", "write to FILE, whole or not at all",
                                .text = &parsed.output_path});
    if (common & TAKES_THREADS)
        add_flag(&table, (flag){"jobs", 'j', "N", "use N threads (default: all usable cores)",
                                .number = &threads, .least = 1, .most = MAX_THREADS});
    add_flag(&table, (flag){"help", 'h', NULL, "show this help", .on = &help});

    if (argc == 1 && strcmp(argv[0], "--list-options") == 0) {
        list_options(&table);
        exit(output_flush_stdio());
    }
    parsed.input_count = read_words(self, &table, argc, argv);
    if (help) {
        print_help(self, common & TAKES_INPUT, &table);
        exit(output_flush_stdio());
    }
    if (parsed.input_count && !(common & TAKES_INPUT))
        usage_error(self, "%s takes no input, but was given '%s'", self->name, argv[0]);
    if (parsed.summary && parsed.with_input)
        usage_error(self, "--summary and --with-input exclude each other");
    if (!kernel_from_environment(&parsed.kernel))
        exit(EXIT_TROUBLE);
    parsed.from = (nonet_format)from;
    parsed.format = (output_format)format;
    parsed.threads = (int)threads;
    return parsed;
}
