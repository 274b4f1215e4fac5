#include "commands/population/moments.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "cli/values.h"
#include "games/population.h"

enum { FURTHEST_YEAR = 99999, DATE_PARTS = 3 };

struct moment year_moment(int32_t year)
{
    return (struct moment){{year, 1, 1}, true};
}

/* A number, or a month's name. */
struct part {
    int value;
    size_t digits; /* 0 for a name */
};

static int month_named(const char *word, size_t length)
{
    static const char *const months[] = {"january",   "february", "march",    "april",
                                         "may",       "june",     "july",     "august",
                                         "september", "october",  "november", "december"};
    for (int month = 0; length >= 3 && month < 12; month++)
        if (strncasecmp(word, months[month], length) == 0)
            return month + 1;
    return 0;
}

/* Returns what follows the part, or NULL if there is none. */
static const char *read_part(const char *text, struct part *part)
{
    *part = (struct part){0, strspn(text, "0123456789")};
    size_t letters = 0;
    while (is_ascii_letter(text[part->digits + letters]))
        letters++;
    if (part->digits == 0) {
        part->value = month_named(text, letters);
        return part->value ? text + letters : NULL;
    }
    if (part->digits > 6 ||
        (letters > 0 &&
         !is_one_of(phrase_printf("%.*s", (int)letters, text + part->digits).text, "st|nd|rd|th")))
        return NULL;
    for (size_t i = 0; i < part->digits; i++)
        part->value = part->value * 10 + (text[i] - '0');
    return text + part->digits + letters;
}

static bool read_parts(const char *text, struct part parts[DATE_PARTS])
{
    for (int i = 0; i < DATE_PARTS && text; i++)
        text = read_part(text + (i > 0 ? strspn(text, " \t,./-") : 0), &parts[i]);
    return text && *text == '\0';
}

static bool is_year(struct part part)
{
    return part.digits >= 3;
}

static bool read_date(const char *text, struct games_date *date, struct fault *fault)
{
    struct part parts[DATE_PARTS] = {{0}};
    bool negative = *text == '-'; /* a year before 0, as moment_text writes it */
    bool split = read_parts(text + negative, parts) && parts[2].digits > 0 &&
                 (!negative || is_year(parts[0]));
    bool named_month = (parts[0].digits == 0) != (parts[1].digits == 0);
    if (split && is_year(parts[0]))
        *date = (struct games_date){negative ? -parts[0].value : parts[0].value, parts[1].value,
                                    parts[2].value};
    else if (split && named_month && is_year(parts[2]))
        *date = (struct games_date){parts[2].value, parts[parts[0].digits > 0].value,
                                    parts[parts[0].digits == 0].value};
    else if (split)
        return fault_set(fault,
                         "%s is ambiguous, as countries order dates differently; write it like "
                         "2019-07-04 or 4 July 2019",
                         quoted(text).text);
    else
        return fault_set(
            fault, "%s is not a year or a date; write it like 2019, 2019-07-04 or 4 July 2019",
            quoted(text).text);
    return games_date_is_valid(*date) ||
           fault_set(fault, "%s is not a date: the calendar has no such day", quoted(text).text);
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

int64_t seconds_between(struct moment from, struct moment to)
{
    if (from.is_bare_year && to.is_bare_year)
        return (to.date.year - from.date.year) * GAMES_YEAR_SECONDS;
    return (games_date_to_days(to.date) - games_date_to_days(from.date)) * GAMES_DAY_SECONDS;
}

struct moment days_after(struct moment from, int64_t days)
{
    return (struct moment){games_date_from_days(games_date_to_days(from.date) + days), false};
}

struct moment years_after(struct moment from, int32_t years)
{
    from.date.year += years;
    from.date.day -= !games_date_is_valid(from.date);
    return from;
}

struct phrase moment_text(struct moment moment)
{
    if (moment.is_bare_year)
        return phrase_printf("%" PRId32, moment.date.year);
    return phrase_printf("%.4" PRId32 "-%02d-%02d", moment.date.year, moment.date.month,
                         moment.date.day);
}

struct phrase moment_phrase(struct moment moment)
{
    return phrase_printf("%s %s", moment.is_bare_year ? "in" : "on", moment_text(moment).text);
}
