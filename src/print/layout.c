#include "print/layout.h"

#include "core/puzzle.h"
#include "print/text.h"

/* In units of the type size. */
static const double title_height = 3.2;
static const double heading_height = 3.0;
static const double header_gap = 1.6;
static const double caption_height = 1.7;
static const double rules_gap = 0.9;
static const double footer_height = 1.8;
static const double row_gap = 2.0;
static const double most_extra_row_gap = 4.0;

/* In points. */
static const double small_paper = 500; /* has a shorter side, as A5 and most books do */
static const double smallest_square = 48;
static const double smallest_cell_with_clues = 18;
static const double most_overhang = 2.7; /* of a grid's frame */

static double larger(double a, double b)
{
    return a > b ? a : b;
}

/* The usual margin is wide enough for any desktop printer, and has the page number in it. One that
 * was asked for is kept clear, as print shops demand. */
static void set_margins(page_layout *l, const nonet_booklet_options *o, bool is_odd)
{
    const bool is_small = smaller(o->paper_width, o->paper_height) < small_paper;
    l->type = (is_small ? 8 : 10) * (o->large_print ? 1.6 : 1);
    const double usual = (is_small ? 12 : 16) * NONET_MM;
    const double margin = o->margin < 0 ? usual : o->margin + most_overhang;
    l->left = margin + (is_odd ? o->gutter : 0);
    l->right = o->paper_width - margin - (is_odd ? 0 : o->gutter);
    l->top = margin;
    l->bottom = o->paper_height - margin - (o->margin < 0 && !o->large_print ? 0 : 0.7 * l->type);
}

/* Every page has the same bands, so that an answer can lie exactly where its puzzle does. The
 * heading of the answers shares a band with that of a section, or else with the name and date. */
static void set_header(page_layout *l, const nonet_booklet_options *o, bool has_sections)
{
    const int bands = has_sections && o->with_name_and_date
                          ? 2
                          : has_sections || o->with_name_and_date || o->with_answers;
    l->title_bottom = l->top + (o->title && *o->title ? title_height * l->type : 0);
    l->heading_bottom = l->title_bottom + (bands ? heading_height * l->type : 0);
    l->header_bottom = l->title_bottom + bands * heading_height * l->type;
}

static double column_gap(int columns)
{
    return columns > 2 ? 1.6 : 2.8;
}

static int rows_for(int count, int columns)
{
    return (count + columns - 1) / columns;
}

/* What the squares and the rules can have, after captions and the least gaps. */
static double free_width(const page_layout *l, int columns)
{
    return l->right - l->left - (columns - 1) * column_gap(columns) * l->type;
}

static double free_height(const page_layout *l, int rows)
{
    const double top = l->header_bottom + header_gap * l->type;
    const double bottom = l->bottom - footer_height * l->type;
    return bottom - top - (rows * caption_height + (rows - 1) * row_gap) * l->type;
}

/* Takes the number of columns that makes `count` squares largest. */
static void choose_columns(page_layout *l, int count)
{
    l->columns = 1;
    l->room = 0;
    for (int columns = 1; columns <= count; columns++) {
        const int rows = rows_for(count, columns);
        const double room = smaller(free_width(l, columns) / columns, free_height(l, rows) / rows);
        if (room > l->room) {
            l->room = room;
            l->columns = columns;
        }
    }
}

bool nonet_booklet_has_room(const nonet_booklet_options *options)
{
    page_layout l = {0};
    set_margins(&l, options, true);
    set_header(&l, options, true);
    const int answers = options->with_answers ? options->answers_per_page : 0;
    choose_columns(&l, answers > options->per_page ? answers : options->per_page);
    return l.room >= smallest_square;
}

static const booklet_entry *entry_at(const page_layout *l, size_t place)
{
    return &l->book->entries[l->page.first + place];
}

static bool is_bare(const page_layout *l, const booklet_entry *entry)
{
    return l->page.shows_answers && l->room / entry->puzzle->side < smallest_cell_with_clues;
}

static figure_margins margins_of(const page_layout *l, const booklet_entry *entry)
{
    return is_bare(l, entry) ? (figure_margins){0} : entry->margins;
}

/* The side of the smallest square around a figure, in cells. */
static double extent_of(const page_layout *l, const booklet_entry *entry)
{
    const figure_margins m = margins_of(l, entry);
    return entry->puzzle->side + larger(m.left + m.right, m.top + m.bottom);
}

