#include "extras.h"

#include <string.h>

#include "report.h"

static const void *keep(char **room, const void *bytes, size_t size)
{
    *room += size;
    return memcpy(*room - size, bytes, size);
}

static const char *keep_text(char **room, const char *text)
{
    return keep(room, text, strlen(text) + 1);
}

extras *extras_copy(const nonet_record *found)
{
    size_t side = found->marks_are_candidates ? (size_t)nonet_puzzle_side(found->puzzle) : 0;
    size_t candidates_size = side * side * sizeof(nonet_candidates);
    size_t size = candidates_size + (found->input ? strlen(found->input) + 1 : 0);
    for (const nonet_field *f = found->fields; f && f < found->fields + found->field_count; f++)
        size += sizeof *f + strlen(f->name) + strlen(f->value) + 2;
    if (!size)
        return NULL;

    extras *e = resize_or_exit(NULL, sizeof *e + size);
    char *room = (char *)(e->fields + found->field_count);
    e->candidates = side ? keep(&room, found->pencil_marks, candidates_size) : NULL;
    e->line = found->input ? keep_text(&room, found->input) : NULL;
    e->field_count = found->fields ? found->field_count : 0;
    for (size_t i = 0; i < e->field_count; i++) {
        e->fields[i] = found->fields[i];
        e->fields[i].name = keep_text(&room, found->fields[i].name);
        e->fields[i].value = keep_text(&room, found->fields[i].value);
    }
    return e;
}

const nonet_field *extras_find(const extras *e, const char *name, int occurrence)
{
    for (size_t i = 0; e && i < e->field_count; i++)
        if (strcmp(e->fields[i].name, name) == 0 && occurrence-- == 0)
            return &e->fields[i];
    return NULL;
}
