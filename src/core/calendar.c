/* Counts days in the Gregorian calendar. */
#include "games/calendar.h"

#include <assert.h>

enum { DAYS_IN_400_YEARS = 146097, EPOCH_YEAR = 1970 };

static int days_in_month(int64_t year, int month)
{
    static const int days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    assert(month >= 1 && month <= 12);
    bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return days[month - 1] + (month == 2 && leap);
}

static int64_t floor_divide(int64_t value, int64_t divisor)
{
    return value / divisor - (value % divisor < 0);
}

static int64_t leap_days_before(int64_t year)
{
    return floor_divide(year - 1, 4) - floor_divide(year - 1, 100) + floor_divide(year - 1, 400);
}

static int64_t new_years_day(int64_t year)
{
    return 365 * (year - EPOCH_YEAR) + leap_days_before(year) - leap_days_before(EPOCH_YEAR);
}

bool games_date_is_valid(struct games_date date)
{
    return date.month >= 1 && date.month <= 12 && date.day >= 1 &&
           date.day <= days_in_month(date.year, date.month);
}

int64_t games_date_to_days(struct games_date date)
{
    int64_t days = new_years_day(date.year) + date.day - 1;
    for (int month = 1; month < date.month; month++)
        days += days_in_month(date.year, month);
    return days;
}

struct games_date games_date_from_days(int64_t days)
{
    /* The average year puts us within one of the right year, so start one later and step back. */
    int64_t year = EPOCH_YEAR + floor_divide(days * 400, DAYS_IN_400_YEARS) + 1;
    while (new_years_day(year) > days)
        year--;

    struct games_date date = {(int32_t)year, 1, (int)(days - new_years_day(year)) + 1};
    while (date.day > days_in_month(year, date.month))
        date.day -= days_in_month(year, date.month++);
    return date;
}

struct games_date games_date_add_months(struct games_date date, int32_t months)
{
    int64_t since_january = (int64_t)date.month - 1 + months;
    int64_t years = floor_divide(since_january, 12);
    date.year = (int32_t)(date.year + years);
    date.month = (int)(since_january - 12 * years) + 1;
    int last = days_in_month(date.year, date.month);
    date.day = date.day < last ? date.day : last;
    return date;
}
