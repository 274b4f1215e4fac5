#include "play/front_ends.h"

#include <inttypes.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <termios.h>

#include "play/session.h"
#include "term/terminal.h"

struct line_mode {
    struct session session;
    const struct arguments *arguments;
    int operands_used;
    struct input input;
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

/* Prompts, and waits for a line. False if the clock ran out first. */
static bool prompt_until(struct line_mode *mode, int64_t deadline)
{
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

/* Reads lines until one is a move. False if the player leaves instead. */
static bool player_turn(struct line_mode *mode, struct turn turn)
{
    struct session *session = &mode->session;
    bool timed = session->report->interactive && turn.milliseconds > 0;
    int64_t deadline = timed ? monotonic_now() + turn.milliseconds : 0;
    while (prompt_until(mode, deadline)) {
        struct line line;
        struct fault fault;
        enum reply reply =
            next_line(mode, &line) ? session_submit(session, &line, &fault) : REPLY_QUIT;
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
    session->game->advance(session->state, session->report);
    return true;
}

/* A pause or a break, if a person is there to want one. False if they leave. */
static bool other_turn(struct line_mode *mode, struct turn turn)
{
    struct session *session = &mode->session;
    if (session->report->interactive && turn.kind == TURN_BREAK) {
        struct line line;
        prompt(session->report, "Press Enter for the next round. ");
        if (!next_line(mode, &line) || is_one_of(line.text, "quit|q"))
            return false;
    } else if (session->report->interactive && turn.milliseconds > 0 && output_is_terminal()) {
        output_flush();
        poll(NULL, 0, (int)turn.milliseconds);
    }
    session->game->advance(session->state, session->report);
    return true;
}

static void play(struct line_mode *mode)
{
    struct session *session = &mode->session;
    if (session->report->interactive) {
        say_styled(session->report, STYLE_BOLD, "%s (seed %" PRIu64 ")", session->game->title,
                   session->save.seed);
        say(session->report, "%s\nYou can also type help, hint or quit.\n", session->game->moves);
    }
    session_start(session);
    for (bool staying = true; staying;) {
        struct turn turn = session_turn(session);
        if (turn.kind == TURN_OVER)
            break;
        staying = turn.kind == TURN_PLAYER ? player_turn(mode, turn) : other_turn(mode, turn);
        show_warning(session);
    }
    finish_input(session->report, &mode->input);
    bool is_best = false;
    session_finish(session, &is_best);
    show_warning(session);
}

void play_in_lines(const struct arguments *arguments, struct report *report)
{
    struct line_mode mode = {.arguments = arguments};
    if (session_open(&mode.session, arguments, report, false)) {
        mode.input = input_open(NULL, UNKNOWN_TEXT);
        play(&mode);
    }
    session_close(&mode.session);
}
