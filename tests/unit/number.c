/* Tests whole numbers and fractions. */
#include "games/number.h"
#include "base/text.h"
#include "cli/values.h"
#include "core/checked.h"
#include "core/wide.h"
#include "games/random.h"
#include "support/test.h"

#include <string.h>

TEST(reads_whole_numbers_as_people_write_them)
{
    static const struct {
        const char *text;
        int64_t value;
    } cases[] = {{"0", 0},
                 {"+7", 7},
                 {"-7", -7},
                 {"\u22127", -7},
                 {"007", 7},
                 {"-0", 0},
                 {"\u20137", -7},
                 {"999,000", 999000},
                 {"2,450", 2450},
                 {"318 817 047", 318817047},
                 {"1_000", 1000},
                 {"3'585", 3585},
                 {"3\u202F585", 3585},
                 {"9223372036854775807", INT64_MAX},
                 {"-9,223,372,036,854,775,808", INT64_MIN}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        int64_t value = 0;
        assert_int_equal(games_integer_parse(cases[i].text, &value), GAMES_OK);
        assert_int_equal(value, cases[i].value);
    }
}

TEST(refuses_what_is_nearly_a_number)
{
    static const char *const junk[] = {"",         "-",     "7abc", "1,23", "1,2345",
                                       "1234,567", "0,123", ",123", "1,",   "1,000 000",
                                       "1.5",      "0x10",  "--1",  " 1",   "1e3"};
    static const char *const huge[] = {"9223372036854775808", "-9223372036854775809",
                                       "18446744073709551617", "99999999999999999999999"};
    int64_t value = 0;
    for (size_t i = 0; i < COUNT_OF(junk); i++)
        assert_int_equal(games_integer_parse(junk[i], &value), GAMES_NOT_A_NUMBER);
    for (size_t i = 0; i < COUNT_OF(huge); i++)
        assert_int_equal(games_integer_parse(huge[i], &value), GAMES_OVERFLOW);
}

TEST(reads_back_what_it_writes)
{
    struct games_random random = games_random_seeded(1);
    for (int i = 0; i < 2000; i++) {
        int64_t number =
            games_random_between(&random, INT64_MIN, INT64_MAX) / (INT64_C(1) << i % 63);
        int64_t value = 0;
        assert_int_equal(games_integer_parse(grouped(number).text, &value), GAMES_OK);
        assert_int_equal(value, number);
    }
}

TEST(rounds_halves_away_from_zero)
{
    static const struct {
        struct games_fraction value;
        int places;
        bool truncate;
        const char *text;
    } cases[] = {{{1, 4}, 1, false, "0.3"},
                 {{-1, 4}, 1, false, "-0.3"},
                 {{1, 4}, 1, true, "0.2"},
                 {{5, 2}, 0, false, "3"},
                 {{5, 2}, -1, true, "2"},
                 {{-5, 2}, 0, true, "-2"},
                 {{0, 1}, 1, false, "0.0"},
                 {{-1, 20}, 1, false, "-0.1"},
                 {{1, 21}, 1, false, "0.0"},
                 {{199, 2000}, 3, false, "0.100"},
                 {{2, 3}, 21, true, "0.66666666666666666666"},
                 {{999, 100}, 1, false, "10.0"},
                 {{-1, 100}, 1, false, "0.0"},
                 {{2, 3}, 20, false, "0.66666666666666666667"},
                 {{INT64_MAX - 1, INT64_MAX}, 3, true, "0.999"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char text[GAMES_NUMBER_SIZE];
        assert_int_equal(
            games_fraction_decimal(cases[i].value, cases[i].places, cases[i].truncate, text),
            strlen(cases[i].text));
        assert_string_equal(text, cases[i].text);
    }
}

TEST(fractions_overflow_only_when_they_must)
{
    const struct games_fraction most = {INT64_MAX, 1};
    const struct games_fraction tiny = {1, INT64_MAX};
    struct games_fraction result;
    assert_int_equal(games_fraction_apply(most, '*', tiny, &result), GAMES_OK);
    assert_string_equal(as_fraction(result).text, "1");
    assert_int_equal(games_fraction_apply(most, '+', (struct games_fraction){1, 1}, &result),
                     GAMES_OVERFLOW);
    assert_int_equal(games_fraction_apply(tiny, '+', (struct games_fraction){0, 1}, &result),
                     GAMES_OK);
    assert_int_equal(games_fraction_apply(tiny, '-', (struct games_fraction){1, 2}, &result),
                     GAMES_OVERFLOW);
    assert_int_equal(games_fraction_apply(most, '/', tiny, &result), GAMES_OVERFLOW);
    assert_int_equal(games_fraction_apply(most, '/', (struct games_fraction){0, 1}, &result),
                     GAMES_DIVISION_BY_ZERO);
    assert_int_equal(
        games_fraction_apply(tiny, '-', (struct games_fraction){INT64_MIN, 1}, &result),
        GAMES_OVERFLOW);
    assert_int_equal(games_fraction_apply(most, '%', most, &result), GAMES_INVALID);
    assert_true(games_fraction_compare((struct games_fraction){INT64_MAX - 2, INT64_MAX - 1},
                                       (struct games_fraction){INT64_MAX - 1, INT64_MAX}) < 0);
    assert_true(
        games_fraction_compare((struct games_fraction){-1, 2}, (struct games_fraction){-1, 3}) < 0);
    assert_true(games_fraction_compare(tiny, (struct games_fraction){-1, 3}) > 0);
}

TEST(wide_division_undoes_wide_multiplication)
{
    struct games_random random = games_random_seeded(2);
    for (int i = 0; i < 2000; i++) {
        int64_t a = games_random_between(&random, 1, INT64_MAX);
        uint64_t b = (uint64_t)games_random_between(&random, 1, INT64_MAX);
        int64_t back = 0;
        assert_true(wide_scale(wide_from((uint64_t)a), b, b, &back));
        assert_int_equal(back, a);
    }
    struct wide square = wide_multiply(UINT64_MAX, UINT64_MAX); /* 2^128 - 2^65 + 1 */
    int64_t result = 0;
    assert_true(square.high == UINT64_MAX - 1 && square.low == 1);
    assert_false(wide_scale(square, 2, INT64_MAX, &result));
}

TEST(reads_decimals_exactly)
{
    static const char *const cases[][2] = {
        {"9.4", "47/5"}, {"-.5", "-1/2"}, {"-0.25", "-1/4"}, {"3,600,000", "3600000"}, {"7.", "7"}};
    static const char *const junk[] = {"", ".", "-", "1.2.3", "9,4", "1e3", "nan", "1. 5"};
    struct games_fraction value;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(parse_decimal(cases[i][0], &value), GAMES_OK);
        assert_string_equal(as_fraction(value).text, cases[i][1]);
    }
    for (size_t i = 0; i < COUNT_OF(junk); i++)
        assert_int_equal(parse_decimal(junk[i], &value), GAMES_NOT_A_NUMBER);
}

