/* Turns what a front end offers into entries of the game's log, and keeps the save up to date. */
#include "play/session.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "cli/questions.h"
#include "store/scores.h"

static void warn(struct session *session, const char *what, const struct fault *fault)
{
    text_cut(&session->warning, 0);
    text_printf(&session->warning, "%s: %s", what, fault->message);
}

static bool record(struct session *session, enum entry_kind kind, const char *text,
                   struct fault *fault)
{
    struct entry entry = {kind, text};
    if (!play_entry(&session->play, entry, session->report, fault))
        return false;
    session->played = session->played || kind == ENTRY_MOVE || kind == ENTRY_CLOCK;
    if (session->report->interactive &&
        !records_note_turn(&session->records, &session->play, fault))
        warn(session, "warning: this round is not recorded", fault);
    if (!session->save.path)
        return true;
    entry_write(entry, &session->save.pending);
    if (!save_flush(&session->save, session->report->interactive, fault)) {
        warn(session, "this turn is not saved", fault);
        session->report->status = STATUS_FAILED;
    }
    return true;
}

/* For an entry that the game itself supplied, and so cannot refuse. */
static void record_surely(struct session *session, enum entry_kind kind, const char *text)
{
    struct fault fault;
    if (!record(session, kind, text, &fault))
        die("the game refused its own move", fault.message);
}

static enum exit_status begin_afresh(struct session *session, const struct arguments *given,
                                     bool rematch, struct fault *fault)
{
    setup_new(&session->play.setup, given, rematch);
    session->play.setup.ranked = session->play.setup.ranked && session->report->interactive;
    if (!play_begin(&session->play, fault))
        return STATUS_USAGE;
    if (!session->save.path)
        return STATUS_OK;

    /* Better to learn now than after a long game that the file cannot be written. */
    struct text heading = {0};
    setup_write(&session->play.setup, &heading);
    bool written = save_replace(&session->save, heading.bytes, fault);
    text_free(&heading);
    return written ? STATUS_OK : STATUS_FAILED;
}

static enum exit_status replay_save(struct session *session, const struct arguments *given,
                                    char *lines, struct fault *fault)
{
    const char *path = session->save.path;
    enum exit_status status = setup_read(&session->play.setup, given, &lines, path, fault);
    if (status != STATUS_OK)
        return status;
    struct fault cause;
    if (play_begin(&session->play, &cause) && play_again(&session->play, lines, &cause))
        return STATUS_OK;
    datafile_damaged(fault, path, cause.message);
    return STATUS_FAILED;
}

static enum exit_status resume(struct session *session, const struct arguments *given,
                               const char *lines, struct fault *fault)
{
    struct text copy = {0};
    text_put(&copy, lines);
    enum exit_status status = replay_save(session, given, copy.bytes, fault);
    text_free(&copy);
    if (status != STATUS_OK)
        return status;
    if (session->save.size == 0 && !save_replace(&session->save, lines, fault))
        return STATUS_FAILED;
    session->resumed = true;
    if (session->play.setup.ranked && !session->report->interactive)
        record_surely(session, ENTRY_RANKED, "no");
    return STATUS_OK;
}

static enum exit_status open_with_save(struct session *session, const struct arguments *arguments,
                                       const char *path, struct fault *fault)
{
    struct text lines = {0};
    enum exit_status status = STATUS_FAILED;
    if (!path || save_open(&session->save, path, &lines, fault))
        status = lines.length > 0 ? resume(session, arguments, lines.bytes, fault)
                                  : begin_afresh(session, arguments, false, fault);
    text_free(&lines);
    return status;
}

/* Today's game is saved as it goes, so that its first attempt resumes. Without a save it still
 * plays. */
static enum exit_status open_first_attempt(struct session *session,
                                           const struct arguments *arguments, struct fault *fault)
{
    if (prepare_daily_save(arguments, &session->own_save, fault) &&
        open_with_save(session, arguments, session->own_save.bytes, fault) == STATUS_OK)
        return STATUS_OK;
    warn(session, "warning: this game is not saved", fault);
    save_close(&session->save);
    text_cut(&session->own_save, 0);
    play_free(&session->play);
    session->play.log = (struct log){0};
    return open_with_save(session, arguments, NULL, fault);
}

bool session_open(struct session *session, const struct arguments *arguments, struct report *report)
{
    const struct game *game = arguments->mode->game;
    *session = (struct session){.play = {.game = game, .keeps_log = report->interactive},
                                .report = report};
    const char *path = arguments->common[COMMON_SAVE].text;
    if (path && arguments->from_menu)
        text_put(&session->own_save, path);
    session->records.counts = report->interactive && !path && is_first_daily_attempt(arguments);

    struct fault fault;
    enum exit_status status = session->records.counts
                                  ? open_first_attempt(session, arguments, &fault)
                                  : open_with_save(session, arguments, path, &fault);
    if (status == STATUS_USAGE)
        usage_error(report, "%s", fault.message);
    else if (status == STATUS_FAILED)
        report_fault(report, status, NO_LINE, &fault);
    else if (game->note_idle)
        game->note_idle(session->play.state, arguments);
    return status == STATUS_OK;
}

void session_rematch(struct session *session)
{
    struct play last = session->play;
    session->play = (struct play){.game = last.game, .keeps_log = last.keeps_log};
    session->resumed = false;
    session->played = false;
    session->records.counts = false;
    text_cut(&session->save.pending, 0);
    struct fault fault;
    if (begin_afresh(session, &last.setup.arguments, true, &fault) != STATUS_OK) {
        warn(session, "this game is not saved", &fault);
        save_close(&session->save);
    }
    play_free(&last);
}

