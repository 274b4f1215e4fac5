/* Reads a rate word by word. All of its arithmetic is exact. */
#include "commands/population/rates.h"

#include "cli/values.h"
#include "commands/population/words.h"
#include "games/population.h"

#define EVENTS "birth|births|death|deaths|migrant|migrants|people|person|population|inhabitants"

static const struct unit {
    const char *spellings, *text;
    int64_t seconds;
} units[] = {{"s|sec|secs|second|seconds", "a second", 1},
             {"min|mins|minute|minutes", "a minute", 60},
             {"h|hr|hour|hours", "an hour", 3600},
             {"d|day|days", "a day", GAMES_DAY_SECONDS},
             {"y|yr|year|years|annum", "a year", GAMES_YEAR_SECONDS}};

static const struct unit *take_unit(struct words *words)
{
    for (size_t i = 0; i < COUNT_OF(units); i++)
        if (take(words, units[i].spellings))
            return &units[i];
    return NULL;
}

/* The rest of "1 minute and 44 seconds", after its first number. */
static void read_interval(struct words *words, struct games_fraction number, struct rate *rate)
{
    struct games_fraction seconds = whole(0);
    bool leaving = number.numerator < 0;
    number.numerator *= leaving ? -1 : 1;
    for (const struct unit *unit = NULL; (unit = take_unit(words)) != NULL;) {
        apply(words, &number, '*', whole(unit->seconds));
        apply(words, &seconds, '+', number);
        bool goes_on = take(words, "and|,") || is_ascii_digit(*words->rest);
        number = goes_on ? take_number(words) : whole(0);
    }
    apply(words, &seconds, '+', number);
    if (seconds.numerator == 0)
        return;
    rate->per_second = whole(leaving ? -1 : 1);
    apply(words, &rate->per_second, '/', seconds);
    rate->text =
        phrase_printf("one %severy %s s", leaving ? "leaving " : "", shortest(seconds).text);
}

/* How many heads a rate is among, as the 1000 in "28/1000", or 0 if it is not per head. */
static struct games_fraction take_heads(struct words *words)
{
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
    take(&after, EVENTS);
    if (heads.numerator > 0)
        *words = after;
    return heads;
}

static void read_count(struct words *words, struct games_fraction count, int64_t heads,
                       struct rate *rate)
{
    struct games_fraction among = take_heads(words);
    rate->is_per_head = among.numerator > 0;
    const struct unit *unit = &units[COUNT_OF(units) - 1];
    if (take(words, "/|per|a|an|each"))
        unit = take_unit(words);
    else if (!rate->is_per_head)
        unit = NULL;
    if (!unit) {
        words->status = words->status == GAMES_OK ? GAMES_UNKNOWN_NAME : words->status;
        return;
    }
    rate->text = phrase_printf("%s %s", shortest(count).text, unit->text);
    rate->per_second = count;
    if (rate->is_per_head) {
        apply(words, &rate->per_second, '/', among);
        apply(words, &rate->per_second, '*', whole(heads));
    }
    apply(words, &rate->per_second, '/', whole(unit->seconds));
}

bool read_rate(const char *text, int64_t heads, struct rate *rate, struct fault *fault)
{
    struct words words = {text, GAMES_OK};
    *rate = (struct rate){.per_second = whole(0), .text = {"none"}};
    if (take(&words, "one|a"))
        take(&words, EVENTS);
    bool says_every = take(&words, "every");
    struct games_fraction number = take_number(&words);
    rate->is_bare = !says_every && !*words.rest;
    struct words after = words;
    if (says_every || rate->is_bare || take_unit(&after)) {
        read_interval(&words, number, rate);
    } else {
        take(&words, EVENTS);
        read_count(&words, number, heads, rate);
    }
    if (words.status == GAMES_OVERFLOW)
        return fault_set(fault, "%s has too many digits to be kept exact", quoted(text).text);
    if (words.status != GAMES_OK || *words.rest)
        return fault_set(fault,
                         "%s is not a rate; give the seconds between events, as in 9.4, a count "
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
