#include "print/text.h"

#include <string.h>

#include "core/utf8.h"

static const double line_spacing = 1.2;
static const double capital_height = 0.73;
static const double regular_width = 0.91; /* beside bold */

static bool is_one_of(int32_t c, const char *set)
{
    return c > 0 && c < 0x80 && strchr(set, c);
}

/* The classes follow DejaVu Sans Bold, which is wider than the fonts that may stand in for it. */
static double character_width(int32_t c)
{
    if ((c >= 0x300 && c < 0x370) || c == 0x200d || (c >= 0xfe00 && c < 0xfe10))
        return 0; /* joins the character before it, so no line breaks here */
    if (is_one_of(c, " !'(),-./:;IJ[]fijlrt|"))
        return 0.45;
    if (is_one_of(c, "%@MWmw") || c >= 0x2000)
        return 1.1;
    if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9'))
        return 0.72;
    return 0.86;
}

double nonet_text_width(const char *text)
{
    double width = 0;
    for (const char *end = text + strlen(text); text < end;)
        width += character_width(nonet_utf8_next(&text, end));
    return width;
}

/* Chinese needs no space to break a line, but no line starts with its punctuation. */
static bool may_start_line(int32_t c)
{
    return c == ' ' || (c >= 0x4e00 && c < 0xa000);
}

/* Ends the line at the last break that fits, or else after the last character that does. */
static const char *line_end(const char *start, const char *end, double room)
{
    const char *last_break = NULL;
    for (const char *next = start; next < end;) {
        const char *here = next;
        const int32_t c = nonet_utf8_next(&next, end);
        if (here > start && may_start_line(c))
            last_break = here;
        room -= character_width(c);
        if (room < 0 && here > start)
            return last_break ? last_break : here;
    }
    return end;
}

static const char *skip_spaces(const char *text)
{
    return text + strspn(text, " ");
}

static int count_lines(const char *text, const char *end, double room)
{
    int lines = 0;
    for (; text < end; text = skip_spaces(line_end(text, end, room)))
        lines++;
    return lines;
}

/* `line` gives the first line's place and style. */
static void draw_lines(const char *text, double room, mark line, mark_fn *draw, void *context)
{
    for (const char *end = text + strlen(text); text < end; line.y += line.size * line_spacing) {
        line.text = text;
        line.length = (size_t)(line_end(text, end, room) - text);
        draw(&line, context);
        text = skip_spaces(text + line.length);
    }
}

double nonet_paragraph_height(const char *text, double width, double size)
{
    const double room = width / size / regular_width;
    return count_lines(text, text + strlen(text), room) * size * line_spacing;
}

void nonet_paragraph_lay_out(const char *text, const mark *box, mark_fn *draw, void *context)
{
    const mark line = {MARK_TEXT,         box->x,          box->y + 0.95 * box->size, box->width,
                       .size = box->size, .ink = INK_BLACK};
    draw_lines(text, box->width / box->size / regular_width, line, draw, context);
}

void nonet_title_lay_out(const char *text, const mark *box, mark_fn *draw, void *context)
{
    text = skip_spaces(text);
    const char *end = text + strlen(text);
    double size = box->size;
    while (count_lines(text, end, box->width / size) * size * line_spacing > box->height)
        size *= 0.96;

    /* Narrower lines, as long as there are no more of them, are more alike in length. */
    double room = box->width / size;
    const int lines = count_lines(text, end, room);
    while (lines > 1 && room > 1 && count_lines(text, end, room - 1) == lines)
        room--;

    const double ink_height = size * ((lines - 1) * line_spacing + capital_height);
    const mark line = {MARK_TEXT,
                       .x = box->x + box->width / 2,
                       .y = box->y + (box->height - ink_height) / 2 + size * capital_height,
                       .width = box->width,
                       .size = size,
                       .ink = INK_BLACK,
                       .bold = true,
                       .anchor = ANCHOR_CENTRE};
    draw_lines(text, room, line, draw, context);
}
