/*
 * Projects a population, and finds when it gets to a figure or breaks down.
 *
 * Both models multiply the rates by a span of time. The linear one uses the time elapsed. The
 * compound one weighs each year by its population against the baseline's, so a year with twice
 * the people counts as two. Nothing is rounded until the end, so small populations grow properly.
 *
 * Births, deaths and migrants are each counted whole, so the population wobbles about its trend:
 * a growing village may go 100, 101, 100, 101, 102. A binary search could land on either 101. To
 * find a date we walk day by day instead, and leap only over days that cannot matter.
 */
#include "games/population.h"

#include <assert.h>
#include <stdlib.h>

#include "core/checked.h"
#include "core/wide.h"

/* The compound model after some whole years. */
struct year_end {
    int64_t population;
    struct wide person_seconds;
};

struct games_projector {
    struct games_baseline baseline;
    enum games_model model;
    int64_t year_seconds;
    int64_t earliest, latest; /* the years worked out so far, counted from the baseline */
    struct year_end years[];  /* all those within reach; none in the linear model */
};

enum games_status games_projector_new(const struct games_baseline *baseline, enum games_model model,
                                      struct games_projector **projector)
{
    return games_projector_new_with_year(baseline, model, GAMES_YEAR_SECONDS, projector);
}

enum games_status games_projector_new_with_year(const struct games_baseline *baseline,
                                                enum games_model model, int64_t year_seconds,
                                                struct games_projector **projector)
{
    if (year_seconds < GAMES_SHORTEST_YEAR_DAYS * GAMES_DAY_SECONDS ||
        year_seconds > GAMES_LONGEST_YEAR_DAYS * GAMES_DAY_SECONDS)
        return GAMES_INVALID;
    int64_t least_population = model == GAMES_MODEL_COMPOUND ? 1 : 0;
    if (baseline->population < least_population || baseline->births.numerator < 0 ||
        baseline->deaths.numerator < 0)
        return GAMES_INVALID;
    size_t years = model == GAMES_MODEL_LINEAR ? 0 : 2 * GAMES_PROJECTION_YEARS + 1;
    *projector = malloc(sizeof **projector + years * sizeof(struct year_end));
    if (!*projector)
        return GAMES_NO_MEMORY;
    **projector = (struct games_projector){
        .baseline = *baseline, .model = model, .year_seconds = year_seconds};
    return GAMES_OK;
}

void games_projector_free(struct games_projector *projector)
{
    free(projector);
}

/* `direction` is 1 forwards in time, and -1 backwards. False if the count does not fit. */
static bool count_events(struct games_fraction rate, struct wide seconds, int64_t direction,
                         int64_t *count)
{
    if (!wide_scale(seconds, magnitude(rate.numerator), (uint64_t)rate.denominator, count))
        return false;
    *count *= rate.numerator < 0 ? -direction : direction;
    return true;
}

static enum games_status apply_rates(const struct games_baseline *baseline, struct wide seconds,
                                     int64_t direction, struct games_projection *result)
{
    int64_t change = 0;
    if (!count_events(baseline->births, seconds, direction, &result->births) ||
        !count_events(baseline->deaths, seconds, direction, &result->deaths) ||
        !count_events(baseline->migration, seconds, direction, &result->net_migration) ||
        !checked_add(result->births - result->deaths, result->net_migration, &change) ||
        !checked_add(baseline->population, change, &result->population))
        return GAMES_OVERFLOW;
    return result->population < 0 ? GAMES_BELOW_ZERO : GAMES_OK;
}

/* The head count that sets the next year's rates. Going back, it is the one a year earlier. */
static enum games_status heads_after(const struct games_projector *projector,
                                     const struct year_end *from, int64_t direction, int64_t *heads)
{
    *heads = from->population;
    if (direction > 0)
        return GAMES_OK;

    const struct games_baseline *baseline = &projector->baseline;
    struct games_projection year;
    enum games_status status =
        apply_rates(baseline, wide_from((uint64_t)projector->year_seconds), 1, &year);
    if (status != GAMES_OK || year.population == 0 ||
        !wide_scale(wide_from((uint64_t)from->population), (uint64_t)baseline->population,
                    (uint64_t)year.population, heads))
        return GAMES_OVERFLOW;
    return GAMES_OK;
}

