#include <string.h>

#include "print/svg.h"
#include "print/title.h"
#include "support/grids.h"
#include "support/unit.h"

enum { ENTRIES = 7, MAX_BOXES = 64, TEXT_CAPACITY = 2048 };

static const booklet_words croatian = {"#. zadatak", "#. rješenje", "Rješenja", "Ime", "Datum"};

typedef struct box {
    double left, top, right, bottom;
} box;

/* What a page holds: the boxes of its grids and texts, and its texts, each followed by '|'. */
typedef struct survey {
    double width, height;
    box boxes[MAX_BOXES];
    int box_count;
    int grids;
    char text[TEXT_CAPACITY];
} survey;

static box box_of_text(const mark *m, const char *text)
{
    const double width = nonet_text_width(text) * m->size;
    assert_true(width <= m->width + 1e-9);
    const double left = m->x - (m->anchor == ANCHOR_LEFT    ? 0
                                : m->anchor == ANCHOR_RIGHT ? width
                                                            : width / 2);
    return (box){left, m->y - 0.9 * m->size, left + width, m->y + 0.25 * m->size};
}

static void survey_mark(const mark *m, void *context)
{
    survey *s = context;
    const size_t used = strlen(s->text);
    assert_true(s->box_count < MAX_BOXES && used + m->length + 2 < TEXT_CAPACITY);
    if (m->kind == MARK_PAGE) {
        *s = (survey){.width = m->width, .height = m->height};
    } else if (m->kind == MARK_FRAME) {
        s->boxes[s->box_count++] = (box){m->x, m->y, m->x + m->width, m->y + m->height};
        s->grids++;
    } else if (m->kind == MARK_TEXT) {
        memcpy(&s->text[used], m->text, m->length);
        s->boxes[s->box_count++] = box_of_text(m, &s->text[used]);
        s->text[used + m->length] = '|';
    }
}

static survey survey_page(const booklet *book, size_t page)
{
    survey s = {0};
    nonet_booklet_lay_out(book, page, survey_mark, &s);
    return s;
}

static booklet sample_booklet(booklet_entry entries[ENTRIES])
{
    random_stream random = random_start(7, 0);
    for (int i = 0; i < ENTRIES; i++)
        entries[i] = (booklet_entry){random_solvable_grid(&random, 30), random_full_grid(&random),
                                     i % 2 ? NULL : "Početnička"};
    return (booklet){entries, ENTRIES, PAPER_A4, .per_page = 4, .words = croatian};
}

static void assert_tidy(const survey *s)
{
    const double unprintable_edge = 25;
    for (const box *a = s->boxes; a < s->boxes + s->box_count; a++) {
        assert_true(a->left > unprintable_edge && a->right < s->width - unprintable_edge);
        assert_true(a->top > unprintable_edge && a->bottom < s->height - unprintable_edge);
        for (const box *b = s->boxes; b < a; b++)
            assert_true(a->right <= b->left + 1e-9 || b->right <= a->left + 1e-9 ||
                        a->bottom <= b->top || b->bottom <= a->top);
    }
}

static void assert_every_page_tidy(const booklet *book)
{
    int grids = 0;
    for (size_t page = 0; page < nonet_booklet_page_count(book); page++) {
        const survey s = survey_page(book, page);
        assert_tidy(&s);
        assert_in_range(s.grids, 1, book->per_page);
        grids += s.grids;
    }
    assert_int_equal(grids, book->with_answers ? 2 * ENTRIES : ENTRIES);
}

TEST(nothing_overlaps_or_nears_the_edge_whatever_the_options)
{
    char endless[501] = "";
    memset(endless, 'W', sizeof endless - 1);
    const char *titles[] = {NULL, "   ", "Božićni sudoku 数独", endless};
    const int counts[] = {1, 2, 4, 6};
    booklet_entry entries[ENTRIES];
    booklet book = sample_booklet(entries);
    for (int options = 0; options < 3 * 4 * 4 * 2 * 2; options++) {
        book.with_answers = options % 2;
        book.with_name_and_date = options / 2 % 2;
        book.title = titles[options / 4 % 4];
        book.per_page = counts[options / 16 % 4];
        book.paper = (paper_size)(options / 64);
        assert_every_page_tidy(&book);
    }
}

TEST(pages_use_the_callers_words)
{
    booklet_entry entries[ENTRIES];
    booklet book = sample_booklet(entries);
    book.with_answers = book.with_name_and_date = true;
    book.per_page = 6;
    book.title = "Božić";
    assert_string_equal(survey_page(&book, 1).text, "Božić|Ime|Datum|7. zadatak|Početnička|2|");
    assert_string_equal(survey_page(&book, 3).text, "Božić|Rješenja|7. rješenje|Početnička|4|");
}

TEST(a_long_title_breaks_at_spaces_into_even_lines)
{
    booklet_entry entries[ENTRIES];
    booklet book = sample_booklet(entries);
    book.count = 1;
    book.title = "one two three four five six seven eight nine ten "
                 "one two three four five six seven eight nine ten";
    assert_string_equal(
        survey_page(&book, 0).text,
        "one two three four five six seven eight nine ten|"
        "one two three four five six seven eight nine ten|1. zadatak|Početnička|1|");
}

TEST(an_impossible_booklet_has_no_pages)
{
    booklet_entry entries[ENTRIES];
    booklet book = sample_booklet(entries);
    assert_int_equal(nonet_booklet_svg(&book, 2, NULL, 0), 0);
    for (int per_page = -1; per_page < 9; per_page += 2) {
        book.per_page = per_page;
        assert_int_equal(nonet_booklet_page_count(&book), per_page == 1 ? ENTRIES : 0);
    }
    book.per_page = 0;
    assert_int_equal(nonet_booklet_svg(&book, 0, NULL, 0), 0);
}

TEST(svg_is_cut_to_the_buffer)
{
    booklet_entry entries[ENTRIES];
    const booklet book = sample_booklet(entries);
    char start[5];
    assert_int_equal(nonet_booklet_svg(&book, 0, start, sizeof start),
                     nonet_booklet_svg(&book, 0, NULL, 0));
    assert_string_equal(start, "<svg");
}

TEST(svg_escapes_whatever_xml_forbids)
{
    static char svg[1 << 16];
    booklet_entry entries[ENTRIES];
    booklet book = sample_booklet(entries);
    book.title = "<a>&\x01\xff\xef\xbf\xbf数";
    assert_in_range(nonet_booklet_svg(&book, 0, svg, sizeof svg), 1, sizeof svg - 1);
    assert_non_null(strstr(svg, ">&lt;a&gt;&amp; &#xfffd; 数</text>"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_overlaps_or_nears_the_edge_whatever_the_options),
        cmocka_unit_test(pages_use_the_callers_words),
        cmocka_unit_test(a_long_title_breaks_at_spaces_into_even_lines),
        cmocka_unit_test(an_impossible_booklet_has_no_pages),
        cmocka_unit_test(svg_is_cut_to_the_buffer),
        cmocka_unit_test(svg_escapes_whatever_xml_forbids),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
