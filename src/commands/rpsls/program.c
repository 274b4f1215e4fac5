/*
 * Runs a child program so that nothing it does can hang or end us. Both pipes are non-blocking:
 * what it does not read waits in memory, and what it does not write runs into a deadline.
 *
 * It gets a process group of its own, so that its children can be ended with it. The terminal's
 * signals then miss it, so we pass them on: if we are ended it is killed, and if we are stopped it
 * is stopped too, along with its clock.
 */
#include "commands/rpsls/program.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/wait.h"

extern char **environ; /* NOLINT(readability-redundant-declaration): only some systems declare it */

enum { READ_END, WRITE_END };
enum { GRACE_MILLISECONDS = 200 };

static volatile sig_atomic_t running_groups[2]; /* 0 for a free slot */
static atomic_llong milliseconds_stopped;

static void replace_running_group(pid_t before, pid_t after)
{
    int slot = running_groups[0] == before ? 0 : 1;
    assert(running_groups[slot] == before);
    running_groups[slot] = after;
}

static void signal_running_groups(int number)
{
    for (size_t i = 0; i < COUNT_OF(running_groups); i++)
        if (running_groups[i] > 0)
            kill(-running_groups[i], number);
}

static void kill_running_groups(void)
{
    signal_running_groups(SIGKILL);
}

/* If we are killed outright, the system hangs up on a group only if it has stopped by then. */
static void wait_until_stopped(pid_t pid)
{
    for (int waited = 0; pid > 0 && waited < GRACE_MILLISECONDS; waited++) {
        siginfo_t change = {0};
        if (waitid(P_PID, (id_t)pid, &change, WSTOPPED | WEXITED | WNOHANG | WNOWAIT) != 0 ||
            change.si_pid != 0)
            return;
        poll(NULL, 0, 1);
    }
}

/* The handler for Ctrl-Z. It returns once we are continued. */
static void stop_together(int number)
{
    int saved_errno = errno;
    struct sigaction ours;
    sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
    kill(getpid(), number); /* it is pending for now, so that an early `fg` cancels it */
    signal_running_groups(SIGSTOP);
    int64_t start = monotonic_now();
    for (size_t i = 0; i < COUNT_OF(running_groups); i++)
        wait_until_stopped(running_groups[i]);

    sigset_t stop;
    sigemptyset(&stop);
    sigaddset(&stop, number);
    sigprocmask(SIG_UNBLOCK, &stop, NULL); /* we stop here */
    sigprocmask(SIG_BLOCK, &stop, NULL);

    sigaction(number, &ours, NULL);
    milliseconds_stopped += monotonic_now() - start;
    signal_running_groups(SIGCONT);
    errno = saved_errno;
}

static void pass_on_stops(void)
{
    static const int stops[] = {SIGTSTP, SIGTTOU};
    struct sigaction action = {.sa_handler = stop_together, .sa_flags = SA_RESTART};
    sigfillset(&action.sa_mask);
    for (size_t i = 0; i < COUNT_OF(stops); i++) {
        struct sigaction usual;
        if (sigaction(stops[i], NULL, &usual) == 0 && usual.sa_handler == SIG_DFL)
            sigaction(stops[i], &action, NULL);
    }
}

int64_t program_clock(void)
{
    for (;;) {
        int64_t stopped = milliseconds_stopped;
        int64_t now = monotonic_now();
        if (stopped == milliseconds_stopped) /* or else we were stopped in between */
            return now - stopped;
    }
}

/* `ours` is the end that we keep. */
static void open_pipe(int ends[2], int ours)
{
    if (pipe(ends) != 0 || fcntl(ends[READ_END], F_SETFD, FD_CLOEXEC) != 0 ||
        fcntl(ends[WRITE_END], F_SETFD, FD_CLOEXEC) != 0 ||
        fcntl(ends[ours], F_SETFL, O_NONBLOCK) != 0)
        die("cannot make a pipe", strerror(errno));
}

static void check_spawn(int error)
{
    if (error != 0)
        die("cannot start /bin/sh", strerror(error));
}

static pid_t spawn_shell(const char *command, int input, int output, const sigset_t *mask)
{
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    check_spawn(posix_spawn_file_actions_init(&actions));
    check_spawn(posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO));
    check_spawn(posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO));
    check_spawn(posix_spawnattr_init(&attributes));
    check_spawn(posix_spawnattr_setsigmask(&attributes, mask));
    sigset_t ignored_by_us;
    sigemptyset(&ignored_by_us);
    sigaddset(&ignored_by_us, SIGXFSZ);
    check_spawn(posix_spawnattr_setsigdefault(&attributes, &ignored_by_us));
    check_spawn(posix_spawnattr_setflags(
        &attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF));

    char *words[] = {(char[]){"sh"}, (char[]){"-c"}, copy_string(command), NULL};
    pid_t pid = 0;
    check_spawn(posix_spawn(&pid, "/bin/sh", &actions, &attributes, words, environ));
    free(words[2]);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return pid;
}

