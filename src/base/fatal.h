/* Failures that nothing can recover from: no memory, or no way to write the results. */
#ifndef BASE_FATAL_H
#define BASE_FATAL_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __GNUC__
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#else
#define PRINTF_LIKE(text, first)
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

enum exit_status { STATUS_OK, STATUS_FAILED, STATUS_USAGE };

/* The command that messages are signed with, or NULL before there is one. */
void set_command_name(const char *name);

/* Writes everything, through short writes and interruptions. False, with errno set, on failure. */
bool write_all(int fd, const char *bytes, size_t count);

void write_stderr(const char *text);

/* Writes "games COMMAND: MESSAGE" and a newline to stderr. */
void write_error(const char *message);

/* Sets a function to run before a fatal message, such as one that restores the screen. */
void before_dying(void (*tidy_up)(void));

/* The same, but it also runs if a signal ends the program, so it must be safe in a handler. */
void before_any_end(void (*tidy_up)(void));

/* Ends the program with status 1. `reason` may be NULL. */
_Noreturn void die(const char *what, const char *reason);
_Noreturn void die_out_of_memory(void);

/* Passes on what an allocating function returned, or dies if that was NULL. */
void *check_allocation(void *memory);

/* Zeroed memory. */
void *allocate(size_t count, size_t size);

char *copy_string(const char *string);

/* Returns an array with room for at least `wanted` items, doubling it if need be. */
void *reserve(void *items, size_t *capacity, size_t wanted, size_t size);

#endif
