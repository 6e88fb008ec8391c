/* Takes the place of ../output.c, most of which is about links, owners and signals. */
#include "output.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

#include "report.h"

static output *_Atomic latest_unfinished;

/* Windows does not remove a file that is open. */
static void remove_unfinished_files(void)
{
    for (const output *out = latest_unfinished; out; out = out->earlier) {
        if (out->fd >= 0)
            close(out->fd);
        unlink(out->temporary);
    }
}

static BOOL WINAPI end_by_event(DWORD event)
{
    (void)event;
    remove_unfinished_files();
    return FALSE; /* the next handler ends the process */
}

void output_handle_signals(void)
{
    SetConsoleCtrlHandler(end_by_event, TRUE);
    atexit(remove_unfinished_files);
}

static bool fail(output *out)
{
    if (!out->failed)
        report("cannot write %s: %s", out->name, strerror(errno));
    out->failed = true;
    return false;
}

static bool open_temporary(output *out, const char *path)
{
    size_t size = strlen(path) + sizeof ".4294967295.part";
    char *name = resize_or_exit(NULL, size);
    snprintf(name, size, "%s.%lu.part", path, GetCurrentProcessId());
    out->fd = open(name, O_WRONLY | O_CREAT | O_EXCL, S_IREAD | S_IWRITE);
    if (out->fd < 0) {
        fail(out);
        free(name);
        return false;
    }
    out->temporary = name;
    out->earlier = latest_unfinished;
    latest_unfinished = out;
    return true;
}

bool output_open(output *out, const char *path)
{
    *out = (output){.fd = STDOUT_FILENO, .name = "standard output"};
    if (path && strcmp(path, "-") != 0) {
        struct stat existing;
        out->name = path;
        if (stat(path, &existing) != 0)
            return errno == ENOENT && *path ? open_temporary(out, path) : fail(out);
        if (S_ISREG(existing.st_mode))
            return access(path, W_OK) == 0 ? open_temporary(out, path) : fail(out);
        if ((out->fd = open(path, O_WRONLY)) < 0)
            return fail(out);
    }
    out->is_terminal = isatty(out->fd);
    return true;
}

/* Whoever was reading has gone, which elsewhere ends the process by a signal. */
static void end_if_pipe_is_closed(int fd)
{
    struct stat status;
    if (errno == EPIPE || (errno == EINVAL && fstat(fd, &status) == 0 && !S_ISREG(status.st_mode)))
        exit(EXIT_TROUBLE);
}

bool output_write(output *out, const void *bytes, size_t size)
{
    enum { MOST_AT_ONCE = 1 << 30 };
    if (out->is_terminal)
        progress_erase();
    for (const char *next = bytes; size > 0 && !out->failed;) {
        int written = write(out->fd, next, size < MOST_AT_ONCE ? (unsigned)size : MOST_AT_ONCE);
        if (written < 0) {
            end_if_pipe_is_closed(out->fd);
            return fail(out);
        }
        next += written;
        size -= (size_t)written;
    }
    return !out->failed;
}

bool output_finish(output *out)
{
    if (out->fd >= 0 && out->fd != STDOUT_FILENO && close(out->fd) != 0)
        fail(out);
    out->fd = -1;
    return !out->failed;
}

bool output_close(output *out, bool keep)
{
    output_finish(out);
    if (out->temporary) {
        if (keep && !out->failed &&
            !MoveFileExA(out->temporary, out->name, MOVEFILE_REPLACE_EXISTING)) {
            report("cannot replace %s; is it open in another program?", out->name);
            out->failed = true;
        }
        if (!keep || out->failed)
            unlink(out->temporary);
        latest_unfinished = out->earlier;
        free(out->temporary);
    }
    return !out->failed;
}

exit_status output_flush_stdio(void)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return EXIT_OK;
    report("cannot write standard output: %s", strerror(errno));
    return EXIT_TROUBLE;
}
