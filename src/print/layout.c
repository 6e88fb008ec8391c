#include "print/layout.h"

#include <string.h>

#include "core/houses.h"
#include "print/title.h"

#define MM (72 / 25.4)

typedef struct paper {
    double width, height;
    double margin; /* wide enough for any desktop printer, and for staples */
    double type;   /* the size of running text, which is also the unit of all spacing */
} paper;

static const paper papers[] = {
    [PAPER_A4] = {210 * MM, 297 * MM, 16 * MM, 10},
    [PAPER_A5] = {148 * MM, 210 * MM, 12 * MM, 8},
    [PAPER_LETTER] = {612, 792, 16 * MM, 10},
};

/* In units of the paper's type size. */
static const double title_size = 2.0;
static const double title_height = 3.2;
static const double subheading_height = 3.0;
static const double header_gap = 1.6;
static const double caption_height = 1.7;
static const double footer_height = 1.8;
static const double column_gap = 2.8;
static const double row_gap = 2.0;
static const double most_extra_row_gap = 4.0;

static const double digit_size_in_cells = 0.62;

/* Grids are measured in whole dots of a 300 dpi printer. Lines of one weight then all cover the
 * same number of dots, instead of rounding up in one place and down in the next. */
static const double dot = 72.0 / 300;

enum { CAPTION_CAPACITY = 96 };

/* One page on its way to a back end. */
typedef struct sheet {
    const booklet *book;
    const paper *paper;
    bool shows_answers;
    double cell;      /* the side of one cell */
    double left, top; /* the corner of the first grid */
    double column_pitch, row_pitch;
    int columns;
    mark_fn *draw;
    void *context;
} sheet;

static double smaller(double a, double b)
{
    return a < b ? a : b;
}

static double whole_dots(double length)
{
    return (int)(length / dot) * dot;
}

static size_t pages_per_section(const booklet *book)
{
    return (book->count + (size_t)book->per_page - 1) / (size_t)book->per_page;
}

size_t nonet_booklet_page_count(const booklet *book)
{
    const int n = book->per_page;
    if ((n != 1 && n != 2 && n != 4 && n != 6) || (unsigned)book->paper > PAPER_LETTER)
        return 0;
    return pages_per_section(book) * (book->with_answers ? 2 : 1);
}

static bool has_title(const booklet *book)
{
    return book->title && *book->title;
}

static double title_bottom(const sheet *s)
{
    return s->paper->margin + (has_title(s->book) ? title_height * s->paper->type : 0);
}

/* Both sections leave room for a subheading if either has one, so that an answer lies exactly
 * where its puzzle does. */
static double header_bottom(const sheet *s)
{
    const bool has_subheading = s->book->with_answers || s->book->with_name_and_date;
    return title_bottom(s) + (has_subheading ? subheading_height * s->paper->type : 0);
}

/* Makes the grids as large as the page allows, and shares out the room that is left. */
static void arrange_grids(sheet *s)
{
    const paper *p = s->paper;
    s->columns = s->book->per_page > 2 ? 2 : 1;
    const int rows = s->book->per_page / s->columns;
    const double top = header_bottom(s) + header_gap * p->type;
    const double bottom = p->height - p->margin - footer_height * p->type;

    /* What the grids themselves can have, after captions and the least gaps. */
    const double width = p->width - 2 * p->margin - (s->columns - 1) * column_gap * p->type;
    const double height = bottom - top - (rows * caption_height + (rows - 1) * row_gap) * p->type;
    s->cell = whole_dots(smaller(width / s->columns, height / rows) / 9);
    const double side = 9 * s->cell;

    const double spare_width = width - s->columns * side;
    s->column_pitch = whole_dots(side + column_gap * p->type + spare_width / 4);
    s->left = whole_dots((p->width - side - (s->columns - 1) * s->column_pitch) / 2);

    const double spare_height = height - rows * side;
    const double extra_gap = smaller(spare_height / rows, most_extra_row_gap * p->type);
    s->row_pitch = whole_dots(side + (caption_height + row_gap) * p->type + extra_gap);
    /* A block that is a little above the middle looks centred. */
    s->top = whole_dots(top + 0.4 * (spare_height - (rows - 1) * extra_gap));
}

/* `m` gives the place and the style. The font shrinks if the text would be too wide. */
static void draw_text(const sheet *s, const char *text, mark m)
{
    m.kind = MARK_TEXT;
    m.text = text;
    m.length = strlen(text);
    if (nonet_text_width(text) * m.size > m.width)
        m.size = m.width / nonet_text_width(text);
    if (m.length > 0)
        s->draw(&m, s->context);
}

static void draw_line(const sheet *s, double x, double y, double width, double height, double size)
{
    s->draw(&(mark){MARK_LINE, x, y, width, height, .size = size}, s->context);
}

/* Replaces the first '#' in `pattern`. A pattern that is absurdly long gives the number alone. */
static void fill_in_number(char text[CAPTION_CAPACITY], const char *pattern, size_t number)
{
    char digits[24];
    size_t length = 0;
    for (; number > 0; number /= 10)
        digits[length++] = (char)('0' + number % 10);
    if (strlen(pattern) + length >= CAPTION_CAPACITY)
        pattern = "#";

    for (; *pattern; pattern++) {
        if (*pattern != '#' || length == 0)
            *text++ = *pattern;
        while (*pattern == '#' && length > 0)
            *text++ = digits[--length];
    }
    *text = '\0';
}

