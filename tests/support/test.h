/* cmocka, with the headers that it needs before it and a shorter way to write a test. */
#ifndef TESTS_SUPPORT_TEST_H
#define TESTS_SUPPORT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/fatal.h"

#define TEST(name) static void name(void **state __attribute__((unused)))

#endif
