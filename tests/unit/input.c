/* Tests the reading of lines, in each encoding and with each ending. */
#include "base/input.h"
#include "support/test.h"

#include <unistd.h>

#define LINES_OF(literal) lines_of(literal, sizeof(literal) - 1).text

static struct input input_of(const char *bytes, size_t count)
{
    int ends[2] = {-1, -1};
    assert_int_equal(pipe(ends), 0);
    assert_true(write_all(ends[1], bytes, count));
    close(ends[1]);
    return input_from(ends[0], "a pipe", UNKNOWN_FILE);
}

/* Each line and a bar, with "!" for a line that cannot be read, and then any error. */
static struct phrase lines_of(const char *bytes, size_t count)
{
    enum { LONGEST = 8 };
    struct input input = input_of(bytes, count);
    struct text text = {0};
    for (enum line_status status; (status = input_decode_line(&input, LONGEST, &text));)
        text_put(&text, status == LINE_READ ? "|" : "!|");
    struct phrase lines = phrase_join(text_string(&text), "", input.error);
    text_free(&text);
    input_close(&input);
    return lines;
}

TEST(lines_end_in_any_way)
{
    assert_string_equal(LINES_OF("a\nb\r\nc\r\rd\n\ne"), "a|b|c||d||e|");
    assert_string_equal(LINES_OF("12345678\n123456789\r\nabc\0\nz"), "12345678|!|!|z|");
    assert_string_equal(LINES_OF(""), "");
}

TEST(each_line_is_utf8_or_else_windows_1252)
{
    assert_string_equal(LINES_OF("é\n\xE9\x7F\x80\x9F\xA0"), "é|é\x7F€Ÿ\u00A0|");
}

TEST(utf16_shows_by_a_mark_or_by_four_characters)
{
    assert_string_equal(LINES_OF("\xFF\xFEx\0"), "\uFEFFx|");
    assert_string_equal(LINES_OF("\xFE\xFF\0x"), "\uFEFFx|");
    assert_string_equal(LINES_OF("\xFF\xFE"), "\uFEFF|");
    assert_string_equal(LINES_OF("\xFE\xFF"), "\uFEFF|");
    assert_string_equal(LINES_OF("w\0x\0y\0z\0"), "wxyz|");
    assert_string_equal(LINES_OF("\0w\0x\0y\0z"), "wxyz|");
    assert_string_equal(LINES_OF("w\0x\0y\0z\0\0\x01"), "wxyzĀ|");
    assert_string_equal(LINES_OF("w\0x\0y\0z"), "!|");
}

TEST(only_typed_text_is_settled_by_a_blank_line)
{
    assert_int_equal(detect_encoding(UNKNOWN_TEXT, "\n", 1), EIGHT_BIT_TEXT);
    assert_int_equal(detect_encoding(UNKNOWN_TEXT, "\r", 1), EIGHT_BIT_TEXT);
    assert_int_equal(detect_encoding(UNKNOWN_TEXT, "x", 1), UNKNOWN_TEXT);
    assert_int_equal(detect_encoding(UNKNOWN_FILE, "\n", 1), UNKNOWN_FILE);
}

TEST(surrogates_count_only_in_pairs)
{
    assert_string_equal(LINES_OF("\xFE\xFF\xD8\0\xDC\0"), "\uFEFF\U00010000|");
    assert_string_equal(LINES_OF("\xFE\xFF\xDB\xFF\xDF\xFF"), "\uFEFF\U0010FFFF|");
    assert_string_equal(LINES_OF("\xFE\xFF\xDC\0"), "\uFEFF\uFFFD|");
    assert_string_equal(LINES_OF("\xFE\xFF\xD8\0\0x"), "\uFEFF\uFFFDx|");
    assert_string_equal(LINES_OF("\xFE\xFF\0\n\xD8\0\xD8\0\xDC\0"), "\uFEFF|\uFFFD\U00010000|");
}

TEST(half_a_character_at_the_end_is_an_error_unless_it_is_a_newline)
{
    assert_string_equal(LINES_OF("\xFF\xFEx\0\n"), "\uFEFFx|");
    assert_string_equal(LINES_OF("\xFF\xFEx\0y"),
                        "\uFEFFx\uFFFD|it ends in the middle of a UTF-16 character");
}

TEST(a_line_is_trimmed_and_has_a_limit)
{
    struct text text = {0};
    text_put(&text, " a\t \n\tb\n");
    text_repeat(&text, 'x', MAX_LINE);
    text_put(&text, "\n");
    text_repeat(&text, ' ', MAX_LINE + 1);
    text_add(&text, "\n\0\n", 3);
    struct input input = input_of(text.bytes, text.length);
    struct line line;
    assert_true(input_line(&input, &line) && line.ended_in_tab);
    assert_string_equal(line.text, "a");
    assert_true(input_line(&input, &line) && !line.ended_in_tab);
    assert_true(input_line(&input, &line) && !line.problem && line.number == 3);
    assert_true(input_line(&input, &line) && !line_is_blank_or_comment(&line));
    assert_string_equal(line.problem, LINE_TOO_LONG);
    assert_true(input_line(&input, &line) && line.problem);
    assert_false(input_line(&input, &line));
    assert_true(input_wait(&input, 0));
    input_close(&input);
    text_free(&text);

    line_from_text(&line, "a\nb");
    assert_string_equal(line.problem, "a move must be on one line");
}

TEST(only_the_end_of_its_own_line_counts_as_a_last_tab)
{
    struct input input = input_of("ab\n\tc", 5);
    struct line line;
    assert_true(input_line(&input, &line) && !line.ended_in_tab);
    input_close(&input);
}

TEST(peeking_counts_from_what_is_not_yet_taken)
{
    struct input input = input_of("abc", 3);
    assert_int_equal(input_peek(&input, 2), 'c');
    input.start++;
    assert_int_equal(input_peek(&input, 1), 'c');
    assert_int_equal(input_peek(&input, 2), -1);
    input_close(&input);
}

TEST(input_has_arrived_if_it_is_in_the_pipe_or_already_read)
{
    int ends[2] = {-1, -1};
    assert_int_equal(pipe(ends), 0);
    struct input input = input_from(ends[0], "a pipe", UNKNOWN_TEXT);
    struct line line;
    assert_false(input_wait(&input, 0));
    assert_true(write_all(ends[1], "a\nb\r\n", 5) && input_wait(&input, 0));
    assert_true(input_line(&input, &line) && input_wait(&input, 0));
    assert_true(input_line(&input, &line) && !input_wait(&input, 0));
    close(ends[1]);
    input_close(&input);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_end_in_any_way),
        cmocka_unit_test(each_line_is_utf8_or_else_windows_1252),
        cmocka_unit_test(utf16_shows_by_a_mark_or_by_four_characters),
        cmocka_unit_test(only_typed_text_is_settled_by_a_blank_line),
        cmocka_unit_test(surrogates_count_only_in_pairs),
        cmocka_unit_test(half_a_character_at_the_end_is_an_error_unless_it_is_a_newline),
        cmocka_unit_test(a_line_is_trimmed_and_has_a_limit),
        cmocka_unit_test(only_the_end_of_its_own_line_counts_as_a_last_tab),
        cmocka_unit_test(peeking_counts_from_what_is_not_yet_taken),
        cmocka_unit_test(input_has_arrived_if_it_is_in_the_pipe_or_already_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
