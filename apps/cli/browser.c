#include "browser.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* An opener that fails does so at once, while a browser keeps running. */
enum { CHECKS = 25, MICROSECONDS_BETWEEN_CHECKS = 20000 };

static _Noreturn void become(const char *opener, const char *address)
{
    setsid();
    int nowhere = open("/dev/null", O_RDWR | O_CLOEXEC);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        dup2(nowhere, stream);
    /* The shell splits the opener into words, and never interprets the address. By convention an
     * opener may end in a %s that stands for it. */
    execl("/bin/sh", "sh", "-c", "exec ${0%\\%s} \"$1\"", opener, address, (char *)NULL);
    _exit(EXIT_FAILURE);
}

static bool starts(const char *opener, const char *address)
{
    pid_t child = fork();
    if (child == 0)
        become(opener, address);
    for (int i = 0; child > 0 && i < CHECKS; i++) {
        int status;
        if (waitpid(child, &status, WNOHANG) == child)
            return WIFEXITED(status) && WEXITSTATUS(status) == 0;
        usleep(MICROSECONDS_BETWEEN_CHECKS);
    }
    return child > 0;
}

static bool any_starts(const char *openers, const char *address)
{
    char *list = openers ? strdup(openers) : NULL;
    bool started = false;
    for (char *rest = list; rest && !started;) {
        const char *opener = strsep(&rest, ":");
        started = *opener && starts(opener, address);
    }
    free(list);
    return started;
}

static bool system_starts(const char *address)
{
#ifdef __APPLE__
    char *page = strchr(address, '#') ? browser_forwarding_page(getenv("TMPDIR"), address) : NULL;
    bool started = starts("open", page ? page : address);
    free(page);
    return started;
#else
    /* xdg-open can turn a file's address into a path, and so lose what follows the '#'. */
    bool has_display = getenv("DISPLAY") || getenv("WAYLAND_DISPLAY");
    if (has_display && strchr(address, '#'))
        return any_starts("x-www-browser:xdg-open", address);
    return any_starts(has_display ? "xdg-open:x-www-browser" : "xdg-open", address);
#endif
}

bool browser_open(const char *address)
{
    return any_starts(getenv("BROWSER"), address) || system_starts(address);
}