static double cell_of(const page_layout *l, const booklet_entry *entry)
{
    return larger(whole_dots(l->room / extent_of(l, entry)), PRINTER_DOT);
}

/* The height of the longest rules on the page, each as wide as its grid. */
static double rules_height(const page_layout *l)
{
    double height = 0;
    for (size_t place = 0; place < l->page.count && !l->page.shows_answers; place++) {
        const booklet_entry *entry = entry_at(l, place);
        const double width = entry->puzzle->side * cell_of(l, entry);
        height = larger(height, nonet_paragraph_height(entry->rules, width, l->rules_size));
    }
    return height > 0 ? height + smaller(rules_gap * l->type, l->rules_size) : 0;
}

/* Long rules take room from the squares, and very long ones get smaller too. */
static void make_room_for_rules(page_layout *l, double row_height)
{
    const double full = l->room;
    l->rules_size = (l->columns == 1 ? 0.95 : 0.8) * l->type;
    while (l->room + rules_height(l) > row_height) {
        if (l->room > 0.65 * full)
            l->room *= 0.98;
        if (l->room < 0.85 * full)
            l->rules_size *= 0.98;
    }
}

/* Makes the squares as large as the page allows, and shares out the room that is left. */
static void arrange_squares(page_layout *l, int count)
{
    choose_columns(l, count);
    const int rows = rows_for(count, l->columns);
    make_room_for_rules(l, free_height(l, rows) / rows);
    for (size_t place = 0; place < l->page.count; place++) {
        const booklet_entry *entry = entry_at(l, place);
        l->square = larger(l->square, extent_of(l, entry) * cell_of(l, entry));
    }

    const double spare_width = free_width(l, l->columns) - l->columns * l->square;
    l->column_pitch = whole_dots(l->square + column_gap(l->columns) * l->type + spare_width / 4);
    l->first_x =
        whole_dots((l->left + l->right - l->square - (l->columns - 1) * l->column_pitch) / 2);

    const double height = l->square + rules_height(l);
    const double spare_height = free_height(l, rows) - rows * height;
    const double extra_gap = smaller(spare_height / rows, most_extra_row_gap * l->type);
    l->row_pitch = whole_dots(height + (caption_height + row_gap) * l->type + extra_gap);
    /* A block that is a little above the middle looks centred. */
    l->first_y = whole_dots(l->header_bottom + header_gap * l->type +
                            0.4 * (spare_height - (rows - 1) * extra_gap));
    l->rules_offset =
        l->square + caption_height * l->type + smaller(rules_gap * l->type, l->rules_size);
}

page_layout nonet_layout_page(const nonet_booklet *book, size_t index)
{
    const nonet_booklet_options *o = &book->options;
    page_layout l = {book, .page = nonet_booklet_page(book, index)};
    set_margins(&l, o, ((size_t)o->first_page + index) % 2 == 1);
    set_header(&l, o, book->heading != NULL);
    arrange_squares(&l, l.page.shows_answers && o->answers_per_page ? o->answers_per_page
                                                                    : o->per_page);
    return l;
}

double nonet_layout_square_top(const page_layout *l, size_t place)
{
    const int row = (int)place / l->columns;
    return l->first_y + row * l->row_pitch;
}

static void set_line_weights(diagram *d)
{
    const int thin = d->cell < 40 ? 2 : 3;
    const int thick = d->cell < 12 ? 5 : d->cell < 20 ? 6 : d->cell < 40 ? 8 : 11;
    const int weight = d->is_heavy && d->cell >= 20 ? 2 : 1;
    d->thin = weight * thin * PRINTER_DOT;
    d->thick = weight * thick * PRINTER_DOT;
}

/* A figure stands in the middle of its square, on the caption. */
diagram nonet_layout_diagram(const page_layout *l, size_t place)
{
    const booklet_entry *entry = entry_at(l, place);
    const figure_margins m = margins_of(l, entry);
    const double cell = cell_of(l, entry), spare = l->square - entry->puzzle->side * cell;
    diagram d = {
        .puzzle = entry->puzzle,
        .digits = l->page.shows_answers ? entry->solution : NULL,
        .medium = NONET_MEDIUM_PAPER,
        .x = l->first_x + (int)place % l->columns * l->column_pitch +
             whole_dots((spare + (m.left - m.right) * cell) / 2),
        .y = nonet_layout_square_top(l, place) + whole_dots(spare - m.bottom * cell),
        .cell = cell,
        .is_heavy = l->book->options.large_print,
        .is_bare = is_bare(l, entry),
    };
    set_line_weights(&d);
    return d;
}
