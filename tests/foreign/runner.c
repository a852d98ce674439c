/* Debian has no cmocka for musl, nor for a cross compiler. This gives the C tests the functions that they call.
 * The first failure ends the program. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

typedef LargestIntegralType number;

static jmp_buf skipped;

static void require(int holds, const char *what, const char *file, int line) {
    if (holds)
        return;
    fprintf(stderr, "%s:%d: failed: %s\n", file, line, what);
    exit(1);
}

void _assert_true(number value, const char *expression, const char *file, int line) {
    require(value != 0, expression, file, line);
}

void _assert_int_equal(number left, number right, const char *file, int line) {
    require(left == right, "the numbers are equal", file, line);
}

void _assert_int_not_equal(number left, number right, const char *file, int line) {
    require(left != right, "the numbers differ", file, line);
}

void _assert_in_range(number value, number least, number most, const char *file, int line) {
    require(value >= least && value <= most, "the number is in range", file, line);
}

void _assert_string_equal(const char *left, const char *right, const char *file, int line) {
    require(strcmp(left, right) == 0, "the strings are equal", file, line);
}

void _assert_string_not_equal(const char *left, const char *right, const char *file, int line) {
    require(strcmp(left, right) != 0, "the strings differ", file, line);
}

void _assert_memory_equal(const void *left, const void *right, size_t bytes, const char *file, int line) {
    require(memcmp(left, right, bytes) == 0, "the bytes are equal", file, line);
}

void _assert_memory_not_equal(const void *left, const void *right, size_t bytes, const char *file, int line) {
    require(memcmp(left, right, bytes) != 0, "the bytes differ", file, line);
}

void _fail(const char *file, int line) {
    require(0, "the test gave up", file, line);
}

void _skip(const char *file, int line) {
    fprintf(stderr, "%s:%d: skipped\n", file, line);
    longjmp(skipped, 1);
}

#define PRINTER(name)                                                                                                  \
    void name(const char *format, ...) {                                                                               \
        va_list arguments;                                                                                             \
        va_start(arguments, format);                                                                                   \
        vfprintf(stderr, format, arguments);                                                                           \
        va_end(arguments);                                                                                             \
    }
PRINTER(print_error)
PRINTER(print_message)

static void run_fixture(CMFixtureFunction fixture, void **state) {
    require(!fixture || fixture(state) == 0, "a fixture", __FILE__, __LINE__);
}

static void run_unless_skipped(CMUnitTestFunction test, void **state) {
    if (setjmp(skipped) == 0)
        test(state);
}

int _cmocka_run_group_tests(const char *group, const struct CMUnitTest *tests, size_t count, CMFixtureFunction setup,
                            CMFixtureFunction teardown) {
    void *group_state = NULL;
    run_fixture(setup, &group_state);
    for (const struct CMUnitTest *test = tests; test < tests + count; test++) {
        void *state = group_state ? group_state : test->initial_state;
        fprintf(stderr, "%s: %s\n", group, test->name);
        run_fixture(test->setup_func, &state);
        run_unless_skipped(test->test_func, &state);
        run_fixture(test->teardown_func, &state);
    }
    run_fixture(teardown, &group_state);
    return 0;
}
