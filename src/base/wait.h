/* Waiting for descriptors, any of which may be a terminal. */
#ifndef BASE_WAIT_H
#define BASE_WAIT_H

#include <poll.h>
#include <stdbool.h>

enum { FOREVER = -1 };

/* As `poll`, with POLLIN or POLLOUT for each descriptor. */
int wait_for_any(struct pollfd *watched, nfds_t count, int milliseconds);

/* The same for one. False if the time ran out or a signal came. */
bool wait_for_one(int fd, short event, int milliseconds);

#endif
