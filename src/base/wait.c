/*
 * Waits with `poll`, or with `select` if that refuses: on macOS `poll` cannot watch /dev/tty, and
 * says POLLNVAL. `select` comes second because it takes only descriptors below FD_SETSIZE.
 */
#include "base/wait.h"

#include <errno.h>
#include <stddef.h>
#include <sys/select.h>
#include <time.h>

static bool needs_select(const struct pollfd *watched, nfds_t count)
{
    bool refused = false;
    for (nfds_t i = 0; i < count; i++) {
        if (watched[i].fd < 0 || watched[i].fd >= FD_SETSIZE)
            return false;
        refused = refused || (watched[i].revents & POLLNVAL);
    }
    return refused;
}

/* The FD_ macros want an int on some systems and an unsigned on others, and this suits both. */
static unsigned short place_of(struct pollfd watched)
{
    return (unsigned short)watched.fd;
}

static int wait_by_select(struct pollfd *watched, nfds_t count, int milliseconds)
{
    fd_set reading;
    fd_set writing;
    FD_ZERO(&reading);
    FD_ZERO(&writing);
    for (nfds_t i = 0; i < count; i++)
        FD_SET(place_of(watched[i]), watched[i].events == POLLIN ? &reading : &writing);
    struct timeval limit = {milliseconds / 1000, (suseconds_t)(milliseconds % 1000) * 1000};
    int ready = select(FD_SETSIZE, &reading, &writing, NULL, milliseconds < 0 ? NULL : &limit);
    for (nfds_t i = 0; i < count && ready >= 0; i++) {
        bool is_ready =
            FD_ISSET(place_of(watched[i]), watched[i].events == POLLIN ? &reading : &writing);
        watched[i].revents = (short)(is_ready ? watched[i].events : 0);
    }
    return ready;
}

int wait_for_any(struct pollfd *watched, nfds_t count, int milliseconds)
{
    int polled = poll(watched, count, milliseconds);
    if (polled <= 0 || !needs_select(watched, count))
        return polled;
    int selected = wait_by_select(watched, count, milliseconds);
    return selected < 0 && errno == EBADF ? polled : selected; /* it really is closed */
}

bool wait_for_one(int fd, short event, int milliseconds)
{
    return wait_for_any(&(struct pollfd){.fd = fd, .events = event}, 1, milliseconds) > 0;
}

int64_t monotonic_now(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}
