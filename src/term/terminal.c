/* Handlers only set flags and wake `poll`. The one exception restores the terminal in a crash. */
#include "term/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#include "cli/unicode.h"

enum { ESCAPE_MILLISECONDS = 50, LARGEST_SIDE = 1000 };

/* The alternate screen and bracketed paste; and those off again, with the mouse and any style. */
static const char enter_sequence[] = "\033[?1049h\033[?2004h";
static const char leave_sequence[] = "\033[0m\033[?1000l\033[?1006l\033[?2004l\033[?25h\033[?1049l";

static const int heeded_signals[] = {SIGINT,   SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT,
                                     SIGWINCH, SIGSEGV, SIGBUS, SIGFPE,  SIGILL,  SIGABRT};

static volatile sig_atomic_t ending_signal, stop_wanted, continued, resized;

static struct {
    int depth;
    struct termios original;
    struct sigaction original_actions[COUNT_OF(heeded_signals)];
    int wake[2]; /* a pipe that handlers write to, so that no signal slips in just before `poll` */
    char pending[4096];
    size_t pending_count;
    struct canvas shown;
    struct text notes;
} terminal;

bool terminal_is_dumb(void)
{
    const char *name = getenv("TERM");
    return !name || !*name || strcmp(name, "dumb") == 0;
}

bool terminal_is_capable(void)
{
    return isatty(STDIN_FILENO) && output_is_terminal() && !terminal_is_dumb();
}

void terminal_size(int *width, int *height)
{
    struct winsize size = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0)
        size = (struct winsize){.ws_row = 24, .ws_col = 80};
    *width = size.ws_col < LARGEST_SIDE ? size.ws_col : LARGEST_SIDE;
    *height = size.ws_row < LARGEST_SIDE ? size.ws_row : LARGEST_SIDE;
}

int64_t monotonic_now(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* Safe in a signal handler. After a hang-up these fail, and there is nobody left to tell. */
static void restore_screen(void)
{
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &terminal.original);
    write_all(STDOUT_FILENO, leave_sequence, sizeof leave_sequence - 1);
}

static void on_signal(int number)
{
    int saved_errno = errno;
    if (number == SIGWINCH) {
        resized = 1;
    } else if (number == SIGCONT) {
        continued = 1;
    } else if (number == SIGTSTP) {
        stop_wanted = 1;
    } else if (number == SIGINT || number == SIGTERM || number == SIGHUP || number == SIGQUIT) {
        ending_signal = number;
    } else {
        restore_screen();
        signal(number, SIG_DFL);
        raise(number);
    }
    ssize_t written = write(terminal.wake[1], "", 1); /* if the pipe is full, `poll` wakes anyway */
    (void)written;
    errno = saved_errno;
}

/* Signals stay on, so that Ctrl-C and Ctrl-Z mean what they always do. */
static void set_raw_mode(void)
{
    struct termios raw = terminal.original;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO | IEXTEN);
    raw.c_iflag &= ~(tcflag_t)(ICRNL | IXON);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    while (tcsetattr(STDIN_FILENO, TCSADRAIN, &raw) != 0 && !ending_signal)
        if (errno != EINTR)
            ending_signal = SIGHUP;
    canvas_free(&terminal.shown);
}

static void claim(void)
{
    tcdrain(STDOUT_FILENO); /* a background job stops here, before it takes the shell's settings */
    if (tcgetattr(STDIN_FILENO, &terminal.original) != 0)
        ending_signal = SIGHUP;

    struct sigaction action = {.sa_handler = on_signal};
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < COUNT_OF(heeded_signals); i++) {
        sigaction(heeded_signals[i], NULL, &terminal.original_actions[i]);
        if (terminal.original_actions[i].sa_handler != SIG_IGN) /* as under nohup */
            sigaction(heeded_signals[i], &action, NULL);
    }
    set_raw_mode();
    write_all(STDOUT_FILENO, enter_sequence, sizeof enter_sequence - 1);
}

