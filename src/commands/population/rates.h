/* Rates and head counts as people write them, and as countries publish them. */
#ifndef COMMANDS_POPULATION_RATES_H
#define COMMANDS_POPULATION_RATES_H

#include <stdbool.h>

#include "cli/report.h"
#include "games/number.h"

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
