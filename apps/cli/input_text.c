#include "input_text.h"

#include <errno.h>
#include <string.h>

bool decoder_start(decoder *d, const char *encoding)
{
    *d = (decoder){.is_settled = encoding != NULL, .unit = 1};
    if (encoding) {
        d->converter = iconv_open("UTF-8", encoding);
        d->converts = (intptr_t)d->converter != -1;
    }
    return !encoding || d->converts;
}

void decoder_end(decoder *d)
{
    if (d->converts)
        iconv_close(d->converter);
    d->converts = false;
}

/* Returns the size of an unfinished character at the end. */
static size_t convert(decoder *d, nonet_reader *reader, const char *bytes, size_t size)
{
    while (d->converts && size > 0) {
        char text[1 << 14], *in = (char *)bytes, *out = text;
        size_t room = sizeof text - 1;
        int error = iconv(d->converter, &in, &size, &out, &room) == (size_t)-1 ? errno : 0;
        size_t dropped = error == EILSEQ ? d->unit < size ? d->unit : size : 0;
        if (dropped)
            *out++ = '\1';
        if (out > text)
            nonet_reader_feed(reader, text, (size_t)(out - text));
        if (error == EINVAL)
            return size;
        bytes = in + dropped;
        size -= dropped;
    }
    if (size > 0)
        nonet_reader_feed(reader, bytes, size);
    return 0;
}

/* Settles the encoding unless the held bytes could still grow into a byte-order mark. */
static void read_mark(decoder *d)
{
    static const struct {
        char bytes[5];
        size_t size;
        const char *encoding;
    } marks[] = {
        {"\xff\xfe\0\0", 4, "UTF-32LE"},
        {"\0\0\xfe\xff", 4, "UTF-32BE"},
        {"\xff\xfe", 2, "UTF-16LE"},
        {"\xfe\xff", 2, "UTF-16BE"},
    };
    for (size_t i = 0; i < sizeof marks / sizeof *marks; i++) {
        bool is_whole = d->held_size >= marks[i].size;
        if (memcmp(d->held, marks[i].bytes, is_whole ? marks[i].size : d->held_size) != 0)
            continue;
        if (!is_whole)
            return;
        d->converter = iconv_open("UTF-8", marks[i].encoding);
        d->converts = (intptr_t)d->converter != -1;
        d->unit = marks[i].size;
        break;
    }
    d->is_settled = true;
}

void decoder_feed(decoder *d, nonet_reader *reader, const char *bytes, size_t size)
{
    if (size == 0)
        nonet_reader_feed(reader, NULL, 0);
    for (; size > 0 && (d->held_size > 0 || !d->is_settled); size--) {
        d->held[d->held_size++] = *bytes++;
        if (!d->is_settled)
            read_mark(d);
        size_t left = d->is_settled ? convert(d, reader, d->held, d->held_size) : d->held_size;
        memmove(d->held, d->held + d->held_size - left, left);
        d->held_size = left % sizeof d->held;
    }
    size_t left = convert(d, reader, bytes, size) % sizeof d->held;
    if (left > 0)
        memcpy(d->held, bytes + size - left, d->held_size = left);
}
