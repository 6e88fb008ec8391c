#include <string.h>

#include "core/utf8.h"
#include "support/unit.h"

TEST(utf8_rejects_overlong_cut_and_surrogate_sequences)
{
    const char *bad[] = {"\x80",     "\xc0\xaf",     "\xe0\x80\xaf",    "\xe6\x95",
                         "\xc4\x41", "\xed\xa0\x80", "\xf4\x90\x80\x80"};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        const char *next = bad[i];
        assert_int_equal(nonet_utf8_next(&next, next + strlen(next)), NOT_UTF8);
        assert_ptr_equal(next, bad[i] + 1);
    }
    const char *next = "Č数😀";
    const char *end = next + strlen(next);
    assert_int_equal(nonet_utf8_next(&next, end), 0x10c);
    assert_int_equal(nonet_utf8_next(&next, end), 0x6570);
    assert_int_equal(nonet_utf8_next(&next, end), 0x1f600);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(utf8_rejects_overlong_cut_and_surrogate_sequences),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
