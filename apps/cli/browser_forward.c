#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "browser.h"
#include "report.h"

char *browser_forwarding_page(const char *folder, const char *address)
{
    if (!folder)
        return NULL;
    size_t size = strlen(folder) + sizeof "/nonet-play.html";
    char *path = resize_or_exit(NULL, size);
    snprintf(path, size, "%s/nonet-play.html", folder);
    remove(path);
    FILE *page = fopen(path, "w");
    if (page) {
        fputs("<!doctype html><meta http-equiv=refresh content=\"0;url=", page);
        for (; *address; address++)
            fprintf(page, strchr("\"&", *address) ? "&#%d;" : "%c", *address);
        fputs("\">\n", page);
    }
    if (page && fclose(page) == 0)
        return path;
    free(path);
    return NULL;
}
