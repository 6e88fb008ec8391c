#include "input_picture.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "companions.h"
#include "report.h"

extern char **environ; /* NOLINT(readability-redundant-declaration): only glibc declares it */

enum { MOST_LINE_BYTES = 1 << 16 };

/* Returns a socket that is the helper's input and output, or -1 with errno set. Unlike a pipe, it
 * raises no SIGPIPE when the helper has seen enough. */
static int start_helper(char *helper, pid_t *child)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return -1;
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    posix_spawn_file_actions_t plumbing;
    posix_spawn_file_actions_init(&plumbing);
    posix_spawn_file_actions_adddup2(&plumbing, ends[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&plumbing, ends[0], STDOUT_FILENO);
    int error = posix_spawn(child, helper, &plumbing, NULL, (char *[]){helper, NULL}, environ);
    posix_spawn_file_actions_destroy(&plumbing);
    close(ends[0]);
    if (!error)
        return ends[1];
    close(ends[1]);
    errno = error;
    return -1;
}

static ssize_t read_some(int fd, char *bytes, size_t size)
{
    ssize_t got;
    while ((got = read(fd, bytes, size)) < 0 && (errno == EINTR || errno == EAGAIN))
        poll(&(struct pollfd){.fd = fd, .events = POLLIN}, 1, -1);
    return got;
}

static bool send_all(int link, const char *bytes, size_t size)
{
    while (size > 0) {
        ssize_t sent = send(link, bytes, size, MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR)
            return false;
        bytes += sent > 0 ? sent : 0;
        size -= sent > 0 ? (size_t)sent : 0;
    }
    return true;
}

char *picture_lines(const char *head, size_t size, int fd)
{
    char *helper = find_picture_helper();
    pid_t child;
    int link = helper ? start_helper(helper, &child) : -1;
    if (helper && link < 0)
        report("cannot start %s: %s", helper, strerror(errno));
    free(helper);
    if (link < 0)
        return NULL;

    char *bytes = resize_or_exit(NULL, MOST_LINE_BYTES + 1);
    ssize_t got;
    bool is_wanted = send_all(link, head, size);
    while (is_wanted && (got = read_some(fd, bytes, MOST_LINE_BYTES)) > 0)
        is_wanted = send_all(link, bytes, (size_t)got);
    shutdown(link, SHUT_WR);
    size_t length = 0;
    while ((got = read_some(link, bytes + length, MOST_LINE_BYTES - length)) > 0)
        length += (size_t)got;
    bytes[length] = '\0';
    close(link);
    waitpid(child, NULL, 0);
    if (length > 0)
        return bytes;
    report("the picture helper stopped without an answer");
    free(bytes);
    return NULL;
}
