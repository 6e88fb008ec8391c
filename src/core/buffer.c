#include "core/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

text_buffer nonet_buffer_start(char *text, size_t size)
{
    if (size)
        text[0] = '\0';
    return (text_buffer){text, size, 0};
}

static size_t room_in(const text_buffer *out)
{
    return out->length < out->size ? out->size - out->length : 0;
}

void nonet_buffer_append(text_buffer *out, const char *text, size_t length)
{
    size_t room = room_in(out);
    if (room) {
        size_t kept = length < room ? length : room - 1;
        memcpy(out->text + out->length, text, kept);
        out->text[out->length + kept] = '\0';
    }
    out->length += length;
}

void nonet_buffer_printf(text_buffer *out, const char *format, ...)
{
    size_t room = room_in(out);
    va_list arguments;
    va_start(arguments, format);
    out->length +=
        (size_t)vsnprintf(room ? out->text + out->length : NULL, room, format, arguments);
    va_end(arguments);
}
