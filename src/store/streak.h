/* The days on which the daily game was played, and the streak that they make. */
#ifndef STORE_STREAK_H
#define STORE_STREAK_H

#include "games/calendar.h"
#include "store/history.h"

struct played_day {
    int64_t day, score;
};

/* Starts as {0}. */
struct streak {
    struct played_day *days; /* in order, each once */
    size_t count, capacity;
};

/* The outcome of a daily game that counts. */
#define COUNTED "counted"

/* A history_visitor, whose context is a streak. */
void streak_visit(void *context, const struct history_entry *entry);

/* Reads the history for its streak alone. One that cannot be read gives no days. */
struct streak streak_read(struct text *warnings);

/* Whether a day's game can still count: it is no older than yesterday's, and has not counted. */
bool daily_can_count(struct games_date date, struct text *warnings);

/* NULL if that day's game was not played. */
const struct played_day *streak_find(const struct streak *streak, int64_t day);

/* How many days in a row end today, or yesterday if there is still time today. */
int64_t streak_length(const struct streak *streak, int64_t today);
int64_t streak_best(const struct streak *streak);

void streak_free(struct streak *streak);

#endif
