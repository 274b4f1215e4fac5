/* Decides what a game adds to the history and the personal bests, and which games are kept for
 * later. */
#include "play/records.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/dates.h"
#include "play/seed.h"
#include "store/save.h"
#include "store/scores.h"
#include "store/streak.h"
#include "term/terminal.h"

bool is_first_daily_attempt(const struct arguments *arguments)
{
    uint64_t seed = 0;
    if (!arguments->mode->is_daily || !chosen_seed(arguments, &seed) ||
        seed != date_seed(local_today()))
        return false;
    struct streak streak = {0};
    struct fault fault; /* it is reported when there is something to add */
    history_read(streak_visit, &streak, &fault);
    bool played = streak_find(&streak, games_date_to_days(local_today())) != NULL;
    streak_free(&streak);
    return !played;
}

bool peek_own_save(const char *name, struct text *path, struct text *game, uint64_t *seed)
{
    struct datafile file = {0};
    struct fault fault;
    bool found = state_path(name, false, path, &fault) &&
                 datafile_read(path->bytes, save_kind, &file, &fault) && file.version > 0 &&
                 save_verify(&file, path->bytes, &fault) && starts_with(file.body.bytes, "game ");
    if (found) {
        char *rest = file.body.bytes + strlen("game ");
        text_put(game, split_off(&rest, '\n'));
        *seed = rest && starts_with(rest, "seed ") ? strtoull(rest + strlen("seed "), NULL, 10) : 0;
    }
    text_free(&file.body);
    return found;
}

bool prepare_daily_save(const struct arguments *arguments, struct text *path, struct fault *fault)
{
    struct text game = {0};
    uint64_t saved = 0;
    uint64_t today = 0;
    chosen_seed(arguments, &today);
    if (peek_own_save(DAILY_SAVE, path, &game, &saved) && saved != today)
        unlink(path->bytes);
    text_free(&game);
    text_cut(path, 0);
    return state_path(DAILY_SAVE, true, path, fault);
}

static bool is_in_round(const struct play *play)
{
    return play->game->in_round && play->game->in_round(play->state);
}

void records_begin(struct records *records, const struct play *play)
{
    int64_t now = monotonic_now();
    *records = (struct records){.counts = records->counts,
                                .in_round = is_in_round(play),
                                .game_start = now,
                                .round_start = now,
                                .hints_before_round = play->hints};
}

static bool add_round(const struct records *records, const struct play *play, struct fault *fault)
{
    struct round_record round = {.level = {"-"}};
    if (!play->game->describe_round(play->state, &round))
        return true;
    const struct arguments *arguments = &play->setup.arguments;
    struct phrase game = mode_title(arguments->command, arguments->mode);
    struct history_entry entry = {.day = games_date_to_days(local_today()),
                                  .is_round = true,
                                  .game = game.text,
                                  .level = round.level.text,
                                  .outcome = "missed",
                                  .scored = true,
                                  .score = round.points,
                                  .milliseconds = monotonic_now() - records->round_start,
                                  .again = round.again.text};
    if (round.exact)
        entry.outcome = play->hints > records->hints_before_round ? "helped" : "exact";
    return history_add(&entry, fault);
}

bool records_note_turn(struct records *records, const struct play *play, struct fault *fault)
{
    bool was_in_round = records->in_round;
    records->in_round = is_in_round(play);
    if (records->in_round && !was_in_round) {
        records->round_start = monotonic_now();
        records->hints_before_round = play->hints;
    }
    if (was_in_round && !records->in_round)
        return add_round(records, play, fault);
    return true;
}

static bool is_over(const struct play *play)
{
    return play->game->turn(play->state).kind == TURN_OVER;
}

static bool add_game(const struct records *records, const struct play *play,
                     const struct outcome *outcome, struct fault *fault)
{
    static const char *const contests[] = {
        [NO_CONTEST] = "over", [WON] = "won", [LOST] = "lost", [DRAWN] = "drawn"};
    const struct setup *setup = &play->setup;
    struct phrase game = mode_title(setup->arguments.command, setup->arguments.mode);
    struct text again = {0};
    if (setup->arguments.mode->is_daily)
        text_printf(&again, "%s --date %s", setup->name.bytes,
                    date_text(seed_date(setup->seed)).text);
    else
        text_printf(&again, "%s --seed %" PRIu64, setup->name.bytes, setup->seed);
    struct history_entry entry = {.day = games_date_to_days(local_today()),
                                  .game = game.text,
                                  .level = "-",
                                  .outcome = is_over(play) ? contests[outcome->contest] : "left",
                                  .scored = outcome->scored,
                                  .score = outcome->score,
                                  .milliseconds = monotonic_now() - records->game_start,
                                  .again = again.bytes};
    if (records->counts && is_over(play)) { /* it belongs to the day on which it was begun */
        entry.day = games_date_to_days(seed_date(setup->seed));
        entry.outcome = COUNTED;
    }
    bool added = history_add(&entry, fault);
    text_free(&again);
    return added;
}

/* A lost match is no feat, and nor is a score of nothing. */
static bool offer_score(struct records *records, const struct play *play,
                        const struct outcome *outcome, struct fault *fault)
{
    if (!outcome->scored || !play->game->unit || !play->setup.ranked || outcome->score <= 0 ||
        outcome->contest == LOST)
        return true;
    struct phrase unit = word_at(play->game->unit, 1);
    struct score score = {.best = outcome->score,
                          .seed = (int64_t)play->setup.seed,
                          .unit = unit.text,
                          .rules = play->setup.name.bytes};
    return scores_offer(score, play->game->fewer_is_better, &records->is_best, fault);
}

bool records_note_end(struct records *records, const struct play *play,
                      const struct outcome *outcome, struct fault *fault)
{
    bool added = add_game(records, play, outcome, fault);
    if (added && play->setup.arguments.mode->is_daily && is_over(play)) {
        struct streak streak = {0};
        added = history_read(streak_visit, &streak, fault);
        records->streak = streak_length(&streak, games_date_to_days(local_today()));
        streak_free(&streak);
    }
    bool offered = offer_score(records, play, outcome, fault);
    return added && offered;
}

bool records_keep_unfinished(struct records *records, const struct play *play, struct fault *fault)
{
    if (!play->game->is_long || is_over(play) || play->log.dropped ||
        play->setup.arguments.mode->is_daily)
        return true;
    struct text path = {0};
    struct text lines = {0};
    struct save save = {0};
    bool kept = state_path(UNFINISHED_SAVE, true, &path, fault) &&
                save_open(&save, path.bytes, &lines, fault);
    if (kept) {
        text_cut(&lines, 0);
        setup_write(&play->setup, &lines);
        text_put(&lines, text_string(&play->log.lines));
        kept = save_replace(&save, lines.bytes, fault);
    }
    save_close(&save);
    text_free(&lines);
    text_free(&path);
    records->kept_for_later = kept;
    return kept;
}
