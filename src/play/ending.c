/* Ends a sitting: reports the result, records it, keeps or removes the save, and sums it up. */
#include "play/ending.h"

#include <inttypes.h>

#include "cli/dates.h"
#include "store/autosave.h"
#include "store/scores.h"
#include "store/streak.h"

static void report_end(const struct session *session, struct outcome *outcome)
{
    const struct play *play = &session->play;
    struct report *report = session->report;
    event_open(report, "end");
    play->game->finish(play->state, report, outcome);
    if (outcome->share.length > 0) {
        int64_t rounded_time = play->effort.milliseconds + 500;
        if (rounded_time >= 1000 || report->interactive)
            text_printf(&outcome->share, "  %s", as_minutes(rounded_time).text);
        field_text(report, "share", outcome->share.bytes);
    }
    field_integer(report, "hints", play->effort.hints);
    event_close(report);
    if (!play_is_over(play))
        text_cut(&outcome->share, 0);
}

static bool add_to_history(struct session *session, const struct outcome *outcome)
{
    static const char *const contests[] = {
        [NO_CONTEST] = "over", [WON] = "won", [LOST] = "lost", [DRAWN] = "drawn"};
    const struct play *play = &session->play;
    const struct setup *setup = &play->setup;
    bool is_over = play_is_over(play);
    struct text again = {0};
    text_put(&again, setup->title.text);
    setup_add_options(setup, outcome->asked, text_string(&outcome->answers), &again);
    struct history_entry entry = {.day = games_date_to_days(local_today()),
                                  .game = setup->title.text,
                                  .level = "-",
                                  .outcome = is_over ? contests[outcome->contest] : "left",
                                  .scored = outcome->scored,
                                  .score = outcome->score,
                                  .milliseconds = play->effort.milliseconds,
                                  .again = again.bytes,
                                  .pace = outcome->pace.bytes,
                                  .sitting = session->resumed ? LATER_SITTING : FIRST_SITTING,
                                  .unranked = !setup->ranked || !(is_over || outcome->is_endless)};
    if (session->first_attempt && is_over) { /* it belongs to its own day */
        entry.day = games_date_to_days(date_from_number(setup->seed));
        entry.outcome = COUNTED;
        entry.unranked = play->effort.hints > 0;
    }
    bool added = history_add(&entry, &session->warnings);
    text_free(&again);
    return added;
}

static void add_streak(struct session *session, struct text *share)
{
    struct streak streak = streak_read(&session->warnings);
    int64_t length = streak_length(&streak, games_date_to_days(local_today()));
    if (share->length > 0 && length > 0)
        text_printf(share, "  streak %" PRId64, length);
    streak_free(&streak);
}

/* Whether the game is unfinished, and can be resumed from where it is. */
static bool is_kept(const struct session *session)
{
    return !play_is_over(&session->play) && session->saving != NOT_SAVED && !session->save_failed;
}

/* Says whether the score is a new personal best, and stores it if so. */
static bool offer_score(struct session *session, const struct outcome *outcome)
{
    const struct play *play = &session->play;
    if (!play->game->unit.one || !play->setup.ranked)
        return false;
    if (!outcome->scored || outcome->score <= 0 || outcome->contest == LOST)
        return false;
    if (is_kept(session) && !outcome->is_endless) /* the score is not final yet */
        return false;
    struct score score = {.best = outcome->score,
                          .seed = (int64_t)play->setup.seed,
                          .unit = play->game->unit.many,
                          .rules = play->setup.name.bytes};
    return scores_offer(score, play->game->fewer_is_better, &session->warnings);
}

/* False if the sitting should be in the history, and could not be added. */
static bool keep_records(struct session *session, struct ending *ending)
{
    /* An automatic save is removed once it is recorded, so one that is over has not been. */
    bool was_never_recorded =
        session->saving == SAVED_AUTOMATICALLY && play_is_over(&session->play);
    if (!session->play.begun || !(session->advanced || was_never_recorded))
        return true;
    bool added = add_to_history(session, &ending->outcome);
    if (session->first_attempt)
        add_streak(session, &ending->outcome.share);
    ending->is_best = offer_score(session, &ending->outcome);
    return added;
}

