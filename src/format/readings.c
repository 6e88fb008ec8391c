#include "format/readings.h"

#include <stdlib.h>

reading nonet_reading_with_text(reading found, span text)
{
    span kept = span_head(text, sizeof found.text - 1);
    memset(found.text, 0, sizeof found.text);
    for (size_t i = 0; i < kept.size; i++)
        found.text[i] = (char)(kept.at[i] >= ' ' && kept.at[i] <= '~' ? kept.at[i] : '?');
    if (kept.size < text.size)
        memcpy(found.text + kept.size - 3, "...", 4);
    return found;
}

void nonet_readings_add(readings *list, reading found)
{
    if (list->count == list->capacity) {
        size_t capacity = list->capacity ? 2 * list->capacity : 8;
        reading *items = realloc(list->items, capacity * sizeof *items);
        if (!items) {
            list->out_of_memory = true;
            return;
        }
        list->items = items;
        list->capacity = capacity;
    }
    list->items[list->count++] = found;
}
