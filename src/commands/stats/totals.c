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
    *stats = (struct stats){.today = today, .monday = today - (today + THURSDAY) % DAYS_IN_A_WEEK};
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

static void add_game(struct game_total *game, const struct history_entry *entry)
{
    game->games++;
    game->won += strcmp(entry->outcome, "won") == 0;
    game->lost += strcmp(entry->outcome, "lost") == 0;
    if (!entry->scored)
        return;
    bool is_better =
        game->mode->game->fewer_is_better ? entry->score < game->best : entry->score > game->best;
    if (game->scored == 0 || is_better)
        game->best = entry->score;
    game->latest[game->scored++ % LATELY] = entry->score;
}

void stats_visit(void *context, const struct history_entry *entry)
{
    struct stats *stats = context;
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
    }
    streak_free(&stats->streak);
}
