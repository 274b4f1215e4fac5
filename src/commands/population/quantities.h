/* Rates, head counts and spans as people write them. */
#ifndef COMMANDS_POPULATION_QUANTITIES_H
#define COMMANDS_POPULATION_QUANTITIES_H

#include <stdbool.h>

#include "base/text.h"
#include "cli/report.h"
#include "games/number.h"

/* What is left to read, and the first failure. */
struct words {
    const char *rest;
    enum games_status status;
};

/* Takes the next word or sign if it is in a list such as "per|/". */
bool take(struct words *words, const char *list);

/* A decimal or a word such as "seven", and any "million" after it. */
struct games_fraction take_number(struct words *words);

bool number_is_next(struct words words);

/* Notes that the words make no sense, unless they have failed already. */
void give_up(struct words *words);

/* Does one step of a sum, unless the words have failed already. */
void apply(struct words *words, struct games_fraction *value, char symbol,
           struct games_fraction by);

struct games_fraction whole(int64_t number);

/* Without needless zeros, and grouped if it is whole. */
struct phrase shortest(struct games_fraction value);

struct rate {
    struct games_fraction per_second;
    bool is_per_head, is_bare; /* a bare number is the seconds between events */
    bool is_yearly;            /* so the length of a year matters to it */
    const char *options;       /* those that its words suit, as "growth|migration"; NULL for any */
    struct phrase text;        /* "one every 9.4 s" */
};

/*
 * Reads the time between events ("9.4", "1 minute and 44 seconds"), events in a unit of time
 * ("4.2/s", "3.6 million a year"), or events a year among so many `heads` ("28/1000", "2.8%").
 * It may be a sentence: "one new immigrant every 45 seconds".
 */
bool read_rate(const char *text, int64_t heads, int64_t year_seconds, struct rate *rate,
               struct fault *fault);

/* Reads "5,400,000" or "5.4 million", or with a `start` above 0 a multiple of it: "2x". */
bool read_heads(const char *text, const char *what, int64_t start, int64_t *heads,
                struct fault *fault);

#endif
