/* Decides what a round or a game adds to the history, the streak and the personal bests. */
#include "play/records.h"

#include "cli/dates.h"
#include "store/scores.h"
#include "store/streak.h"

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
