/* The days on which the daily game was played, and the streak that they make. */
#ifndef STORE_STREAK_H
#define STORE_STREAK_H

#include "store/history.h"

/* Starts as {0}. */
struct streak {
    struct played_day {
        int64_t day, score;
    } * days; /* in order, each once */
    size_t count, capacity;
};

/* The outcome of a daily game that counts. */
#define COUNTED "counted"

/* A history_visitor, whose context is a streak. */
void streak_visit(void *context, const struct history_entry *entry);

/* NULL if that day's game was not played. */
const struct played_day *streak_find(const struct streak *streak, int64_t day);

/* How many days in a row end today, or yesterday if there is still time today. */
int64_t streak_length(const struct streak *streak, int64_t today);
int64_t streak_best(const struct streak *streak);

void streak_free(struct streak *streak);

#endif
