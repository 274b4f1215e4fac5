/*
 * The middle of the turn loop. Whatever a front end offers becomes an entry, which is applied to
 * the game, added to the log and copied to the save. At the end come the records.
 */
#include "play/session.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

#include "cli/dates.h"
#include "cli/questions.h"
#include "store/autosave.h"
#include "store/scores.h"

/* A new game gets its file only once there is something in it to lose. */
static bool awaits_file(const struct session *session)
{
    return !session->save.file.is_open && (!session->play.begun || play_is_over(&session->play));
}

static bool write_save(struct session *session, struct fault *fault)
{
    struct save *save = &session->save;
    if (!save->file.is_open && !autosave_add(save, session->slot.text, fault))
        return false;
    return save_write(save, &session->log, session->report->interactive, fault);
}

/* After a failure the lines stay in the log, and every later turn tries again. */
static void update_save(struct session *session)
{
    if (session->saving == NOT_SAVED || awaits_file(session))
        return;
    struct fault fault;
    bool failed_before = session->save_failed;
    session->save_failed = !write_save(session, &fault);
    if (session->save_failed && session->saving == SAVED_TO_FILE) {
        text_printf(&session->warnings, "this turn is not saved: %s\n", fault.message);
        session->report->status = STATUS_FAILED;
    } else if (session->save_failed && !failed_before) {
        text_printf(&session->warnings, "warning: this game is not saved: %s\n", fault.message);
    }
}

static bool add_entry(struct session *session, struct entry entry, struct fault *fault)
{
    if (!log_apply(&session->play, entry, session->report, fault))
        return false;
    if (session->saving != NOT_SAVED)
        log_write(entry, &session->log);
    return true;
}

/* Only a person's time goes in the log, and not the computer's pauses or the breaks. */
static void log_time(struct session *session)
{
    struct fault fault;
    if (session->waited > 0 && play_turn(&session->play).kind == TURN_PERSON)
        add_entry(session, (struct entry){ENTRY_TIME, as_integer(session->waited).text}, &fault);
    session->waited = 0;
}

static bool take_turn(struct session *session, struct entry entry, struct fault *fault)
{
    bool was_in_round = session->play.in_round;
    log_time(session);
    if (!add_entry(session, entry, fault))
        return false;
    session->advanced = true;
    update_save(session);
    if (was_in_round && !session->play.in_round && session->report->interactive)
        records_add_round(&session->play, session_is_practice(session), &session->warnings);
    return true;
}

/* For an entry that the game itself supplied, and so cannot refuse. */
static void take_own_turn(struct session *session, enum entry_kind kind, const char *text)
{
    struct fault fault;
    if (!take_turn(session, (struct entry){kind, text}, &fault))
        die("the game refused its own move", fault.message);
}

bool session_is_request(const struct session *session, const char *line)
{
    const char *answer = play_turn(&session->play).answer;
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
    if (play_turn(&session->play).penalty) {
        fault_set(fault, "there are no hints under the strict rules");
        return REPLY_REFUSED;
    }
    return take_turn(session, (struct entry){ENTRY_HINT, ""}, fault) ? REPLY_HINT : REPLY_REFUSED;
}

enum reply session_submit(struct session *session, const struct line *line, struct fault *fault)
{
    bool is_idle =
        line_is_idle(line) ||
        (!line->problem && command_skips(session->play.setup.arguments.command, line->text));
    if (is_idle && !play_turn(&session->play).penalty)
        return REPLY_IDLE;
    if (line->problem) {
        fault_set(fault, "%s", line->problem);
        return REPLY_REFUSED;
    }
    if (session_is_request(session, line->text))
        return grant_request(session, line->text, fault);
    bool played = take_turn(session, (struct entry){ENTRY_MOVE, line->text}, fault);
    return played ? REPLY_PLAYED : REPLY_REFUSED;
}

void session_penalise(struct session *session)
{
    const char *penalty = play_turn(&session->play).penalty;
    assert(penalty);
    take_own_turn(session, ENTRY_MOVE, penalty);
}

void session_play_computer(struct session *session)
{
    struct text move = {0};
    if (session->play.game->choose)
        session->play.game->choose(session->play.state, &move);
    take_own_turn(session, ENTRY_COMPUTER, text_string(&move));
    text_free(&move);
}

