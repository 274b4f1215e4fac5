/*
 * Chooses a session's save, and begins its game or resumes it from there. The save is the file that
 * --save names. Failing that, at a terminal, a long game is saved automatically: the first attempt
 * at a daily game under its date, and any other under its mode.
 */
#include "play/session.h"

#include <unistd.h>

#include "cli/dates.h"
#include "play/seed.h"
#include "store/autosave.h"

static bool begin_play(struct session *session, struct fault *fault)
{
    struct play *play = &session->play;
    if (!play_begin(play, fault))
        return false;
    if (play->game->recall && session->report->interactive)
        play->game->recall(play->state, &session->warnings);
    return true;
}

static enum exit_status begin_afresh(struct session *session, const struct arguments *given,
                                     struct fault *fault)
{
    struct play *play = &session->play;
    if (!setup_new(&play->setup, given, fault))
        return STATUS_USAGE;
    if (play->game->load && !play->game->load(given, &play->setup.data, fault))
        return STATUS_FAILED;
    if (!begin_play(session, fault))
        return STATUS_USAGE;
    play->setup.ranked = play->setup.ranked && session->report->interactive;
    text_cut(&session->log, 0);
    setup_write(&play->setup, &session->log);
    return STATUS_OK;
}

/* Plays the log that was read from the save. It is written back only if the file is not current. */
static enum exit_status resume(struct session *session, const struct arguments *given,
                               struct fault *fault)
{
    struct play *play = &session->play;
    const char *path = session->save.file.path.bytes;
    struct text copy = {0};
    struct fault cause;
    text_put(&copy, session->log.bytes);
    char *lines = copy.bytes;
    enum exit_status status = setup_read(&play->setup, given, &lines, path, fault);
    if (status == STATUS_OK && !(begin_play(session, &cause) && log_replay(play, lines, &cause))) {
        datafile_damaged(fault, path, cause.message);
        status = STATUS_FAILED;
    }
    text_free(&copy);
    if (session->save.is_current)
        text_cut(&session->log, 0);
    session->sitting.resumed = status == STATUS_OK;
    if (play->setup.ranked && (!session->report->interactive || play->game->is_race)) {
        play->setup.ranked = false;
        log_write((struct entry){ENTRY_RANKED, "no"}, &session->log);
    }
    return status;
}

/* It is better to learn now than after a long game that the file cannot be written. */
static enum exit_status open_file(struct session *session, const struct arguments *given,
                                  const char *path, struct fault *fault)
{
    bool exists = access(path, F_OK) == 0; /* a wrong command line must not create it */
    session->saving = SAVED_TO_FILE;
    if (exists && !save_open(&session->save, path, &session->log, fault))
        return STATUS_FAILED;
    enum exit_status status = session->log.length > 0 ? resume(session, given, fault)
                                                      : begin_afresh(session, given, fault);
    if (status != STATUS_OK)
        return status;
    bool is_held = exists || save_create(&session->save, path, fault);
    return is_held && save_write(&session->save, &session->log, true, fault) ? STATUS_OK
                                                                             : STATUS_FAILED;
}

static enum exit_status open_unfinished(struct session *session, const struct arguments *given,
                                        struct fault *fault)
{
    if (!autosave_open(&session->save, session->slot.text, &session->log, fault))
        return STATUS_FAILED;
    if (session->log.length > 0)
        return resume(session, given, fault);
    save_remove(&session->save);
    fault_set(fault, "that game has been finished in another terminal");
    return STATUS_FAILED;
}

enum attempt { PRACTICE, FIRST_WITH_SAVE, FIRST_WITHOUT_SAVE };

static enum attempt practice_because(struct session *session, const char *reason)
{
    text_printf(&session->warnings, "This is practice. %s\n", reason);
    return PRACTICE;
}

/*
 * Takes up the first attempt at a day's game, or begins today's, unless this must be practice. The
 * save is locked before the history is read, so that two terminals cannot both have the attempt.
 */
