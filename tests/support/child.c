/* Runs the program in a child process, on pipes or a terminal. */
#include "support/child.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#include "base/output.h"
#include "support/test.h"
#include "support/test_clock.h"

static char scratch[] = "/tmp/games-test.XXXXXX";

static struct phrase zone_at_noon(void)
{
    int hours_behind_utc = (int)(time(NULL) / 3600 % 24) - 12;
    return phrase_printf("AAA%d", hours_behind_utc);
}

int enter_scratch_folder(void **state)
{
    (void)state;
    if (!mkdtemp(scratch) || chdir(scratch) != 0)
        return -1;
    struct text path = {0};
    text_printf(&path, "%s:%s", GAMES_FOLDER, getenv("PATH"));
    int failed = setenv("PATH", path.bytes, 1) || setenv("XDG_STATE_HOME", scratch, 1) ||
                 setenv("LC_ALL", "C.UTF-8", 1) || setenv("TERM", "xterm", 1) ||
                 setenv("TZ", zone_at_noon().text, 1) || unsetenv("NO_COLOR");
    text_free(&path);
    signal(SIGPIPE, SIG_IGN);
    return failed;
}

int leave_scratch_folder(void **state)
{
    (void)state;
    return chdir("/") != 0 || run_shell(phrase_printf("rm -rf %s", scratch).text, NULL);
}

static _Noreturn void become(const char *command, int input, int output)
{
    static const int inherited[] = {SIGINT, SIGQUIT, SIGHUP, SIGTSTP, SIGTTIN, SIGTTOU};
    for (size_t i = 0; i < COUNT_OF(inherited); i++)
        signal(inherited[i], SIG_DFL);
    dup2(input, STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    dup2(output, STDERR_FILENO);
    for (int fd = STDERR_FILENO + 1; fd < 64; fd++)
        close(fd);
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(127);
}

struct child child_on_pipes(const char *command)
{
    int in[2] = {-1, -1};
    int out[2] = {-1, -1};
    assert_true(pipe(in) == 0 && pipe(out) == 0);
    struct child child = {.pid = fork(), .input = in[1], .output = out[0], .terminal = -1};
    if (child.pid == 0)
        become(command, in[0], out[1]);
    assert_true(child.pid > 0);
    close(in[0]);
    close(out[1]);
    return child;
}

struct child child_at_terminal(const char *command)
{
    int master = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(master >= 0 && grantpt(master) == 0 && unlockpt(master) == 0);
    struct child child = {
        .input = master, .output = master, .terminal = open(ptsname(master), O_RDWR | O_NOCTTY)};
    child_resize(&child, 80, 24);
    child.pid = fork();
    if (child.pid == 0) {
        setsid();
        ioctl(child.terminal, TIOCSCTTY, 0);
        become(command, child.terminal, child.terminal);
    }
    assert_true(child.pid > 0);
    return child;
}

void child_type(const struct child *child, const char *keys)
{
    assert_true(write_all(child->input, keys, strlen(keys)));
}

void child_resize(const struct child *child, int width, int height)
{
    struct winsize size = {.ws_row = (unsigned short)height, .ws_col = (unsigned short)width};
    assert_int_equal(ioctl(child->output, TIOCSWINSZ, &size), 0);
}

static void strip_escapes(struct child *child)
{
    text_cut(&child->plain, 0);
    for (const char *at = text_string(&child->seen); *at;) {
        size_t run = strcspn(at, "\033");
        text_add(&child->plain, at, run);
        at += run;
        if (*at) { /* its parameters, and then its final letter if that has arrived */
            at += strspn(at, "\033[?;0123456789");
            at += *at != '\0';
        }
    }
}

/* False at the end of the output. */
static bool read_more(struct child *child, const char *waiting_for)
{
    char block[4096];
    if (poll(&(struct pollfd){.fd = child->output, .events = POLLIN}, 1, PATIENCE_MILLISECONDS) <=
        0) {
        kill(child->pid, SIGKILL);
        fail_msg("never saw %s in:\n%s", waiting_for, text_string(&child->plain));
    }
    ssize_t count = read(child->output, block, sizeof block);
    if (count > 0)
        text_add(&child->seen, block, (size_t)count);
    return count > 0;
}

static void await_in(struct child *child, const struct text *stream, size_t *at, const char *text)
{
    const char *found = NULL;
    while ((found = strstr(text_string(stream) + *at, text)) == NULL) {
        if (!read_more(child, text))
            fail_msg("the output ended without %s in:\n%s", text, text_string(&child->plain));
        strip_escapes(child);
    }
    *at = (size_t)(found - stream->bytes) + strlen(text);
}

void child_await(struct child *child, const char *text)
{
    await_in(child, &child->plain, &child->plain_at, text);
}

void child_await_raw(struct child *child, const char *sequence)
{
    await_in(child, &child->seen, &child->seen_at, sequence);
}

int times_in(const struct text *written, const char *text)
{
    int count = 0;
    for (const char *at = written->bytes; (at = strstr(at, text)) != NULL; at++)
        count++;
    return count;
}

void let_time_pass(int milliseconds)
{
    test_clock()->allowance += milliseconds;
    for (int looks = 0; test_clock()->allowance > 0; looks++) {
        assert_true(looks < PATIENCE_MILLISECONDS);
        poll(NULL, 0, 1);
    }
}

bool child_terminal_is_cooked(const struct child *child)
{
    struct termios modes;
    assert_int_equal(tcgetattr(child->terminal, &modes), 0);
    return (modes.c_lflag & ICANON) && (modes.c_lflag & ECHO) && (modes.c_iflag & ICRNL);
}

static int wait_for_end(struct child *child)
{
    close(child->terminal >= 0 ? child->terminal : child->input);
    while (child->output >= 0 && read_more(child, "the end"))
        continue;
    int status = 0;
    assert_int_equal(waitpid(child->pid, &status, 0), child->pid);
    if (child->output >= 0)
        close(child->output);
    text_free(&child->plain);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

int child_finish(struct child *child)
{
    int status = wait_for_end(child);
    text_free(&child->seen);
    return status;
}

int run_shell(const char *command, struct text *output)
{
    struct child child = child_on_pipes(command);
    int status = wait_for_end(&child);
    if (output)
        text_set(output, text_string(&child.seen));
    text_free(&child.seen);
    return status;
}
