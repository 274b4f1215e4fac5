/* Reads rates and head counts word by word. */
#include <string.h>

#include "cli/values.h"
#include "commands/population/quantities.h"
#include "games/population.h"

#define ONE_TO_NINE "one|two|three|four|five|six|seven|eight|nine"

/* As `take`, but gives the place in the list, or -1. */
static int take_place(struct words *words, const char *list)
{
    const char *start = words->rest + strspn(words->rest, " ");
    const char *end = start;
    while (is_ascii_letter(*end))
        end++;
    end += end == start && *end;
    while (is_utf8_continuation(*end))
        end++;
    int place =
        end > start ? place_in(phrase_printf("%.*s", (int)(end - start), start).text, list) : -1;
    if (place >= 0)
        words->rest = end + strspn(end, " ");
    return place;
}

bool take(struct words *words, const char *list)
{
    return take_place(words, list) >= 0;
}

void give_up(struct words *words)
{
    if (words->status == GAMES_OK)
        words->status = GAMES_UNKNOWN_NAME;
}

void apply(struct words *words, struct games_fraction *value, char symbol, struct games_fraction by)
{
    if (words->status == GAMES_OK)
        words->status = games_fraction_apply(*value, symbol, by, value);
}

struct games_fraction whole(int64_t number)
{
    return (struct games_fraction){number, 1};
}

struct phrase shortest(struct games_fraction value)
{
    if (value.denominator == 1)
        return grouped(value.numerator);
    struct phrase digits = as_decimal(value, GAMES_MAX_DECIMALS);
    for (size_t length = strlen(digits.text); digits.text[length - 1] == '0'; length--)
        digits.text[length - 1] = '\0';
    return digits;
}

/* From "one" to "ninety-nine", or 0 if there is no such word. */
static int take_spelled(struct words *words)
{
    int tens = take_place(words, "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety");
    if (tens < 0)
        return 1 + take_place(words, ONE_TO_NINE "|ten|eleven|twelve|thirteen|fourteen|fifteen|"
                                                 "sixteen|seventeen|eighteen|nineteen");
    take(words, "-");
    return 20 + 10 * tens + 1 + take_place(words, ONE_TO_NINE);
}

static struct games_fraction take_digits(struct words *words)
{
    size_t length = 0;
    while (words->rest[length] && !is_ascii_letter(words->rest[length]) &&
           !strchr("/%(", words->rest[length]) && !starts_with(words->rest + length, "\u2030"))
        length++;
    struct phrase digits = phrase_printf("%.*s", (int)length, words->rest);
    words->rest += length;
    struct games_fraction value = whole(0);
    if (words->status == GAMES_OK)
        words->status =
            length < sizeof digits.text ? parse_decimal(trim(digits.text), &value) : GAMES_OVERFLOW;
    return value;
}

struct games_fraction take_number(struct words *words)
{
    int spelled = take_spelled(words);
    struct games_fraction value = spelled > 0 ? whole(spelled) : take_digits(words);
    if (take(words, "thousand|k"))
        apply(words, &value, '*', whole(1000));
    else if (take(words, "million|mn"))
        apply(words, &value, '*', whole(1000000));
    else if (take(words, "billion|bn"))
        apply(words, &value, '*', whole(1000000000));
    return value;
}

bool number_is_next(struct words words)
{
    take_number(&words);
    return words.status != GAMES_NOT_A_NUMBER;
}

static const struct time_unit {
    const char *spellings, *text;
    int64_t seconds;
} units[] = {{"s|sec|secs|second|seconds", "a second", 1},
             {"min|mins|minute|minutes", "a minute", 60},
             {"h|hr|hrs|hour|hours", "an hour", 3600},
             {"d|day|days", "a day", GAMES_DAY_SECONDS},
             {"y|yr|year|years|annum", "a year", 0 /* it depends */}};

static const struct time_unit *const yearly = &units[COUNT_OF(units) - 1];

static const char net_change[] = "growth|migration";

