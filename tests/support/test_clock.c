/* Takes the place of libc's `clock_gettime`, `time` and `poll` in `clocked_games`. */
#undef _FORTIFY_SOURCE /* which defines a `poll` of its own */
#include "support/test_clock.h"

#include <poll.h>
#include <sys/time.h>
#include <time.h>

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved */

int clock_gettime(clockid_t clock, struct timespec *reading)
{
    (void)clock;
    test_clock()->now += test_clock()->per_reading;
    int now = test_clock()->now;
    *reading = (struct timespec){1000 + now / 1000, now % 1000 * 1000000L};
    return 0;
}

time_t time(time_t *copy)
{
    struct timeval real;
    gettimeofday(&real, NULL);
    time_t now = real.tv_sec + (time_t)test_clock()->days_ahead * 24 * 60 * 60;
    if (copy)
        *copy = now;
    return now;
}

/* A brief wait is a loop's way of yielding, so it ends even if no time has passed. */
int poll(struct pollfd *watched, nfds_t count, int milliseconds)
{
    enum { BRIEF = 10 };
    for (;;) {
        int allowed = test_clock()->allowance; /* first, so that what was typed before it is seen */
        int ready = ppoll(watched, count, &(struct timespec){.tv_nsec = 1000000}, NULL);
        if (ready != 0)
            return ready;
        int passed = milliseconds >= 0 && milliseconds < allowed ? milliseconds : allowed;
        test_clock()->now += passed;
        test_clock()->allowance -= passed;
        if (milliseconds < 0)
            continue;
        if (passed == milliseconds || (passed == 0 && milliseconds <= BRIEF))
            return 0;
        milliseconds -= passed;
    }
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
