/* The front end that reads moves as lines: from the operands, a pipe, or a person at a prompt. */
#include "play/front_ends.h"

#include <inttypes.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include "cli/questions.h"
#include "play/session.h"
#include "term/terminal.h"

struct line_mode {
    struct session session;
    const struct arguments *arguments;
    int operands_used;
    struct input input;
    int64_t deadline; /* when the person's clock runs out, or 0 */
};

static void show_warning(struct session *session)
{
    if (session->warning.length > 0)
        remark("%s", session->warning.bytes);
    text_cut(&session->warning, 0);
}

static void show_help(const struct session *session)
{
    struct text help = {0};
    session_add_help(session, &help);
    event_open(session->report, "help");
    field_text(session->report, "text", help.bytes);
    event_close(session->report);
    say_wrapped(session->report, help.bytes);
    text_free(&help);
}

static bool next_line(struct line_mode *mode, struct line *line)
{
    const struct arguments *arguments = mode->arguments;
    if (arguments->operand_count == 0) {
        bool got_one = input_line(&mode->input, line);
        prompt(mode->session.report, got_one ? "" : "\n");
        return got_one;
    }
    if (mode->operands_used == arguments->operand_count)
        return false;
    line_from_text(line, arguments->operands[mode->operands_used++]);
    return true;
}

static void set_echo(bool on)
{
    struct termios settings;
    if (tcgetattr(STDIN_FILENO, &settings) != 0)
        return;
    settings.c_lflag = on ? settings.c_lflag | ECHO : settings.c_lflag & ~(tcflag_t)ECHO;
    tcsetattr(STDIN_FILENO, TCSANOW, &settings);
}

static void show_typing(void)
{
    set_echo(true);
}

/* Asks someone for a line that the person beside them must not see. */
static bool next_hidden_line(struct line_mode *mode, const char *who, struct line *line)
{
    before_any_end(show_typing);
    set_echo(false);
    prompt(mode->session.report, phrase_printf("%s, unseen> ", who).text);
    bool got_one = input_line(&mode->input, line);
    show_typing();
    before_dying(NULL);
    prompt(mode->session.report, "\n");
    return got_one;
}

/* Prompts, and waits for a line. False if the clock ran out first. */
static bool prompt_in_time(struct line_mode *mode)
{
    int64_t deadline = mode->deadline;
    const struct report *report = mode->session.report;
    if (deadline == 0) {
        prompt(report, "> ");
        return true;
    }
    int64_t left = deadline - monotonic_now();
    prompt(report, phrase_printf("[%" PRId64 " s] > ", (left + 999) / 1000).text);
    for (; left > 0; left = deadline - monotonic_now())
        if (input_wait(&mode->input, (int)left))
            return true;
    tcflush(mode->input.fd, TCIFLUSH); /* half an answer must not start the next one */
    prompt(report, "\n");
    return false;
}

/* Reads lines until one is a move. False if the person leaves instead. */
static bool person_turn(struct line_mode *mode, struct turn turn)
{
    struct session *session = &mode->session;
    if (!session->report->interactive || turn.milliseconds == 0)
        mode->deadline = 0;
    else if (!turn.same_clock || mode->deadline == 0)
        mode->deadline = monotonic_now() + turn.milliseconds;

    bool hidden = turn.hidden && session->report->interactive;
    while (hidden || prompt_in_time(mode)) {
        struct line line;
        struct fault fault;
        if (!(hidden ? next_hidden_line(mode, turn.hidden, &line) : next_line(mode, &line)))
            return false;
        enum reply reply = session_submit(session, &line, &fault);
        if (reply == REPLY_PLAYED || reply == REPLY_QUIT)
            return reply == REPLY_PLAYED;
        if (reply == REPLY_HELP)
            show_help(session);
        if (reply == REPLY_REFUSED && turn.penalty) {
            report_fault(session->report, STATUS_OK, line.number, &fault);
            session_penalise(session);
            return true;
        }
        if (reply == REPLY_REFUSED)
            reject(session->report, line.number, &fault);
    }
    session_time_up(session, "");
    return true;
}

/* A pause or a break comes first, if a person is there to want one. False if they leave. */
static bool computer_turn(struct line_mode *mode, struct turn turn)
{
    struct session *session = &mode->session;
    if (session->report->interactive && turn.kind == TURN_BREAK) {
        struct line line;
        prompt(session->report, "Press Enter to go on. ");
        if (!next_line(mode, &line) || is_quit(line.text))
            return false;
    } else if (session->report->interactive && turn.milliseconds > 0 && output_is_terminal()) {
        output_flush();
        poll(NULL, 0, (int)turn.milliseconds);
    }
    session_play_computer(session);
    return true;
}

static void take_turns(struct line_mode *mode)
{
    for (bool staying = true; staying;) {
        struct turn turn = session_turn(&mode->session);
        if (turn.kind == TURN_OVER)
            return;
        staying = turn.kind == TURN_PERSON ? person_turn(mode, turn) : computer_turn(mode, turn);
        show_warning(&mode->session);
    }
}

static void note_unused_operands(const struct line_mode *mode)
{
    int unused = mode->arguments->operand_count - mode->operands_used;
    if (unused > 0)
        remark("the game was over before %s%s, which had no effect",
               quoted(mode->arguments->operands[mode->operands_used]).text,
               unused > 1 ? " and what follows it" : "");
}

/* Without a person at a terminal, nothing waits and no clock runs. */
static void note_idle_timing(const struct arguments *arguments)
{
    for (int i = 0; arguments->command->options[i].name; i++) {
        const struct option *option = &arguments->command->options[i];
        if ((option->traits & NEEDS_PERSON) && arguments->options[i].number > 0)
            note_idle(arguments, option->name, "unless someone is playing at a terminal");
    }
}

static void play_whole_game(struct line_mode *mode)
{
    struct session *session = &mode->session;
    const struct game *game = session->play.game;
    if (session->report->interactive) {
        say_styled(session->report, STYLE_BOLD, "%s (seed %" PRIu64 ")", game->title,
                   session->play.setup.seed);
        say(session->report, "%s\nYou can also type help, hint or quit.\n", game->moves);
    } else {
        note_idle_timing(mode->arguments);
    }
    session_start(session);
    take_turns(mode);
    finish_input(session->report, &mode->input);
    session_finish(session);
    show_warning(session);
    note_unused_operands(mode);
}

void play_in_lines(const struct arguments *arguments, struct report *report)
{
    struct line_mode mode = {.arguments = arguments};
    if (session_open(&mode.session, arguments, report)) {
        mode.input = input_open(NULL, UNKNOWN_TEXT);
        play_whole_game(&mode);
    }
    session_close(&mode.session);
}
