/*
 * Looks for a legal way to read some working. The usual reading is tried first, and nearly always
 * settles it. The others are tried depth first, starting with those that spend the fewest numbers.
 * They differ only in which numbers they use, and never in their value.
 */
#include "games/working.h"

#include <string.h>

#include "core/expression/working.h"
#include "core/number_text.h"

struct search {
    const struct games_working *start; /* NULL if any numbers may be used */
    enum games_purpose purpose;
    int readings_left;
};

/* A reading, and what came of it. */
struct attempt {
    struct reading reading;
    enum games_status status;
    struct games_working working;
    struct games_verdict verdict;
};

static bool serves_purpose(const struct search *search, const struct attempt *attempt)
{
    if (search->purpose == GAMES_AS_STEP)
        return attempt->working.step_count > search->start->step_count;
    return search->purpose != GAMES_AS_ANSWER ||
           games_working_is_answer(&attempt->working, attempt->verdict.used);
}

static struct attempt try_reading(const struct search *search, struct reading reading,
                                  const struct games_working_observer *observer)
{
    struct attempt attempt = {.reading = reading};
    if (search->start)
        attempt.working = *search->start;
    attempt.reading.asked = 0;
    attempt.reading.spelling_count = 0;
    attempt.status = games_reading_follow(&attempt.reading, search->start ? &attempt.working : NULL,
                                          &attempt.verdict, observer);
    if (attempt.status == GAMES_OK && search->start && !serves_purpose(search, &attempt))
        attempt.status = GAMES_TOO_FEW_TILES;
    return attempt;
}

/* Changes the last answer that has not yet been tried both ways. False if there is none. */
static bool next_reading(struct reading *reading)
{
    for (int question = reading->asked - 1; question >= 0; question--) {
        reading->choices ^= UINT64_C(1) << question;
        if (reading->choices >> question & 1)
            return true;
    }
    return false;
}

/* Whether a legal reading makes the target from too few tiles, when another might use them all. */
static bool falls_short(const struct attempt *attempt)
{
    return games_distance(attempt->verdict.value, attempt->working.puzzle.target) == 0 &&
           !games_working_is_answer(&attempt->working, attempt->verdict.used);
}

/*
 * Of two readings that fail, the one that gets further shows the real mistake. But the usual one's
 * fault stands unless it lacked a number, as that is all that another reading can mend.
 */
static bool shows_real_mistake(const struct attempt *attempt, const struct attempt *best)
{
    if (best->reading.is_usual && !lacks_number(best->status))
        return false;
    bool lacks_same_number = lacks_number(attempt->status) &&
                             attempt->verdict.fault.number == best->verdict.fault.number &&
                             attempt->verdict.used == best->verdict.used;
    return attempt->reading.reached > best->reading.reached && !lacks_same_number;
}

/* Best is a legal reading, next one that falls short, and last one that fails. */
static bool is_better(const struct attempt *attempt, const struct attempt *best)
{
    if (best->status == GAMES_OK)
        return attempt->status == GAMES_OK && !falls_short(attempt);
    return attempt->status == GAMES_OK || shows_real_mistake(attempt, best);
}

static struct attempt best_reading(struct search *search, const struct games_plain *plain,
                                   struct games_notation notation)
{
    struct reading reading = {.plain = plain, .notation = notation, .is_usual = true};
    struct attempt best = try_reading(search, reading, NULL);
    if (best.status == GAMES_OK)
        return best;
    reading.is_usual = false;
    while (search->readings_left > 0) {
        search->readings_left--;
        struct attempt attempt = try_reading(search, reading, NULL);
        if (is_better(&attempt, &best))
            best = attempt;
        reading = attempt.reading;
        if (reading.asked > READING_MAX_CHOICES)
            break;
        if ((best.status == GAMES_OK && !falls_short(&best)) || !next_reading(&reading))
            return best;
    }
    if (best.status != GAMES_OK)
        best.status = GAMES_TOO_MANY_READINGS;
    return best;
}

static enum games_status read_text(struct games_working *working, const char *text,
                                   struct games_notation notation, enum games_purpose purpose,
                                   struct games_verdict *verdict,
                                   const struct games_working_observer *observer)
{
    struct games_plain plain;
    *verdict = (struct games_verdict){.value = {0, 1}};
    enum games_status status = games_plain_read(text, notation, &plain, &verdict->fault);
    if (status != GAMES_OK)
        return status;
    struct search search = {working, purpose, GAMES_MAX_READINGS};
    struct attempt best = best_reading(&search, &plain, notation);
    *verdict = best.verdict;
    verdict->fault = token_as_given(&plain, verdict->fault);
    if (best.status == GAMES_OK && observer)
        try_reading(&search, best.reading, observer);
    if (best.status == GAMES_OK && working)
        *working = best.working;
    return best.status;
}

enum games_status games_working_read(struct games_working *working, const char *text,
                                     struct games_notation notation, struct games_verdict *verdict,
                                     const struct games_working_observer *observer)
{
    return read_text(working, text, notation, GAMES_AS_WORKING, verdict, observer);
}

enum games_status games_working_read_as(struct games_working *working, const char *text,
                                        struct games_notation notation, enum games_purpose purpose,
                                        struct games_verdict *verdict)
{
    return read_text(working, text, notation, purpose, verdict, NULL);
}

/* Cuts a text short, and closes the brackets that this leaves open. */
static void cut_and_close(char *text, size_t length)
{
    int open = 0;
    for (size_t i = 0; i < length; i++)
        open += (text[i] == '(' || text[i] == '[') - (text[i] == ')' || text[i] == ']');
    size_t closers = open > 0 ? (size_t)open : 0;
    memset(text + length, ')', closers);
    text[length + closers] = '\0';
}

size_t games_working_read_start(struct games_working *working, const char *text,
                                struct games_notation notation, struct games_verdict *verdict)
{
    enum { LONGEST = 200 }; /* room for any answer that ten tiles can make */
    struct games_plain plain;
    *verdict = (struct games_verdict){.value = {0, 1}};
    games_plain_read(text, notation, &plain, &verdict->fault);              /* as far as it goes */
    struct search search = {working, GAMES_AS_WORKING, GAMES_MAX_READINGS}; /* for all the cuts */
    size_t length = strlen(plain.text) < LONGEST ? strlen(plain.text) : LONGEST;
    for (char next = plain.text[length]; length > 0; next = plain.text[--length]) {
        if (is_digit(plain.text[length - 1]) && is_digit(next)) /* 25 is not a 2 */
            continue;
        cut_and_close(plain.text, length);
        struct attempt best = best_reading(&search, &plain, notation);
        if (best.status != GAMES_OK)
            continue;
        *verdict = best.verdict;
        if (working)
            *working = best.working;
        return plain.origins[length];
    }
    return 0;
}
