/* The front end that reads moves as lines: from the operands, a pipe, or a person at a prompt. */
#include "play/front_ends.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <termios.h>
#include <unistd.h>

#include "base/wait.h"
#include "cli/dates.h"
#include "cli/questions.h"
#include "play/ending.h"
#include "play/seed.h"

struct line_mode {
    struct session session;
    struct report *report;
    const struct arguments *arguments;
    int operands_used;
    struct text advice; /* what to run instead, if the operands look like a mistake */
    struct input input;
};

static volatile sig_atomic_t ending_signal;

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

/* Ending the input wakes whatever waits for it, with no gap in which a signal could be missed. */
static void end_input(int number)
{
    int saved_errno = errno;
    ending_signal = number;
    show_typing();
    dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
    errno = saved_errno;
}

/* Makes Ctrl-C and its like act as `quit`, so that this turn's time is kept. A second one kills. */
static void catch_ending_signals(bool catching)
{
    static const int endings[] = {SIGHUP, SIGINT, SIGTERM};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        struct sigaction action;
        if (sigaction(endings[i], NULL, &action) != 0 || action.sa_handler == SIG_IGN)
            continue;
        action = (struct sigaction){.sa_handler = catching ? end_input : SIG_DFL,
                                    .sa_flags = (int)SA_RESETHAND};
        sigaction(endings[i], &action, NULL);
    }
}

static void show_help(const struct session *session)
{
    struct text help = {0};
    const char *moves = add_rules_in_play(&session->play, &help);
    text_printf(&help, "\n\n%s You can also type help, hint or quit.", moves);
    event_open(session->report, "help");
    field_text(session->report, "text", help.bytes);
    event_close(session->report);
    say_wrapped(session->report, help.bytes);
    text_free(&help);
}

/* The next operand, or without operands the next line of input. False at the end. */
static bool next_line(struct line_mode *mode, struct line *line)
{
    const struct arguments *arguments = mode->arguments;
    if (arguments->operand_count == 0) {
        bool got_one = input_line(&mode->input, line);
        prompt(mode->report, got_one ? "" : "\n"); /* after a paste, "" flushes the last prompt */
        return got_one;
    }
    if (mode->operands_used == arguments->operand_count)
        return false;
    line_from_text(line, arguments->operands[mode->operands_used++]);
    return true;
}

/* Asks someone for a line that the person beside them must not see. */
static bool next_hidden_line(struct line_mode *mode, const char *who, struct line *line)
{
    before_any_end(show_typing);
    set_echo(false);
    prompt(mode->report, phrase_printf("%s, unseen> ", who).text);
    bool got_one = input_line(&mode->input, line);
    show_typing();
    before_dying(NULL);
    prompt(mode->report, "\n");
    return got_one;
}

/* Prompts with the seconds left, and waits for a line. False if the clock ran out first. */
static bool wait_against_clock(struct line_mode *mode)
{
    int64_t left = session_time_left(&mode->session);
    int64_t deadline = monotonic_now() + left;
    prompt(mode->report, phrase_printf("[%s s] > ", as_integer((left + 999) / 1000).text).text);
    for (; left > 0; left = deadline - monotonic_now())
        if (input_wait(&mode->input, (int)left))
            return true;
    tcflush(mode->input.fd, TCIFLUSH); /* half an answer must not start the next one */
    prompt(mode->report, "\n");
    return false;
}

enum wait_result { GOT_LINE, INPUT_ENDED, TIME_RAN_OUT };

static enum wait_result ask_for_move(struct line_mode *mode, struct turn turn, struct line *line)
{
    if (turn.hidden)
        return next_hidden_line(mode, turn.hidden, line) ? GOT_LINE : INPUT_ENDED;
    if (turn.milliseconds == 0)
        prompt(mode->report, "> ");
    else if (!wait_against_clock(mode))
        return TIME_RAN_OUT;
    return next_line(mode, line) ? GOT_LINE : INPUT_ENDED;
}

/* Piped play takes no time, so that its results and its saves do not depend on the pipe. */
static enum wait_result read_move(struct line_mode *mode, struct turn turn, struct line *line)
{
    if (!mode->report->interactive)
        return next_line(mode, line) ? GOT_LINE : INPUT_ENDED;
    int64_t start = monotonic_now();
    enum wait_result result = ask_for_move(mode, turn, line);
    mode->session.waited += monotonic_now() - start;
    return result;
}

