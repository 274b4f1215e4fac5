/* What the numbers games and their tools show only at a terminal. */
#include <string.h>

#include "support/child.h"
#include "support/test.h"
#include "support/test_clock.h"

/* Runs a command at a terminal, and counts how often it writes some text. */
static int times_written(const char *command, const char *text)
{
    struct child child = child_at_terminal(phrase_printf("%s; echo finished", command).text);
    child_await(&child, "finished");
    int count = times_in(&child.seen, text);
    assert_int_equal(child_finish(&child), 0);
    return count;
}

static void write_class(void)
{
    assert_int_equal(run_shell("echo 12 3 4 > sheet; printf 'Name,Q1\\nAl,3*5\\n' > class", NULL),
                     0);
}

TEST(check_asks_for_what_it_lacks_until_quit)
{
    struct child child = child_at_terminal("games check --target 12 --tiles 3,4; exec games check");
    child_await(&child, "Answer: ");
    child_type(&child, "3*4\n");
    child_await(&child, "12 is exact");
    child_type(&child, "quit\n");
    child_await(&child, "Puzzle | answer: ");
    child_type(&child, "q\n");
    assert_int_equal(child_finish(&child), 0);
}

TEST(a_class_is_not_read_from_the_keyboard)
{
    write_class();
    assert_int_equal(times_written("games check --puzzles sheet", "name the file of answers"), 1);
}

TEST(an_illegal_answer_has_its_reason_on_stderr_unless_the_table_shows_it)
{
    write_class();
    const char *complaint = "line 2: Al, question 1";
    assert_int_equal(times_written("games check --puzzles sheet class", "there is no 5"), 1);
    assert_int_equal(times_written("games check --puzzles sheet class > book", complaint), 1);
    assert_int_equal(times_written("games check --puzzles sheet class --csv", complaint), 1);
    assert_int_equal(times_written("games check --puzzles sheet class --json", "\"error\""), 1);
}

TEST(progress_starts_after_a_second_and_comes_ten_times_a_second)
{
    const char *solve = "clocked_games solve 1000003 2 3 5 7 11 13 17";
    test_clock()->per_reading = 0;
    assert_int_equal(times_written(solve, "Trying"), 0);

    test_clock()->per_reading = 50;
    int start = test_clock()->now;
    int showings = times_written(solve, "Trying");
    int first_showing = start + 50 + 1000;
    assert_true(test_clock()->now > first_showing + 200);
    assert_int_equal(showings, 1 + (test_clock()->now - first_showing) / 100);
}

TEST(progress_is_wiped_before_the_answer)
{
    size_t widest = strlen("Trying answers with 10 tiles: 100% (Ctrl-C stops) ");
    test_clock()->per_reading = 1000;
    struct child child = child_at_terminal("exec clocked_games solve 1000003 2 3 5 7 11 13 17");
    child_await(&child, "Trying");
    child_await_raw(&child, phrase_printf("\r%*s\r", (int)widest, "").text);
    child_await(&child, "the nearest possible");
    assert_int_equal(child_finish(&child), 0);
}

TEST(the_screen_has_no_room_for_the_working_of_explain)
{
    struct child child =
        child_at_terminal("exec games tv --tiles 2,3,50 --target 99 --clock 0 --explain");
    child_await(&child, "Esc leave");
    child_type(&child, "2+3\r");
    child_await(&child, "2 + 3 = 5");
    child_type(&child, "quit\r");
    child_await(&child, "Stopped");
    assert_null(strstr(child.plain.bytes, "Converting"));
    assert_int_equal(child_finish(&child), 0);
}

#define BOLD "\033[0;1m"
#define ACCENT "\033[0;1;35m"

TEST(a_result_stands_out_among_the_tiles)
{
    struct child child = child_at_terminal(
        "LC_ALL=C exec games tv --tiles 2,3,50 --target 99 --clock 0 --color always");
    child_await_raw(&child, BOLD "2");
    child_await_raw(&child, BOLD "3");
    child_type(&child, "2+3\r");
    child_await_raw(&child, ACCENT "5");
    child_await_raw(&child, BOLD "50");
    child_type(&child, "quit\r");
    assert_int_equal(child_finish(&child), 0);
}

TEST(the_review_of_a_sprint_has_bold_headings)
{
    struct child child = child_at_terminal("exec games sprint --seed 1 --color always");
    child_await(&child, "when you are ready");
    child_type(&child, "\r!!!");
    child_await_raw(&child, BOLD "Missed, with the easiest way:");
    child_type(&child, "\033");
    assert_int_equal(child_finish(&child), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(check_asks_for_what_it_lacks_until_quit),
        cmocka_unit_test(a_class_is_not_read_from_the_keyboard),
        cmocka_unit_test(an_illegal_answer_has_its_reason_on_stderr_unless_the_table_shows_it),
        cmocka_unit_test(progress_starts_after_a_second_and_comes_ten_times_a_second),
        cmocka_unit_test(progress_is_wiped_before_the_answer),
        cmocka_unit_test(the_screen_has_no_room_for_the_working_of_explain),
        cmocka_unit_test(a_result_stands_out_among_the_tiles),
        cmocka_unit_test(the_review_of_a_sprint_has_bold_headings),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
