/*
 * Reads quantities word by word, in exact arithmetic. Each `take` function removes something from
 * the front of the text if it is there. To look ahead, a function tries a copy of the reader. The
 * first failure stays in the reader and turns later arithmetic off, so it is checked only once.
 *
 * A rate is one of these, and words that name the events may stand around its numbers:
 *
 *     an interval             9.4     1 minute and 44 seconds     7 seconds per birth
 *     a count in an interval  one birth every 7 seconds           2 births every 14 s
 *     a count in a unit       4.2/s   3.6 million a year          80 people leave every hour
 *     a yearly share          2.8%    28/1000                     28 births per 1,000 people
 */
#include "commands/population/quantities.h"

#include <string.h>

#include "cli/values.h"
#include "games/calendar.h"

struct phrase short_decimal(struct games_fraction value)
{
    if (value.denominator == 1)
        return grouped(value.numerator);
    struct phrase digits = as_decimal(value, GAMES_MAX_DECIMALS);
    for (size_t length = strlen(digits.text); digits.text[length - 1] == '0'; length--)
        digits.text[length - 1] = '\0';
    return digits;
}

struct reader {
    const char *rest;
    enum games_status status;
};

/* Takes the next word, or single sign, if it is in a list such as "per|/". */
static bool take(struct reader *reader, const char *list)
{
    const char *start = reader->rest + strspn(reader->rest, " ");
    if (*start == '\0')
        return false;
    const char *end = start + 1;
    while (is_ascii_letter(*start) && is_ascii_letter(*end))
        end++;
    while (is_utf8_continuation(*end))
        end++;
    if (!is_one_of(phrase_printf("%.*s", (int)(end - start), start).text, list))
        return false;
    reader->rest = end + strspn(end, " ");
    return true;
}

/* Notes that the words make no sense. */
static void reject_words(struct reader *reader)
{
    if (reader->status == GAMES_OK)
        reader->status = GAMES_UNKNOWN_NAME;
}

/* As `*value += by`, for any of the four operators. */
static void apply(struct reader *reader, struct games_fraction *value, char symbol,
                  struct games_fraction by)
{
    if (reader->status == GAMES_OK)
        reader->status = games_fraction_apply(*value, symbol, by, value);
}

/* Takes the name of a number up to `most`, and returns the number, or 0 if there is none. */
static int take_number_name(struct reader *reader, int most)
{
    static const char *const names[100] = {
        [1] = "one",        [2] = "two",       [3] = "three",     [4] = "four",
        [5] = "five",       [6] = "six",       [7] = "seven",     [8] = "eight",
        [9] = "nine",       [10] = "ten",      [11] = "eleven",   [12] = "twelve",
        [13] = "thirteen",  [14] = "fourteen", [15] = "fifteen",  [16] = "sixteen",
        [17] = "seventeen", [18] = "eighteen", [19] = "nineteen", [20] = "twenty",
        [30] = "thirty",    [40] = "forty",    [50] = "fifty",    [60] = "sixty",
        [70] = "seventy",   [80] = "eighty",   [90] = "ninety"};
    for (int number = 1; number <= most; number++)
        if (names[number] && take(reader, names[number]))
            return number;
    return 0;
}

/* From "one" to "ninety-nine", or 0 if there is no such word. */
static int take_spelled_number(struct reader *reader)
{
    int number = take_number_name(reader, 99);
    if (number < 20)
        return number;
    take(reader, "-");
    return number + take_number_name(reader, 9);
}

static bool ends_decimal(const char *text)
{
    return *text == '\0' || is_ascii_letter(*text) || strchr("/%(", *text) ||
           starts_with(text, "\u2030");
}

static struct games_fraction take_decimal(struct reader *reader)
{
    size_t length = 0;
    while (!ends_decimal(reader->rest + length))
        length++;
    struct phrase digits = phrase_printf("%.*s", (int)length, reader->rest);
    reader->rest += length;
    struct games_fraction value = whole(0);
    if (reader->status == GAMES_OK)
        reader->status =
            length < sizeof digits.text ? parse_decimal(trim(digits.text), &value) : GAMES_OVERFLOW;
    return value;
}