int64_t session_time_left(const struct session *session)
{
    const struct play *play = &session->play;
    int64_t left = play_turn(play).milliseconds - play->clock_used - session->waited;
    return left > 0 ? left : 0;
}

void session_time_up(struct session *session, const char *typed)
{
    struct line line;
    line_from_text(&line, typed);
    take_own_turn(session, ENTRY_CLOCK, line.problem ? "" : line.text);
}

bool session_is_practice(const struct session *session)
{
    return session->play.setup.arguments.mode->is_daily && session->report->interactive &&
           !session->sitting.first_attempt;
}

/* Says that a game is resumed and under what rules, or that it may replace one that is kept. */
static void write_opening(struct session *session)
{
    const struct setup *setup = &session->play.setup;
    struct text *opening = &session->opening;
    const char *rules = setup->name.bytes + strlen(setup->title.text);
    text_set(opening, "");
    if (session->sitting.resumed && session->saving == SAVED_TO_FILE)
        text_printf(opening, "Resuming the game saved in %s.", session->save.file.path.bytes);
    else if (session->sitting.resumed)
        text_printf(opening, "Resuming the game that you left%s%s.", *rules ? ", with" : "", rules);
    else if (session->saving == SAVED_AUTOMATICALLY && !session->sitting.first_attempt &&
             !play_is_for_child(&session->play) && autosave_exists(session->slot.text))
        text_put(opening, "An unfinished game of this kind is kept for you. Leaving this one "
                          "unfinished will replace it.");
    else if (session_is_practice(session))
        text_put(opening, "This is practice, and does not count for your streak.");
}

void session_start(struct session *session)
{
    struct report *report = session->report;
    const struct play *play = &session->play;
    update_save(session);
    write_opening(session);
    event_open(report, "start");
    field_text(report, "game", play->setup.arguments.command->name);
    field_text(report, "mode", play->setup.arguments.mode->name);
    field_integer(report, "seed", (int64_t)play->setup.seed);
    if (session->opening.length > 0)
        say(report, "%s", session->opening.bytes);
    play->game->start(play->state, report);
    event_close(report);
    if (session->sitting.resumed && play->game->recap && play_turn(play).kind == TURN_PERSON)
        play->game->recap(play->state, report);
    if (play->advice.length > 0 && report->interactive)
        say_styled(report, STYLE_ACCENT, "Hint: %s", play->advice.bytes);
}

enum fate {
    UNSAID,
    KEPT,
    KEPT_INSTEAD,
    KEPT_TODAY,
    KEPT_TOMORROW,
    KEPT_IN_FILE,
    LAPSED,
    LOST_MOVES
};

static const char *const fate_notes[] = {
    [UNSAID] = "",
    [KEPT] = "It is kept: run 'games' to go on.",
    [KEPT_INSTEAD] = "It is kept, in place of the one that you left before: run 'games' to go on.",
    [KEPT_TODAY] = "It is kept until midnight: run 'games' to go on.",
    [KEPT_TOMORROW] = "It is kept until the end of tomorrow: run 'games' to go on.",
    [KEPT_IN_FILE] = "It is kept: give the same --save to go on.",
    [LAPSED] = "Its last day has passed, so it is not kept.",
    [LOST_MOVES] = "Saving failed, so your latest moves are lost."};

/* Makes an unfinished game the one that its mode keeps, if its save is sound. */
static enum fate keep_unfinished(struct session *session, bool has_lapsed)
{
    if (awaits_file(session))
        return UNSAID;
    if (has_lapsed || session->save_failed)
        return has_lapsed ? LAPSED : LOST_MOVES;
    if (autosave_remove_others(session->slot.text, &session->save))
        return KEPT_INSTEAD;
    if (!session->sitting.first_attempt)
        return KEPT;
    return session->play.setup.seed < date_as_number(local_today()) ? KEPT_TODAY : KEPT_TOMORROW;
}

