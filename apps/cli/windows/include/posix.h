/* The little of POSIX that the command uses and Windows lacks, or has with another meaning. Every
 * file of the command starts with this one, and the other headers here only stand in for theirs. */
#ifndef NONET_CLI_WINDOWS_POSIX_H
#define NONET_CLI_WINDOWS_POSIX_H

#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { O_CLOEXEC = O_NOINHERIT, F_GETFD = 1, POLLIN = 1, _SC_NPROCESSORS_ONLN = 1 };

/* Windows' own has no number for a file, so that all would seem to be the same one. */
struct posix_stat {
    unsigned st_mode;
    uint64_t st_dev, st_ino;
    off_t st_size;
};
#undef stat
#undef fstat
#define stat posix_stat
#define fstat posix_fstat
int stat(const char *path, struct stat *status);
int fstat(int fd, struct stat *status);

/* Windows' own takes NUL for a terminal. */
#define isatty posix_isatty
int isatty(int fd);

struct pollfd {
    int fd;
    short events;
};

/* Waits for one pipe or console to be readable. */
int poll(struct pollfd *one, unsigned count, int milliseconds);

int fcntl(int fd, int command);
long sysconf(int name);
int getentropy(void *bytes, size_t size);
char *stpcpy(char *to, const char *from);
char *strsep(char **rest, const char *separators);

/* `resolved` is NULL. The result has forward slashes. */
char *realpath(const char *path, char *resolved);

#endif
