/* Writes error messages, and ends the program tidily when it cannot go on, as without memory. */
#include "base/fatal.h"

#include <errno.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/wait.h"

static char signature[64] = "games";
static void (*volatile tidy_before_dying)(void);

void set_command_name(const char *name)
{
    snprintf(signature, sizeof signature, "games%s%s", name ? " " : "", name ? name : "");
}

/* Not stdio, which loses data when another program has left the stream non-blocking. */
bool write_all(int fd, const char *bytes, size_t count)
{
    while (count > 0) {
        ssize_t written = write(fd, bytes, count);
        if (written >= 0) {
            bytes += written;
            count -= (size_t)written;
        } else if (errno == EAGAIN) {
            wait_for_one(fd, POLLOUT, FOREVER);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

void write_stderr(const char *text)
{
    write_all(STDERR_FILENO, text, strlen(text)); /* a failure here has nowhere to be reported */
}

/* A message that fits goes in one write, so that programs which share a log do not mix lines. */
void write_error(const char *message)
{
    char line[1024];
    if (snprintf(line, sizeof line, "%s: %s\n", signature, message) < (int)sizeof line) {
        write_stderr(line);
        return;
    }
    write_stderr(signature);
    write_stderr(": ");
    write_stderr(message);
    write_stderr("\n");
}

void before_dying(void (*tidy_up)(void))
{
    tidy_before_dying = tidy_up;
}

static void end_by_signal(int number)
{
    if (tidy_before_dying)
        tidy_before_dying();
    signal(number, SIG_DFL);
    raise(number);
}

void before_any_end(void (*tidy_up)(void))
{
    static const int endings[] = {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM};
    before_dying(tidy_up);
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        struct sigaction action;
        if (sigaction(endings[i], NULL, &action) == 0 && action.sa_handler == SIG_DFL)
            sigaction(endings[i], &(struct sigaction){.sa_handler = end_by_signal}, NULL);
    }
}

_Noreturn void die(const char *what, const char *reason)
{
    char message[256];
    snprintf(message, sizeof message, "%s%s%s", what, reason ? ": " : "", reason ? reason : "");
    if (tidy_before_dying)
        tidy_before_dying();
    write_error(message);
    exit(STATUS_FAILED);
}

_Noreturn void die_out_of_memory(void)
{
    die("out of memory", NULL);
}

void *check_allocation(void *memory)
{
    if (!memory)
        die_out_of_memory();
    return memory;
}

void *allocate(size_t count, size_t size)
{
    return check_allocation(calloc(count > 0 ? count : 1, size));
}

char *copy_string(const char *string)
{
    return check_allocation(strdup(string));
}

void *reserve(void *items, size_t *capacity, size_t wanted, size_t size)
{
    if (wanted <= *capacity)
        return items;
    if (wanted > SIZE_MAX / 2 / size)
        die_out_of_memory();
    *capacity = wanted > 2 * *capacity ? wanted : 2 * *capacity;
    return check_allocation(realloc(items, *capacity * size));
}
