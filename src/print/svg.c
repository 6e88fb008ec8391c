#include "print/svg.h"

#include <string.h>

#include "print/utf8.h"

/* The digits of these fonts are all within a hundredth of an em of this height. That centres them
 * without dominant-baseline, which many programs ignore. */
#define FONTS "'DejaVu Sans',Verdana,Helvetica,Arial,sans-serif"
static const double digit_height = 0.725;

typedef struct writer {
    char *buffer;
    size_t capacity;
    size_t length; /* counts on past the capacity */
} writer;

static void put_bytes(writer *w, const char *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++, w->length++)
        if (w->length < w->capacity)
            w->buffer[w->length] = bytes[i];
}

static void put(writer *w, const char *text)
{
    put_bytes(w, text, strlen(text));
}

static void put_whole_number(writer *w, unsigned number)
{
    if (number >= 10)
        put_whole_number(w, number / 10);
    put_bytes(w, &(char){(char)('0' + number % 10)}, 1);
}

/* Two decimals at most. printf would follow the locale. */
static void put_length(writer *w, double length)
{
    const unsigned hundredths = ((unsigned)(length * 200) + 1) / 2;
    put_whole_number(w, hundredths / 100);
    if (hundredths % 100 != 0) {
        put(w, ".");
        put_whole_number(w, hundredths / 10 % 10);
    }
    if (hundredths % 10 != 0)
        put_whole_number(w, hundredths % 10);
}

/* Each '%' in `pattern` stands for the next of `lengths`. */
static void put_lengths(writer *w, const char *pattern, const double *lengths)
{
    for (; *pattern; pattern++) {
        if (*pattern == '%')
            put_length(w, *lengths++);
        else
            put_bytes(w, pattern, 1);
    }
}

static const char *replacement_for(int32_t c)
{
    switch (c) {
    case '<':
        return "&lt;";
    case '>':
        return "&gt;";
    case '&':
        return "&amp;";
    case NOT_UTF8:
        return "&#xfffd;";
    default:
        return is_control_character(c) ? " " : NULL;
    }
}

static void put_escaped(writer *w, const char *text, size_t length)
{
    for (const char *end = text + length; text < end;) {
        const char *start = text;
        const char *replacement = replacement_for(nonet_utf8_next(&text, end));
        if (replacement)
            put(w, replacement);
        else
            put_bytes(w, start, (size_t)(text - start));
    }
}

static void put_text(writer *w, const mark *m, double baseline, text_anchor anchor)
{
    put_lengths(w, "<text x=\"%\" y=\"%\" font-size=\"%\"", (double[]){m->x, baseline, m->size});
    if (m->bold)
        put(w, " font-weight=\"bold\"");
    if (anchor != ANCHOR_CENTRE)
        put(w, anchor == ANCHOR_LEFT ? " text-anchor=\"start\"" : " text-anchor=\"end\"");
    put(w, ">");
    put_escaped(w, m->text, m->length);
    put(w, "</text>\n");
}

static void put_mark(const mark *m, void *context)
{
    writer *w = context;
    switch (m->kind) {
    case MARK_PAGE:
        put_lengths(w,
                    "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%pt\" height=\"%pt\" "
                    "viewBox=\"0 0 % %\" font-family=\"" FONTS "\" text-anchor=\"middle\">\n"
                    "<rect width=\"%\" height=\"%\" fill=\"#fff\"/>\n",
                    (double[]){m->width, m->height, m->width, m->height, m->width, m->height});
        break;
    case MARK_LINE:
        put_lengths(w,
                    "<line x1=\"%\" y1=\"%\" x2=\"%\" y2=\"%\" stroke=\"#000\" "
                    "stroke-width=\"%\"/>\n",
                    (double[]){m->x, m->y, m->x + m->width, m->y + m->height, m->size});
        break;
    case MARK_FRAME:
        put_lengths(w,
                    "<rect x=\"%\" y=\"%\" width=\"%\" height=\"%\" fill=\"none\" stroke=\"#000\" "
                    "stroke-width=\"%\"/>\n",
                    (double[]){m->x, m->y, m->width, m->height, m->size});
        break;
    case MARK_DIGIT:
        put_text(w, m, m->y + digit_height / 2 * m->size, ANCHOR_CENTRE);
        break;
    case MARK_TEXT:
        put_text(w, m, m->y, m->anchor);
        break;
    }
}

size_t nonet_booklet_svg(const booklet *book, size_t page, char *buffer, size_t capacity)
{
    writer w = {buffer, capacity, 0};
    nonet_booklet_lay_out(book, page, put_mark, &w);
    if (w.length > 0)
        put(&w, "</svg>\n");
    if (capacity > 0)
        buffer[w.length < capacity ? w.length : capacity - 1] = '\0';
    return w.length;
}
