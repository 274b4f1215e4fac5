/* Tests how the program ends when it cannot go on. Each ending happens in a child process. */
#include "base/text.h"
#include "support/test.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static char errors[2048];

/* Runs a function in a child, keeps its stderr in `errors`, and returns its wait status. */
static int status_of(void (*function)(void))
{
    int ends[2] = {-1, -1};
    assert_int_equal(pipe(ends), 0);
    pid_t child = fork();
    if (child == 0) {
        dup2(ends[1], STDERR_FILENO);
        function();
        _exit(STATUS_OK);
    }
    close(ends[1]);
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    ssize_t count = read(ends[0], errors, sizeof errors - 1);
    errors[count > 0 ? count : 0] = '\0';
    close(ends[0]);
    return status;
}

static void tidy_up(void)
{
    write_stderr("tidy; ");
}

static void ask_for_too_much(void)
{
    size_t capacity = 0;
    set_command_name("demo");
    before_dying(tidy_up);
    reserve(NULL, &capacity, SIZE_MAX / 4 + 1, 2);
}

TEST(an_impossible_allocation_tidies_up_and_ends_with_a_message)
{
    int status = status_of(ask_for_too_much);
    assert_true(WIFEXITED(status) && WEXITSTATUS(status) == STATUS_FAILED);
    assert_string_equal(errors, "tidy; games demo: out of memory\n");
}

TEST(an_array_doubles_only_when_it_lacks_room)
{
    size_t capacity = 0;
    int *items = reserve(NULL, &capacity, 3, sizeof *items);
    items = reserve(items, &capacity, 3, sizeof *items);
    assert_int_equal(capacity, 3);
    items = reserve(items, &capacity, 4, sizeof *items);
    assert_int_equal(capacity, 6);
    free(items);
}

static void raise_two_signals(void)
{
    signal(SIGHUP, SIG_IGN);
    signal(SIGTERM, SIG_DFL);
    before_any_end(tidy_up);
    raise(SIGHUP);
    raise(SIGTERM);
}

TEST(a_signal_tidies_up_and_still_ends_the_program_unless_it_was_ignored)
{
    int status = status_of(raise_two_signals);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGTERM);
    assert_string_equal(errors, "tidy; ");
}

static char message[1024];

static void write_message(void)
{
    write_error(message);
}

TEST(a_message_is_whole_whether_or_not_it_fits_one_write)
{
    for (size_t length = 1015; length <= 1016; length++) {
        memset(message, 'x', length);
        status_of(write_message);
        assert_true(starts_with(errors, "games: x"));
        assert_string_equal(errors + strlen("games: ") + length, "\n");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_impossible_allocation_tidies_up_and_ends_with_a_message),
        cmocka_unit_test(an_array_doubles_only_when_it_lacks_room),
        cmocka_unit_test(a_signal_tidies_up_and_still_ends_the_program_unless_it_was_ignored),
        cmocka_unit_test(a_message_is_whole_whether_or_not_it_fits_one_write),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
