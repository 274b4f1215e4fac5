/* Adds the history up, by game, by week and by level. */
#include "commands/stats/stats.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "cli/dates.h"
#include "play/game.h"

void stats_begin(struct stats *stats, suite commands)
{
    enum { THURSDAY = 3 }; /* day 0 was one */
    int64_t today = games_date_to_days(local_today());
    *stats = (struct stats){.today = today,
                            .monday = today - (today + THURSDAY) % DAYS_IN_A_WEEK,
                            .progress = progress_start()};
    for (suite command = commands; *command; command++) {
        for (const struct mode *mode = (*command)->modes; mode->rules; mode++) {
            assert(stats->game_count < MAX_GAMES);
            if (mode->game)
                stats->games[stats->game_count++] = (struct game_total){
                    .command = *command, .mode = mode, .name = mode_title(*command, mode)};
        }
    }
}

static void count_round(struct rounds_total *total, const struct history_entry *round)
{
    total->rounds++;
    if (strcmp(round->outcome, "exact") != 0)
        return;
    total->times = reserve(total->times, &total->capacity, total->exact + 1, sizeof *total->times);
    total->times[total->exact++] = round->milliseconds;
}

static void add_round(const struct stats *stats, struct game_total *game,
                      const struct history_entry *round)
{
    int level = place_in(round->level, LEVEL_NAMES);
    if (level < 0)
        return;
    count_round(&game->levels[level], round);
    int64_t days_before_sunday = stats->monday + DAYS_IN_A_WEEK - 1 - round->day;
    if (days_before_sunday >= 0 && days_before_sunday / DAYS_IN_A_WEEK < WEEKS)
        count_round(&game->weeks[days_before_sunday / DAYS_IN_A_WEEK], round);
}

/*
 * The game that a line goes on with, or NULL: a recent one with its rules and seed that was left. A
 * line from version 1 of the history does not say which sitting it is, so it may go on with one
 * too.
 */
static struct game_result *earlier_sitting(const struct game_total *game,
                                           const struct history_entry *entry, uint32_t identity)
{
    enum { MOST_GAMES_BETWEEN = 500 };
    if (entry->sitting == FIRST_SITTING)
        return NULL;
    for (size_t ago = 1; ago <= game->games && ago <= MOST_GAMES_BETWEEN; ago++) {
        struct game_result *result = &game->results[game->games - ago];
        if (result->is_left && result->identity == identity)
            return result;
    }
    return NULL;
}

/* A hash of a game's rules and seed, but for its large tiles, which may be chosen as it goes. */
static uint32_t identity_of(const char *command)
{
    const char *asked = strstr(command, " --ask-large");
    const char *start = asked ? asked : strstr(command, " --large ");
    const char *rest = start ? strstr(start + 1, " --") : NULL;
    if (!rest)
        return text_hash(command, strlen(command));
    return text_hash_more(text_hash(command, (size_t)(start - command)), rest, strlen(rest));
}

static void add_game(struct game_total *game, const struct history_entry *entry)
{
    uint32_t identity = identity_of(entry->again);
    struct game_result *result = earlier_sitting(game, entry, identity);
    if (!result) {
        game->results = reserve(game->results, &game->capacity, game->games + 1, sizeof *result);
        result = &game->results[game->games++];
    }
    *result = (struct game_result){.identity = identity,
                                   .is_left = strcmp(entry->outcome, "left") == 0,
                                   .is_won = strcmp(entry->outcome, "won") == 0,
                                   .is_lost = strcmp(entry->outcome, "lost") == 0,
                                   .has_fair_score = entry->scored && !entry->unranked,
                                   .score = entry->score};
}

void stats_visit(void *context, const struct history_entry *entry)
{
    struct stats *stats = context;
    progress_visit(&stats->progress, entry);
    streak_visit(&stats->streak, entry);
    for (struct game_total *game = stats->games; game < stats->games + stats->game_count; game++) {
        if (strcmp(game->name.text, entry->game) != 0)
            continue;
        if (entry->is_round)
            add_round(stats, game, entry);
        else
            add_game(game, entry);
        return;
    }
}

const struct score *best_score(const struct stats *stats, const struct game_total *game)
{
    const struct score *best = NULL;
    for (size_t i = 0; i < stats->scores.count; i++) {
        const struct score *score = &stats->scores.list[i];
        if (!starts_with(score->rules, game->name.text))
            continue;
        const char *options = score->rules + strlen(game->name.text);
        if (*options && !starts_with(options, " --")) /* it is one of this command's other modes */
            continue;
        if (!best || (game->mode->game->fewer_is_better ? score->best < best->best
                                                        : score->best > best->best))
            best = score;
    }
    return best;
}

void add_rounds(struct rounds_total *sum, const struct rounds_total *more)
{
    sum->rounds += more->rounds;
    sum->times = reserve(sum->times, &sum->capacity, sum->exact + more->exact, sizeof *sum->times);
    for (size_t i = 0; i < more->exact; i++)
        sum->times[sum->exact++] = more->times[i];
}

static int compare_times(const void *left, const void *right)
{
    int64_t a = *(const int64_t *)left;
    int64_t b = *(const int64_t *)right;
    return (a > b) - (a < b);
}

int64_t median_time(struct rounds_total *total)
{
    qsort(total->times, total->exact, sizeof *total->times, compare_times);
    int64_t lower = total->times[(total->exact - 1) / 2];
    return lower + (total->times[total->exact / 2] - lower) / 2;
}

void stats_free(struct stats *stats)
{
    for (int i = 0; i < stats->game_count; i++) {
        for (int week = 0; week < WEEKS; week++)
            free(stats->games[i].weeks[week].times);
        for (int level = 0; level < LEVEL_COUNT; level++)
            free(stats->games[i].levels[level].times);
        free(stats->games[i].results);
    }
    scores_free(&stats->scores);
    streak_free(&stats->streak);
}