/* The words with which a sentence may say what it counts. */
static const struct event {
    const char *spellings, *options;
    bool is_loss;
} events[] = {
    {"birth|births|baby|babies|born", "birth", false},
    {"death|deaths|dies|die", "death", false},
    {"migrant|migrants|immigrant|immigrants|arrives|arrive|arriving", "migration", false},
    {"emigrant|emigrants|leaves|leave|leaving", "migration", true},
    {"gain|increase", net_change, false},
    {"loss|decrease", net_change, true},
    {"person|people|population|inhabitants|new|live|international|net|(|)|of|is|are", NULL, false}};

/* The words of a rate, and what they are read against. */
struct reading {
    struct words words;
    int64_t heads, year_seconds;
    bool is_loss;
    struct rate *rate;
};

static const struct time_unit *take_unit(struct words *words)
{
    for (size_t i = 0; i < COUNT_OF(units); i++)
        if (take(words, units[i].spellings))
            return &units[i];
    return NULL;
}

static struct games_fraction seconds_in(struct reading *reading, const struct time_unit *unit)
{
    reading->rate->is_yearly = reading->rate->is_yearly || unit == yearly;
    return whole(unit == yearly ? reading->year_seconds : unit->seconds);
}

static const struct event *take_event(struct words *words)
{
    for (size_t i = 0; i < COUNT_OF(events); i++)
        if (take(words, events[i].spellings))
            return &events[i];
    return NULL;
}

/* Takes words such as "new immigrant", and says whether there were any. */
static bool take_events(struct reading *reading)
{
    const char *start = reading->words.rest;
    for (const struct event *event = NULL; (event = take_event(&reading->words)) != NULL;) {
        reading->is_loss = reading->is_loss || event->is_loss;
        if (event->options)
            reading->rate->options = event->options;
    }
    return reading->words.rest != start;
}

/* People who leave count against the population, with or without a minus sign. */
static struct games_fraction signed_count(const struct reading *reading,
                                          struct games_fraction count)
{
    count.numerator *= reading->is_loss && count.numerator > 0 ? -1 : 1;
    return count;
}

/* Reads "1 minute and 44 seconds", the time in which there are `count` events. */
static void read_interval(struct reading *reading, struct games_fraction count)
{
    struct words *words = &reading->words;
    struct games_fraction seconds = whole(0);
    struct games_fraction number = take_number(words);
    if (number.numerator < 0) {
        reading->is_loss = true;
        apply(words, &number, '*', whole(-1));
    }
    for (const struct time_unit *unit = NULL; (unit = take_unit(words)) != NULL;) {
        apply(words, &number, '*', seconds_in(reading, unit));
        apply(words, &seconds, '+', number);
        bool goes_on = take(words, "and") || (take(words, ",") && *words->rest) ||
                       is_ascii_digit(*words->rest);
        number = goes_on ? take_number(words) : whole(0);
    }
    apply(words, &seconds, '+', number);
    if (take(words, "per|/|between") && !take_events(reading))
        give_up(words);
    if (seconds.numerator == 0)
        return;

    struct rate *rate = reading->rate;
    rate->per_second = signed_count(reading, count);
    struct phrase how_many = shortest(rate->per_second);
    if (count.denominator == 1 && (count.numerator == 1 || count.numerator == -1))
        how_many = phrase_printf("one%s", rate->per_second.numerator < 0 ? " leaving" : "");
    rate->text = phrase_printf("%s every %s s", how_many.text, shortest(seconds).text);
    apply(words, &rate->per_second, '/', seconds);
}

/* Takes the "every" of "every 7 seconds", but not that of "every second" or "every 1000 people". */
static bool take_every(struct words *words, bool needs_unit)
{
    struct words after = *words;
    bool is_per = take(&after, "per");
    if ((!is_per && !take(&after, "every|each")) || !number_is_next(after))
        return false;
    struct words beyond = after;
    take_number(&beyond);
    const struct time_unit *unit = take_unit(&beyond);
    bool is_time = is_per ? unit && unit != yearly /* "28 per 1000 year" may be per head */
                          : unit || (!needs_unit && !*beyond.rest);
    if (is_time)
        *words = after;
    return is_time;
}