/* A decimal or a word such as "seven", and any "million" after it. */
static struct games_fraction take_number(struct reader *reader)
{
    int spelled = is_ascii_digit(*reader->rest) ? 0 : take_spelled_number(reader);
    struct games_fraction value = spelled > 0 ? whole(spelled) : take_decimal(reader);
    if (take(reader, "thousand|k"))
        apply(reader, &value, '*', whole(1000));
    else if (take(reader, "million|mn"))
        apply(reader, &value, '*', whole(1000000));
    else if (take(reader, "billion|bn"))
        apply(reader, &value, '*', whole(1000000000));
    return value;
}

static bool number_is_next(struct reader reader)
{
    take_number(&reader);
    return reader.status != GAMES_NOT_A_NUMBER;
}

enum time_unit { SECOND, MINUTE, HOUR, DAY, YEAR, NO_UNIT };

static const struct {
    const char *spellings, *text;
    int64_t seconds;
} time_units[] = {
    [SECOND] = {"s|sec|secs|second|seconds", "a second", 1},
    [MINUTE] = {"min|mins|minute|minutes", "a minute", 60},
    [HOUR] = {"h|hr|hrs|hour|hours", "an hour", 3600},
    [DAY] = {"d|day|days", "a day", GAMES_DAY_SECONDS},
    [YEAR] = {"y|yr|year|years|annum", "a year", 0}, /* the user sets its length */
};

/* The words with which a sentence may say what it counts. */
static const struct event {
    const char *spellings;
    enum flow subject;
    bool is_loss;
} events[] = {
    {"birth|births|baby|babies|born", BIRTHS, false},
    {"death|deaths|dies|die", DEATHS, false},
    {"migrant|migrants|immigrant|immigrants|arrives|arrive|arriving", MIGRANTS, false},
    {"emigrant|emigrants|leaves|leave|leaving", MIGRANTS, true},
    {"gain|increase", NET_GROWTH, false},
    {"loss|decrease", NET_GROWTH, true},
    {"person|people|population|inhabitants|new|live|international|net|(|)|of|is|are", ANY_FLOW,
     false},
};

/* A rate that is being read. */
struct rate_reading {
    struct reader reader;
    int64_t heads, year_seconds;
    bool is_loss;
    struct rate rate;
};

static enum time_unit take_unit(struct reader *reader)
{
    enum time_unit unit = SECOND;
    while (unit != NO_UNIT && !take(reader, time_units[unit].spellings))
        unit++;
    return unit;
}

static struct games_fraction seconds_in(struct rate_reading *reading, enum time_unit unit)
{
    if (unit != YEAR)
        return whole(time_units[unit].seconds);
    reading->rate.is_yearly = true;
    return whole(reading->year_seconds);
}

static const struct event *take_event(struct reader *reader)
{
    for (size_t i = 0; i < COUNT_OF(events); i++)
        if (take(reader, events[i].spellings))
            return &events[i];
    return NULL;
}

/* Takes words such as "new immigrant", and says whether there were any. */
static bool take_events(struct rate_reading *reading)
{
    const char *start = reading->reader.rest;
    for (const struct event *event = NULL; (event = take_event(&reading->reader)) != NULL;) {
        if (event->is_loss)
            reading->is_loss = true;
        if (event->subject != ANY_FLOW)
            reading->rate.subject = event->subject;
    }
    return reading->reader.rest != start;
}

/* People who leave count against the population, with or without a minus sign. */
static struct games_fraction signed_count(const struct rate_reading *reading,
                                          struct games_fraction count)
{
    if (reading->is_loss && count.numerator > 0)
        count.numerator = -count.numerator;
    return count;
}

/* Takes "1 minute and 44 seconds", and returns the seconds. A number without a unit is seconds. */
static struct games_fraction take_duration(struct rate_reading *reading)
{
    struct reader *reader = &reading->reader;
    struct games_fraction seconds = whole(0);
    struct games_fraction number = take_number(reader);
    if (number.numerator < 0) {
        reading->is_loss = true;
        apply(reader, &number, '*', whole(-1));
    }
    for (enum time_unit unit = NO_UNIT; (unit = take_unit(reader)) != NO_UNIT;) {
        apply(reader, &number, '*', seconds_in(reading, unit));
        apply(reader, &seconds, '+', number);
        bool goes_on = take(reader, "and") || (take(reader, ",") && *reader->rest) ||
                       is_ascii_digit(*reader->rest);
        number = goes_on ? take_number(reader) : whole(0);
    }
    apply(reader, &seconds, '+', number);
    return seconds;
}

