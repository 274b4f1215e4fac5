/*
 * A game in play, with its log and its save. A game is its setup and a log, which has an entry for
 * each thing that has happened:
 *
 *     time 2400
 *     move rock
 *     computer spock
 *     hint
 *
 * The state, the hints and the time all follow from those entries, through `apply_entry`, whether
 * they are happening now or are read back from a save. So a resumed game cannot differ from an
 * unbroken one. Undo needs nothing more: it is a move, which the game takes like any other.
 *
 * Each turn's entries are added to the save at once. The save is the file that --save names.
 * Failing that, at a terminal, a long game is saved automatically: the first attempt at a daily
 * game under its date, and any other under its mode.
 */
#include "play/session.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/dates.h"
#include "cli/questions.h"
#include "cli/values.h"
#include "play/seed.h"
#include "store/autosave.h"
#include "store/streak.h"

enum entry_kind {
    ENTRY_MOVE,     /* a person's */
    ENTRY_COMPUTER, /* the computer's choice */
    ENTRY_CLOCK,    /* time ran out; its text is what had been typed */
    ENTRY_HINT,
    ENTRY_TIME,    /* milliseconds that a person spent on their turn */
    ENTRY_UNRANKED /* the game can no longer set a record */
};

static const char *const entry_words[] = {
    [ENTRY_MOVE] = "move", [ENTRY_COMPUTER] = "computer", [ENTRY_CLOCK] = "clock",
    [ENTRY_HINT] = "hint", [ENTRY_TIME] = "time",         [ENTRY_UNRANKED] = "ranked"};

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

struct turn whose_turn(const struct play *play)
{
    return play->game->turn(play->state);
}

bool play_is_over(const struct play *play)
{
    return whose_turn(play).kind == TURN_OVER;
}

bool play_is_for_child(const struct play *play)
{
    return play->game->is_for_child && play->game->is_for_child(play->state);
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
    bool may_differ = play.game && play.game->own_rules;
    if (may_differ && setup_new(&play.setup, arguments, &fault) && play_begin(&play, &fault))
        add_rules_in_play(&play, rules);
    else
        text_put(rules, arguments->mode->rules);
    play_free(&play);
}

