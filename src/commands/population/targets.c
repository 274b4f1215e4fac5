/* Years, dates and spans. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/dates.h"
#include "cli/values.h"
#include "commands/population/population.h"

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

static const struct time_unit {
    const char *spellings;
    int months, days;
} units[] = {{"d|day|days", 0, 1},          {"wk|wks|week|weeks", 0, 7},
             {"mo|mos|month|months", 1, 0}, {"y|yr|yrs|year|years", 12, 0},
             {"decade|decades", 120, 0},    {"century|centuries", 1200, 0}};

struct span {
    struct games_fraction months, days; /* both negative if it goes back */
    bool has_unit;
    bool speaks_of_now;
};

struct target target_at(const struct scenario *scenario, struct moment moment)
{
    return (struct target){
        moment, .seconds = seconds_between(scenario->from, moment, scenario->year_seconds)};
}

static void add_product(struct words *words, struct games_fraction *sum,
                        struct games_fraction number, int64_t times)
{
    apply(words, &number, '*', whole(times));
    apply(words, sum, '+', number);
}

/* Takes "5 years" or "a month", and adds it to the span. */
static bool take_part(struct words *words, struct span *span)
{
    struct games_fraction number = take(words, "a") ? whole(1) : take_number(words);
    for (size_t i = 0; i < COUNT_OF(units) && number.numerator >= 0; i++) {
        if (take(words, units[i].spellings)) {
            add_product(words, &span->months, number, units[i].months);
            add_product(words, &span->days, number, units[i].days);
            span->has_unit = true;
            return true;
        }
    }
    give_up(words);
    return false;
}

static enum games_status read_span(const char *text, struct span *span)
{
    struct words words = {text, GAMES_OK};
    *span = (struct span){.months = whole(0), .days = whole(0)};
    bool goes_on = take(&words, "in|after|+");
    bool goes_back = take(&words, "-|\u2212");
    while (take_part(&words, span) && (take(&words, "and|,") || is_ascii_digit(*words.rest)))
        take(&words, "and");

    take(&words, "'|\u2019"); /* "in 5 years' time" */
    if (!goes_on && !goes_back) {
        span->speaks_of_now = take(&words, "ago");
        goes_back = span->speaks_of_now || take(&words, "earlier|before|back");
    }
    if (!goes_back && take(&words, "later|on|ahead|after|from|time"))
        span->speaks_of_now = take(&words, "now|today");
    take(&words, "the");
    take(&words, "start");
    take(&words, ".");
    if (*words.rest)
        give_up(&words);
    span->months.numerator *= goes_back ? -1 : 1;
    span->days.numerator *= goes_back ? -1 : 1;
    return words.status;
}

static bool refuse_span(const char *text, struct fault *fault)
{
    return fault_set(fault, "%s is too long or too finely divided; years run from -%s to %s",
                     quoted(text).text, grouped(FURTHEST_YEAR).text, grouped(FURTHEST_YEAR).text);
}

/* From a bare year, a month is a twelfth of the year. False if the sum overflows. */
static bool follow_evenly(const struct scenario *scenario, struct span span, struct target *target)
{
    struct words sum = {"", GAMES_OK};
    struct games_fraction twelfths = whole(0);
    add_product(&sum, &twelfths, span.months, scenario->year_seconds);
    add_product(&sum, &twelfths, span.days, 12 * GAMES_DAY_SECONDS);
    int64_t seconds = twelfths.numerator / twelfths.denominator / 12;
    int64_t over = seconds % scenario->year_seconds;
    int64_t years = seconds / scenario->year_seconds - (over < 0);
    *target = (struct target){year_moment(scenario->from.date.year + (int32_t)years), seconds,
                              over != 0, span.months, span.days};
    return sum.status == GAMES_OK;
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
        return refuse_span(text, fault);
    struct moment from = scenario->from;
    bool is_whole = span.months.denominator == 1 && span.days.denominator == 1;
    bool is_days = is_whole && span.months.numerator == 0 && span.days.numerator != 0;
    if (from.is_bare_year && !is_days) {
        if (!follow_evenly(scenario, span, target))
            return refuse_span(text, fault);
    } else if (is_whole) {
        from.date = games_date_add_months(from.date, (int32_t)span.months.numerator);
        *target = target_at(scenario, days_after(from, span.days.numerator));
    } else {
        return fault_set(fault,
                         "from a date the calendar counts, so %s must come to whole months "
                         "and days",
                         quoted(text).text);
    }
    return abs(target->moment.date.year) <= FURTHEST_YEAR || refuse_span(text, fault);
}

/* Someone who asks for "+10" or "5" hardly means the first century. */
static void doubt_year(const struct scenario *scenario, const char *text, int32_t year,
                       int64_t line)
{
    bool is_remote = year != 0 && abs(year) <= 100 && scenario->from.date.year >= 1000;
    if (*text != '+' && !is_remote)
        return;
    struct fault doubt;
    fault_set(&doubt, "%s is read as the year %s; for a span from the start, write '%s'",
              quoted(text).text, as_integer(year).text, counted(year, "year", "years").text);
    report_doubt(scenario->report, line, &doubt);
}

static void doubt_now(const struct scenario *scenario, const char *text, int64_t line)
{
    struct fault doubt;
    fault_set(&doubt, "%s is counted from the start, %s, and not from today", quoted(text).text,
              moment_text(scenario->from).text);
    report_doubt(scenario->report, line, &doubt);
}

bool read_target(const struct scenario *scenario, const char *text, int64_t line,
                 struct target *target, struct fault *fault)
{
    struct moment moment;
    if (read_moment(text, &moment, fault)) {
        if (moment.is_bare_year)
            doubt_year(scenario, text, moment.date.year, line);
        *target = target_at(scenario, moment);
        return true;
    }
    struct span span;
    enum games_status status = read_span(text, &span);
    if (status == GAMES_OK && span.speaks_of_now && !scenario->settings[START].given)
        doubt_now(scenario, text, line);
    if (status == GAMES_OK)
        return follow_span(scenario, text, span, target, fault);
    if (span.has_unit && status == GAMES_OVERFLOW)
        return refuse_span(text, fault);
    if (span.has_unit || (strchr(text, ' ') && is_ascii_letter(text[strlen(text) - 1])))
        fault_set(fault,
                  "%s is not a year, a date or a span; write it like 2019, 2019-07-04, '5 years', "
                  "'18 months' or '30 days'",
                  quoted(text).text);
    return false;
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
    amount.numerator = llabs(amount.numerator);
    if (amount.numerator == 0)
        return (struct phrase){""};
    return phrase_printf("%s %s%s", shortest(amount).text, unit,
                         amount.numerator == amount.denominator ? "" : "s");
}

struct phrase target_phrase(struct target target)
{
    if (!target.is_part_year)
        return moment_phrase(target.moment);
    bool has_both = target.months.numerator != 0 && target.days.numerator != 0;
    return phrase_printf("%s%s%s%s%s", target.seconds > 0 ? "after " : "",
                         amount_text(target.months, "month").text, has_both ? " and " : "",
                         amount_text(target.days, "day").text,
                         target.seconds > 0 ? "" : " earlier");
}
