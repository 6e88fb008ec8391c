#include "input.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct input {
    const arguments *args;
    int next;
    FILE *file;
    const char *name;
    uint64_t line;
};

input *input_open(const arguments *args)
{
    input *in = resize_or_exit(NULL, sizeof *in);
    *in = (input){.args = args};
    return in;
}

void input_close(input *in)
{
    if (in->file)
        fclose(in->file);
    free(in);
}

static bool open_next(input *in, chunk *c)
{
    static const note_kind unreadable = {"inputs that cannot be read"};
    if (in->next > 0 && in->next >= in->args->input_count)
        return false;
    in->name = in->args->input_count ? in->args->inputs[in->next] : "-";
    in->next++;
    in->line = 0;
    in->file = strcmp(in->name, "-") == 0 ? stdin : fopen(in->name, "r");
    nonet_grid grid;
    if (!in->file && nonet_grid_parse(in->name, strlen(in->name), &grid, NULL) == NONET_OK) {
        chunk_add_puzzle(c, "argument", 0, &grid);
    } else if (!in->file) {
        chunk_note_at(c, in->name, 0, &unreadable, strerror(errno));
        chunk_raise_status(c, EXIT_TROUBLE);
    }
    return true;
}

bool input_read(input *in, chunk *c)
{
    char line[4096];
    while (c->count < c->capacity) {
        if (!in->file) {
            if (!open_next(in, c))
                return false;
        } else if (!fgets(line, sizeof line, in->file)) {
            fclose(in->file);
            in->file = NULL;
        } else if (in->line++, !strchr("#\r\n", line[0])) {
            nonet_grid grid;
            if (nonet_grid_parse(line, strspn(line, ".0123456789"), &grid, NULL) == NONET_OK)
                chunk_add_puzzle(c, in->name, in->line, &grid);
            else
                chunk_add_invalid(c, in->name, in->line, "not a line of 81 cells");
        }
    }
    return true;
}
