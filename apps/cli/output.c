#include "output.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "report.h"

static output *_Atomic latest_unfinished;

static void remove_unfinished_files(void)
{
    for (const output *out = latest_unfinished; out; out = out->earlier)
        unlink(out->temporary);
}

static void end_by_signal(int number)
{
    remove_unfinished_files();
    signal(number, SIG_DFL);
    raise(number);
}

void output_handle_signals(void)
{
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    struct sigaction action = {.sa_handler = end_by_signal};
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++) {
        struct sigaction inherited;
        sigaction(endings[i], &action, &inherited);
        if (inherited.sa_handler == SIG_IGN && endings[i] != SIGPIPE)
            sigaction(endings[i], &inherited, NULL); /* nohup, or a background job */
    }
    signal(SIGXFSZ, SIG_IGN); /* a size limit is then a failed write like any other */
    atexit(remove_unfinished_files);
}

static bool fail(output *out)
{
    if (!out->failed)
        report("cannot write %s: %s", out->name, strerror(errno));
    out->failed = true;
    return false;
}

static char *joined(const char *start, size_t length, const char *end)
{
    size_t size = length + strlen(end) + 1;
    char *text = resize_or_exit(NULL, size);
    snprintf(text, size, "%.*s%s", (int)length, start, end);
    return text;
}

static size_t folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash + 1 - path) : 0;
}

/* Unlike realpath, this also follows a link to a file that does not exist yet. */
static char *behind_links(const char *path)
{
    enum { MOST_LINKS = 40 }; /* the kernel's own limit, which the caller's stat has passed */
    char *target = joined("", 0, path);
    for (int followed = 0; followed < MOST_LINKS; followed++) {
        char link[PATH_MAX];
        ssize_t size = readlink(target, link, sizeof link - 1);
        if (size < 0)
            break;
        link[size] = '\0';
        char *next = joined(target, link[0] == '/' ? 0 : folder_length(target), link);
        free(target);
        target = next;
    }
    return target;
}

static mode_t mode_of_new_files(void)
{
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/* The temporary file lies beside the real one, behind any links, so that renaming is atomic. */
static bool open_temporary(output *out, const char *path, const struct stat *existing)
{
    if (existing && access(path, W_OK) != 0)
        return fail(out);
    out->target = behind_links(path);
    out->temporary = joined(out->target, folder_length(out->target), ".nonet-XXXXXX");
    out->fd = mkstemp(out->temporary);
    if (out->fd < 0) {
        fail(out);
        free(out->temporary);
        free(out->target);
        return false;
    }
    out->earlier = latest_unfinished;
    latest_unfinished = out;
    fchmod(out->fd, existing ? existing->st_mode & 0777 : mode_of_new_files());
    return true;
}

static bool is_standard_output(const struct stat *file)
{
    struct stat standard;
    return fstat(STDOUT_FILENO, &standard) == 0 && standard.st_dev == file->st_dev &&
           standard.st_ino == file->st_ino;
}

bool output_open(output *out, const char *path)
{
    *out = (output){.fd = STDOUT_FILENO, .name = "standard output"};
    if (path && strcmp(path, "-") != 0) {
        struct stat existing;
        out->name = path;
        if (stat(path, &existing) != 0)
            return errno == ENOENT && *path ? open_temporary(out, path, NULL) : fail(out);
        if (!is_standard_output(&existing)) {
            if (S_ISREG(existing.st_mode))
                return open_temporary(out, path, &existing);
            out->fd = open(path, O_WRONLY);
            if (out->fd < 0)
                return fail(out);
        }
    }
    out->is_terminal = isatty(out->fd);
    return true;
}

bool output_write(output *out, const void *bytes, size_t size)
{
    if (out->is_terminal)
        progress_erase();
    for (const char *next = bytes; size > 0 && !out->failed;) {
        ssize_t written = write(out->fd, next, size);
        if (written >= 0) {
            next += written;
            size -= (size_t)written;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){.fd = out->fd, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            fail(out);
        }
    }
    return !out->failed;
}

bool output_finish(output *out)
{
    if (out->fd >= 0 && (out->temporary || out->fd != STDOUT_FILENO) && close(out->fd) != 0)
        fail(out);
    out->fd = -1;
    return !out->failed;
}

bool output_close(output *out, bool keep)
{
    output_finish(out);
    if (out->temporary) {
        if (keep && !out->failed && rename(out->temporary, out->target) != 0)
            fail(out);
        if (!keep || out->failed)
            unlink(out->temporary);
        latest_unfinished = out->earlier;
        free(out->temporary);
        free(out->target);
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
