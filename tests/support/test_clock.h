/*
 * A clock that moves only when a test says so. `clocked_games` is the program linked with it, and
 * the two share it through a mapped file, so no test has to race a timer or sleep through one.
 */
#ifndef TESTS_SUPPORT_TEST_CLOCK_H
#define TESTS_SUPPORT_TEST_CLOCK_H

#include <fcntl.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

/* All but the days are in milliseconds. */
struct test_clock {
    atomic_int now;
    atomic_int allowance;   /* may pass while the program waits */
    atomic_int per_reading; /* passes each time that the program looks, as if it were slow */
    atomic_int days_ahead;  /* of the real date */
};

/* The file is in the working folder. */
static inline struct test_clock *test_clock(void)
{
    static struct test_clock *shared;
    if (shared)
        return shared;
    int file = open("clock", O_RDWR | O_CREAT, 0600);
    if (file < 0 || ftruncate(file, sizeof *shared) != 0)
        abort();
    shared = mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (!shared || shared == MAP_FAILED)
        abort();
    close(file);
    return shared;
}

#endif
