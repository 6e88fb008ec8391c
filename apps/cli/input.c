#include "input.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "format/span.h"
#include "input_documents.h"

enum { SHORTEST_PUZZLE_TEXT = 16, LONGEST_EXTENSION = 10, NO_FILE = -1 };

typedef char argument_name[sizeof "argument 2147483647"];

struct input {
    const arguments *args;
    int next_argument;
    argument_name *names; /* for arguments that are a puzzle's text, once there is one */

    /* The INPUT that is being read, while `reader` is not NULL. */
    reader *reader;
    const char *argument;
    const char *name;
    int fd;
    span text;      /* what is left of the argument, if there is no file */
    int open_error; /* why there is none */
    bool has_lines;
    bool may_block;
    bool is_terminal;
    bool paused;
};

input *input_open(const arguments *args)
{
    input *in = resize_or_exit(NULL, sizeof *in);
    *in = (input){.args = args, .fd = NO_FILE};
    return in;
}

static void end_source(input *in)
{
    if (in->fd != NO_FILE && strcmp(in->argument, "-") != 0)
        close(in->fd);
    nonet_reader_free(in->reader);
    in->reader = NULL;
    in->fd = NO_FILE;
}

void input_close(input *in)
{
    end_source(in);
    free(in->names);
    free(in);
}

static void note_unreadable(chunk *c, const char *name, const char *cause)
{
    static const note_kind unreadable = {"inputs that cannot be read"};
    chunk_note_at(c, name, 0, &unreadable, cause);
    chunk_raise_status(c, EXIT_TROUBLE);
}

static bool is_link(span argument)
{
    return span_has(argument, "://");
}

/* A damaged puzzle deserves a better answer than "no such file", and a missing file a better one
 * than a count of its cells. */
static bool may_be_puzzle_text(span argument)
{
    size_t letters = 0;
    while (is_letter(span_char(argument, argument.size - 1 - letters)))
        letters++;
    bool has_extension = letters >= 2 && letters <= LONGEST_EXTENSION &&
                         span_char(argument, argument.size - 1 - letters) == '.' &&
                         span_run(argument, DIGITS ".") < NONET_CELLS - 9;
    if (is_link(argument) || span_until(argument, "\n:#") < argument.size)
        return true;
    return argument.size >= SHORTEST_PUZZLE_TEXT && !has_extension;
}

static void use_text(input *in)
{
    int count = in->args->input_count;
    if (!in->names)
        in->names = resize_or_exit(NULL, (size_t)count * sizeof *in->names);
    char *name = in->names[in->next_argument - 1];
    snprintf(name, sizeof *in->names, count > 1 ? "argument %d" : "argument", in->next_argument);
    in->name = name;
    in->text = span_of(in->argument);
    in->has_lines = span_has(in->text, "\n");
    in->may_block = in->is_terminal = false;
}

static void use_file(input *in)
{
    struct stat status;
    in->name = strcmp(in->argument, "-") == 0 ? "standard input" : in->argument;
    in->has_lines = true;
    in->may_block = fstat(in->fd, &status) != 0 || !S_ISREG(status.st_mode);
    in->is_terminal = in->may_block && isatty(in->fd);
    if (in->is_terminal)
        report("reading puzzles from the terminal; type or paste them, and end with Ctrl-D");
}

static const char *next_argument(const input *in)
{
    if (in->args->input_count == 0)
        return in->next_argument == 0 ? "-" : NULL;
    return in->next_argument < in->args->input_count ? in->args->inputs[in->next_argument] : NULL;
}

static void start_source(input *in, chunk *c)
{
    in->argument = next_argument(in);
    in->next_argument++;
    in->fd =
        strcmp(in->argument, "-") == 0 ? STDIN_FILENO : open(in->argument, O_RDONLY | O_CLOEXEC);
    in->open_error = errno;
    if (in->fd != NO_FILE) {
        use_file(in);
    } else if (errno != EACCES && may_be_puzzle_text(span_of(in->argument))) {
        use_text(in);
    } else {
        note_unreadable(c, in->argument, strerror(in->open_error));
        return;
    }
    in->reader = nonet_reader_new(in->args->from);
    if (!in->reader)
        chunk_succeeded(c, NONET_OUT_OF_MEMORY);
}

