#include "format/reading.h"

#include "format/span.h"

static const struct {
    const char *name;
    const char *english;
} causes[] = {
    {"NONE", ""},
#define CAUSE(name, english) {#name, english},
#include "format/causes.def"
#undef CAUSE
};

const char *nonet_cause_name(reading_cause cause)
{
    return causes[cause].name;
}

static char *put_number(char *out, uint32_t number)
{
    if (number >= 10)
        out = put_number(out, number / 10);
    *out = (char)('0' + number % 10);
    return out + 1;
}

void nonet_reading_message(const reading *found, char message[READING_MESSAGE_SIZE])
{
    char *out = message;
    for (span rest = span_of(causes[found->cause].english); rest.size;) {
        span plain = span_split(&rest, "{");
        span parameter = span_split(&rest, "}");
        memcpy(out, plain.at, plain.size);
        out += plain.size;
        if (span_is(parameter, "row"))
            out = put_number(out, found->row);
        else if (span_is(parameter, "count"))
            out = put_number(out, found->count);
        else if (span_is(parameter, "text"))
            for (const char *c = found->text; *c; c++)
                *out++ = *c;
    }
    *out = '\0';
}