static void release(void)
{
    restore_screen();
    for (size_t i = 0; i < COUNT_OF(heeded_signals); i++)
        sigaction(heeded_signals[i], &terminal.original_actions[i], NULL);
    terminal.pending_count = 0;
}

void terminal_enter(void)
{
    if (terminal.depth++ > 0)
        return;
    if (pipe(terminal.wake) != 0 || fcntl(terminal.wake[1], F_SETFL, O_NONBLOCK) != 0)
        die("cannot set up the terminal", strerror(errno));
    output_flush();
    claim();
    before_dying(restore_screen);
}

void terminal_leave(void)
{
    if (--terminal.depth > 0)
        return;
    before_dying(NULL);
    release();
    close(terminal.wake[0]);
    close(terminal.wake[1]);
    canvas_free(&terminal.shown);
    write_all(STDOUT_FILENO, text_string(&terminal.notes), terminal.notes.length);
    text_free(&terminal.notes);
    if (ending_signal) {
        kill(getpid(), ending_signal); /* so that the shell sees how the program ended */
        exit(STATUS_FAILED);
    }
}

void terminal_add_note(const char *line)
{
    text_add_visible(&terminal.notes, line, strlen(line), "");
    text_put(&terminal.notes, "\n");
}

void terminal_show(const struct canvas *canvas)
{
    struct text output = {0};
    canvas_update(canvas, &terminal.shown, &output);
    if (!write_all(STDOUT_FILENO, text_string(&output), output.length) && !ending_signal)
        ending_signal = SIGHUP;
    text_free(&output);
}

/* Acts on the flags that handlers set. Returns 0 if there were none. */
static uint32_t heed_signals(void)
{
    if (ending_signal)
        return KEY_CLOSED;
    if (stop_wanted) {
        stop_wanted = 0;
        release();
        kill(getpid(), SIGTSTP);
        claim();
        return KEY_RESUMED;
    }
    if (continued) { /* after SIGSTOP, which gives no warning */
        continued = 0;
        set_raw_mode();
        return KEY_RESUMED;
    }
    if (!resized)
        return 0;
    resized = 0;
    canvas_free(&terminal.shown);
    return KEY_RESIZED;
}

/* Waits for bytes or a signal. False if the time ran out. */
static bool wait_for_bytes(int milliseconds)
{
    struct pollfd watched[] = {{.fd = STDIN_FILENO, .events = POLLIN},
                               {.fd = terminal.wake[0], .events = POLLIN}};
    int ready = poll(watched, COUNT_OF(watched), milliseconds);
    if (ready <= 0)
        return ready < 0;
    if (watched[1].revents) {
        char woken[16];
        return read(terminal.wake[0], woken, sizeof woken) != 0;
    }

    ssize_t count = read(STDIN_FILENO, terminal.pending + terminal.pending_count,
                         sizeof terminal.pending - terminal.pending_count);
    if (count > 0)
        terminal.pending_count += (size_t)count;
    else if (!ending_signal && (count == 0 || (errno != EINTR && errno != EAGAIN)))
        ending_signal = SIGHUP;
    return true;
}

bool terminal_has_more_keys(void)
{
    return terminal.pending_count > 0;
}

static bool take_key(bool waiting, struct key *key)
{
    if (terminal.pending_count == 0)
        return false;
    size_t used = key_decode(terminal.pending, terminal.pending_count, waiting, key);
    terminal.pending_count -= used;
    memmove(terminal.pending, terminal.pending + used, terminal.pending_count);
    return used > 0;
}

struct key terminal_read(int milliseconds)
{
    for (bool waiting = true;;) {
        struct key key = {.code = heed_signals()};
        if (key.code != 0 || take_key(waiting, &key))
            return key;
        if (!waiting)
            return (struct key){.code = KEY_TIME_UP};

        /* An Esc that nothing follows soon is the Esc key, and not the start of a sequence. */
        waiting = wait_for_bytes(terminal.pending_count > 0 ? ESCAPE_MILLISECONDS : milliseconds);
    }
}
