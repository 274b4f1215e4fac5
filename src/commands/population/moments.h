/* Years and dates as people write them, and the time between two of them. */
#ifndef COMMANDS_POPULATION_MOMENTS_H
#define COMMANDS_POPULATION_MOMENTS_H

#include <stdbool.h>
#include <stdint.h>

#include "cli/report.h"
#include "games/calendar.h"

enum { FURTHEST_YEAR = 99999 };

struct moment {
    struct games_date date;
    bool is_bare_year; /* then the date is its 1 January */
};

struct moment year_moment(int32_t year);

bool read_moment(const char *text, struct moment *moment, struct fault *fault);

/* Between two bare years, all years are as long. Otherwise the calendar counts the days. */
int64_t seconds_between(struct moment from, struct moment to, int64_t year_seconds);

struct moment days_after(struct moment from, int64_t days);

/* The same day of the year, so many years on. 29 February may become the 28th. */
struct moment years_after(struct moment from, int32_t years);

/* "2019" or "2019-07-04" */
struct phrase moment_text(struct moment moment);

/* "in 2019" or "on 2019-07-04" */
struct phrase moment_phrase(struct moment moment);

#endif
