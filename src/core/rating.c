/* The NFL's and the NCAA's passer ratings, worked out exactly. */
#include "games/rating.h"

#include "core/checked.h"

/* The four parts as whole numbers over one denominator, so that adding them is exact. */
struct scaled_parts {
    int64_t raw[GAMES_RATING_PARTS];
    int64_t denominator;
};

static enum games_status check(const struct games_passing *p)
{
    if (p->completions < 0 || p->attempts < 0 || p->touchdowns < 0 || p->interceptions < 0)
        return GAMES_NEGATIVE_COUNT;
    if (p->completions > p->attempts)
        return GAMES_TOO_MANY_COMPLETIONS;
    if (p->touchdowns > p->completions)
        return GAMES_TOO_MANY_TOUCHDOWNS;
    if (p->interceptions > p->attempts - p->completions)
        return GAMES_TOO_MANY_INTERCEPTIONS;
    if (p->attempts > GAMES_PASSING_MAX || magnitude(p->yards) > GAMES_PASSING_MAX)
        return GAMES_OVERFLOW;
    return p->attempts == 0 ? GAMES_NO_ATTEMPTS : GAMES_OK;
}

bool games_passing_is_plausible(const struct games_passing *passing)
{
    /* No pass gains over 99 yards, or 109 in Canada. Real passers average 8 to 20 a completion. */
    enum { LONGEST_PASS = 109, MANY_COMPLETIONS = 25, LEAST_AVERAGE = 2, MOST_AVERAGE = 40 };
    int64_t completions = passing->completions;
    if (completions < MANY_COMPLETIONS)
        return magnitude(passing->yards) <= LONGEST_PASS * magnitude(completions);
    return passing->yards / completions >= LEAST_AVERAGE &&
           passing->yards / completions < MOST_AVERAGE;
}

static struct scaled_parts scale(const struct games_passing *p, enum games_formula formula)
{
    /* 100C/A, 8.4Y/A, 330T/A and -200I/A, over 5A */
    if (formula == GAMES_FORMULA_NCAA)
        return (struct scaled_parts){
            {500 * p->completions, 42 * p->yards, 1650 * p->touchdowns, -1000 * p->interceptions},
            5 * p->attempts};

    /* (100C/A - 30)/20, (Y/A - 3)/4, 20T/A and 2.375 - 25I/A, over 40A */
    return (struct scaled_parts){{200 * p->completions - 60 * p->attempts,
                                  10 * p->yards - 30 * p->attempts, 800 * p->touchdowns,
                                  95 * p->attempts - 1000 * p->interceptions},
                                 40 * p->attempts};
}

static int64_t counted(const struct scaled_parts *parts, int part, enum games_formula formula)
{
    int64_t raw = parts->raw[part];
    if (formula == GAMES_FORMULA_NCAA)
        return raw;
    int64_t cap = parts->denominator / 8 * 19; /* 2.375 */
    if (raw > cap)
        return cap;
    return raw < 0 ? 0 : raw;
}

enum games_status games_rating(const struct games_passing *passing, enum games_formula formula,
                               struct games_fraction *rating)
{
    enum games_status status = check(passing);
    if (status != GAMES_OK)
        return status;

    struct scaled_parts parts = scale(passing, formula);
    int64_t sum = 0;
    for (int part = 0; part < GAMES_RATING_PARTS; part++)
        sum += counted(&parts, part, formula);

    /* For the NFL, sum/40A times 100/6 is 5 sum/12A. */
    *rating = formula == GAMES_FORMULA_NCAA ? games_fraction_make(sum, parts.denominator)
                                            : games_fraction_make(5 * sum, 12 * passing->attempts);
    return GAMES_OK;
}

enum games_status games_rating_parts(const struct games_passing *passing,
                                     enum games_formula formula,
                                     struct games_rating_part parts[GAMES_RATING_PARTS])
{
    enum games_status status = check(passing);
    if (status != GAMES_OK)
        return status;

    struct scaled_parts scaled = scale(passing, formula);
    for (int part = 0; part < GAMES_RATING_PARTS; part++)
        parts[part] = (struct games_rating_part){
            games_fraction_make(scaled.raw[part], scaled.denominator),
            games_fraction_make(counted(&scaled, part, formula), scaled.denominator)};
    return GAMES_OK;
}

static int64_t share_rounded_up(int64_t whole, int64_t times, int64_t over)
{
    return (whole * times + over - 1) / over;
}

struct games_passing games_rating_perfect(int64_t attempts)
{
    /* Each part reaches its cap at 77.5% complete, 12.5 yards an attempt, and 11.875% scored. */
    return (struct games_passing){.completions = share_rounded_up(attempts, 31, 40),
                                  .attempts = attempts,
                                  .yards = share_rounded_up(attempts, 25, 2),
                                  .touchdowns = share_rounded_up(attempts, 19, 160)};
}
