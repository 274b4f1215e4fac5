/* Waiting for descriptors, any of which may be a terminal, and timing the wait. */
#ifndef BASE_WAIT_H
#define BASE_WAIT_H

#include <poll.h>
#include <stdbool.h>
#include <stdint.h>

enum { FOREVER = -1 };

/* As `poll`, with POLLIN or POLLOUT for each descriptor. */
int wait_for_any(struct pollfd *watched, nfds_t count, int milliseconds);

/* The same for one. False if the time ran out or a signal came. */
bool wait_for_one(int fd, short event, int milliseconds);

/* Milliseconds on a clock that never jumps. */
int64_t monotonic_now(void);

#endif