static struct phrase count_text(struct games_fraction count)
{
    if (count.denominator == 1 && count.numerator == 1)
        return phrase_printf("one");
    if (count.denominator == 1 && count.numerator == -1)
        return phrase_printf("one leaving");
    return short_decimal(count);
}

/* Reads the time in which there are `count` events. A time of 0 stands for no events at all. */
static void read_interval(struct rate_reading *reading, struct games_fraction count)
{
    struct games_fraction seconds = take_duration(reading);
    if (take(&reading->reader, "per|/|between") && !take_events(reading))
        reject_words(&reading->reader);
    if (seconds.numerator == 0)
        return;
    struct rate *rate = &reading->rate;
    rate->per_second = signed_count(reading, count);
    rate->text = phrase_printf("%s every %s s", count_text(rate->per_second).text,
                               short_decimal(seconds).text);
    apply(&reading->reader, &rate->per_second, '/', seconds);
}

/* Takes the "every" of "every 7 seconds", but not that of "every second" or "every 1000 people". */
static bool take_every(struct reader *reader, bool needs_unit)
{
    struct reader after = *reader;
    bool is_per = take(&after, "per");
    if ((!is_per && !take(&after, "every|each")) || !number_is_next(after))
        return false;
    struct reader beyond = after;
    take_number(&beyond);
    enum time_unit unit = take_unit(&beyond);
    if (is_per && unit == YEAR)
        return false; /* "28 per 1000 year" may be per head */
    if (unit == NO_UNIT && (is_per || needs_unit || *beyond.rest))
        return false;
    *reader = after;
    return true;
}

/* How many heads a rate is among, as the 1000 in "28/1000", or 0 if it is not per head. */
static struct games_fraction take_heads(struct rate_reading *reading)
{
    struct reader *reader = &reading->reader;
    if (take(reader, "%|percent"))
        return whole(100);
    if (take(reader, "\u2030"))
        return whole(1000);
    struct reader after = *reader;
    if (!take(&after, "/|per"))
        return whole(0);
    struct games_fraction heads = whole(0);
    if (take(&after, "thousand|mille"))
        heads = whole(1000);
    else if (is_ascii_digit(*after.rest))
        heads = take_number(&after);
    if (heads.numerator > 0) {
        *reader = after;
        take_events(reading);
    }
    return heads;
}

/* Reads the rest of "4.2 a second" or "28/1000", after the count. */
static void read_frequency(struct rate_reading *reading, struct games_fraction count)
{
    struct reader *reader = &reading->reader;
    struct rate *rate = &reading->rate;
    struct games_fraction among = take_heads(reading);
    rate->is_per_head = among.numerator > 0;
    enum time_unit unit = rate->is_per_head ? YEAR : NO_UNIT;
    if (take(reader, "/|per|a|an|each|every"))
        unit = take_unit(reader);
    if (unit == NO_UNIT) {
        reject_words(reader);
        return;
    }
    rate->per_second = signed_count(reading, count);
    rate->text =
        phrase_printf("%s %s", short_decimal(rate->per_second).text, time_units[unit].text);
    if (rate->is_per_head) {
        apply(reader, &rate->per_second, '/', among);
        apply(reader, &rate->per_second, '*', whole(reading->heads));
    }
    apply(reader, &rate->per_second, '/', seconds_in(reading, unit));
}

/* Takes an "a" or a "one", unless it begins "a minute" or "one million". */
static bool take_article(struct reader *reader)
{
    struct reader after = *reader;
    if (!take(&after, "a|an|one"))
        return false;
    struct reader beyond = after;
    if (take_unit(&beyond) != NO_UNIT || take(&beyond, "thousand|million|billion"))
        return false;
    *reader = after;
    return true;
}

static void read_sentence(struct rate_reading *reading)
{
    struct reader *reader = &reading->reader;
    take(reader, "there");
    take_events(reading);
    while (take_article(reader)) /* as in "there is a net gain of one person" */
        take_events(reading);

    /* The first number is a time if it stands alone or has a unit, but not in "a gain of 5". */
    struct reader after = *reader;
    bool has_number = number_is_next(after);
    struct games_fraction number = has_number ? take_number(&after) : whole(1);
    bool may_be_time = has_number && reading->rate.subject != NET_GROWTH;
    reading->rate.is_bare = may_be_time && !*after.rest;
    if (reading->rate.is_bare || (may_be_time && take_unit(&after) != NO_UNIT)) {
        read_interval(reading, whole(1));
        return;
    }
    *reader = after;
    take_events(reading);
    if (take_every(reader, has_number))
        read_interval(reading, number);
    else
        read_frequency(reading, number);
}

