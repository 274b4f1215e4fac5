/*
 * Raw mode and the alternate screen, and undoing both however the program ends.
 *
 * While the terminal is ours we catch every signal that could end or stop the program. The handler
 * only sets a flag and wakes `poll`. So Ctrl-C makes terminal_read return KEY_CLOSED, the game
 * saves and leaves as usual, and terminal_leave raises the signal again. Ctrl-Z gives the terminal
 * back, stops, and takes it again after `fg`. The handler itself restores the terminal only if the
 * program cannot go on: in a crash, or when it has not ended a second after being told to.
 */
#include "term/terminal.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "base/unicode.h"

enum { ESCAPE_MILLISECONDS = 50, LARGEST_SIDE = 1000, SIGNALS = 65, SECONDS_TO_END = 1 };

/*
 * The alternate screen, bracketed paste and the mouse; and those off again, with any style. The
 * cursor goes to the bottom first, in case there is no alternate screen and the board stays.
 */
static const char enter_sequence[] = "\033[?1049h\033[?2004h\033[?1000h\033[?1006h";
static const char leave_sequence[] =
    "\033[0m\033[?1000l\033[?1006l\033[?2004l\033[999;1H\033[K\033[?25h\033[?1049l";

static volatile sig_atomic_t ending_signal, stop_wanted, continued, resized;

static struct {
    int depth; /* of calls to terminal_enter */
    bool full_screen;
    struct termios original, raw;
    struct sigaction original_actions[SIGNALS];
    int wake[2]; /* a pipe that handlers write to, so that no signal slips in just before `poll` */
    char pending[4096]; /* bytes that have been read, but not yet taken as keys */
    size_t pending_count;
    struct canvas shown; /* freeing it makes the next frame be sent whole */
    struct text notes;
} terminal;

static const char *terminal_name(void)
{
    const char *name = getenv("TERM");
    return name && *name ? name : "unknown";
}

/* Whether a terminal knows no escape sequences. */
static bool is_dumb(const char *name)
{
    return is_one_of(name, "dumb|unknown|vt52");
}

/* By terminfo's naming: DEC's own terminals, and the monochrome variants of others. */
bool terminal_has_color(void)
{
    const char *name = terminal_name();
    if (is_dumb(name))
        return false;
    const char *variant = strrchr(name, '-');
    if (starts_with(name, "vt") && is_ascii_digit(name[2]) && !strstr(name, "color"))
        return false;
    return !variant || !is_one_of(variant, "-m|-mono");
}

/* The Linux console speaks UTF-8, but its fonts lack the rounded and heavy box characters. */
bool terminal_has_symbols(void)
{
    bool is_console = output_is_terminal() && starts_with(terminal_name(), "linux");
    return locale_is_utf8() && !is_console;
}

bool terminal_is_capable(void)
{
    return isatty(STDIN_FILENO) && output_is_terminal() && !is_dumb(terminal_name());
}

void terminal_size(int *width, int *height)
{
    struct winsize size = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0)
        size = (struct winsize){.ws_row = 24, .ws_col = 80};
    *width = size.ws_col < LARGEST_SIDE ? size.ws_col : LARGEST_SIDE;
    *height = size.ws_row < LARGEST_SIDE ? size.ws_row : LARGEST_SIDE;
}

/* Returns the mask to restore. */
static sigset_t block_signal(int number)
{
    sigset_t only;
    sigset_t before;
    sigemptyset(&only);
    sigaddset(&only, number);
    sigprocmask(SIG_BLOCK, &only, &before);
    return before;
}

/* The shell may have set its own modes already, as when Ctrl-Z stops a wrapper script first. */
static bool shell_has_taken_over(void)
{
    struct termios now;
    pid_t owner = tcgetpgrp(STDIN_FILENO);
    if (owner <= 0 || owner == getpgrp() || tcgetattr(STDIN_FILENO, &now) != 0)
        return false;
    return now.c_lflag != terminal.raw.c_lflag || now.c_iflag != terminal.raw.c_iflag;
}

/* Safe in a signal handler. After a hang-up the writes fail, and there is nobody left to tell. */
static void restore_terminal(bool can_wait)
{
    sigset_t before = block_signal(SIGTTOU); /* which would stop us, if we are in the background */
    if (!shell_has_taken_over())
        tcsetattr(STDIN_FILENO, can_wait ? TCSAFLUSH : TCSANOW, &terminal.original);
    if (can_wait && terminal.full_screen)
        write_all(STDOUT_FILENO, leave_sequence, sizeof leave_sequence - 1);
    sigprocmask(SIG_SETMASK, &before, NULL);
}

static void restore_screen(void)
{
    restore_terminal(true);
}

static bool is_crash(int number)
{
    return number == SIGSEGV || number == SIGBUS || number == SIGFPE || number == SIGILL ||
           number == SIGABRT || number == SIGTRAP || number == SIGSYS;
}

static void end_by_signal(int number, bool can_wait)
{
    restore_terminal(can_wait);
    signal(number, SIG_DFL);
    raise(number);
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
        continued = 0;
    } else if (is_crash(number)) {
        end_by_signal(number, true);
    } else if (!ending_signal) {
        ending_signal = number;
        alarm(SECONDS_TO_END); /* a terminal that nobody reads would hold us up for ever */
    } else if (number == SIGALRM) {
        end_by_signal(ending_signal, false);
    }
    ssize_t written = write(terminal.wake[1], "", 1); /* if the pipe is full, `poll` wakes anyway */
    (void)written;
    errno = saved_errno;
}

