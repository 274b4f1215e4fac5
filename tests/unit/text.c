/* Tests strings, phrases and Unicode, at the edges of each rule. */
#include "base/unicode.h"
#include "support/test.h"

#include <stdlib.h>

/* So many of a byte, and then an ending. It lasts until the next call. */
static const char *padded(int count, const char *ending)
{
    static char string[1024];
    memset(string, 'x', (size_t)count);
    memcpy(string + count, ending, strlen(ending) + 1);
    return string;
}

static void assert_text_and_free(struct text *text, const char *expected)
{
    assert_string_equal(text_string(text), expected);
    assert_int_equal(text->length, strlen(expected));
    text_free(text);
}

/* This comes before any other test has had the tables of characters loaded. */
TEST(the_first_character_to_be_measured_has_its_width_in_any_locale)
{
    setenv("LC_ALL", "C", 1);
    assert_int_equal(character_width(L'名'), 2);
}

TEST(a_text_takes_formatted_strings_of_any_length)
{
    for (int length = 254; length <= 257; length++) {
        struct text text = {0};
        text_printf(&text, "%s", padded(length - 1, "!"));
        assert_text_and_free(&text, padded(length - 1, "!"));
    }
}

TEST(a_text_is_cut_at_either_end)
{
    struct text text = {0};
    text_remove_start(&text, 0);
    text_repeat(&text, 'x', -1);
    assert_int_equal(text_last(&text), '\0');
    text_put(&text, "a,b,c");
    text_cut(&text, 9);
    text_cut(&text, 4);
    text_remove_start(&text, 1);
    text_replace_byte(&text, ',', ';');
    assert_int_equal(text_last(&text), ';');
    assert_text_and_free(&text, ";b;");
}

PRINTF_LIKE(1, 2) static struct phrase in_four_bytes(const char *format, ...)
{
    struct phrase phrase;
    va_list values;
    va_start(values, format);
    format_within(phrase.text, 4, format, values);
    va_end(values);
    return phrase;
}

TEST(a_long_phrase_is_cut_between_characters)
{
    assert_string_equal(in_four_bytes("%d", 999).text, "999");
    assert_string_equal(in_four_bytes("%d", 1000).text, "...");
    assert_int_equal(strspn(phrase_printf("%s", padded(255, "")).text, "x"), 255);
    assert_string_equal(phrase_printf("%s", padded(256, "")).text + 251, "x...");
    assert_string_equal(phrase_printf("%s", padded(251, "é and on")).text + 250, "x...");
    assert_string_equal(quoted(padded(39, "!")).text + 39, "x!'");
    assert_string_equal(quoted(padded(39, "!?")).text + 39, "x!...'");
    assert_string_equal(quoted(padded(37, "\U0001F3C8")).text + 37, "x...'");
    assert_string_equal(quoted(padded(36, "\x80\x80\x80\x80\x80")).text + 36, "x\x80...'");
}

TEST(phrases_are_joined_and_numbers_put_into_words)
{
    assert_string_equal(phrase_join("a", ", ", "b").text, "a, b");
    assert_string_equal(phrase_join("", ", ", "b").text, "b");
    assert_string_equal(phrase_join("a", ", ", "").text, "a");
    assert_string_equal(phrase_join("a", ", ", NULL).text, "a");
    assert_string_equal(grouped(-123456).text, "-123,456");
    assert_string_equal(counted(-1, "day", "days").text, "-1 day");
    assert_string_equal(counted(0, "day", "days").text, "0 days");
    assert_string_equal(as_minutes(125999).text, "2:05");
    assert_string_equal(capitalised("zoo").text, "Zoo");
    assert_string_equal(capitalised("{a}").text, "{a}");
}

TEST(trimming_takes_spaces_of_every_kind)
{
    char spaced[] = "\uFEFF\u00A0\t a b\v\f\u00A0\r\n";
    char blank[] = "\u00A0";
    char accented[] = " à ";
    assert_string_equal(trim(spaced), "a b");
    assert_string_equal(trim(blank), "");
    assert_string_equal(trim_end(accented), " à");
}

TEST(utf8_has_the_lengths_and_limits_of_the_standard)
{
    static const struct {
        uint32_t code;
        size_t length;
    } edges[] = {{0x7F, 1},   {0x80, 2},   {0x7FF, 2},   {0x800, 3},   {0xD7FF, 3},
                 {0xE000, 3}, {0xFFFF, 3}, {0x10000, 4}, {0x10FFFF, 4}};
    for (size_t i = 0; i < COUNT_OF(edges); i++) {
        char bytes[4];
        size_t length = utf8_write(edges[i].code, bytes);
        assert_int_equal(length, edges[i].length);
        assert_int_equal(utf8_read(bytes, length).code, edges[i].code);
        assert_true(utf8_is_valid(bytes, length));
        assert_int_equal(utf8_unfinished(bytes, length), 0);
        assert_int_equal(utf8_unfinished(bytes, length - 1), length - 1);
    }
    static const char *const invalid[] = {"\x80",
                                          "\xC1\xBF",
                                          "\xC2",
                                          "\xC2x",
                                          "\xE0\x9F\xBF",
                                          "\xED\xA0\x80",
                                          "\xED\xBF\xBF",
                                          "\xF0\x8F\xBF\xBF",
                                          "\xF4\x90\x80\x80",
                                          "\xF5\x80\x80\x80"};
    for (size_t i = 0; i < COUNT_OF(invalid); i++)
        assert_false(utf8_is_valid(invalid[i], strlen(invalid[i])));
}