/* Keeps or removes the save. Returns a sentence on what became of it, or "". */
static const char *put_away(struct session *session, bool is_recorded, bool has_expired)
{
    if (session->saving != SAVED_AUTOMATICALLY)
        return is_kept(session) ? "It is kept: give the same --save to go on." : "";
    if (play_is_over(&session->play)) {
        if (is_recorded || !session->first_attempt) /* or else it can still count for the streak */
            save_remove(&session->save);
        save_close(&session->save);
        return "";
    }
    if (!session->save.file.is_open && !session->play.begun)
        return "";
    if (has_expired)
        return "Its last day has passed, so it is not kept.";
    if (session->save_failed)
        return "Saving failed, so your latest moves are lost.";
    if (autosave_remove_others(session->slot.text, &session->save))
        return "It is kept, in place of the one that you left before: run 'games' to go on.";
    if (!session->first_attempt)
        return "It is kept: run 'games' to go on.";
    if (session->play.setup.seed < date_as_number(local_today()))
        return "It is kept until midnight: run 'games' to go on.";
    return "It is kept until the end of tomorrow: run 'games' to go on.";
}

static void add_line(struct text *lines, const char *line)
{
    if (*line)
        text_printf(lines, "%s%s", lines->length > 0 ? "\n" : "", line);
}

static void add_command_line(struct ending *ending, const char *purpose, const struct setup *setup)
{
    const struct outcome *outcome = &ending->outcome;
    struct phrase title = mode_short_title(setup->arguments.command, setup->arguments.mode);
    add_line(&ending->last_words, phrase_printf("%s: games %s", purpose, title.text).text);
    setup_add_options(setup, outcome->asked, text_string(&outcome->answers), &ending->last_words);
}

static void write_last_words(struct ending *ending, const struct play *play, const char *save_note)
{
    const struct outcome *outcome = &ending->outcome;
    struct text *lines = &ending->last_words;
    add_line(lines, text_string(&outcome->remarks));
    if (ending->is_best) {
        struct phrase score = in_units(outcome->score, play->game->unit);
        add_line(lines, phrase_printf("A new personal best: %s.", score.text).text);
    }
    add_line(lines, text_string(&outcome->share));
    add_line(lines, save_note);
    if (!play->game->never_repeats)
        add_command_line(ending, "To play the same game again", &play->setup);
    if (*outcome->restart_option.text) {
        struct setup restart = setup_sequel(&play->setup, outcome->restart_option.text);
        struct phrase purpose =
            phrase_printf("To go on from %s, for no record", outcome->restart_place.text);
        add_command_line(ending, purpose.text, &restart);
        setup_free(&restart);
    }
}

struct ending end_sitting(struct session *session)
{
    struct ending ending = {0};
    struct text *share = &ending.outcome.share;
    report_end(session, &ending.outcome);
    if (!session->report->interactive) { /* piped play sets no records */
        add_line(&ending.last_words, text_string(share));
        return ending;
    }
    struct games_date day = date_from_number(session->play.setup.seed);
    bool has_expired = session->first_attempt && !daily_can_count(day, &session->warnings);
    if (has_expired)
        session->first_attempt = false;
    session_save(session);
    bool is_recorded = keep_records(session, &ending);
    if (share->length > 0 && session_is_practice(session))
        text_put(share, "  (practice)");
    write_last_words(&ending, &session->play, put_away(session, is_recorded, has_expired));
    return ending;
}

void ending_free(struct ending *ending)
{
    text_free(&ending->outcome.summary);
    text_free(&ending->outcome.remarks);
    text_free(&ending->outcome.share);
    text_free(&ending->outcome.pace);
    text_free(&ending->outcome.answers);
    text_free(&ending->last_words);
    *ending = (struct ending){0};
}
