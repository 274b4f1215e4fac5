/* What the history adds up to. */
#ifndef COMMANDS_STATS_STATS_H
#define COMMANDS_STATS_STATS_H

#include "cli/command.h"
#include "store/progress.h"
#include "store/scores.h"
#include "store/streak.h"

enum { WEEKS = 6, DAYS_IN_A_WEEK = 7, LEVEL_COUNT = 6, MAX_GAMES = 24, LATELY = 10 };
#define LEVEL_NAMES "starter|child|easy|medium|hard|expert"

/* Some rounds that had an exact answer to find. */
struct rounds_total {
    int64_t rounds;
    int64_t *times; /* of those in which it was found, in milliseconds */
    size_t exact, capacity;
};

/* A game, as its latest sitting left it. */
struct game_result {
    uint32_t identity;
    bool is_left, is_won, is_lost;
    bool has_fair_score;
    int64_t score;
};

struct game_total {
    const struct command *command;
    const struct mode *mode;
    struct phrase name;          /* as the history has it */
    struct game_result *results; /* oldest first */
    size_t games, capacity;
    struct rounds_total weeks[WEEKS], levels[LEVEL_COUNT]; /* this week first */
};

struct stats {
    int64_t today, monday;
    struct progress progress;
    struct streak streak;
    struct scores scores;
    struct game_total games[MAX_GAMES];
    int game_count;
};

/* Starts the totals, with one for each game in the suite. */
void stats_begin(struct stats *stats, suite commands);

/* A history_visitor, whose context is the stats. */
void stats_visit(void *context, const struct history_entry *entry);

/* The best of a game's personal bests, under any rules, or NULL. */
const struct score *best_score(const struct stats *stats, const struct game_total *game);

/* Adds one total to another. */
void add_rounds(struct rounds_total *sum, const struct rounds_total *more);

/* Needs an exact answer. It reorders the times. */
int64_t median_time(struct rounds_total *total);

/* A bar, and the percentage that it shows. */
void add_share(struct text *line, int64_t part, int64_t whole, bool unicode);

/* The rating and the weakest technique, for the top of the page. */
void say_skill(const struct progress *progress, struct report *report);

/* Its events, and a table of the techniques. */
void show_skill(const struct progress *progress, struct report *report);

void stats_free(struct stats *stats);

#endif