static bool fits_turn(enum entry_kind kind, struct turn turn)
{
    switch (kind) {
    case ENTRY_UNRANKED:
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

static void apply_hint(struct play *play, struct report *report)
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

static bool apply_time(struct play *play, const char *text, struct fault *fault)
{
    int64_t most = MOST_MILLISECONDS - play->effort.milliseconds;
    int64_t spent = 0;
    if (!read_integer(text, "a time", 0, most, &spent, fault))
        return false;
    play->effort.milliseconds += spent;
    play->round_effort.milliseconds += spent;
    play->clock_used += spent;
    if (play->game->add_time)
        play->game->add_time(play->state, spent);
    return true;
}

static bool apply_turn(struct play *play, enum entry_kind kind, const char *text,
                       struct report *report, struct fault *fault)
{
    const struct game *game = play->game;
    if (kind == ENTRY_CLOCK)
        game->time_up(play->state, text, report);
    else if (!game->move(play->state, text, report, fault))
        return false;
    text_cut(&play->advice, 0);
    if (kind != ENTRY_COMPUTER)
        play->begun = true;
    if (play->clock_used > 0 && !whose_turn(play).same_clock)
        play->clock_used = 0;

    bool in_round = game->in_round && game->in_round(play->state);
    if (in_round && !play->in_round)
        play->round_effort = (struct effort){0};
    play->in_round = in_round;
    return true;
}

/* Applies an entry, or changes nothing and says why not. */
static bool apply_entry(struct play *play, enum entry_kind kind, const char *text,
                        struct report *report, struct fault *fault)
{
    if (!fits_turn(kind, whose_turn(play)))
        return fault_set(fault, "it has a move out of turn");
    switch (kind) {
    case ENTRY_UNRANKED:
        play->setup.ranked = false;
        return true;
    case ENTRY_HINT:
        apply_hint(play, report);
        return true;
    case ENTRY_TIME:
        return apply_time(play, text, fault);
    default:
        return apply_turn(play, kind, text, report, fault);
    }
}

/* The log has the computer's move, but choosing it drew random numbers, which must be used up. */
static void repeat_choice(struct play *play)
{
    const struct game *game = play->game;
    if (game->choose_is_pure || !fits_turn(ENTRY_COMPUTER, whose_turn(play)))
        return;
    struct text unused = {0};
    game->choose(play->state, &unused);
    text_free(&unused);
}

static bool replay_line(struct play *play, char *line, struct report *report, struct fault *fault)
{
    const char *word = split_off(&line, ' ');
    const char *text = line ? line : "";
    if (strlen(text) > MAX_LINE)
        return fault_set(fault, LINE_TOO_LONG);
    if (strcmp(word, entry_words[ENTRY_COMPUTER]) == 0)
        repeat_choice(play);
    for (enum entry_kind kind = 0; kind < COUNT_OF(entry_words); kind++)
        if (strcmp(word, entry_words[kind]) == 0)
            return apply_entry(play, kind, text, report, fault);
    return fault_set(fault, "it has a line starting %s", quoted(word).text);
}

bool play_replay(struct play *play, char *lines, struct fault *fault)
{
    struct report silent = {.silent = true};
    bool ok = true;
    while (ok && lines && *lines)
        ok = replay_line(play, split_off(&lines, '\n'), &silent, fault);
    report_free(&silent);
    return ok;
}

static bool add_entry(struct session *session, enum entry_kind kind, const char *text,
                      struct fault *fault)
{
    if (!apply_entry(&session->play, kind, text, session->report, fault))
        return false;
    if (session->saving != NOT_SAVED)
        text_printf(&session->log, "%s%s%s\n", entry_words[kind], *text ? " " : "", text);
    return true;
}

/* Only a person's time goes in the log, and not the computer's pauses or the breaks. */
static void log_time(struct session *session)
{
    struct fault fault;
    if (session->waited > 0 && whose_turn(&session->play).kind == TURN_PERSON)
        add_entry(session, ENTRY_TIME, as_integer(session->waited).text, &fault);
    session->waited = 0;
}

/* After a failure the lines stay in the log, and every later turn tries again. */
static void update_save(struct session *session)
{
    struct save *save = &session->save;
    if (session->saving == NOT_SAVED)
        return;
    if (!save->file.is_open && (!session->play.begun || play_is_over(&session->play)))
        return; /* an automatic save gets its file only once there is something to lose */
    struct fault fault;
    bool has_file = save->file.is_open || autosave_add(save, session->slot.text, &fault);
    bool failed =
        !has_file || !save_write(save, &session->log, session->report->interactive, &fault);
    if (failed && session->saving == SAVED_TO_FILE) {
        text_printf(&session->warnings, "this turn is not saved: %s\n", fault.message);
        session->report->status = STATUS_FAILED;
    } else if (failed && !session->save_failed) {
        text_printf(&session->warnings, "warning: this game is not saved: %s\n", fault.message);
    }
    session->save_failed = failed;
}

/* Adds the round that has just ended to the history. Practice is not rated. */
static void record_round(struct session *session)
{
    const struct play *play = &session->play;
    struct round_record round = {.level = {"-"}};
    if (!play->game->describe_round(play->state, &round))
        return;
    bool is_rated = round.rating != GAMES_UNRATED && !session_is_practice(session);
    struct history_entry entry = {.day = games_date_to_days(local_today()),
                                  .is_round = true,
                                  .game = play->setup.title.text,
                                  .level = round.level.text,
                                  .outcome = "missed",
                                  .scored = true,
                                  .score = round.points,
                                  .milliseconds = play->round_effort.milliseconds,
                                  .again = round.again.text,
                                  .unranked = !is_rated};
    if (is_rated) {
        entry.rating = round.rating;
        entry.needs = round.needs;
    }
    if (round.exact)
        entry.outcome = play->round_effort.hints > 0 ? "helped" : "exact";
    history_add(&entry, &session->warnings);
}

/* Every move, hint and end of a clock comes through here. */
static bool play_entry(struct session *session, enum entry_kind kind, const char *text,
                       struct fault *fault)
{
    bool was_in_round = session->play.in_round;
    log_time(session);
    if (!add_entry(session, kind, text, fault))
        return false;
    session->advanced = true;
    update_save(session);
    if (was_in_round && !session->play.in_round && session->report->interactive)
        record_round(session);
    return true;
}

/* For an entry that the game itself supplied, and so cannot refuse. */
static void take_own_turn(struct session *session, enum entry_kind kind, const char *text)
{
    struct fault fault;
    if (!play_entry(session, kind, text, &fault))
        die("the game refused its own move", fault.message);
}

bool session_is_request(const struct session *session, const char *line)
{
    const char *answer = whose_turn(&session->play).answer;
    if (answer && is_one_of(line, answer))
        return false;
    return is_quit(line) || is_one_of(line, "help|hint");
}

enum reply session_submit(struct session *session, const struct line *line, struct fault *fault)
{
    const struct command *command = session->play.setup.arguments.command;
    bool is_idle =
        line_is_blank_or_comment(line) || (!line->problem && command_skips(command, line->text));
    if (is_idle && !whose_turn(&session->play).penalty)
        return REPLY_IDLE;
    if (line->problem) {
        fault_set(fault, "%s", line->problem);
        return REPLY_REFUSED;
    }
    if (!session_is_request(session, line->text))
        return play_entry(session, ENTRY_MOVE, line->text, fault) ? REPLY_PLAYED : REPLY_REFUSED;
    if (!is_one_of(line->text, "hint"))
        return is_quit(line->text) ? REPLY_QUIT : REPLY_HELP;
    if (whose_turn(&session->play).penalty) {
        fault_set(fault, "there are no hints under the strict rules");
        return REPLY_REFUSED;
    }
    return play_entry(session, ENTRY_HINT, "", fault) ? REPLY_HINT : REPLY_REFUSED;
}

void session_penalise(struct session *session)
{
    const char *penalty = whose_turn(&session->play).penalty;
    assert(penalty);
    take_own_turn(session, ENTRY_MOVE, penalty);
}

void session_play_computer(struct session *session)
{
    struct text move = {0};
    session->play.game->choose(session->play.state, &move);
    take_own_turn(session, ENTRY_COMPUTER, text_string(&move));
    text_free(&move);
}

int64_t session_time_left(const struct session *session)
{
    const struct play *play = &session->play;
    int64_t left = whose_turn(play).milliseconds - play->clock_used - session->waited;
    return left > 0 ? left : 0;
}

void session_time_up(struct session *session, const char *typed)
{
    struct line line;
    line_from_text(&line, typed);
    take_own_turn(session, ENTRY_CLOCK, line.problem ? "" : line.text);
}

static bool begin_play(struct session *session, struct fault *fault)
{
    struct play *play = &session->play;
    if (!play_begin(play, fault))
        return false;
    if (play->game->load_records && session->report->interactive)
        play->game->load_records(play->state, &session->warnings);
    return true;
}

static enum exit_status begin_new(struct session *session, const struct arguments *given,
                                  struct fault *fault)
{
    struct play *play = &session->play;
    if (!setup_new(&play->setup, given, fault))
        return STATUS_USAGE;
    if (play->game->load && !play->game->load(given, &play->setup.data, fault))
        return STATUS_FAILED;
    if (!begin_play(session, fault))
        return STATUS_USAGE;
    if (!session->report->interactive)
        play->setup.ranked = false;
    setup_write(&play->setup, &session->log);
    return STATUS_OK;
}

/* Resumes the game whose log has been read from the save, or begins one if the save was empty. */
static enum exit_status resume_or_begin(struct session *session, const struct arguments *given,
                                        struct fault *fault)
{
    if (session->log.length == 0)
        return begin_new(session, given, fault);
    struct play *play = &session->play;
    const char *path = session->save.file.path.bytes;
    char *copy = copy_string(session->log.bytes);
    char *lines = copy;
    struct fault cause;
    enum exit_status status = setup_read(&play->setup, given, &lines, path, fault);
    if (status == STATUS_OK && !(begin_play(session, &cause) && play_replay(play, lines, &cause))) {
        datafile_damaged(fault, path, cause.message);
        status = STATUS_FAILED;
    }
    free(copy);
    if (status != STATUS_OK)
        return status;

    session->resumed = true;
    if (session->save.is_current) /* or else the next write needs the whole log */
        text_cut(&session->log, 0);
    if (play->setup.ranked && (!session->report->interactive || play->game->is_race))
        add_entry(session, ENTRY_UNRANKED, "no", fault);
    return STATUS_OK;
}

/* Writes the file at once, so that a bad path is reported before a long game and not after. */
static enum exit_status open_named_save(struct session *session, const struct arguments *given,
                                        struct fault *fault)
{
    const char *path = given->common[COMMON_SAVE].text;
    bool exists = access(path, F_OK) == 0; /* a wrong command line must not create it */
    session->saving = SAVED_TO_FILE;
    if (exists && !save_open(&session->save, path, &session->log, fault))
        return STATUS_FAILED;
    enum exit_status status = resume_or_begin(session, given, fault);
    if (status != STATUS_OK)
        return status;
    if (!exists && !save_create(&session->save, path, fault))
        return STATUS_FAILED;
    return save_write(&session->save, &session->log, true, fault) ? STATUS_OK : STATUS_FAILED;
}

static enum exit_status open_unfinished(struct session *session, const struct arguments *given,
                                        struct fault *fault)
{
    if (!autosave_open(&session->save, session->slot.text, &session->log, fault))
        return STATUS_FAILED;
    if (session->log.length > 0)
        return resume_or_begin(session, given, fault);
    save_remove(&session->save);
    fault_set(fault, "that game has been finished in another terminal");
    return STATUS_FAILED;
}

/*
 * Resumes the first attempt at a day's game, or begins today's. False if a new game must be begun
 * instead: as practice, or as a first attempt whose save cannot be used. The save is locked before
 * the history is read, so that two terminals cannot both have the attempt.
 */
static bool open_first_attempt(struct session *session, const struct arguments *given,
                               struct games_date day)
{
    struct phrase slot = autosave_slot(mode_title(given->command, given->mode).text, &day);
    bool is_today = games_date_to_days(day) == games_date_to_days(local_today());
    if (!is_today && !autosave_exists(slot.text))
        return false;
    struct text *warnings = &session->warnings;
    struct fault fault;
    bool opened = autosave_open(&session->save, slot.text, &session->log, &fault);
    if (session->save.file.is_busy) {
        text_put(warnings, "This is practice. Your first attempt is open in another terminal.\n");
        return false;
    }
    if (!daily_can_count(day, warnings)) {
        if (opened)
            save_remove(&session->save);
        return false;
    }
    enum exit_status status = opened ? resume_or_begin(session, given, &fault) : STATUS_FAILED;
    if (status == STATUS_USAGE) {
        text_put(warnings, "This is practice. Leave out --rpn to go on with your first attempt.\n");
        return false;
    }
    if (status == STATUS_FAILED)
        text_printf(warnings, "warning: %s\n", fault.message);
    session->first_attempt = true;
    session->slot = slot;
    return status == STATUS_OK;
}

static enum exit_status open_game(struct session *session, const struct arguments *given,
                                  struct fault *fault)
{
    struct games_date day = {0};
    if (given->mode->is_daily && !read_daily_date(given, &day, fault))
        return STATUS_USAGE;
    if (given->common[COMMON_SAVE].given)
        return open_named_save(session, given, fault);
    if (!session->report->interactive || !session->play.game->is_autosaved)
        return begin_new(session, given, fault);

    session->saving = SAVED_AUTOMATICALLY;
    session->slot = autosave_slot(mode_title(given->command, given->mode).text, NULL);
    autosave_tidy(local_yesterday());
    if (given->continues)
        return open_unfinished(session, given, fault);
    if (given->mode->is_daily && open_first_attempt(session, given, day))
        return STATUS_OK;
    save_close(&session->save); /* in case a first attempt was opened, and could not be used */
    play_free(&session->play);
    return begin_new(session, given, fault);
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
    else if (game->note_ignored)
        game->note_ignored(session->play.state, arguments);
    return status == STATUS_OK;
}

void session_rematch(struct session *session, const char *restart_option)
{
    struct play *play = &session->play;
    assert(play_is_over(play));
    struct setup setup = setup_sequel(&play->setup, restart_option);
    play_free(play);
    play->setup = setup;
    struct fault fault;
    if (!begin_play(session, &fault))
        die("the game refused its own rules", fault.message);

    session->resumed = session->advanced = session->first_attempt = false;
    session->waited = 0;
    session->slot = autosave_slot(setup.title.text, NULL);
    session->save.is_current = false;
    setup_write(&setup, &session->log);
}

bool session_is_practice(const struct session *session)
{
    return session->play.setup.arguments.mode->is_daily && session->report->interactive &&
           !session->first_attempt;
}

void session_add_opening(const struct session *session, struct text *opening)
{
    const struct setup *setup = &session->play.setup;
    const char *rules = setup->name.bytes + strlen(setup->title.text);
    bool may_replace = session->saving == SAVED_AUTOMATICALLY && !session->first_attempt;
    if (session->resumed && session->saving == SAVED_TO_FILE)
        text_printf(opening, "Resuming the game saved in %s.", session->save.file.path.bytes);
    else if (session->resumed)
        text_printf(opening, "Resuming the game that you left%s%s.", *rules ? ", with" : "", rules);
    else if (may_replace && autosave_exists(session->slot.text) &&
             !play_is_for_child(&session->play))
        text_put(opening, "An unfinished game of this kind is kept for you. Leaving this one "
                          "unfinished will replace it.");
    else if (session_is_practice(session))
        text_put(opening, "This is practice, and does not count for your streak.");
}

void session_start(struct session *session)
{
    struct report *report = session->report;
    const struct play *play = &session->play;
    struct text opening = {0};
    update_save(session);
    session_add_opening(session, &opening);
    event_open(report, "start");
    field_text(report, "game", play->setup.arguments.command->name);
    field_text(report, "mode", play->setup.arguments.mode->name);
    field_integer(report, "seed", (int64_t)play->setup.seed);
    if (opening.length > 0)
        say(report, "%s", opening.bytes);
    text_free(&opening);
    play->game->start(play->state, report);
    event_close(report);
    if (session->resumed && play->game->recap && whose_turn(play).kind == TURN_PERSON)
        play->game->recap(play->state, report);
    if (play->advice.length > 0 && report->interactive)
        say_styled(report, STYLE_ACCENT, "Hint: %s", play->advice.bytes);
}

void session_save(struct session *session)
{
    log_time(session);
    update_save(session);
}

void session_close(struct session *session)
{
    play_free(&session->play);
    save_close(&session->save);
    text_free(&session->log);
    text_free(&session->warnings);
}
