/* The reader behind a parser that behaves as a browser's does, and not as the command's. */
#include "format/reader.h"
#include "format/span.h"
#include "support/unit.h"

#define FIRST "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
#define LAST "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."

/* The first reading of a document that the parser reduces to {"puzzle": LAST}. */
static reading read_as_last(span text)
{
    reader *r = nonet_reader_new(FROM_AUTO);
    reading found;
    for (reader_state state; (state = nonet_reader_next(r, &found)) != READER_FOUND;) {
        if (state == READER_WANTS_BYTES) {
            size_t room;
            memcpy(nonet_reader_space(r, &room), text.at, text.size);
            nonet_reader_fill(r, text.size);
            text.size = 0;
            continue;
        }
        assert_int_equal(state, READER_WANTS_JSON);
        nonet_reader_json(r, EVENT_OBJECT, NULL, 0);
        nonet_reader_json(r, EVENT_KEY, "puzzle", strlen("puzzle"));
        nonet_reader_json(r, EVENT_STRING, LAST, NONET_CELLS);
        nonet_reader_json(r, EVENT_END, NULL, 0);
        nonet_reader_end_document(r, NULL, 0);
    }
    nonet_reader_free(r);
    return found;
}

TEST(a_member_that_the_parser_drops_makes_the_document_invalid)
{
    assert_int_equal(read_as_last(span_of("{\"puzzle\":\"" LAST "\"}")).kind, READING_PUZZLE);
    span twice = span_of("{\"puzzle\":\"" FIRST "\",\"puzzle\":\"" LAST "\"}");
    assert_int_equal(read_as_last(twice).cause, CAUSE_BAD_JSON);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_member_that_the_parser_drops_makes_the_document_invalid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