/* Opening a named pipe waits for its writer. */
static bool opening_may_block(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISFIFO(status.st_mode);
}

static bool wait_for_bytes(int fd, int milliseconds)
{
    return poll(&(struct pollfd){.fd = fd, .events = POLLIN}, 1, milliseconds) != 0;
}

static ssize_t read_bytes(input *in, char *space, size_t size)
{
    if (in->fd == NO_FILE) {
        span part = span_head(in->text, size);
        memcpy(space, part.at, part.size);
        in->text = span_from(in->text, part.size);
        return (ssize_t)part.size;
    }
    for (;;) {
        ssize_t got = read(in->fd, space, size);
        if (got >= 0 || (errno != EINTR && errno != EAGAIN))
            return got;
        wait_for_bytes(in->fd, -1);
    }
}

/* Returns false if the chunk should be processed first. */
static bool supply_bytes(input *in, chunk *c)
{
    if (in->is_terminal && !in->paused && !wait_for_bytes(in->fd, 0)) {
        nonet_reader_pause(in->reader);
        in->paused = true;
        return true;
    }
    if (in->may_block && c->count + c->note_count > 0 && !wait_for_bytes(in->fd, 0))
        return false;
    size_t size;
    char *space = nonet_reader_space(in->reader, &size);
    ssize_t got = read_bytes(in, space, size);
    in->paused = false;
    if (got >= 0) {
        nonet_reader_fill(in->reader, (size_t)got);
    } else {
        note_unreadable(c, in->name, strerror(errno));
        end_source(in);
    }
    return true;
}

static void add_reading(const input *in, chunk *c, const reading *found)
{
    static const note_kind two_readings = {"notes on how the input was read"};
    uint64_t line = in->has_lines ? found->line : 0;
    if (found->kind == READING_PUZZLE) {
        chunk_add_puzzle(c, in->name, line, &found->grid);
        return;
    }
    char message[READING_MESSAGE_SIZE];
    nonet_reading_message(found, message);
    if (found->kind == READING_INVALID)
        chunk_add_invalid(c, in->name, line, message);
    else if (found->kind == READING_NOTICE)
        chunk_note_at(c, in->name, line, &two_readings, message);
    else if (in->has_lines || found->cause != CAUSE_NO_PUZZLE || is_link(span_of(in->argument)))
        note_unreadable(c, in->name, message);
    else
        note_unreadable(c, in->argument, strerror(in->open_error));
}

static void take_lines(const input *in, chunk *c)
{
    uint64_t line = 0;
    size_t count =
        nonet_reader_take_lines(in->reader, c->grids + c->count, c->capacity - c->count, &line);
    record *records = c->records + c->count;
    for (size_t i = 0; i < count; i++)
        records[i] = (record){in->name, line + i, .valid = true};
    c->count += count;
}

/* Returns false if the chunk should be processed first. */
static bool read_source(input *in, chunk *c)
{
    reading found;
    take_lines(in, c);
    if (c->count == c->capacity)
        return false;
    switch (nonet_reader_next(in->reader, &found)) {
    case READER_FOUND:
        add_reading(in, c, &found);
        break;
    case READER_WANTS_BYTES:
        return supply_bytes(in, c);
    case READER_WANTS_JSON:
        parse_json_document(in->reader);
        break;
    case READER_WANTS_XML:
        parse_xml_document(in->reader);
        break;
    case READER_OUT_OF_MEMORY:
        note_unreadable(c, in->name, strerror(ENOMEM));
        end_source(in);
        break;
    case READER_DONE:
        end_source(in);
        break;
    }
    return true;
}

bool input_read(input *in, chunk *c)
{
    for (;;) {
        if (in->reader) {
            if (!read_source(in, c))
                return true;
        } else if (!next_argument(in)) {
            return false;
        } else if (c->count > 0 && opening_may_block(next_argument(in))) {
            return true;
        } else {
            start_source(in, c);
        }
    }
}