/* A terminal that cannot be used ends the program as a hang-up does. */
static void note_hang_up(void)
{
    if (!ending_signal)
        ending_signal = SIGHUP;
}

/* Signals stay on, so that Ctrl-C and Ctrl-Z mean what they always do. */
static void set_raw_mode(void)
{
    struct termios raw = terminal.original;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO | IEXTEN);
    raw.c_iflag &= ~(tcflag_t)(ICRNL | IXON);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    terminal.raw = raw;
    while (tcsetattr(STDIN_FILENO, TCSADRAIN, &raw) != 0 && !ending_signal)
        if (errno != EINTR)
            note_hang_up();
    canvas_free(&terminal.shown);
}

/* Every signal that could end or stop the program, but those that stop a background job. */
static bool should_catch(int number)
{
#ifdef SIGINFO /* on the BSDs, these two are harmless */
    if (number == SIGINFO || number == SIGIO)
        return false;
#endif
    return number != SIGCHLD && number != SIGURG && number != SIGTTIN && number != SIGTTOU;
}

static void take_terminal(bool full_screen)
{
    tcdrain(STDOUT_FILENO); /* a background job stops here, before it takes the shell's settings */
    if (tcgetattr(STDIN_FILENO, &terminal.original) != 0)
        note_hang_up();

    struct sigaction action = {.sa_handler = on_signal};
    sigemptyset(&action.sa_mask);
    for (int number = 1; number < SIGNALS; number++) { /* those that do not exist just fail */
        sigaction(number, NULL, &terminal.original_actions[number]);
        bool ignored = terminal.original_actions[number].sa_handler == SIG_IGN; /* as under nohup */
        if (should_catch(number) && (!ignored || number == SIGALRM))
            sigaction(number, &action, NULL);
    }
    set_raw_mode();
    terminal.full_screen = full_screen;
    if (full_screen)
        write_all(STDOUT_FILENO, enter_sequence, sizeof enter_sequence - 1);
}

static void restore_signals(void)
{
    for (int number = 1; number < SIGNALS; number++)
        sigaction(number, &terminal.original_actions[number], NULL);
    terminal.pending_count = 0;
}

static void enter(bool full_screen)
{
    if (terminal.depth++ > 0)
        return;
    if (pipe(terminal.wake) != 0 || fcntl(terminal.wake[1], F_SETFL, O_NONBLOCK) != 0)
        die("cannot set up the terminal", strerror(errno));
    output_flush();
    take_terminal(full_screen);
    before_dying(restore_screen);
}

void terminal_enter(void)
{
    enter(true);
}

void terminal_leave(void)
{
    assert(terminal.depth > 0);
    if (--terminal.depth > 0)
        return;
    before_dying(NULL);
    restore_screen();
    write_all(STDOUT_FILENO, text_string(&terminal.notes), terminal.notes.length);
    restore_signals();
    close(terminal.wake[0]);
    close(terminal.wake[1]);
    canvas_free(&terminal.shown);
    text_free(&terminal.notes);
    if (ending_signal) {
        kill(getpid(), ending_signal); /* so that the shell sees how the program ended */
        exit(STATUS_FAILED);
    }
}

void terminal_add_note(const char *line)
{
    text_add_visible(&terminal.notes, line, strlen(line), "\n");
    text_put(&terminal.notes, "\n");
}

void terminal_fit(struct canvas *canvas)
{
    int width = 0;
    int height = 0;
    terminal_size(&width, &height);
    canvas_clear(canvas, width, height);
}

void terminal_show(const struct canvas *canvas)
{
    struct text output = {0};
    canvas_update(canvas, &terminal.shown, &output);
    if (!write_all(STDOUT_FILENO, text_string(&output), output.length))
        note_hang_up();
    text_free(&output);
}

/* Our stop is pending while we tidy up, so that an early `fg` cancels it, as SIGCONT does. */
static void suspend(void)
{
    sigset_t before = block_signal(SIGTSTP);
    kill(getpid(), SIGTSTP);
    if (continued)
        signal(SIGTSTP, SIG_IGN); /* `fg` came earlier still, so drop the pending stop */
    restore_screen();
    restore_signals();
    sigprocmask(SIG_SETMASK, &before, NULL);
    take_terminal(terminal.full_screen);
}

/* Acts on the flags that handlers set. Returns 0 if there were none. */
static uint32_t act_on_signals(void)
{
    if (ending_signal)
        return KEY_CLOSED;
    if (stop_wanted) {
        stop_wanted = 0;
        suspend();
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
    int ready = wait_for_any(watched, COUNT_OF(watched), milliseconds);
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
    else if (count == 0 || (errno != EINTR && errno != EAGAIN))
        note_hang_up();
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
        struct key key = {.code = act_on_signals()};
        if (key.code != 0 || take_key(waiting, &key))
            return key;
        if (!waiting)
            return (struct key){.code = KEY_TIME_UP};

        /* An Esc that nothing follows soon is the Esc key, and not the start of a sequence. */
        waiting = wait_for_bytes(terminal.pending_count > 0 ? ESCAPE_MILLISECONDS : milliseconds);
    }
}

void terminal_wait_for_key(void)
{
    enter(false);
    while (only_wakes(terminal_read(FOREVER)))
        continue;
    canvas_free(&terminal.shown); /* the prompt may have been printed over it */
    terminal_leave();
}