/* Reads one line and acts on it. False if the person leaves. */
static bool person_turn(struct line_mode *mode, struct turn turn)
{
    struct session *session = &mode->session;
    struct line line;
    enum wait_result result = read_move(mode, turn, &line);
    if (result == TIME_RAN_OUT)
        session_time_up(session, "");
    if (result != GOT_LINE)
        return result == TIME_RAN_OUT;

    struct fault fault;
    enum reply reply = session_submit(session, &line, &fault);
    if (reply == REPLY_HELP) {
        show_help(session);
    } else if (reply == REPLY_REFUSED && turn.penalty) {
        report_fault(mode->report, STATUS_OK, line.number, &fault);
        session_penalise(session);
    } else if (reply == REPLY_REFUSED) {
        reject(mode->report, line.number, &fault);
    }
    return reply != REPLY_QUIT;
}

/*
 * Lines that were waiting before the pause are a paste, and are kept. Any that come during it would
 * answer a move that nobody has seen, and are dropped. False if the person leaves.
 */
static bool pause_for_computer(struct line_mode *mode, int milliseconds)
{
    bool is_paste = input_wait(&mode->input, 0);
    output_flush(); /* only now, or a quick reply to the output would pass for a paste */
    poll(NULL, 0, milliseconds);
    struct line line;
    while (!is_paste && input_wait(&mode->input, 0)) {
        if (!input_line(&mode->input, &line) || is_quit(line.text))
            return false;
        if (*line.text)
            say(mode->report, "%s came before your turn, so it was not played.",
                quoted(line.text).text);
    }
    return true;
}

/* Gives a person a break or a pause before the computer's turn. False if they leave. */
static bool wait_for_person(struct line_mode *mode, struct turn turn)
{
    if (turn.kind == TURN_BREAK) {
        struct line line;
        prompt(mode->report, "Press Enter to go on. ");
        return next_line(mode, &line) && !is_quit(line.text);
    }
    if (turn.milliseconds > 0 && output_is_terminal())
        return pause_for_computer(mode, (int)turn.milliseconds);
    return true;
}

/* False unless a person takes back the move that ended the game. */
static bool offer_undo(struct line_mode *mode)
{
    struct line line;
    struct fault fault;
    prompt(mode->report,
           "That cannot be right. Type undo to take it back, or press Enter to end. ");
    if (!next_line(mode, &line) || !is_one_of(line.text, "undo|u|yes|y"))
        return false;
    line_from_text(&line, "undo");
    return session_submit(&mode->session, &line, &fault) == REPLY_PLAYED;
}

/* False once the game is over or the person leaves. */
static bool take_turn(struct line_mode *mode)
{
    struct turn turn = whose_turn(&mode->session.play);
    if (turn.kind == TURN_OVER)
        return turn.may_undo && mode->report->interactive && offer_undo(mode);
    if (turn.kind == TURN_PERSON)
        return person_turn(mode, turn);
    if (mode->report->interactive && !wait_for_person(mode, turn))
        return false;
    session_play_computer(&mode->session);
    return true;
}

static void note_unused_operands(const struct line_mode *mode)
{
    int unused = mode->arguments->operand_count - mode->operands_used;
    if (unused > 0)
        remark("the game was over before %s%s, which had no effect%s%s",
               quoted(mode->arguments->operands[mode->operands_used]).text,
               unused > 1 ? " and what follows it" : "", mode->advice.length > 0 ? "; " : "",
               text_string(&mode->advice));
}

/* Without a person at a terminal, nothing waits and no clock runs. */
static void note_idle_timing(const struct arguments *arguments)
{
    for (int i = 0; arguments->command->options[i].name; i++) {
        const struct option *option = &arguments->command->options[i];
        if ((option->traits & NEEDS_PERSON) && arguments->options[i].number > 0)
            note_ignored(arguments, option->name, "unless someone is playing at a terminal");
    }
}

