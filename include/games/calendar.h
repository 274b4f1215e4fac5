/* The Gregorian calendar, extended backwards with a year 0 as in ISO 8601. */
#ifndef GAMES_CALENDAR_H
#define GAMES_CALENDAR_H

#include <stdbool.h>
#include <stdint.h>

#define GAMES_DAY_SECONDS INT64_C(86400)

#ifdef __cplusplus
extern "C" {
#endif

struct games_date {
    int32_t year;
    int month, day; /* from 1 */
};

bool games_date_is_valid(struct games_date date);

/* Days since 1 January 1970, for a valid date. */
int64_t games_date_to_days(struct games_date date);

/* The inverse, for any day whose year fits. */
struct games_date games_date_from_days(int64_t days);

/* The same day so many months on or back, or the last of a shorter month. Its year must fit. */
struct games_date games_date_add_months(struct games_date date, int32_t months);

#ifdef __cplusplus
}
#endif

#endif
