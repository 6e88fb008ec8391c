/* Making readings, and keeping them in a list. */
#ifndef NONET_FORMAT_READINGS_H
#define NONET_FORMAT_READINGS_H

#include "format/reading.h"
#include "format/span.h"

static inline reading invalid_record(uint64_t line, reading_cause cause, size_t count)
{
    return (reading){READING_INVALID, cause, line, .count = (uint32_t)count};
}

static inline reading notice(uint64_t line, reading_cause cause, size_t count)
{
    return (reading){READING_NOTICE, cause, line, .count = (uint32_t)count};
}

static inline bool is_record(const reading *found)
{
    return found->kind == READING_PUZZLE || found->kind == READING_INVALID;
}

/* The same reading with its text set, shortened if need be. */
reading nonet_reading_with_text(reading found, span text);

static inline reading refusal(uint64_t line, reading_cause cause, const char *name)
{
    return nonet_reading_with_text(invalid_record(line, cause, 0), span_of(name));
}

typedef struct readings {
    reading *items;
    size_t count;
    size_t capacity;
    bool out_of_memory; /* once set, the list is incomplete */
} readings;

void nonet_readings_add(readings *list, reading found);

#endif
