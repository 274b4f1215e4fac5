/* Rates, head counts and spans of time, as people and textbooks write them. */
#ifndef COMMANDS_POPULATION_QUANTITIES_H
#define COMMANDS_POPULATION_QUANTITIES_H

#include "cli/report.h"
#include "games/number.h"

/* What a rate counts. A baseline has a rate for each of the first FLOWS of these. */
enum flow { BIRTHS, DEATHS, MIGRANTS, FLOWS, NET_GROWTH = FLOWS, ANY_FLOW };

struct rate {
    struct games_fraction per_second;
    enum flow subject;  /* what its words say that it counts */
    bool is_bare;       /* it was only a number, which is the seconds between events */
    bool is_per_head;   /* as in "28/1000" */
    bool is_yearly;     /* so the length of a year matters to it */
    struct phrase text; /* "one every 9.4 s" */
};

/* Reads "9.4", "4.2/s", "a birth every 7 seconds", or a yearly share of `heads` such as "2.8%". */
bool read_rate(const char *text, int64_t heads, int64_t year_seconds, struct rate *rate,
               struct fault *fault);

/* Reads "5,400,000" or "5.4 million", or with a `start` above 0 a multiple of it: "2x". */
bool read_heads(const char *text, const char *what, int64_t start, int64_t *heads,
                struct fault *fault);

struct span {
    struct games_fraction months, days; /* both negative if it goes back */
    bool has_unit;                      /* so even if it was not read, a span was meant */
    bool speaks_of_now;                 /* as in "5 years ago" */
};

/* Reads "18 months", "in 5 years' time" or "a year and 2 weeks earlier". */
enum games_status read_span(const char *text, struct span *span);

static inline struct games_fraction whole(int64_t number)
{
    return (struct games_fraction){number, 1};
}

/* "9.4" or "3,600,000": without needless zeros, and grouped if it is whole. */
struct phrase short_decimal(struct games_fraction value);

#endif
