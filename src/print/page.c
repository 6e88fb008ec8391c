/* Draws a page of a booklet, in the places that layout.c finds. */
#include <stdio.h>
#include <string.h>

#include "core/puzzle.h"
#include "print/layout.h"
#include "print/text.h"

enum { CAPTION_CAPACITY = 96 };

/* A page on its way to a back end. */
typedef struct page_writer {
    const page_layout *layout;
    const nonet_booklet_options *options;
    mark_fn *draw;
    void *context;
} page_writer;

/* `m` gives the place and the style. The font shrinks if the text would be too wide. */
static void draw_text(const page_writer *p, const char *text, mark m)
{
    m.kind = MARK_TEXT;
    m.ink = INK_BLACK;
    m.text = text;
    m.length = strlen(text);
    if (nonet_text_width(text) * m.size > m.width)
        m.size = m.width / nonet_text_width(text);
    if (m.length > 0)
        p->draw(&m, p->context);
}

static void draw_centred(const page_writer *p, const char *text, double baseline, double size,
                         bool bold)
{
    const page_layout *l = p->layout;
    draw_text(p, text,
              (mark){.x = (l->left + l->right) / 2,
                     .y = baseline,
                     .width = l->right - l->left,
                     .size = size * l->type,
                     .bold = bold,
                     .anchor = ANCHOR_CENTRE});
}

/* Replaces the first '#' in `pattern`. A pattern that is absurdly long gives the number alone. */
static void fill_in_number(char text[CAPTION_CAPACITY], const char *pattern, int first,
                           size_t index)
{
    const unsigned long long number = (unsigned long long)first + index;
    const int before = (int)strcspn(pattern, "#");
    const int length = pattern[before] ? snprintf(text, CAPTION_CAPACITY, "%.*s%llu%s", before,
                                                  pattern, number, pattern + before + 1)
                                       : snprintf(text, CAPTION_CAPACITY, "%s", pattern);
    if (length >= CAPTION_CAPACITY)
        snprintf(text, CAPTION_CAPACITY, "%llu", number);
}

/* Returns where the line to write on starts. */
static double draw_label(const page_writer *p, const char *label, double x, double y, double room)
{
    const double type = p->layout->type;
    const double width = smaller(nonet_text_width(label) * type, room);
    draw_text(p, label, (mark){.x = x, .y = y, .width = width, .size = type});
    return x + width + 0.3 * type;
}

static void draw_blank(const page_writer *p, double start, double end, double y)
{
    p->draw(&(mark){MARK_LINE, start, y, end - start, .size = 2 * PRINTER_DOT, .ink = INK_BLACK},
            p->context);
}

static void draw_name_and_date(const page_writer *p, double baseline)
{
    const page_layout *l = p->layout;
    const double left = l->first_x, width = l->left + l->right - 2 * left;
    const double name = draw_label(p, p->options->name_word, left, baseline, 0.3 * width);
    const double date =
        draw_label(p, p->options->date_word, left + 0.64 * width, baseline, 0.18 * width);
    const double y = whole_dots(baseline + 0.15 * l->type);
    draw_blank(p, name, left + 0.6 * width, y);
    draw_blank(p, date, left + width, y);
}

static void draw_header(const page_writer *p)
{
    const page_layout *l = p->layout;
    const mark title = {.x = l->left,
                        .y = l->top,
                        .width = l->right - l->left,
                        .height = l->title_bottom - l->top,
                        .size = 2 * l->type};
    if (*p->options->title)
        nonet_title_lay_out(p->options->title, &title, p->draw, p->context);

    const double baseline = l->heading_bottom - 1.1 * l->type;
    if (l->page.shows_answers)
        draw_centred(p, p->options->answers_word, baseline, 1.4, false);
    else if (l->page.heading)
        draw_centred(p, l->page.heading, baseline, 1.6, !*p->options->title);
    if (!l->page.shows_answers && p->options->with_name_and_date)
        draw_name_and_date(p, l->header_bottom - 0.4 * l->type);
}

static void draw_entry(const page_writer *p, size_t place)
{
    const page_layout *l = p->layout;
    const nonet_booklet_options *o = p->options;
    const booklet_entry *entry = &l->book->entries[l->page.first + place];
    const diagram d = nonet_layout_diagram(l, place);
    nonet_diagram_draw(&d, p->draw, p->context);

    const double top = nonet_layout_square_top(l, place), width = d.puzzle->side * d.cell;
    const double size = smaller(l->square / 15, (l->columns == 1 ? 1.1 : 1.0) * l->type);
    const double baseline = top + l->square + 1.5 * size;
    char name[CAPTION_CAPACITY];
    fill_in_number(name, l->page.shows_answers ? o->answer_word : o->puzzle_word, o->first_number,
                   l->page.first + place);
    draw_text(p, name,
              (mark){.x = d.x, .y = baseline, .width = 0.55 * width, .size = size, .bold = true});
    draw_text(p, entry->label,
              (mark){.x = d.x + width,
                     .y = baseline,
                     .width = 0.45 * width,
                     .size = size,
                     .anchor = ANCHOR_RIGHT});

    const mark box = {.x = d.x, .y = top + l->rules_offset, .width = width, .size = l->rules_size};
    if (!l->page.shows_answers)
        nonet_paragraph_lay_out(entry->rules, &box, p->draw, p->context);
}

void nonet_booklet_lay_out(const nonet_booklet *booklet, size_t index, mark_fn *draw, void *context)
{
    if (index >= nonet_booklet_page_count(booklet))
        return;
    const page_layout l = nonet_layout_page(booklet, index);
    const page_writer p = {&l, &booklet->options, draw, context};
    draw(&(mark){MARK_PAGE, .width = p.options->paper_width, .height = p.options->paper_height},
         context);
    draw_header(&p);
    for (size_t place = 0; place < l.page.count; place++)
        draw_entry(&p, place);

    char number[CAPTION_CAPACITY];
    fill_in_number(number, "#", p.options->first_page, index);
    draw_centred(&p, number, l.bottom + 0.6 * l.type, 0.9, false);
}
