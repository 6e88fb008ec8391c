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
    static const int endings[] = {SIGINT,  SIGTERM, SIGHUP,  SIGQUIT, SIGPIPE, SIGALRM, SIGUSR1,
                                  SIGUSR2, SIGXCPU, SIGABRT, SIGSEGV, SIGBUS,  SIGILL,  SIGFPE};
    struct sigaction action = {.sa_handler = end_by_signal};
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++) {
        struct sigaction inherited;
        sigaction(endings[i], &action, &inherited);
        if (inherited.sa_handler != SIG_DFL && endings[i] != SIGPIPE)
            sigaction(endings[i], &inherited, NULL); /* nohup, a background job or a sanitizer */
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

static bool is_same_file(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

/* The open descriptor that a path such as /dev/fd/3 stands for, or -1. */
static int descriptor_named(const char *path)
{
    size_t length = folder_length(path);
    char *folder = joined(path, length, "."), *end;
    long number = strtol(path + length, &end, 10);
    struct stat found, descriptors;
    bool is_one = end > path + length && !*end && stat(folder, &found) == 0 &&
                  stat("/dev/fd", &descriptors) == 0 && is_same_file(&found, &descriptors);
    free(folder);
    return is_one ? (int)number : -1;
}

/* Unlike realpath, this also follows a link to a file that does not exist yet, and stops at a
 * descriptor. */
static char *behind_links(const char *path)
{
    enum { MOST_LINKS = 40 }; /* the kernel's own limit, which the caller's stat has passed */
    char *target = joined("", 0, path);
    for (int followed = 0; followed < MOST_LINKS && descriptor_named(target) < 0; followed++) {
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
    int descriptor = descriptor_named(out->target);
    if (descriptor >= 0) { /* whoever opened it has said whether to append or to truncate */
        free(out->target);
        out->fd = fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
        return out->fd >= 0 || fail(out);
    }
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
    out->copies = existing && (existing->st_nlink > 1 ||
                               fchown(out->fd, existing->st_uid, existing->st_gid) != 0);
    fchmod(out->fd, existing ? existing->st_mode & 0777 : mode_of_new_files());
    return true;
}

static bool is_standard_output(const struct stat *file)
{
    struct stat standard;
    return fstat(STDOUT_FILENO, &standard) == 0 && is_same_file(&standard, file);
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

/* Room is claimed before any old byte is overwritten, so a full disk does no harm. */
static bool claim_room(int fd, off_t size)
{
#ifdef __APPLE__
    return fd >= 0 && size >= 0; /* it has no such call */
#else
    return size == 0 || (errno = posix_fallocate(fd, 0, size)) != ENOSPC;
#endif
}

static void copy_into_target(output *out)
{
    int from = open(out->temporary, O_RDONLY);
    struct stat whole = {0};
    out->fd = open(out->target, O_WRONLY);
    if (from < 0 || out->fd < 0 || fstat(from, &whole) != 0 || !claim_room(out->fd, whole.st_size))
        fail(out);
    char bytes[1 << 16];
    ssize_t size = 0;
    while (!out->failed && (size = read(from, bytes, sizeof bytes)) > 0)
        output_write(out, bytes, (size_t)size);
    if (!out->failed && (size < 0 || ftruncate(out->fd, whole.st_size) != 0))
        fail(out);
    if (from >= 0)
        close(from);
    output_finish(out);
}

static void put_in_place(output *out)
{
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    if (out->copies)
        copy_into_target(out);
    else if (rename(out->temporary, out->target) != 0)
        fail(out);
    sigprocmask(SIG_SETMASK, &before, NULL);
}

bool output_close(output *out, bool keep)
{
    output_finish(out);
    if (out->temporary) {
        if (keep && !out->failed)
            put_in_place(out);
        if (!keep || out->failed || out->copies)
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