/* How many heads a rate is among, as the 1000 in "28/1000", or 0 if it is not per head. */
static struct games_fraction take_heads(struct reading *reading)
{
    struct words *words = &reading->words;
    if (take(words, "%|percent"))
        return whole(100);
    if (take(words, "\u2030"))
        return whole(1000);
    struct words after = *words;
    if (!take(&after, "/|per"))
        return whole(0);
    struct games_fraction heads = whole(take(&after, "thousand|mille") ? 1000 : 0);
    if (heads.numerator == 0 && is_ascii_digit(*after.rest))
        heads = take_number(&after);
    if (heads.numerator > 0) {
        *words = after;
        take_events(reading);
    }
    return heads;
}

/* The rest of "4.2 a second" or "28/1000", after the count. */
static void read_count(struct reading *reading, struct games_fraction count)
{
    struct words *words = &reading->words;
    struct rate *rate = reading->rate;
    struct games_fraction among = take_heads(reading);
    rate->is_per_head = among.numerator > 0;
    const struct time_unit *unit = rate->is_per_head ? yearly : NULL;
    if (take(words, "/|per|a|an|each|every"))
        unit = take_unit(words);
    if (!unit) {
        give_up(words);
        return;
    }
    rate->per_second = signed_count(reading, count);
    rate->text = phrase_printf("%s %s", shortest(rate->per_second).text, unit->text);
    if (rate->is_per_head) {
        apply(words, &rate->per_second, '/', among);
        apply(words, &rate->per_second, '*', whole(reading->heads));
    }
    apply(words, &rate->per_second, '/', seconds_in(reading, unit));
}

/* Takes an "a" or a "one", unless it begins "a minute" or "one million". */
static bool take_one(struct words *words)
{
    struct words after = *words;
    if (!take(&after, "a|an|one"))
        return false;
    struct words beyond = after;
    if (take_unit(&beyond) || take(&beyond, "thousand|million|billion"))
        return false;
    *words = after;
    return true;
}

static void read_sentence(struct reading *reading)
{
    struct words *words = &reading->words;
    take(words, "there");
    take_events(reading);
    while (take_one(words)) /* as in "there is a net gain of one person" */
        take_events(reading);

    struct words after = *words;
    bool has_number = number_is_next(after);
    struct games_fraction number = has_number ? take_number(&after) : whole(1);
    bool may_be_time = has_number && reading->rate->options != net_change; /* not "a gain of 5" */
    reading->rate->is_bare = may_be_time && !*after.rest;
    if (reading->rate->is_bare || (may_be_time && take_unit(&after))) {
        read_interval(reading, whole(1));
        return;
    }
    *words = after;
    take_events(reading);
    if (take_every(words, has_number))
        read_interval(reading, number);
    else
        read_count(reading, number);
}

bool read_rate(const char *text, int64_t heads, int64_t year_seconds, struct rate *rate,
               struct fault *fault)
{
    struct reading reading = {{text, GAMES_OK}, heads, year_seconds, .rate = rate};
    *rate = (struct rate){.per_second = whole(0), .text = {"none"}};
    read_sentence(&reading);
    struct words words = reading.words;
    while (take(&words, "net|(|)|."))
        continue;
    if (words.status == GAMES_OVERFLOW)
        return fault_set(fault, "%s has too many digits to be kept exact", quoted(text).text);
    if (words.status != GAMES_OK || *words.rest)
        return fault_set(fault,
                         "%s is not a rate; give the seconds between events, as in 9.4 or 'one "
                         "every 7 seconds', a count "
                         "like 4.2/s or 3600000/year, or a yearly share like 28/1000 or 2.8%%",
                         quoted(text).text);
    return true;
}

bool read_heads(const char *text, const char *what, int64_t start, int64_t *heads,
                struct fault *fault)
{
    struct words words = {text, GAMES_OK};
    struct games_fraction number = take_number(&words);
    bool is_multiple = start > 0 && take(&words, "x|\u00D7|times");
    if (is_multiple)
        apply(&words, &number, '*', whole(start));
    if (words.status != GAMES_OK || *words.rest || number.numerator < 0 ||
        (number.denominator != 1 && !is_multiple))
        return read_integer(text, what, 0, INT64_MAX, heads, fault);

    /* Half a person is rounded away from the start, so that the multiple has truly been reached. */
    *heads = number.numerator / number.denominator;
    *heads += number.denominator != 1 && *heads >= start;
    return true;
}
