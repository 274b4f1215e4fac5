/* Dates as people write them, and today's. */
#ifndef CLI_DATES_H
#define CLI_DATES_H

#include "cli/report.h"
#include "games/calendar.h"

/* Reads "2019-07-04", "4 July 2019" and the like, but not "07/04/2019". */
bool read_date(const char *text, struct games_date *date, struct fault *fault);

/* Reads only "2019-07-04", and quickly, for dates that we wrote. */
bool read_iso_date(const char *text, struct games_date *date);

/* A date as the number YYYYMMDD, which is its seed, and back. */
uint64_t date_as_number(struct games_date date);
struct games_date date_from_number(uint64_t number);

/* "2019-07-04" */
struct phrase date_text(struct games_date date);

/* "4 Jul" */
struct phrase day_text(struct games_date date);

struct games_date utc_today(void);
struct games_date local_today(void);
struct games_date local_yesterday(void);

#endif