void program_start(struct program *program, const char *command)
{
    int input[2];
    int output[2];
    open_pipe(input, WRITE_END);
    open_pipe(output, READ_END);
    before_any_end(kill_running_groups);
    pass_on_stops();

    /* A signal must not come between starting the program and noting its group. */
    sigset_t all;
    sigset_t usual;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &usual);

    /* In the background, `stty tostop` would stop a writer that did not ignore SIGTTOU. */
    struct sigaction ours;
    sigaction(SIGTTOU, &(struct sigaction){.sa_handler = SIG_IGN}, &ours);
    pid_t pid = spawn_shell(command, input[READ_END], output[WRITE_END], &usual);
    sigaction(SIGTTOU, &ours, NULL);
    replace_running_group(0, pid);
    sigprocmask(SIG_SETMASK, &usual, NULL);

    close(input[READ_END]);
    close(output[WRITE_END]);
    *program = (struct program){.pid = pid, .from = output[READ_END], .to = input[WRITE_END]};
}

static void close_input(struct program *program)
{
    if (program->to >= 0)
        close(program->to);
    program->to = -1;
    program->sent = 0;
    text_free(&program->queued);
}

/* Sends as much as the pipe will take. */
static void send_queued(struct program *program)
{
    struct text *queued = &program->queued;
    if (queued->length == 0)
        return;
    struct sigaction usual;
    sigaction(SIGPIPE, &(struct sigaction){.sa_handler = SIG_IGN}, &usual);
    ssize_t count =
        write(program->to, queued->bytes + program->sent, queued->length - program->sent);
    bool closed = count < 0 && errno == EPIPE;
    sigaction(SIGPIPE, &usual, NULL);
    program->sent += count > 0 ? (size_t)count : 0;
    if (closed) {
        close_input(program);
    } else if (program->sent == queued->length) {
        program->sent = 0;
        text_cut(queued, 0);
    }
}

static char *end_of_line(struct program *program)
{
    return memchr(program->received + program->used, '\n', program->length - program->used);
}

void program_send_line(struct program *program, const char *line)
{
    if (program->to < 0)
        return;
    text_printf(&program->queued, "%s\n", line);
    if (!end_of_line(program)) /* a program that is moves ahead is not waiting for this */
        send_queued(program);
}

/* False at the deadline. Waiting output counts even then, as SIGSTOP may have delayed us. */
static bool wait_for_output(struct program *program, int64_t deadline)
{
    for (;;) {
        send_queued(program);
        int64_t left = deadline - program_clock();
        struct pollfd ends[] = {{program->from, POLLIN, 0},
                                {program->queued.length > 0 ? program->to : -1, POLLOUT, 0}};
        if (poll(ends, COUNT_OF(ends), left > 0 ? (int)left : 0) > 0 && ends[0].revents != 0)
            return true;
        if (left <= 0)
            return false;
    }
}

static bool receive_more(struct program *program, int64_t deadline, struct fault *fault)
{
    program->length -= program->used;
    memmove(program->received, program->received + program->used, program->length);
    program->used = 0;
    if (program->length == PROGRAM_LINE_LIMIT)
        return fault_set(fault, "it wrote %d bytes without ending a line", PROGRAM_LINE_LIMIT);
    if (!wait_for_output(program, deadline))
        return fault_set(fault, "no move came in time; does it flush each line?");
    ssize_t count = read(program->from, program->received + program->length,
                         PROGRAM_LINE_LIMIT - program->length);
    if (count > 0)
        program->length += (size_t)count;
    else if (count == 0 && program->length > 0)
        program->received[program->length++] = '\n'; /* the last line may lack one */
    else if (count == 0 || (errno != EINTR && errno != EAGAIN))
        return fault_set(fault, "it ended early");
    return true;
}

char *program_read_line(struct program *program, int64_t deadline, struct fault *fault)
{
    while (!end_of_line(program))
        if (!receive_more(program, deadline, fault))
            return NULL;
    char *line = program->received + program->used;
    size_t length = (size_t)(end_of_line(program) - line);
    program->used += length + 1;
    if (memchr(line, '\0', length)) {
        fault_set(fault, "it wrote a NUL byte");
        return NULL;
    }
    line[length] = '\0';
    return trim(line);
}

/* Gives up on a program that floods us, as that is not about to finish. */
static void wait_for_end_of_output(struct program *program)
{
    int64_t deadline = program_clock() + GRACE_MILLISECONDS;
    for (size_t drained = 0; drained < PROGRAM_LINE_LIMIT && wait_for_output(program, deadline);) {
        ssize_t count = read(program->from, program->received, PROGRAM_LINE_LIMIT);
        if (count <= 0)
            return;
        drained += (size_t)count;
    }
}

void program_stop(struct program *program, bool gently)
{
    send_queued(program);
    close_input(program);
    if (gently)
        wait_for_end_of_output(program);
    kill(-program->pid, SIGKILL);
    kill(program->pid, SIGKILL); /* in case it has left its group */
    replace_running_group(program->pid, 0);
    while (waitpid(program->pid, NULL, 0) < 0 && errno == EINTR)
        continue;
    close(program->from);
}
