/*
 * The times that a projection runs between. There are two ways to count them. Between bare years,
 * as in textbooks, every year has the same length and a month is a twelfth of it, so 18 months from
 * 2014 is "2015.50". Once either end is a date, the calendar counts the days.
 */
#include "commands/population/population.h"

#include <stdlib.h>
#include <string.h>

#include "cli/dates.h"
#include "cli/values.h"

enum { FURTHEST_YEAR = 99999 };

static struct moment bare_year(int64_t year)
{
    return (struct moment){{(int32_t)year, 1, 1}, .is_bare_year = true};
}

bool read_moment(const char *text, struct moment *moment, struct fault *fault)
{
    int64_t year = 0;
    *moment = (struct moment){.is_bare_year = false};
    if (games_integer_parse(text, &year) == GAMES_NOT_A_NUMBER)
        return read_date(text, &moment->date, fault);
    if (!read_integer(text, "a year", -FURTHEST_YEAR, FURTHEST_YEAR, &year, fault))
        return false;
    *moment = bare_year(year);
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
    return (struct moment){.date = games_date_from_days(games_date_to_days(from.date) + days)};
}

struct phrase moment_text(struct moment moment)
{
    return moment.is_bare_year ? as_integer(moment.date.year) : date_text(moment.date);
}

struct phrase moment_phrase(struct moment moment)
{
    return phrase_printf("%s %s", moment.is_bare_year ? "in" : "on", moment_text(moment).text);
}

struct target target_at(const struct scenario *scenario, struct moment moment)
{
    return (struct target){
        moment, .seconds = seconds_between(scenario->from, moment, scenario->year_seconds)};
}

static bool refuse_long_span(const char *text, struct fault *fault)
{
    return fault_set(fault, "%s is too long or too finely divided; years run from -%s to %s",
                     quoted(text).text, grouped(FURTHEST_YEAR).text, grouped(FURTHEST_YEAR).text);
}

/* Follows a span in years of equal length. False if the exact sum overflows. */
static bool follow_evenly(const struct scenario *scenario, struct span span, struct target *target)
{
    /* These are in twelfths of a second, so that a month is whole. */
    struct games_fraction months;
    struct games_fraction days;
    struct games_fraction sum;
    if (games_fraction_apply(span.months, '*', whole(scenario->year_seconds), &months) !=
            GAMES_OK ||
        games_fraction_apply(span.days, '*', whole(12 * GAMES_DAY_SECONDS), &days) != GAMES_OK ||
        games_fraction_apply(months, '+', days, &sum) != GAMES_OK)
        return false;

    int64_t seconds = sum.numerator / sum.denominator / 12;
    int64_t left_over = seconds % scenario->year_seconds;
    int64_t years = seconds / scenario->year_seconds - (left_over < 0); /* rounded down */
    *target = (struct target){bare_year(scenario->from.date.year + years), seconds,
                              .is_part_year = left_over != 0, .span = span};
    return true;
}

static bool exceeds(struct games_fraction value, int64_t limit)
{
    return llabs(value.numerator / value.denominator) > limit;
}

static bool follow_span(const struct scenario *scenario, const char *text, struct span span,
                        struct target *target, struct fault *fault)
{
    if (exceeds(span.months, 12 * GAMES_PROJECTION_YEARS) ||
        exceeds(span.days, GAMES_LONGEST_YEAR_DAYS * GAMES_PROJECTION_YEARS))
        return refuse_long_span(text, fault);
    struct moment from = scenario->from;
    bool is_whole = span.months.denominator == 1 && span.days.denominator == 1;
    bool is_only_days = is_whole && span.months.numerator == 0 && span.days.numerator != 0;
    if (from.is_bare_year && !is_only_days) {
        if (!follow_evenly(scenario, span, target))
            return refuse_long_span(text, fault);
    } else if (is_whole) {
        from.date = games_date_add_months(from.date, (int32_t)span.months.numerator);
        *target = target_at(scenario, days_after(from, span.days.numerator));
    } else {
        return fault_set(fault,
                         "from a date the calendar counts, so %s must come to whole months "
                         "and days",
                         quoted(text).text);
    }
    if (abs(target->moment.date.year) > FURTHEST_YEAR)
        return refuse_long_span(text, fault);
    return true;
}

/* Someone who asks for "+10" or "5" hardly means the first century. */
static void warn_of_unlikely_year(const struct scenario *scenario, const char *text, int32_t year,
                                  int64_t line)
{
    bool is_remote = year != 0 && abs(year) <= 100 && scenario->from.date.year >= 1000;
    if (*text != '+' && !is_remote)
        return;
    struct fault doubt;
    fault_set(&doubt, "%s is read as the year %s; for a span from the start, write '%s'",
              quoted(text).text, as_integer(year).text, counted(year, "year", "years").text);
    report_warning(scenario->report, line, &doubt);
}

bool read_target(const struct scenario *scenario, const char *text, int64_t line,
                 struct target *target, struct fault *fault)
{
    struct moment moment;
    if (read_moment(text, &moment, fault)) {
        if (moment.is_bare_year)
            warn_of_unlikely_year(scenario, text, moment.date.year, line);
        *target = target_at(scenario, moment);
        return true;
    }
    struct span span;
    enum games_status status = read_span(text, &span);
    if (status == GAMES_OK && span.speaks_of_now && !scenario->own.start) {
        struct fault doubt;
        fault_set(&doubt, "%s is counted from the start, %s, and not from today", quoted(text).text,
                  moment_text(scenario->from).text);
        report_warning(scenario->report, line, &doubt);
    }
    if (status == GAMES_OK)
        return follow_span(scenario, text, span, target, fault);
    if (span.has_unit && status == GAMES_OVERFLOW)
        return refuse_long_span(text, fault);

    bool ends_in_word = strchr(text, ' ') && is_ascii_letter(text[strlen(text) - 1]);
    if (!span.has_unit && !ends_in_word)
        return false; /* a year or a date was meant, so that fault stands */
    return fault_set(fault,
                     "%s is not a year, a date or a span; write it like 2019, 2019-07-04, "
                     "'5 years', '18 months' or '30 days'",
                     quoted(text).text);
}

struct phrase target_text(const struct scenario *scenario, struct target target)
{
    if (!target.is_part_year)
        return moment_text(target.moment);
    int64_t since_year_0 = scenario->from.date.year * scenario->year_seconds + target.seconds;
    return as_decimal(games_fraction_make(since_year_0, scenario->year_seconds), 2);
}

/* "18 months", without its sign, or nothing for none. */
static struct phrase amount_text(struct games_fraction amount, const char *unit)
{
    if (amount.numerator == 0)
        return (struct phrase){""};
    amount.numerator = llabs(amount.numerator);
    return phrase_printf("%s %s%s", short_decimal(amount).text, unit,
                         amount.numerator == amount.denominator ? "" : "s");
}

struct phrase target_phrase(struct target target)
{
    if (!target.is_part_year)
        return moment_phrase(target.moment);
    struct phrase span = phrase_join(amount_text(target.span.months, "month").text, " and ",
                                     amount_text(target.span.days, "day").text);
    return phrase_printf(target.seconds > 0 ? "after %s" : "%s earlier", span.text);
}
