/* The turn loop, its log and its save. */
#include "play/session.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/dates.h"
#include "cli/questions.h"
#include "cli/values.h"
#include "play/seed.h"
#include "store/autosave.h"
#include "store/scores.h"
#include "store/streak.h"

static const char *const entry_words[] = {
    [ENTRY_MOVE] = "move", [ENTRY_COMPUTER] = "computer", [ENTRY_CLOCK] = "clock",
    [ENTRY_HINT] = "hint", [ENTRY_TIME] = "time",         [ENTRY_RANKED] = "ranked"};

#define MOST_MILLISECONDS (INT64_C(1) << 50) /* 35,000 years, so that no sum overflows */

bool play_begin(struct play *play, struct fault *fault)
{
    play->state = allocate(1, play->game->state_size);
    play->setup.arguments.data = play->setup.data.bytes;
    return play->game->create(play->state, &play->setup.arguments, play->setup.seed, fault);
}

void play_free(struct play *play)
{
    if (play->state)
        play->game->destroy(play->state);
    free(play->state);
    setup_free(&play->setup);
    text_free(&play->advice);
    *play = (struct play){.game = play->game};
}

struct turn play_turn(const struct play *play)
{
    return play->game->turn(play->state);
}

bool play_is_over(const struct play *play)
{
    return play_turn(play).kind == TURN_OVER;
}

bool play_is_for_child(const struct play *play)
{
    return play->game->is_for_child && play->game->is_for_child(play->state);
}

static bool fits_turn(const struct play *play, enum entry_kind kind)
{
    struct turn turn = play_turn(play);
    switch (kind) {
    case ENTRY_RANKED:
        return true;
    case ENTRY_COMPUTER:
        return turn.kind == TURN_COMPUTER || turn.kind == TURN_BREAK;
    case ENTRY_CLOCK:
        return turn.kind == TURN_PERSON && turn.milliseconds > 0;
    case ENTRY_MOVE:
        return turn.kind == TURN_PERSON || turn.may_undo;
    default:
        return turn.kind == TURN_PERSON;
    }
}

static void give_hint(struct play *play, struct report *report)
{
    play->effort.hints++;
    play->round_effort.hints++;
    play->begun = true;
    play->setup.ranked = false;
    text_cut(&play->advice, 0);
    event_open(report, "hint");
    play->game->hint(play->state, report, &play->advice);
    field_text(report, "text", play->advice.bytes);
    event_close(report);
    say_styled(report, STYLE_ACCENT, "Hint: %s", play->advice.bytes);
}

static bool spend_time(struct play *play, const char *text, struct fault *fault)
{
    int64_t spent = 0;
    if (!read_integer(text, "a time", 0, MOST_MILLISECONDS - play->effort.milliseconds, &spent,
                      fault))
        return false;
    play->effort.milliseconds += spent;
    play->round_effort.milliseconds += spent;
    play->clock_used += spent;
    if (play->game->spend)
        play->game->spend(play->state, spent);
    return true;
}

static bool apply_turn(struct play *play, struct entry entry, struct report *report,
                       struct fault *fault)
{
    const struct game *game = play->game;
    if (entry.kind == ENTRY_CLOCK)
        game->time_up(play->state, entry.text, report);
    else if (!game->move(play->state, entry.text, report, fault))
        return false;
    text_cut(&play->advice, 0);
    play->begun = play->begun || entry.kind != ENTRY_COMPUTER;
    if (play->clock_used > 0 && !play_turn(play).same_clock)
        play->clock_used = 0;

    bool in_round = game->in_round && game->in_round(play->state);
    if (in_round && !play->in_round)
        play->round_effort = (struct effort){0};
    play->in_round = in_round;
    return true;
}

bool log_apply(struct play *play, struct entry entry, struct report *report, struct fault *fault)
{
    if (!fits_turn(play, entry.kind))
        return fault_set(fault, "it has a move out of turn");
    switch (entry.kind) {
    case ENTRY_RANKED:
        play->setup.ranked = false;
        return true;
    case ENTRY_HINT:
        give_hint(play, report);
        return true;
    case ENTRY_TIME:
        return spend_time(play, entry.text, fault);
    default:
        return apply_turn(play, entry, report, fault);
    }
}

void log_write(struct entry entry, struct text *log)
{
    text_printf(log, "%s%s%s\n", entry_words[entry.kind], *entry.text ? " " : "", entry.text);
}

static bool read_entry(char *line, struct entry *entry, struct fault *fault)
{
    const char *word = split_off(&line, ' ');
    if (line && strlen(line) > MAX_LINE)
        return fault_set(fault, LINE_TOO_LONG);
    for (size_t kind = 0; kind < COUNT_OF(entry_words); kind++) {
        *entry = (struct entry){(enum entry_kind)kind, line ? line : ""};
        if (strcmp(word, entry_words[kind]) == 0)
            return true;
    }
    return fault_set(fault, "it has a line starting %s", quoted(word).text);
}

