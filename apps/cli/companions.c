#include "companions.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "report.h"

#if defined(__APPLE__)
#include <mach-o/dyld.h>
#elif defined(_WIN32)
#include <windows.h>
#endif

/* The folder of the running program, behind any links. */
static char *own_folder(void)
{
    char link[PATH_MAX] = "/proc/self/exe";
#if defined(__APPLE__)
    _NSGetExecutablePath(link, &(uint32_t){sizeof link});
#elif defined(_WIN32)
    GetModuleFileNameA(NULL, link, sizeof link);
#endif
    char *path = realpath(link, NULL);
    if (path)
        *strrchr(path, '/') = '\0';
    return path;
}

static char *existing_path(const char *base, const char *folder, const char *name)
{
    char path[PATH_MAX];
    int length = snprintf(path, sizeof path, "%s/%s/%s", base, folder, name);
    return length < PATH_MAX ? realpath(path, NULL) : NULL;
}

/* In the build folder the file lies beside the program; once installed, in `installed_folder`. */
static char *find(const char *what, const char *name, const char *installed_folder)
{
    char *base = own_folder();
    if (!base) {
        report("cannot find %s, as the program's own place is unknown: %s", what, strerror(errno));
        return NULL;
    }
    char *path = existing_path(base, ".", name);
    if (!path)
        path = existing_path(base, installed_folder, name);
    if (!path)
        report("%s is missing: there is no %s in %s or in %s/%s; 'make' builds it, and "
               "'make install' installs it",
               what, name, base, base, installed_folder);
    free(base);
    return path;
}

char *find_pdf_helper(void)
{
#ifdef NONET_STANDALONE
    report("this standalone command cannot write PDF; name an .svg file, or print from the studio");
    return NULL;
#else
    return find("the PDF helper", "nonet-pdf", NONET_HELPER_FOLDER);
#endif
}

char *find_picture_helper(void)
{
#ifdef NONET_STANDALONE
    report("this standalone command cannot read pictures; open the picture in the studio");
    return NULL;
#else
    return find("the picture helper", "nonet-picture", NONET_HELPER_FOLDER);
#endif
}

char *find_studio(void)
{
    return find("the studio", "nonet.html", NONET_STUDIO_FOLDER);
}