TEST(controls_are_the_codes_that_a_terminal_obeys)
{
    static const uint32_t controls[] = {0, 0x1F, 0x7F, 0x9F, 0x202A, 0x202E, 0x2066, 0x2069};
    static const uint32_t others[] = {' ', '~', 0xA0, 0x2029, 0x202F, 0x2065, 0x206A};
    for (size_t i = 0; i < COUNT_OF(controls); i++)
        assert_true(is_control((struct character){controls[i], 1, true}));
    for (size_t i = 0; i < COUNT_OF(others); i++)
        assert_false(is_control((struct character){others[i], 1, true}));
}

TEST(text_is_escaped_for_a_terminal_and_for_json)
{
    static const char bytes[] = "~\"\\\t\r\n\0\x7F\xFF\xC2\x85é\u2028\u2029\r\n";
    struct text text = {0};
    text_add_visible(&text, bytes, sizeof bytes - 2, "\n");
    assert_text_and_free(&text, "~\"\\\\t\r\n\\x00\\x7f\\xff\\u0085é\u2028\u2029\\r");
    text_add_json(&text, bytes, sizeof bytes - 2);
    assert_text_and_free(&text, "~\\\"\\\\\\t\\r\\n\\u0000\\u007f\uFFFD\\u0085é\\u2028\\u2029\\r");
}

TEST(no_byte_outside_those_given_is_read)
{
    assert_true(utf8_is_valid("", 0));
    assert_false(utf8_is_valid("éé", 3));
    assert_int_equal(utf8_unfinished(&"名"[1], 1), 0);
    assert_int_equal(display_width("ab名", 3), 3);

    struct text text = {0};
    text_add_visible(&text, "aé", 2, "");
    text_add_visible(&text, "bc", 1, "");
    assert_text_and_free(&text, "a\\xc3b");
    text_add_json(&text, "aé", 2);
    text_add_json(&text, "\nbc", 2);
    assert_text_and_free(&text, "a\uFFFD\\nb");
}

TEST(wrapping_fills_lines_and_keeps_a_sum_together_if_it_fits)
{
    struct text text = {0};
    text_add_wrapped(&text, "ab cd ef ghi\n\noverlong x", 2, 7);
    assert_text_and_free(&text, "ab cd\n  ef\n  ghi\n\n  overlong\n  x\n");
    text_add_wrapped(&text, "a 1 + 2", 0, 6);
    assert_text_and_free(&text, "a\n1 + 2\n");
    text_add_wrapped(&text, "a 1 + 2", 1, 6);
    assert_text_and_free(&text, "a 1 +\n 2\n");
    text_add_wrapped(&text, "a score 10 + 200000", 0, 18);
    assert_text_and_free(&text, "a score\n10 + 200000\n");
}

TEST(the_first_locale_variable_that_is_set_decides)
{
    unsetenv("LC_CTYPE");
    unsetenv("LANG");
    setenv("LC_ALL", "", 1);
    assert_false(locale_is_utf8());
    setenv("LANG", "de_DE.utf8@euro", 1);
    assert_true(locale_is_utf8());
    setenv("LC_CTYPE", "C", 1);
    assert_false(locale_is_utf8());
    setenv("LC_ALL", "UTF-8", 1);
    assert_true(locale_is_utf8());
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_character_to_be_measured_has_its_width_in_any_locale),
        cmocka_unit_test(a_text_takes_formatted_strings_of_any_length),
        cmocka_unit_test(a_text_is_cut_at_either_end),
        cmocka_unit_test(a_long_phrase_is_cut_between_characters),
        cmocka_unit_test(phrases_are_joined_and_numbers_put_into_words),
        cmocka_unit_test(trimming_takes_spaces_of_every_kind),
        cmocka_unit_test(utf8_has_the_lengths_and_limits_of_the_standard),
        cmocka_unit_test(controls_are_the_codes_that_a_terminal_obeys),
        cmocka_unit_test(text_is_escaped_for_a_terminal_and_for_json),
        cmocka_unit_test(no_byte_outside_those_given_is_read),
        cmocka_unit_test(wrapping_fills_lines_and_keeps_a_sum_together_if_it_fits),
        cmocka_unit_test(the_first_locale_variable_that_is_set_decides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