/* Moves on from the end of a year by up to another, or back if the seconds are negative. */
static enum games_status advance(const struct games_projector *projector, struct year_end *at,
                                 int64_t seconds, struct games_projection *result)
{
    const struct games_baseline *baseline = &projector->baseline;
    int64_t direction = seconds < 0 ? -1 : 1;
    int64_t heads = 0;
    enum games_status status = heads_after(projector, at, direction, &heads);
    if (status != GAMES_OK)
        return status;
    struct wide lived =
        wide_add(at->person_seconds, wide_multiply((uint64_t)heads, magnitude(seconds)));
    status = apply_rates(baseline, wide_divide(lived, (uint64_t)baseline->population), direction,
                         result);
    if (status == GAMES_OK)
        *at = (struct year_end){result->population, lived};
    return status;
}

static enum games_status project_at(struct games_projector *projector, int64_t seconds,
                                    struct games_projection *result)
{
    const struct games_baseline *baseline = &projector->baseline;
    int64_t direction = seconds < 0 ? -1 : 1;
    if (projector->model == GAMES_MODEL_LINEAR || seconds == 0)
        return apply_rates(baseline, wide_from(magnitude(seconds)), direction, result);

    struct year_end *years = projector->years + GAMES_PROJECTION_YEARS;
    years[0] = (struct year_end){.population = baseline->population};
    int64_t whole_years = (seconds - direction) / projector->year_seconds;
    assert(magnitude(whole_years) < GAMES_PROJECTION_YEARS);
    int64_t *known = seconds < 0 ? &projector->earliest : &projector->latest;
    for (; magnitude(*known) < magnitude(whole_years); *known += direction) {
        struct year_end at = years[*known];
        enum games_status status =
            advance(projector, &at, direction * projector->year_seconds, result);
        if (status != GAMES_OK)
            return status;
        years[*known + direction] = at;
    }
    struct year_end last = years[whole_years];
    return advance(projector, &last, seconds - whole_years * projector->year_seconds, result);
}

static double roughly(struct games_fraction value)
{
    return (double)value.numerator / (double)value.denominator;
}

/* 1 if the population grows with time, -1 if it shrinks, and 0 if its rates cancel out. */
static int trend_of(const struct games_projector *projector)
{
    const struct games_baseline *rates = &projector->baseline;
    struct games_fraction gains;
    if (games_fraction_apply(rates->births, '+', rates->migration, &gains) == GAMES_OK)
        return games_fraction_compare(gains, rates->deaths);
    return roughly(rates->births) + roughly(rates->migration) > roughly(rates->deaths) ? 1 : -1;
}

/* A day is within 3 of its trend, as each count is short by under 1. So two may differ by 6. */
enum { WOBBLE = 6 };

/* How long to look for a figure when the rates cancel out, and the population only wobbles. */
#define STEADY_DAYS (1000 * GAMES_YEAR_SECONDS / GAMES_DAY_SECONDS)

/* A walk goes on while the population is in a range. */
struct range {
    int64_t least, most;
};

struct sample {
    int64_t day;
    enum games_status status;
    struct games_projection figures;
};

static struct sample sample_at(struct games_projector *projector, int64_t day)
{
    struct sample sample = {.day = day};
    sample.status = project_at(projector, day * GAMES_DAY_SECONDS, &sample.figures);
    return sample;
}

static bool is_within(struct sample sample, struct range range, uint64_t margin)
{
    int64_t population = sample.figures.population;
    return sample.status == GAMES_OK && population >= range.least && population <= range.most &&
           gap_between(population, range.least) >= margin &&
           gap_between(population, range.most) >= margin;
}

/* The days between two are safe if both are well within range, or if nothing happens in them. */
static bool can_leap(struct sample from, struct sample to, struct range range)
{
    if (is_within(from, range, WOBBLE) && is_within(to, range, WOBBLE))
        return true;
    return to.status == GAMES_OK && from.figures.births == to.figures.births &&
           from.figures.deaths == to.figures.deaths &&
           from.figures.net_migration == to.figures.net_migration;
}

