/* Reads and counts between moments, which are bare years or dates. */
#include "commands/population/moments.h"

#include <inttypes.h>

#include "cli/dates.h"
#include "cli/values.h"

struct moment year_moment(int32_t year)
{
    return (struct moment){{year, 1, 1}, true};
}

bool read_moment(const char *text, struct moment *moment, struct fault *fault)
{
    int64_t year = 0;
    *moment = (struct moment){.is_bare_year = false};
    if (games_integer_parse(text, &year) == GAMES_NOT_A_NUMBER)
        return read_date(text, &moment->date, fault);
    if (!read_integer(text, "a year", -FURTHEST_YEAR, FURTHEST_YEAR, &year, fault))
        return false;
    *moment = year_moment((int32_t)year);
    return true;
}

int64_t seconds_between(struct moment from, struct moment to, int64_t year_seconds)
{
    if (from.is_bare_year && to.is_bare_year)
        return (to.date.year - from.date.year) * year_seconds;
    return (games_date_to_days(to.date) - games_date_to_days(from.date)) * GAMES_DAY_SECONDS;
}

struct moment days_after(struct moment from, int64_t days)
{
    return (struct moment){games_date_from_days(games_date_to_days(from.date) + days), false};
}

struct moment years_after(struct moment from, int32_t years)
{
    from.date = games_date_add_months(from.date, 12 * years);
    return from;
}

struct phrase moment_text(struct moment moment)
{
    if (moment.is_bare_year)
        return phrase_printf("%" PRId32, moment.date.year);
    return date_text(moment.date);
}

struct phrase moment_phrase(struct moment moment)
{
    return phrase_printf("%s %s", moment.is_bare_year ? "in" : "on", moment_text(moment).text);
}
