/* The arena's programs under job control. */
#include "support/child.h"
#include "support/test.h"
#include "support/test_clock.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

/* This program's child opens the pipe `alive`, and then waits for ever on the pipe `go`. */
#define WAITER                                                                                     \
    "--program 'sh -c \"echo \\$\\$ >pid; echo ready >&2; read -r line <go; yes rock\" 3>alive; "  \
    "true'"

/* The arena can wait only for its own child to stop, so the test waits for that one's. */
#define UNTIL_IT_STOPS "while grep -qs '^State:.[^T]' /proc/$(cat pid)/status; do :; done; "
#define ARENA "games rpsls arena --bot random --rounds 3 "

/* Returns the reading end of `alive`. */
static int make_pipes(void)
{
    assert_int_equal(run_shell("rm -f go alive; mkfifo go alive", NULL), 0);
    int alive = open("alive", O_RDONLY | O_NONBLOCK);
    assert_true(alive >= 0);
    return alive;
}

static void press_ctrl_z(struct child *child)
{
    child_await(child, "ready");
    child_type(child, "\032");
    child_await(child, "stopped");
}

/* Stops an arena for a minute during a move of two seconds, and continues it. */
static struct child arena_after_a_stop(void)
{
    struct text script = {0};
    text_put(&script,
             "set -m; clocked_" ARENA "--clock 2 " WAITER "; echo stopped; " UNTIL_IT_STOPS);
    text_put(&script, "echo held; read -r line; fg >/dev/null");
    struct child child = child_at_terminal(script.bytes);
    text_free(&script);
    press_ctrl_z(&child);
    child_await(&child, "held");
    test_clock()->now += 60000;
    child_type(&child, "\n");
    return child;
}

TEST(ctrl_z_stops_the_programs_and_their_clocks)
{
    int alive = make_pipes();
    struct child child = arena_after_a_stop();
    let_time_pass(1900);
    assert_int_equal(run_shell("echo >go", NULL), 0);
    child_await(&child, "Net wins");
    assert_int_equal(child_finish(&child), 0);
    close(alive);
}

TEST(a_stop_that_was_being_ignored_still_is)
{
    struct child child = child_at_terminal("set -m; (trap '' TSTP; exec " ARENA
                                           "--clock 0 --program 'kill -TSTP $PPID; yes rock')");
    child_await(&child, "Net wins");
    assert_int_equal(child_finish(&child), 0);
}

TEST(after_a_stop_a_move_is_late_as_soon_as_its_time_is_up)
{
    int alive = make_pipes();
    struct child child = arena_after_a_stop();
    let_time_pass(2000);
    child_await(&child, "no move came in time");
    assert_int_equal(child_finish(&child), 1);
    close(alive);
}

TEST(a_program_inherits_no_pipe_but_its_own)
{
    struct child child = child_at_terminal(
        ARENA "--clock 0 --program 'for fd in 3 4 5 6 7 8 9; do test -p /proc/$$/fd/$fd && exit; "
              "done; yes rock'");
    child_await(&child, "Net wins");
    assert_int_equal(child_finish(&child), 0);
}

TEST(a_program_has_a_moment_to_finish_after_its_match)
{
    close(make_pipes());
    struct child child = child_at_terminal(
        "exec clocked_" ARENA "--clock 0 --program 'yes rock | head -n 3; cat >/dev/null; "
        "echo saving >&2; read -r line <go; echo saved >&2'");
    child_await(&child, "saving");
    let_time_pass(199);
    assert_int_equal(run_shell("echo >go", NULL), 0);
    child_await(&child, "saved");
    assert_int_equal(child_finish(&child), 0);
}

TEST(killing_a_stopped_arena_leaves_no_program_behind)
{
    static const char *const signals[] = {"TERM", "HUP", "KILL"};
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        int alive = make_pipes();
        struct text script = {0};
        text_put(&script, "set -m; " ARENA "--clock 0 " WAITER "; echo stopped; " UNTIL_IT_STOPS);
        text_printf(&script, "kill -%s %%1; kill -CONT %%1; read -r line", signals[i]);
        struct child child = child_at_terminal(script.bytes);
        text_free(&script);
        press_ctrl_z(&child);
        assert_int_equal(poll(&(struct pollfd){alive, POLLIN, 0}, 1, 30000), 1);
        close(alive);
        child_type(&child, "\n");
        assert_int_equal(child_finish(&child), 0);
    }
}

TEST(a_program_may_write_to_the_terminal_under_tostop)
{
    struct child child = child_at_terminal("set -m; stty tostop; " ARENA
                                           "--clock 0 --program 'echo thinking >&2; yes rock'");
    child_await(&child, "thinking");
    child_await(&child, "Net wins");
    assert_int_equal(child_finish(&child), 0);
}

TEST(a_file_size_limit_ends_a_program_as_it_would_anywhere)
{
    struct child child =
        child_at_terminal(ARENA "--clock 0 --program 'ulimit -c 0; (ulimit -f 0; echo >big); "
                                "kill -l $? >&2; yes rock'");
    child_await(&child, "XFSZ");
    assert_int_equal(child_finish(&child), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ctrl_z_stops_the_programs_and_their_clocks),
        cmocka_unit_test(a_stop_that_was_being_ignored_still_is),
        cmocka_unit_test(after_a_stop_a_move_is_late_as_soon_as_its_time_is_up),
        cmocka_unit_test(a_program_inherits_no_pipe_but_its_own),
        cmocka_unit_test(a_program_has_a_moment_to_finish_after_its_match),
        cmocka_unit_test(killing_a_stopped_arena_leaves_no_program_behind),
        cmocka_unit_test(a_program_may_write_to_the_terminal_under_tostop),
        cmocka_unit_test(a_file_size_limit_ends_a_program_as_it_would_anywhere),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
