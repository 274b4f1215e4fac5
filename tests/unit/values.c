/* Tests the reading of decimals and dates, and the suggestions for typos. */
#include "cli/values.h"
#include "cli/dates.h"
#include "support/test.h"

static struct phrase decimal(const char *text)
{
    struct games_fraction value;
    enum games_status status = parse_decimal(text, &value);
    if (status == GAMES_OK)
        return as_fraction(value);
    return phrase_printf(status == GAMES_OVERFLOW ? "too long" : "no number");
}

TEST(decimals_are_exact)
{
    static const char *const cases[][2] = {
        {"9.4", "47/5"},
        {"-.5", "-1/2"},
        {"-0.5", "-1/2"},
        {"+1.50", "3/2"},
        {"3,600.", "3600"},
        {"1.0000000000000000000000", "1"},
        {"0.000000000000000001", "1/1000000000000000000"},
        {"0.0000000000000000001", "too long"},
        {"99999999999999999999.5", "too long"},
        {".", "no number"},
        {"1.2.3", "no number"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(decimal(cases[i][0]).text, cases[i][1]);
}

static void assert_date(const char *text, const char *expected)
{
    struct games_date date;
    struct fault fault;
    if (read_date(text, &date, &fault))
        assert_string_equal(date_text(date).text, expected);
    else if (!strstr(fault.message, expected))
        fail_msg("%s", fault.message);
}

TEST(a_date_is_read_only_if_its_order_is_beyond_doubt)
{
    assert_date("2019/7/4", "2019-07-04");
    assert_date("July 4th, 2019", "2019-07-04");
    assert_date("31 dec 999", "0999-12-31");
    assert_date("-044-03-15", "-0044-03-15");
    assert_date("4 July 19", "ambiguous");
    assert_date("07/04/2019", "ambiguous");
    assert_date("May June 2019", "ambiguous");
    assert_date("2019-02-29", "no such day");
    assert_date("2019-1-000001", "2019-01-01");
    static const char *const unreadable[] = {"2019-1-0000001", "4 Ju 2019",   "4thx July 2019",
                                             "4xy July 2019",  "2019 4 July", "-4 July 2019",
                                             "2019-07-04-1",   "2019-07"};
    for (size_t i = 0; i < COUNT_OF(unreadable); i++)
        assert_date(unreadable[i], "is not a year or a date");
}

TEST(our_own_dates_have_one_form)
{
    struct games_date date;
    assert_true(read_iso_date("2019-12-04", &date));
    assert_string_equal(day_text(date_from_number(date_as_number(date))).text, "4 Dec");
    assert_string_equal(day_text((struct games_date){2020, 1, 31}).text, "31 Jan");
    assert_false(read_iso_date("2019-12-4", &date) || read_iso_date("2019-12-041", &date) ||
                 read_iso_date("2019/12/04", &date) || read_iso_date("2019-13-04", &date));
}

static struct phrase nearest(const char *typed, const char *first, const char *second)
{
    struct suggestion suggestion = {.typed = typed};
    suggest(&suggestion, first);
    suggest(&suggestion, second);
    return suggestion.best;
}

TEST(the_nearest_word_is_suggested_if_it_is_near_enough)
{
    assert_string_equal(nearest("esed", "used", "seed").text, "used"); /* 1 each: the first */
    assert_string_equal(nearest("esed", "seed", "used").text, "seed");
    assert_string_equal(nearest("SEED", "need", "seed").text, "seed");
    assert_string_equal(nearest("sxxd", "json", "seed").text, "seed");
    assert_string_equal(nearest("sxx", "json", "sum").text, "");
    assert_string_equal(nearest("att", "json", "min-attempts").text, "min-attempts");
    assert_string_equal(nearest("at", "json", "min-attempts").text, "");
    assert_string_equal(nearest("topmost", "to", "top").text, "top");
}

TEST(two_letters_are_one_slip_only_if_they_changed_places)
{
    assert_string_equal(nearest("usm", "json", "sum").text, "sum");
    assert_string_equal(nearest("uxm", "json", "sum").text, "");
    assert_string_equal(nearest("xsm", "json", "sum").text, "");
}

TEST(long_words_are_compared_by_their_first_32_letters)
{
    static const char known[] = "abcdefghijklmnopqrstuvwxyzabcdefghij";
    assert_string_equal(nearest("-----------lmnopqrstuvwxyzabcdef----", "json", known).text, known);
    assert_string_equal(nearest("-----------lmnopqrstuvwxyzabcde-ghij", "json", known).text, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(decimals_are_exact),
        cmocka_unit_test(a_date_is_read_only_if_its_order_is_beyond_doubt),
        cmocka_unit_test(our_own_dates_have_one_form),
        cmocka_unit_test(the_nearest_word_is_suggested_if_it_is_near_enough),
        cmocka_unit_test(two_letters_are_one_slip_only_if_they_changed_places),
        cmocka_unit_test(long_words_are_compared_by_their_first_32_letters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
