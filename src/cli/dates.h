/* Dates as people write them, and today's. */
#ifndef CLI_DATES_H
#define CLI_DATES_H

#include "cli/report.h"
#include "games/calendar.h"

/* Reads "2019-07-04", "4 July 2019" and the like, but not "07/04/2019". */
bool read_date(const char *text, struct games_date *date, struct fault *fault);

/* "2019-07-04" */
struct phrase date_text(struct games_date date);

/* "4 Jul" */
struct phrase day_text(struct games_date date);

struct games_date utc_today(void);
struct games_date local_today(void);

#endif
