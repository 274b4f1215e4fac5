/* Runs the real binary, on pipes or a pseudo-terminal. Tests wait on its output, not on time. */
#ifndef TESTS_SUPPORT_CHILD_H
#define TESTS_SUPPORT_CHILD_H

#include <stdbool.h>
#include <sys/types.h>

#include "base/text.h"

/* Only a failing test waits this long. No command may need more than a second of work. */
enum { PATIENCE_MILLISECONDS = 120000 };

struct child {
    pid_t pid;
    int input, output; /* our ends; on a terminal they are the same */
    int terminal;      /* the child's side of its terminal, or -1 */
    struct text seen;  /* all that it has written, errors too */
    struct text plain; /* the same without escape sequences */
    size_t seen_at, plain_at;
};

/* Makes a scratch folder the working and the state folder, in a time zone far from midnight. */
int enter_scratch_folder(void **state);
int leave_scratch_folder(void **state);

/* Both run a shell command, in which `games` is the binary under test. */
struct child child_on_pipes(const char *command);
struct child child_at_terminal(const char *command);

void child_type(const struct child *child, const char *keys);
void child_resize(const struct child *child, int width, int height);

/* Waits for text after whatever was last waited for, and fails the test if it does not come. */
void child_await(struct child *child, const char *text);

/* The same for an escape sequence. */
void child_await_raw(struct child *child, const char *sequence);

/* How often some text comes in what a child has written: its `seen` or its `plain`. */
int times_in(const struct text *written, const char *text);

/* Returns once `clocked_games` has waited for so long by the test clock. */
void let_time_pass(int milliseconds);

bool child_terminal_is_cooked(const struct child *child);

/* Waits for the end, frees the child, and returns its status as a shell would give it. */
int child_finish(struct child *child);

/* Runs a command to its end with no input. `output` may be NULL. */
int run_shell(const char *command, struct text *output);

#endif
