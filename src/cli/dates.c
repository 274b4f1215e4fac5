/*
 * Reads and writes dates, and asks the system for today's. A date is three parts, each a number or
 * a month's name, with any punctuation between. Their order must be beyond doubt: either the year
 * is first, as in 2019/7/4, or the month has a name, as in "July 4th, 2019".
 */
#include "cli/dates.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>
#include <time.h>

enum { DATE_PARTS = 3 };

static const char *const months[] = {"january",   "february", "march",    "april",
                                     "may",       "june",     "july",     "august",
                                     "september", "october",  "november", "december"};

/* A number, or a month's name. */
struct part {
    int value;
    size_t digits; /* 0 for a name */
};

/* The month, from 1, that three or more letters are the start of; or 0. */
static int month_named(const char *word, size_t length)
{
    for (int month = 0; length >= 3 && month < 12; month++)
        if (strncasecmp(word, months[month], length) == 0)
            return month + 1;
    return 0;
}

/* Returns what follows the part, or NULL if there is none. */
static const char *read_part(const char *text, struct part *part)
{
    enum { MOST_DIGITS = 6 };
    *part = (struct part){0};
    for (; is_ascii_digit(*text); text++) {
        if (++part->digits > MOST_DIGITS)
            return NULL;
        part->value = part->value * 10 + (*text - '0');
    }
    size_t letters = 0;
    while (is_ascii_letter(text[letters]))
        letters++;
    bool is_ordinal = letters == 2 && is_one_of(phrase_printf("%.2s", text).text, "st|nd|rd|th");
    if (part->digits > 0)
        return letters == 0 || is_ordinal ? text + letters : NULL;
    part->value = month_named(text, letters);
    return part->value ? text + letters : NULL;
}

static bool is_year(struct part part)
{
    return part.digits >= 3;
}

/* False unless the text is three parts, of which the last is a number. */
static bool read_parts(const char *text, struct part parts[DATE_PARTS])
{
    bool is_negative = *text == '-'; /* a year before 0 */
    text = read_part(is_negative ? text + 1 : text, &parts[0]);
    for (int i = 1; i < DATE_PARTS && text; i++)
        text = read_part(text + strspn(text, " \t,./-"), &parts[i]);
    if (!text || *text || parts[2].digits == 0)
        return false;
    if (is_negative)
        parts[0].value = -parts[0].value;
    return !is_negative || is_year(parts[0]);
}

/* False if their order is in doubt. */
static bool order_parts(const struct part parts[DATE_PARTS], struct games_date *date)
{
    if (is_year(parts[0])) {
        *date = (struct games_date){parts[0].value, parts[1].value, parts[2].value};
        return true;
    }
    bool is_month_first = parts[0].digits == 0;
    struct part month = parts[is_month_first ? 0 : 1];
    struct part day = parts[is_month_first ? 1 : 0];
    *date = (struct games_date){parts[2].value, month.value, day.value};
    return is_year(parts[2]) && month.digits == 0 && day.digits > 0;
}

bool read_date(const char *text, struct games_date *date, struct fault *fault)
{
    struct part parts[DATE_PARTS] = {{0}};
    if (!read_parts(text, parts))
        return fault_set(
            fault, "%s is not a year or a date; write it like 2019, 2019-07-04 or 4 July 2019",
            quoted(text).text);
    if (!order_parts(parts, date))
        return fault_set(fault,
                         "%s is ambiguous, as countries order dates differently; write it like "
                         "2019-07-04 or 4 July 2019",
                         quoted(text).text);
    if (!games_date_is_valid(*date))
        return fault_set(fault, "%s is not a date: the calendar has no such day",
                         quoted(text).text);
    return true;
}

bool read_iso_date(const char *text, struct games_date *date)
{
    static const char form[] = "0000-00-00";
    int parts[DATE_PARTS] = {0};
    for (size_t i = 0, part = 0; i < sizeof form; i++) {
        if (form[i] == '0' ? !is_ascii_digit(text[i]) : text[i] != form[i])
            return false;
        if (form[i] == '0')
            parts[part] = parts[part] * 10 + (text[i] - '0');
        else
            part++;
    }
    *date = (struct games_date){parts[0], parts[1], parts[2]};
    return games_date_is_valid(*date);
}

uint64_t date_as_number(struct games_date date)
{
    return (uint64_t)date.year * 10000 + (uint64_t)date.month * 100 + (uint64_t)date.day;
}

struct games_date date_from_number(uint64_t number)
{
    return (struct games_date){(int32_t)(number / 10000 % 10000), (int)(number / 100 % 100),
                               (int)(number % 100)};
}

struct phrase date_text(struct games_date date)
{
    return phrase_printf("%.4" PRId32 "-%02d-%02d", date.year, date.month, date.day);
}

struct phrase day_text(struct games_date date)
{
    assert(date.month >= 1 && date.month <= 12);
    return phrase_printf("%d %.3s", date.day, capitalised(months[date.month - 1]).text);
}

struct games_date utc_today(void)
{
    return games_date_from_days((int64_t)time(NULL) / GAMES_DAY_SECONDS);
}

struct games_date local_today(void)
{
    time_t now = time(NULL);
    struct tm local;
    tzset(); /* localtime_r need not do this itself */
    if (!localtime_r(&now, &local))
        return utc_today();
    return (struct games_date){local.tm_year + 1900, local.tm_mon + 1, local.tm_mday};
}

struct games_date local_yesterday(void)
{
    return games_date_from_days(games_date_to_days(local_today()) - 1);
}