/* The computer chooses again, only so that its random numbers go on from where they were. */
static bool replay_line(struct play *play, char *line, struct report *silent, struct fault *fault)
{
    struct entry entry = {0};
    if (!read_entry(line, &entry, fault))
        return false;
    if (entry.kind == ENTRY_COMPUTER && fits_turn(play, entry.kind) && play->game->choose &&
        !play->game->chooses_purely) {
        struct text unused = {0};
        play->game->choose(play->state, &unused);
        text_free(&unused);
    }
    return log_apply(play, entry, silent, fault);
}

bool log_replay(struct play *play, char *lines, struct fault *fault)
{
    struct report silent = {.hushed = true};
    bool fine = true;
    while (fine && lines && *lines)
        fine = replay_line(play, split_off(&lines, '\n'), &silent, fault);
    report_free(&silent);
    return fine;
}

const char *add_rules_in_play(const struct play *play, struct text *rules)
{
    const struct game *game = play->game;
    const char *moves = game->own_rules ? game->own_rules(play->state, rules) : NULL;
    if (moves)
        return moves;
    text_put(rules, play->setup.arguments.mode->rules);
    return game->moves;
}

void add_rules_asked_for(const struct arguments *arguments, struct text *rules)
{
    struct play play = {.game = arguments->mode->game};
    struct fault fault;
    if (play.game && play.game->own_rules && setup_new(&play.setup, arguments, &fault) &&
        play_begin(&play, &fault))
        add_rules_in_play(&play, rules);
    else
        text_put(rules, arguments->mode->rules);
    play_free(&play);
}

void records_add_round(const struct play *play, bool is_practice, struct text *warnings)
{
    struct round_record round = {.level = {"-"}};
    if (!play->game->describe_round(play->state, &round))
        return;
    struct history_entry entry = {.day = games_date_to_days(local_today()),
                                  .is_round = true,
                                  .game = play->setup.title.text,
                                  .level = round.level.text,
                                  .outcome = "missed",
                                  .scored = true,
                                  .score = round.points,
                                  .milliseconds = play->round_effort.milliseconds,
                                  .again = round.again.text,
                                  .unranked = is_practice || round.rating == GAMES_UNRATED};
    if (!entry.unranked) {
        entry.rating = round.rating;
        entry.needs = round.needs;
    }
    if (round.exact)
        entry.outcome = play->round_effort.hints > 0 ? "helped" : "exact";
    history_add(&entry, warnings);
}

static bool add_to_history(const struct play *play, const struct outcome *outcome,
                           const struct sitting *sitting, struct text *warnings)
{
    static const char *const contests[] = {
        [NO_CONTEST] = "over", [WON] = "won", [LOST] = "lost", [DRAWN] = "drawn"};
    const struct setup *setup = &play->setup;
    struct text again = {0};
    text_put(&again, setup->title.text);
    setup_add_options(setup, outcome->asked, text_string(&outcome->answers), &again);
    struct history_entry entry = {
        .day = games_date_to_days(local_today()),
        .game = setup->title.text,
        .level = "-",
        .outcome = play_is_over(play) ? contests[outcome->contest] : "left",
        .scored = outcome->scored,
        .score = outcome->score,
        .milliseconds = play->effort.milliseconds,
        .again = again.bytes,
        .pace = outcome->pace.bytes,
        .sitting = sitting->resumed ? LATER_SITTING : FIRST_SITTING,
        .unranked = !setup->ranked || !(play_is_over(play) || outcome->is_endless)};
    if (sitting->first_attempt && play_is_over(play)) { /* it belongs to its own day */
        entry.day = games_date_to_days(date_from_number(setup->seed));
        entry.outcome = COUNTED;
        entry.unranked = play->effort.hints > 0;
    }
    bool added = history_add(&entry, warnings);
    text_free(&again);
    return added;
}

/* A lost match or a score of nothing sets none, and a kept game's score is not final yet. */
static bool may_set_best(const struct play *play, const struct outcome *outcome,
                         const struct sitting *sitting)
{
    return play->game->unit.one && play->setup.ranked && outcome->scored && outcome->score > 0 &&
           outcome->contest != LOST && (!sitting->kept || outcome->is_endless);
}

static void offer_score(const struct play *play, int64_t points, struct sitting *sitting,
                        struct text *warnings)
{
    struct score score = {.best = points,
                          .seed = (int64_t)play->setup.seed,
                          .unit = play->game->unit.many,
                          .rules = play->setup.name.bytes};
    sitting->is_best = scores_offer(score, play->game->fewer_is_better, warnings);
}

bool records_add_game(const struct play *play, const struct outcome *outcome,
                      struct sitting *sitting, struct text *warnings)
{
    bool added = add_to_history(play, outcome, sitting, warnings);
    if (sitting->first_attempt) {
        struct streak streak = streak_read(warnings);
        sitting->streak = streak_length(&streak, games_date_to_days(local_today()));
        streak_free(&streak);
    }
    if (may_set_best(play, outcome, sitting))
        offer_score(play, outcome->score, sitting, warnings);
    return added;
}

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