/* Updates the save and the records. A first attempt keeps its save until it has been counted. */
static enum fate put_away(struct session *session, const struct outcome *outcome)
{
    const struct play *play = &session->play;
    struct sitting *sitting = &session->sitting;
    bool over = play_is_over(play);
    bool is_automatic = session->saving == SAVED_AUTOMATICALLY;
    bool has_lapsed = sitting->first_attempt &&
                      !daily_can_count(date_from_number(play->setup.seed), &session->warnings);
    log_time(session);
    update_save(session);
    sitting->first_attempt = sitting->first_attempt && !has_lapsed;
    sitting->kept = !over && session->saving != NOT_SAVED && !session->save_failed;

    bool recorded = true;
    if (play->begun && (session->advanced || (over && is_automatic)))
        recorded = records_add_game(play, outcome, sitting, &session->warnings);
    if (!is_automatic)
        return sitting->kept ? KEPT_IN_FILE : UNSAID;
    if (!over)
        return keep_unfinished(session, has_lapsed);
    if (recorded || !sitting->first_attempt)
        save_remove(&session->save);
    save_close(&session->save);
    return UNSAID;
}

static void add_total_time(const struct session *session, struct text *share)
{
    int64_t rounded = session->play.effort.milliseconds + session->waited + 500;
    if (rounded >= 1000 || session->report->interactive)
        text_printf(share, "  %s", as_minutes(rounded).text);
}

static void write_share(struct session *session, const struct outcome *outcome)
{
    text_set(&session->share, play_is_over(&session->play) ? text_string(&outcome->share) : "");
    if (session->share.length > 0 && session_is_practice(session))
        text_put(&session->share, "  (practice)");
    else if (session->share.length > 0 && session->sitting.streak > 0)
        text_printf(&session->share, "  streak %" PRId64, session->sitting.streak);
}

static void add_line(struct text *lines, const char *line)
{
    if (*line)
        text_printf(lines, "%s%s", lines->length > 0 ? "\n" : "", line);
}

static void add_command_line(struct text *lines, const char *purpose, const struct setup *setup,
                             const struct outcome *outcome)
{
    add_line(lines, purpose);
    text_printf(lines, ": games %s",
                mode_short_title(setup->arguments.command, setup->arguments.mode).text);
    setup_add_options(setup, outcome->asked, text_string(&outcome->answers), lines);
}

static void sum_up(struct session *session, const struct outcome *outcome, enum fate fate)
{
    const struct setup *setup = &session->play.setup;
    struct text *lines = &session->last_words;
    text_set(&session->summary, text_string(&outcome->summary));
    write_share(session, outcome);
    if (!session->report->interactive) {
        text_set(lines, session->share.bytes);
        return;
    }
    text_set(lines, text_string(&outcome->remarks));
    if (session->sitting.is_best)
        add_line(lines, phrase_printf("A new personal best: %s.",
                                      in_units(outcome->score, session->play.game->unit).text)
                            .text);
    add_line(lines, session->share.bytes);
    add_line(lines, fate_notes[fate]);
    if (session->play.game->never_repeats)
        return;
    session->restart_place = outcome->restart_place;
    session->restart_option = outcome->restart_option;
    add_command_line(lines, "To play the same game again", setup, outcome);
    if (!*outcome->restart_option.text)
        return;
    struct setup restart = setup_sequel(setup, outcome->restart_option.text);
    add_command_line(
        lines, phrase_printf("To go on from %s, for no record", outcome->restart_place.text).text,
        &restart, outcome);
    setup_free(&restart);
}

void session_finish(struct session *session)
{
    const struct play *play = &session->play;
    struct report *report = session->report;
    struct outcome outcome = {0};
    event_open(report, "end");
    play->game->finish(play->state, report, &outcome);
    if (outcome.share.length > 0) {
        add_total_time(session, &outcome.share);
        field_text(report, "share", outcome.share.bytes);
    }
    field_integer(report, "hints", play->effort.hints);
    event_close(report);

    session->contests[outcome.contest]++;
    enum fate fate = report->interactive ? put_away(session, &outcome) : UNSAID;
    sum_up(session, &outcome, fate);
    text_free(&outcome.summary);
    text_free(&outcome.remarks);
    text_free(&outcome.share);
    text_free(&outcome.pace);
    text_free(&outcome.answers);
}