TEST(every_status_has_words)
{
    for (enum games_status status = GAMES_OK; status <= GAMES_TOO_RARE; status++)
        assert_true(strlen(games_status_text(status)) > 5);
    assert_string_equal(games_status_text(GAMES_TOO_RARE + 1), "unknown status");
}

TEST(a_sum_that_fits_is_no_overflow)
{
    /* 9 x 2^60 - (2^63 - 1) is 2^60 + 1. */
    struct games_fraction result;
    assert_int_equal(games_fraction_apply((struct games_fraction){INT64_C(1) << 60, 1}, '-',
                                          (struct games_fraction){INT64_MAX, 9}, &result),
                     GAMES_OK);
    assert_true(result.numerator == (INT64_C(1) << 60) + 1 && result.denominator == 9);
    assert_int_equal(games_fraction_apply((struct games_fraction){INT64_MAX, 2}, '+',
                                          (struct games_fraction){INT64_MAX, 2}, &result),
                     GAMES_OK);
    assert_true(result.numerator == INT64_MAX && result.denominator == 1);
}

TEST(checked_arithmetic_goes_right_up_to_the_limits)
{
    int64_t result = 0;
    assert_true(checked_add(INT64_MAX - 1, 1, &result) && result == INT64_MAX);
    assert_true(checked_add(INT64_MIN + 1, -1, &result) && result == INT64_MIN);
    assert_false(checked_add(INT64_MAX, 1, &result) || checked_add(INT64_MIN, -1, &result));
    assert_true(checked_multiply(INT64_MAX / 7, -7, &result) && result == -INT64_MAX);
    assert_true(checked_multiply(INT64_MAX, 0, &result) && result == 0);
    assert_false(checked_multiply(INT64_MIN / 2, 2, &result));
    assert_true(wide_scale(wide_from(UINT64_MAX), 1, 2, &result) && result == INT64_MAX);
    assert_false(wide_scale((struct wide){1, 0}, 1, 2, &result));
}

TEST(a_denominator_can_overflow_too)
{
    const struct games_fraction small = {1, INT64_C(1) << 32};
    const struct games_fraction other = {1, (INT64_C(1) << 32) + 1};
    struct games_fraction result;
    assert_int_equal(games_fraction_apply(small, '*', small, &result), GAMES_OVERFLOW);
    assert_int_equal(games_fraction_apply(small, '-', other, &result), GAMES_OVERFLOW);
}

TEST(small_fractions_add_and_compare_as_their_cross_products_do)
{
    for (int i = 0; i < 9 * 6 * 9 * 6; i++) {
        struct games_fraction a = games_fraction_make(i % 9 - 4, i / 9 % 6 + 1);
        struct games_fraction b = games_fraction_make(i / 54 % 9 - 4, i / 486 + 1);
        int64_t left = a.numerator * b.denominator;
        int64_t right = b.numerator * a.denominator;
        assert_int_equal(games_fraction_compare(a, b), (left > right) - (left < right));

        struct games_fraction sum;
        struct games_fraction wanted =
            games_fraction_make(left + right, a.denominator * b.denominator);
        assert_int_equal(games_fraction_apply(a, '+', b, &sum), GAMES_OK);
        assert_memory_equal(&sum, &wanted, sizeof sum);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_whole_numbers_as_people_write_them),
        cmocka_unit_test(refuses_what_is_nearly_a_number),
        cmocka_unit_test(reads_back_what_it_writes),
        cmocka_unit_test(rounds_halves_away_from_zero),
        cmocka_unit_test(fractions_overflow_only_when_they_must),
        cmocka_unit_test(wide_division_undoes_wide_multiplication),
        cmocka_unit_test(reads_decimals_exactly),
        cmocka_unit_test(every_status_has_words),
        cmocka_unit_test(a_sum_that_fits_is_no_overflow),
        cmocka_unit_test(checked_arithmetic_goes_right_up_to_the_limits),
        cmocka_unit_test(a_denominator_can_overflow_too),
        cmocka_unit_test(small_fractions_add_and_compare_as_their_cross_products_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