static enum attempt open_attempt(struct session *session, const struct arguments *given,
                                 struct games_date day, const char *slot)
{
    struct fault fault;
    if (games_date_to_days(day) != games_date_to_days(local_today()) && !autosave_exists(slot))
        return PRACTICE;
    bool opened = autosave_open(&session->save, slot, &session->log, &fault);
    if (session->save.file.is_busy)
        return practice_because(session, "Your first attempt is open in another terminal.");
    if (!daily_can_count(day, &session->warnings)) {
        if (opened)
            save_remove(&session->save);
        return PRACTICE;
    }
    enum exit_status status = STATUS_FAILED;
    if (opened)
        status = session->log.length > 0 ? resume(session, given, &fault)
                                         : begin_afresh(session, given, &fault);
    if (status == STATUS_USAGE)
        return practice_because(session, "Leave out --rpn to go on with your first attempt.");
    if (status == STATUS_OK)
        return FIRST_WITH_SAVE;
    text_printf(&session->warnings, "warning: %s\n", fault.message);
    return FIRST_WITHOUT_SAVE;
}

static enum exit_status open_daily(struct session *session, const struct arguments *given,
                                   struct games_date day, struct fault *fault)
{
    struct phrase slot = autosave_slot(mode_title(given->command, given->mode).text, &day);
    enum attempt attempt = open_attempt(session, given, day, slot.text);
    session->sitting.first_attempt = attempt != PRACTICE;
    if (attempt != PRACTICE)
        session->slot = slot;
    if (attempt == FIRST_WITH_SAVE)
        return STATUS_OK;
    save_close(&session->save);
    play_free(&session->play);
    return begin_afresh(session, given, fault);
}

static enum exit_status open_game(struct session *session, const struct arguments *given,
                                  struct fault *fault)
{
    struct games_date day = {0};
    if (given->mode->is_daily && !read_daily_date(given, &day, fault))
        return STATUS_USAGE;
    if (given->common[COMMON_SAVE].given)
        return open_file(session, given, given->common[COMMON_SAVE].text, fault);
    if (!session->report->interactive || !session->play.game->is_long)
        return begin_afresh(session, given, fault);

    session->saving = SAVED_AUTOMATICALLY;
    session->slot = autosave_slot(mode_title(given->command, given->mode).text, NULL);
    autosave_tidy(local_yesterday());
    if (given->continues)
        return open_unfinished(session, given, fault);
    return given->mode->is_daily ? open_daily(session, given, day, fault)
                                 : begin_afresh(session, given, fault);
}

bool session_open(struct session *session, const struct arguments *arguments, struct report *report)
{
    const struct game *game = arguments->mode->game;
    *session = (struct session){.play.game = game, .report = report};
    struct fault fault;
    enum exit_status status = open_game(session, arguments, &fault);
    if (status == STATUS_USAGE)
        usage_error(report, "%s", fault.message);
    else if (status == STATUS_FAILED)
        report_fault(report, status, NO_LINE, &fault);
    else if (game->note_idle)
        game->note_idle(session->play.state, arguments);
    return status == STATUS_OK;
}

void session_rematch(struct session *session, bool restarts)
{
    struct play *play = &session->play;
    struct setup setup = setup_sequel(&play->setup, restarts ? session->restart_option.text : "");
    play_free(play);
    play->setup = setup;
    struct fault fault;
    if (!begin_play(session, &fault))
        die("the game refused its own rules", fault.message);

    session->sitting = (struct sitting){0};
    session->advanced = false;
    session->restart_place = session->restart_option = (struct phrase){""};
    session->waited = 0;
    session->slot = autosave_slot(setup.title.text, NULL);
    session->save.is_current = false;
    text_cut(&session->log, 0);
    setup_write(&setup, &session->log);
}

void session_close(struct session *session)
{
    play_free(&session->play);
    save_close(&session->save);
    text_free(&session->log);
    text_free(&session->warnings);
    text_free(&session->opening);
    text_free(&session->summary);
    text_free(&session->last_words);
    text_free(&session->share);
}