static void introduce(const struct session *session)
{
    const struct play *play = &session->play;
    struct phrase aside = phrase_printf("seed %s", as_integer((int64_t)play->setup.seed).text);
    if (play->setup.arguments.mode->is_daily)
        aside = phrase_printf("%s%s", date_text(date_from_number(play->setup.seed)).text,
                              session_is_practice(session) ? ", practice" : "");
    say_styled(session->report, STYLE_BOLD, "%s (%s)", play->game->title, aside.text);
    struct text rules = {0};
    say(session->report, "%s\nYou can also type help, hint or quit.\n",
        add_rules_in_play(play, &rules));
    text_free(&rules);
}

static void play_sitting(struct line_mode *mode)
{
    struct session *session = &mode->session;
    if (mode->report->interactive)
        introduce(session);
    else
        note_idle_timing(mode->arguments);
    session_start(session);
    do
        remark_lines(&session->warnings);
    while (!ending_signal && take_turn(mode));
    if (ending_signal == SIGHUP) /* reporting a failed read would end us before the records */
        mode->input.error = NULL;
    finish_input(mode->report, &mode->input);

    struct ending ending = end_sitting(session);
    remark_lines(&session->warnings);
    if (ending.last_words.length > 0)
        say(mode->report, "%s", ending.last_words.bytes);
    ending_free(&ending);
    note_unused_operands(mode);
}

/* A game with a penalty, as under --strict, refuses nothing: a bad move just costs a turn. */
static bool refuses_an_operand(struct session *session, const struct arguments *arguments)
{
    for (int used = 0; used < arguments->operand_count;) {
        struct turn turn = whose_turn(&session->play);
        if (turn.kind == TURN_OVER || turn.penalty)
            return false;
        if (turn.kind != TURN_PERSON) {
            session_play_computer(session);
            continue;
        }
        struct line line;
        struct fault fault;
        line_from_text(&line, arguments->operands[used++]);
        enum reply reply = session_submit(session, &line, &fault);
        if (reply == REPLY_REFUSED || reply == REPLY_QUIT)
            return reply == REPLY_REFUSED;
    }
    return false;
}

/* Tries the operands with no output and no save. Wrong options are for the real game to report. */
static bool refuses_with_seed(const struct arguments *arguments, uint64_t seed)
{
    struct report silent = {.silent = true};
    struct session session = {.play.game = arguments->mode->game, .report = &silent};
    struct fault fault;
    bool is_set_up = setup_new(&session.play.setup, arguments, &fault);
    session.play.setup.seed = seed;
    bool refused =
        is_set_up && play_begin(&session.play, &fault) && refuses_an_operand(&session, arguments);
    session_close(&session);
    report_free(&silent);
    return refused;
}

/*
 * Operands are moves, but someone may mean them as a puzzle: `games tv 952 25 50 75 100 3 6`. If
 * the game thinks so, it writes advice. This is true if it would also refuse one of them as a move.
 * With no seed chosen, moves that are legal only on a lucky deal count as refused.
 */
static bool operands_are_mistaken(const struct arguments *arguments, struct text *advice)
{
    enum { SEEDS_TRIED = 16 };
    const struct game *game = arguments->mode->game;
    const struct setting *save = &arguments->common[COMMON_SAVE];
    bool resumes = save->given && access(save->text, F_OK) == 0;
    if (!game->advise_on_operands || arguments->operand_count == 0 || resumes)
        return false;
    game->advise_on_operands(arguments, advice);
    if (advice->length == 0)
        return false;
    uint64_t seed = 0;
    if (chosen_seed(arguments, &seed))
        return refuses_with_seed(arguments, seed);
    for (seed = 0; seed < SEEDS_TRIED; seed++)
        if (refuses_with_seed(arguments, seed))
            return true;
    return false;
}

void play_in_lines(const struct arguments *arguments, struct report *report)
{
    struct line_mode mode = {.report = report, .arguments = arguments};
    if (operands_are_mistaken(arguments, &mode.advice)) {
        struct fault fault = {0};
        fault_set(&fault, "numbers given here are read as moves; %s", mode.advice.bytes);
        reject(report, NO_LINE, &fault);
    } else if (session_open(&mode.session, arguments, report)) {
        mode.input = input_open(NULL, UNKNOWN_TEXT);
        catch_ending_signals(report->interactive);
        play_sitting(&mode);
        catch_ending_signals(false);
    }
    session_close(&mode.session);
    text_free(&mode.advice);
    if (ending_signal) {
        output_flush();
        raise(ending_signal); /* so that the shell sees how the program ended */
    }
}