/* Walks from one day towards another, and stops there or on the first day outside the range. */
static struct sample walk(struct games_projector *projector, int64_t first, int64_t last,
                          struct range range)
{
    struct sample at = sample_at(projector, first);
    int64_t stride = 1;
    while (at.day != last && is_within(at, range, 0)) {
        int64_t left = (int64_t)gap_between(at.day, last);
        stride = stride < left ? stride : left;
        struct sample next = sample_at(projector, last > first ? at.day + stride : at.day - stride);
        if (can_leap(at, next, range)) {
            at = next;
            stride *= 2;
        } else if (stride > 1) {
            stride /= 2;
        } else {
            at = next;
        }
    }
    return at;
}

static const struct range any_population = {0, INT64_MAX};

/* The second at which a projection that fails at `seconds` starts to fail. */
static int64_t breakdown_before(struct games_projector *projector, int64_t seconds)
{
    struct sample stop = walk(projector, 0, seconds / GAMES_DAY_SECONDS, any_population);
    int64_t good = stop.day * GAMES_DAY_SECONDS;
    int64_t bad = seconds;
    if (stop.status != GAMES_OK) {
        bad = good;
        good -= seconds < 0 ? -GAMES_DAY_SECONDS : GAMES_DAY_SECONDS;
    }
    while (gap_between(good, bad) > 1) {
        struct games_projection figures;
        int64_t middle = good + (bad - good) / 2;
        if (project_at(projector, middle, &figures) == GAMES_OK)
            good = middle;
        else
            bad = middle;
    }
    return bad;
}

enum games_status games_project(struct games_projector *projector, int64_t seconds,
                                struct games_projection *projection, int64_t *when)
{
    if (magnitude(seconds) > (uint64_t)(GAMES_PROJECTION_YEARS * projector->year_seconds))
        return GAMES_INVALID;
    enum games_status status = project_at(projector, seconds, projection);
    if (status == GAMES_OK || !when)
        return status;
    *when = breakdown_before(projector, seconds);
    return project_at(projector, *when, projection);
}

/* Walks on until the population has risen or fallen to a figure, as it has if it passes zero. */
static enum games_status reach_from(struct games_projector *projector, int64_t first, int64_t last,
                                    int64_t population, bool rising, int64_t *day)
{
    if (!rising && population == INT64_MAX)
        return GAMES_NEVER_REACHED;
    struct range range =
        rising ? (struct range){0, population - 1} : (struct range){population + 1, INT64_MAX};
    struct sample stop = walk(projector, first, last, range);
    bool passed_figure = stop.status == GAMES_OK && !is_within(stop, range, 0);
    bool died_out = stop.status == GAMES_BELOW_ZERO && !rising;
    if (!passed_figure && !died_out)
        return GAMES_NEVER_REACHED;
    *day = stop.day;
    return GAMES_OK;
}

/* With a trend, the walk starts as far back as there are figures. */
static enum games_status reach_by_trend(struct games_projector *projector, int64_t population,
                                        bool rising, int64_t *day)
{
    int64_t horizon = GAMES_PROJECTION_YEARS * projector->year_seconds / GAMES_DAY_SECONDS;
    struct sample earliest = walk(projector, 0, -horizon, any_population);
    int64_t first = earliest.day + (earliest.status != GAMES_OK);
    enum games_status status = reach_from(projector, first, horizon, population, rising, day);

    /* A population already past the figure on the first day never reached it, unless from zero. */
    bool always_there = status == GAMES_OK && *day == first && earliest.status != GAMES_BELOW_ZERO;
    return always_there ? GAMES_NEVER_REACHED : status;
}

enum games_status games_project_reach(struct games_projector *projector, int64_t population,
                                      int64_t *day)
{
    if (population < 0)
        return GAMES_INVALID;
    int64_t start = projector->baseline.population;
    int trend = trend_of(projector);
    enum games_status status = GAMES_NEVER_REACHED;
    if (trend != 0)
        status = reach_by_trend(projector, population, trend > 0, day);
    else if (population != start)
        status = reach_from(projector, 0, STEADY_DAYS, population, population > start, day);
    if (status == GAMES_NEVER_REACHED && population == start) {
        *day = 0;
        return GAMES_OK;
    }
    return status;
}