/* Returns where the line to write on starts. */
static double draw_label(const sheet *s, const char *label, double x, double y, double room)
{
    const double type = s->paper->type;
    const double width = smaller(nonet_text_width(label) * type, room);
    draw_text(s, label, (mark){.x = x, .y = y, .width = width, .size = type});
    return x + width + 0.3 * type;
}

static void draw_name_and_date(const sheet *s, double baseline)
{
    const booklet_words *words = &s->book->words;
    const double width = s->paper->width - 2 * s->left;
    const double name = draw_label(s, words->name, s->left, baseline, 0.3 * width);
    const double date = draw_label(s, words->date, s->left + 0.64 * width, baseline, 0.18 * width);
    const double y = whole_dots(baseline + 0.15 * s->paper->type);
    draw_line(s, name, y, s->left + 0.6 * width - name, 0, 2 * dot);
    draw_line(s, date, y, s->left + width - date, 0, 2 * dot);
}

static void draw_header(const sheet *s)
{
    const paper *p = s->paper;
    const booklet *book = s->book;
    const double full_width = p->width - 2 * p->margin;
    if (has_title(book)) {
        const mark box = {.x = p->margin,
                          .y = p->margin,
                          .width = full_width,
                          .height = title_height * p->type,
                          .size = title_size * p->type};
        nonet_title_lay_out(book->title, &box, s->draw, s->context);
    }

    const double baseline = header_bottom(s) - 0.4 * p->type;
    if (s->shows_answers) {
        draw_text(s, book->words.answers,
                  (mark){.x = p->width / 2,
                         .y = baseline - 0.7 * p->type,
                         .width = full_width,
                         .size = 1.4 * p->type,
                         .anchor = ANCHOR_CENTRE});
    } else if (book->with_name_and_date) {
        draw_name_and_date(s, baseline);
    }
}

static void draw_rules(const sheet *s, double x, double y)
{
    const double side = 9 * s->cell;
    const double thin = (s->cell < 40 ? 2 : 3) * dot;
    const double thick = (s->cell < 20 ? 6 : s->cell < 40 ? 8 : 11) * dot;
    for (int i = 1; i < 9; i++) {
        draw_line(s, x, y + i * s->cell, side, 0, i % 3 ? thin : thick);
        draw_line(s, x + i * s->cell, y, 0, side, i % 3 ? thin : thick);
    }
    s->draw(&(mark){MARK_FRAME, x, y, side, side, .size = thick}, s->context);
}

static void draw_digits(const sheet *s, const booklet_entry *entry, double x, double y)
{
    const nonet_grid *shown = s->shows_answers ? &entry->solution : &entry->puzzle;
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        if (shown->cells[cell] == 0)
            continue;
        const char digit = (char)('0' + shown->cells[cell]);
        const mark m = {MARK_DIGIT,
                        .x = x + (column_of(cell) + 0.5) * s->cell,
                        .y = y + (row_of(cell) + 0.5) * s->cell,
                        .size = digit_size_in_cells * s->cell,
                        .bold = s->shows_answers && entry->puzzle.cells[cell] != 0,
                        .text = &digit,
                        .length = 1};
        s->draw(&m, s->context);
    }
}

static void draw_caption(const sheet *s, size_t index, double x, double y)
{
    const booklet *book = s->book;
    const double side = 9 * s->cell;
    const double size = smaller(0.6 * s->cell, (s->columns == 1 ? 1.1 : 1.0) * s->paper->type);
    const double baseline = y + side + 1.5 * size;

    char name[CAPTION_CAPACITY];
    fill_in_number(name, s->shows_answers ? book->words.answer : book->words.puzzle, index + 1);
    draw_text(s, name,
              (mark){.x = x, .y = baseline, .width = 0.55 * side, .size = size, .bold = true});
    if (book->entries[index].level)
        draw_text(s, book->entries[index].level,
                  (mark){.x = x + side,
                         .y = baseline,
                         .width = 0.45 * side,
                         .size = size,
                         .anchor = ANCHOR_RIGHT});
}

static void draw_page_number(const sheet *s, size_t page)
{
    const paper *p = s->paper;
    char number[CAPTION_CAPACITY];
    fill_in_number(number, "#", page + 1);
    draw_text(s, number,
              (mark){.x = p->width / 2,
                     .y = p->height - p->margin + 0.6 * p->type,
                     .width = p->width / 2,
                     .size = 0.9 * p->type,
                     .anchor = ANCHOR_CENTRE});
}

void nonet_booklet_lay_out(const booklet *book, size_t page, mark_fn *draw, void *context)
{
    if (page >= nonet_booklet_page_count(book))
        return;
    sheet s = {book, &papers[book->paper], page >= pages_per_section(book), .draw = draw,
               .context = context};
    arrange_grids(&s);

    draw(&(mark){MARK_PAGE, .width = s.paper->width, .height = s.paper->height}, context);
    draw_header(&s);
    size_t index = page % pages_per_section(book) * (size_t)book->per_page;
    for (int place = 0; place < book->per_page && index < book->count; place++, index++) {
        const int row = place / s.columns;
        const double x = s.left + place % s.columns * s.column_pitch;
        const double y = s.top + row * s.row_pitch;
        draw_rules(&s, x, y);
        draw_digits(&s, &book->entries[index], x, y);
        draw_caption(&s, index, x, y);
    }
    draw_page_number(&s, page);
}
