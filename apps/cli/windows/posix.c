#include <errno.h>
#include <string.h>
#include <windows.h>

#include <bcrypt.h>

/* The shells leave it to the program to expand *.txt. */
int _dowildcard = -1;

static HANDLE handle_of(int fd)
{
    return (HANDLE)_get_osfhandle(fd); /* NOLINT(performance-no-int-to-ptr): it is a pointer */
}

static int describe(HANDLE handle, struct stat *status)
{
    BY_HANDLE_FILE_INFORMATION file;
    DWORD type = GetFileType(handle);
    *status = (struct stat){.st_mode = type == FILE_TYPE_PIPE ? S_IFIFO : S_IFCHR};
    if (type == FILE_TYPE_DISK && GetFileInformationByHandle(handle, &file))
        *status = (struct stat){
            .st_mode = file.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? S_IFDIR : S_IFREG,
            .st_dev = file.dwVolumeSerialNumber,
            .st_ino = (uint64_t)file.nFileIndexHigh << 32 | file.nFileIndexLow,
            .st_size = (off_t)file.nFileSizeHigh << 32 | file.nFileSizeLow,
        };
    return type == FILE_TYPE_UNKNOWN ? -1 : 0;
}

int fstat(int fd, struct stat *status)
{
    return describe(handle_of(fd), status);
}

int stat(const char *path, struct stat *status)
{
    HANDLE handle = CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (handle == INVALID_HANDLE_VALUE) {
        errno = GetLastError() == ERROR_ACCESS_DENIED ? EACCES : ENOENT;
        return -1;
    }
    int result = describe(handle, status);
    CloseHandle(handle);
    return result;
}

int isatty(int fd)
{
    return GetConsoleMode(handle_of(fd), &(DWORD){0});
}

/* A pipe cannot be waited for, only asked. After an error, reading it does not wait either. */
int poll(struct pollfd *one, unsigned count, int milliseconds)
{
    (void)count;
    HANDLE handle = handle_of(one->fd);
    if (isatty(one->fd))
        return WaitForSingleObject(handle, (DWORD)milliseconds) != WAIT_TIMEOUT;
    ULONGLONG start = GetTickCount64();
    for (DWORD ready; PeekNamedPipe(handle, NULL, 0, NULL, &ready, NULL) && !ready; Sleep(1))
        if (milliseconds >= 0 && GetTickCount64() - start >= (ULONGLONG)milliseconds)
            return 0;
    return 1;
}

int fcntl(int fd, int command)
{
    (void)command;
    return handle_of(fd) == INVALID_HANDLE_VALUE ? -1 : 0;
}

long sysconf(int name)
{
    (void)name;
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return (long)system.dwNumberOfProcessors;
}

int getentropy(void *bytes, size_t size)
{
    errno = EIO;
    return BCryptGenRandom(NULL, bytes, (ULONG)size, BCRYPT_USE_SYSTEM_PREFERRED_RNG) ? -1 : 0;
}

char *stpcpy(char *to, const char *from)
{
    size_t length = strlen(from);
    memcpy(to, from, length + 1);
    return to + length;
}

char *strsep(char **rest, const char *separators)
{
    char *word = *rest;
    if (word && (*rest = strpbrk(word, separators)))
        *(*rest)++ = '\0';
    return word;
}

char *realpath(const char *path, char *resolved)
{
    char *full = access(path, F_OK) == 0 ? _fullpath(resolved, path, 0) : NULL;
    for (char *slash = full; slash && (slash = strchr(slash, '\\'));)
        *slash = '/';
    return full;
}

static UINT page_before;

static void restore_console(void)
{
    SetConsoleOutputCP(page_before);
}

/* Files and pipes carry bytes as they are, and the console shows UTF-8 and obeys escapes. Arguments
 * and the names of files are UTF-8 because nonet.manifest asks for that. */
__attribute__((constructor)) static void prepare_streams(void)
{
    _fmode = O_BINARY;
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++) {
        DWORD mode;
        if (!GetConsoleMode(handle_of(fd), &mode))
            _setmode(fd, O_BINARY);
        else if (fd != STDIN_FILENO)
            SetConsoleMode(handle_of(fd), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    page_before = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    atexit(restore_console);
}
