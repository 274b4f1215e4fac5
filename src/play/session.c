#include "play/session.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "play/resume.h"
#include "play/scores.h"
#include "play/seed.h"

static const char *last_given(const struct arguments *arguments, enum option_trait trait)
{
    const char *text = NULL;
    for (int i = 0; i < arguments->occurrence_count; i++)
        if (arguments->occurrences[i].option->traits & trait)
            text = arguments->occurrences[i].text;
    return text;
}

static bool begin_afresh(struct session *session, const struct arguments *arguments, bool rematch)
{
    uint64_t seed = 0;
    bool chosen = !rematch && chosen_seed(arguments, &seed);
    if (!chosen)
        seed = fresh_seed();
    bool ranked = !chosen && !last_given(arguments, RIGS_GAME);
    session->save = save_new(arguments, seed, ranked);
    add_rule_set(&session->rule_set, arguments);
    return session->game->create(session->state, arguments, seed, session->report);
}

bool session_open(struct session *session, const struct arguments *arguments, struct report *report,
                  bool rematch)
{
    const struct game *game = arguments->mode->game;
    *session = (struct session){.game = game,
                                .mode = arguments->mode,
                                .report = report,
                                .state = allocate(1, game->state_size),
                                .save_path = last_given(arguments, NAMES_SAVE)};
    if (session->save_path && !rematch && !resume_saved_game(session, arguments))
        return false;
    if (!session->resumed && !begin_afresh(session, arguments, rematch))
        return false;
    session->save.ranked = session->save.ranked && report->interactive;

    /* Better to learn now than after a long game that the file cannot be written. */
    struct fault fault;
    if (session->save_path && !save_write(&session->save, session->save_path, &fault)) {
        report_fault(report, STATUS_FAILED, NO_LINE, &fault);
        return false;
    }
    return true;
}

void session_close(struct session *session)
{
    session->game->destroy(session->state);
    free(session->state);
    save_free(&session->save);
    text_free(&session->rule_set);
    text_free(&session->warning);
}

void session_start(struct session *session)
{
    struct report *report = session->report;
    event_open(report, "start");
    field_text(
        report, "game",
        phrase_printf("%.*s", (int)strcspn(session->save.game.text, " "), session->save.game.text)
            .text);
    field_text(report, "mode", session->mode->name);
    field_integer(report, "seed", (int64_t)session->save.seed);
    if (session->resumed)
        say(report, "Resuming the game saved in %s.", session->save_path);
    session->game->start(session->state, report);
    event_close(report);
}

struct turn session_turn(const struct session *session)
{
    return session->game->turn(session->state);
}

static void keep_save(struct session *session)
{
    struct fault fault;
    if (!session->save_path || save_write(&session->save, session->save_path, &fault))
        return;
    text_cut(&session->warning, 0);
    text_printf(&session->warning, "this turn is not saved: %s", fault.message);
    session->report->status = STATUS_FAILED;
}

static bool play(struct session *session, const char *move, struct fault *fault)
{
    if (!session->game->move(session->state, move, session->report, fault))
        return false;
    session->played = true;
    if (session->save_path)
        text_printf(&session->save.moves, "%s\n", move);
    keep_save(session);
    return true;
}

static void give_hint(struct session *session)
{
    struct report *report = session->report;
    event_open(report, "hint");
    struct phrase advice = session->game->hint(session->state, report);
    field_text(report, "text", advice.text);
    event_close(report);
    say_styled(report, STYLE_ACCENT, "Hint: %s", advice.text);
    if (session->save.ranked) {
        session->save.ranked = false;
        keep_save(session);
    }
}

enum reply session_submit(struct session *session, const struct line *line, struct fault *fault)
{
    bool strict = session_turn(session).penalty != NULL;
    if (line_is_idle(line) && !strict)
        return REPLY_IDLE;
    if (line->problem) {
        fault_set(fault, "%s", line->problem);
        return REPLY_REFUSED;
    }
    if (is_one_of(line->text, "quit|q"))
        return REPLY_QUIT;
    if (is_one_of(line->text, "help"))
        return REPLY_HELP;
    if (!is_one_of(line->text, "hint"))
        return play(session, line->text, fault) ? REPLY_PLAYED : REPLY_REFUSED;
    if (strict) {
        fault_set(fault, "there are no hints under the strict rules");
        return REPLY_REFUSED;
    }
    give_hint(session);
    return REPLY_HINT;
}

void session_penalise(struct session *session)
{
    const char *penalty = session_turn(session).penalty;
    struct fault fault;
    if (penalty)
        play(session, penalty, &fault);
}

static bool record(struct session *session, int64_t best)
{
    struct games_date today = utc_today();
    struct phrase date =
        phrase_printf("%04" PRId32 "-%02d-%02d", today.year, today.month, today.day);
    struct phrase unit = word_at(session->game->unit, 1);
    struct score score = {best, (int64_t)session->save.seed, unit.text, date.text,
                          session->rule_set.bytes};
    struct fault fault;
    bool is_best = false;
    if (!scores_offer(score, session->game->fewer_is_better, &is_best, &fault))
        text_printf(&session->warning, "warning: your score is not recorded: %s", fault.message);
    return is_best;
}

struct phrase session_finish(struct session *session, bool *is_best)
{
    event_open(session->report, "end");
    struct outcome outcome = session->game->finish(session->state, session->report);
    event_close(session->report);

    *is_best =
        outcome.scored && session->played && session->save.ranked && record(session, outcome.score);
    *is_best = *is_best && outcome.score > 0; /* a first score of nothing is kept, but is no feat */
    if (*is_best)
        say_styled(session->report, STYLE_GOOD, "A new personal best: %s.",
                   score_text(outcome.score, session->game->unit).text);
    return phrase_printf("%s: %.160s%s (seed %" PRIu64 ")", session->save.game.text,
                         outcome.summary.text, *is_best ? " A new best!" : "", session->save.seed);
}

void session_add_help(const struct session *session, struct text *text)
{
    text_printf(text, "%s\n\n%s You can also type help, hint or quit.", session->mode->rules,
                session->game->moves);
}
