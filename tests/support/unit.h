/* cmocka, after the headers that it needs. */
#ifndef NONET_TESTS_UNIT_H
#define NONET_TESTS_UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

/* cmocka takes a skip for a pass. Here a program that skips any test, and fails none, exits with
 * the status that CTest reports as Skipped. */
__attribute__((unused)) static int unit_status_of_success;

#undef skip
#define skip() (unit_status_of_success = 77, _skip(__FILE__, __LINE__))

#undef cmocka_run_group_tests
#define cmocka_run_group_tests(tests, setup, teardown) \
    (cmocka_run_group_tests_name(#tests, tests, setup, teardown) ? 1 : unit_status_of_success)

#endif