void session_close(struct session *session)
{
    play_free(&session->play);
    save_close(&session->save);
    text_free(&session->warning);
    text_free(&session->summary);
    text_free(&session->remarks);
    text_free(&session->share);
    text_free(&session->own_save);
}

void session_start(struct session *session)
{
    struct report *report = session->report;
    const struct play *play = &session->play;
    records_begin(&session->records, play);
    event_open(report, "start");
    field_text(report, "game", play->setup.arguments.command->name);
    field_text(report, "mode", play->setup.arguments.mode->name);
    field_integer(report, "seed", (int64_t)play->setup.seed);
    if (session->resumed)
        say(report, "Resuming the game saved in %s.", session->save.path);
    play->game->start(play->state, report);
    event_close(report);
    if (session->resumed && play->game->recap && session_turn(session).kind == TURN_PERSON)
        play->game->recap(play->state, report);
}

struct turn session_turn(const struct session *session)
{
    return session->play.game->turn(session->play.state);
}

bool session_is_request(const struct session *session, const char *line)
{
    const char *answer = session_turn(session).answer;
    if (answer && is_one_of(line, answer))
        return false;
    return is_quit(line) || is_one_of(line, "help|hint");
}

static enum reply grant_request(struct session *session, const char *request, struct fault *fault)
{
    if (is_quit(request))
        return REPLY_QUIT;
    if (is_one_of(request, "help"))
        return REPLY_HELP;
    if (session_turn(session).penalty) {
        fault_set(fault, "there are no hints under the strict rules");
        return REPLY_REFUSED;
    }
    return record(session, ENTRY_HINT, "", fault) ? REPLY_HINT : REPLY_REFUSED;
}

enum reply session_submit(struct session *session, const struct line *line, struct fault *fault)
{
    if (line_is_idle(line) && !session_turn(session).penalty)
        return REPLY_IDLE;
    if (line->problem) {
        fault_set(fault, "%s", line->problem);
        return REPLY_REFUSED;
    }
    if (session_is_request(session, line->text))
        return grant_request(session, line->text, fault);
    if (!record(session, ENTRY_MOVE, line->text, fault))
        return REPLY_REFUSED;
    return REPLY_PLAYED;
}

void session_penalise(struct session *session)
{
    assert(session_turn(session).penalty);
    record_surely(session, ENTRY_MOVE, session_turn(session).penalty);
}

void session_play_computer(struct session *session)
{
    struct text move = {0};
    if (session->play.game->choose)
        session->play.game->choose(session->play.state, &move);
    record_surely(session, ENTRY_COMPUTER, text_string(&move));
    text_free(&move);
}

void session_time_up(struct session *session, const char *typed)
{
    struct line line;
    line_from_text(&line, typed);
    record_surely(session, ENTRY_CLOCK, line.problem ? "" : line.text);
}

static void keep_records(struct session *session, const struct outcome *outcome)
{
    struct records *records = &session->records;
    bool over = session_turn(session).kind == TURN_OVER;
    struct fault fault;
    if ((session->played || (over && records->counts)) &&
        !records_note_end(records, &session->play, outcome, &fault))
        warn(session, "warning: this game is not recorded", &fault);
    if (session->played && !session->save.path &&
        !records_keep_unfinished(records, &session->play, &fault))
        warn(session, "warning: this game is not kept", &fault);
    if (session->own_save.length == 0)
        return;
    records->kept_for_later = !over;
    if (over) {
        unlink(session->own_save.bytes);
        save_close(&session->save);
        text_cut(&session->own_save, 0);
    }
}

/* The lines that stay on the normal screen. */
static void sum_up(struct session *session, const struct outcome *outcome)
{
    const struct play *play = &session->play;
    const struct records *records = &session->records;
    text_cut(&session->summary, 0);
    text_printf(&session->summary, "%s: %s%s", play->game->title, text_string(&outcome->summary),
                records->is_best ? " A new best!" : "");
    if (!play->setup.arguments.mode->is_daily)
        text_printf(&session->summary, " (seed %" PRIu64 ")", play->setup.seed);
    if (records->kept_for_later)
        text_put(&session->summary, " It is kept: run 'games' to go on.");

    text_set(&session->share,
             session_turn(session).kind == TURN_OVER ? text_string(&outcome->share) : "");
    if (session->share.length > 0 && records->counts)
        text_printf(&session->share, "  streak %" PRId64, records->streak);
    else if (session->share.length > 0 && session->report->interactive)
        text_put(&session->share, "  (practice)");
}

void session_finish(struct session *session)
{
    const struct play *play = &session->play;
    struct report *report = session->report;
    struct outcome outcome = {0};
    event_open(report, "end");
    play->game->finish(play->state, report, &outcome);
    field_integer(report, "hints", play->hints);
    event_close(report);

    session->contests[outcome.contest]++;
    if (report->interactive)
        keep_records(session, &outcome);
    sum_up(session, &outcome);
    text_set(&session->remarks, text_string(&outcome.remarks));
    if (report->interactive && session->remarks.length > 0)
        say(report, "%s", session->remarks.bytes);
    if (session->records.is_best)
        say_styled(report, STYLE_GOOD, "A new personal best: %s.",
                   score_text(outcome.score, play->game->unit).text);
    if (session->share.length > 0)
        say(report, "%s", session->share.bytes);
    text_free(&outcome.summary);
    text_free(&outcome.remarks);
    text_free(&outcome.share);
}

void session_add_help(const struct session *session, struct text *text)
{
    text_printf(text, "%s\n\n%s You can also type help, hint or quit.",
                session->play.setup.arguments.mode->rules, session->play.game->moves);
}