bool read_rate(const char *text, int64_t heads, int64_t year_seconds, struct rate *rate,
               struct fault *fault)
{
    struct rate_reading reading = {
        .reader = {text, GAMES_OK},
        .heads = heads,
        .year_seconds = year_seconds,
        .rate = {.per_second = whole(0), .subject = ANY_FLOW, .text = {"none"}},
    };
    read_sentence(&reading);
    while (take(&reading.reader, "net|(|)|."))
        continue;
    *rate = reading.rate;
    if (reading.reader.status == GAMES_OVERFLOW)
        return fault_set(fault, "%s has too many digits to be kept exact", quoted(text).text);
    if (reading.reader.status != GAMES_OK || *reading.reader.rest)
        return fault_set(fault,
                         "%s is not a rate; give the seconds between events, as in 9.4 or 'one "
                         "every 7 seconds', a count like 4.2/s or 3600000/year, or a yearly share "
                         "like 28/1000 or 2.8%%",
                         quoted(text).text);
    return true;
}

bool read_heads(const char *text, const char *what, int64_t start, int64_t *heads,
                struct fault *fault)
{
    struct reader reader = {text, GAMES_OK};
    struct games_fraction number = take_number(&reader);
    bool is_multiple = start > 0 && take(&reader, "x|\u00D7|times");
    if (is_multiple)
        apply(&reader, &number, '*', whole(start));
    bool is_whole = number.denominator == 1;
    bool is_count = number.numerator >= 0 && (is_whole || is_multiple);
    if (reader.status != GAMES_OK || *reader.rest || !is_count)
        return read_integer(text, what, 0, INT64_MAX, heads, fault); /* for its message */

    /* Half a person is rounded away from the start, so that the multiple has truly been reached. */
    *heads = number.numerator / number.denominator;
    if (!is_whole && *heads >= start)
        ++*heads;
    return true;
}

static void add_product(struct reader *reader, struct games_fraction *sum,
                        struct games_fraction number, int64_t times)
{
    apply(reader, &number, '*', whole(times));
    apply(reader, sum, '+', number);
}

/* Takes "5 years" or "a month", and adds it to the span. */
static bool take_span_part(struct reader *reader, struct span *span)
{
    static const struct {
        const char *spellings;
        int months, days;
    } units[] = {
        {"d|day|days", .days = 1},
        {"wk|wks|week|weeks", .days = 7},
        {"mo|mos|month|months", .months = 1},
        {"y|yr|yrs|year|years", .months = 12},
        {"decade|decades", .months = 120},
        {"century|centuries", .months = 1200},
    };
    struct games_fraction number = take(reader, "a") ? whole(1) : take_number(reader);
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        if (number.numerator >= 0 && take(reader, units[i].spellings)) {
            add_product(reader, &span->months, number, units[i].months);
            add_product(reader, &span->days, number, units[i].days);
            span->has_unit = true;
            return true;
        }
    }
    reject_words(reader);
    return false;
}

enum games_status read_span(const char *text, struct span *span)
{
    struct reader reader = {text, GAMES_OK};
    *span = (struct span){.months = whole(0), .days = whole(0)};
    bool goes_on = take(&reader, "in|after|+");
    bool goes_back = take(&reader, "-|\u2212");
    while (take_span_part(&reader, span) &&
           (take(&reader, "and|,") || is_ascii_digit(*reader.rest)))
        take(&reader, "and");

    take(&reader, "'|\u2019"); /* "in 5 years' time" */
    if (!goes_on && !goes_back) {
        span->speaks_of_now = take(&reader, "ago");
        goes_back = span->speaks_of_now || take(&reader, "earlier|before|back");
    }
    if (!goes_back && take(&reader, "later|on|ahead|after|from|time"))
        span->speaks_of_now = take(&reader, "now|today");
    take(&reader, "the");
    take(&reader, "start");
    take(&reader, ".");
    if (*reader.rest)
        reject_words(&reader);
    if (goes_back) {
        span->months.numerator = -span->months.numerator;
        span->days.numerator = -span->days.numerator;
    }
    return reader.status;
}
