/* Tests waiting where `poll` refuses a descriptor, as it does /dev/tty on macOS. */
#undef _FORTIFY_SOURCE /* which defines a `poll` of its own */
#include "base/wait.h"
#include "support/test.h"

#include <errno.h>
#include <sys/select.h>
#include <unistd.h>

/* Takes the place of libc's. */
/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): those are reserved */
int poll(struct pollfd *watched, nfds_t count, int milliseconds)
{
    (void)milliseconds;
    for (nfds_t i = 0; i < count; i++)
        watched[i].revents = i == 0 ? POLLNVAL : 0;
    return 1;
}

TEST(a_refused_descriptor_is_ready_only_when_it_is)
{
    int first[2] = {-1, -1};
    int second[2] = {-1, -1};
    assert_true(pipe(first) == 0 && pipe(second) == 0);
    errno = EBADF; /* from some earlier call */
    assert_false(wait_for_one(first[0], POLLIN, 1));
    assert_true(wait_for_one(first[1], POLLOUT, FOREVER));

    struct pollfd watched[] = {{first[0], POLLIN, 0}, {second[0], POLLIN, 0}};
    assert_int_equal(wait_for_any(watched, 2, 0), 0);
    assert_true(watched[0].revents == 0 && watched[1].revents == 0);
    assert_int_equal(write(second[1], "x", 1), 1);
    assert_int_equal(wait_for_any(watched, 2, FOREVER), 1);
    assert_true(watched[0].revents == 0 && watched[1].revents == POLLIN);

    close(first[1]);
    assert_true(wait_for_one(first[0], POLLIN, FOREVER));
    close(first[0]);
    close(second[0]);
    close(second[1]);
}

TEST(what_select_cannot_watch_is_left_for_the_read_to_report)
{
    int closed = dup(STDERR_FILENO);
    close(closed);
    assert_true(wait_for_one(closed, POLLIN, FOREVER));
    assert_true(wait_for_one(FD_SETSIZE, POLLIN, FOREVER));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_refused_descriptor_is_ready_only_when_it_is),
        cmocka_unit_test(what_select_cannot_watch_is_left_for_the_read_to_report),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
