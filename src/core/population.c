/*
 * Both models multiply the rates by a span of time. The linear one uses the time elapsed. The
 * compound one weighs each year by its population against the baseline's, so a year with twice
 * the people counts as two. Nothing is rounded until the end, so small populations grow properly.
 */
#include "games/population.h"

#include <stdlib.h>

#include "core/checked.h"
#include "core/wide.h"

/* The compound model after some whole years. */
struct milestone {
    int64_t population;
    struct wide person_seconds;
};

/* The milestones worked out so far in one direction: after one year, two years, and so on. */
struct trail {
    struct milestone *years;
    int64_t count, capacity;
};

struct games_projector {
    struct games_baseline baseline;
    enum games_model model;
    int64_t year_seconds;
    struct trail forwards, backwards;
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
    if (baseline->population < (model == GAMES_MODEL_COMPOUND) || baseline->births.numerator < 0 ||
        baseline->deaths.numerator < 0)
        return GAMES_INVALID;
    *projector = malloc(sizeof **projector);
    if (!*projector)
        return GAMES_NO_MEMORY;
    **projector = (struct games_projector){
        .baseline = *baseline, .model = model, .year_seconds = year_seconds};
    return GAMES_OK;
}

void games_projector_free(struct games_projector *projector)
{
    if (!projector)
        return;
    free(projector->forwards.years);
    free(projector->backwards.years);
    free(projector);
}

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
                                     const struct milestone *from, int64_t direction,
                                     int64_t *heads)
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

/* Moves a milestone on by up to a year, or back if the seconds are negative. */
static enum games_status advance(const struct games_projector *projector, struct milestone *at,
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
        *at = (struct milestone){result->population, lived};
    return status;
}

static struct milestone milestone_at(const struct games_baseline *baseline,
                                     const struct trail *trail, int64_t years)
{
    if (years == 0)
        return (struct milestone){.population = baseline->population};
    return trail->years[years - 1];
}

static enum games_status extend(const struct games_projector *projector, struct trail *trail,
                                int64_t direction, struct games_projection *result)
{
    struct milestone next = milestone_at(&projector->baseline, trail, trail->count);
    enum games_status status =
        advance(projector, &next, direction * projector->year_seconds, result);
    if (status != GAMES_OK)
        return status;
    if (trail->count == trail->capacity) {
        int64_t capacity = 2 * trail->capacity + 64;
        struct milestone *years = realloc(trail->years, (size_t)capacity * sizeof *years);
        if (!years)
            return GAMES_NO_MEMORY;
        trail->years = years;
        trail->capacity = capacity;
    }
    trail->years[trail->count++] = next;
    return GAMES_OK;
}

static enum games_status project_at(struct games_projector *projector, int64_t seconds,
                                    struct games_projection *result)
{
    const struct games_baseline *baseline = &projector->baseline;
    int64_t direction = seconds < 0 ? -1 : 1;
    if (projector->model == GAMES_MODEL_LINEAR || seconds == 0)
        return apply_rates(baseline, wide_from(magnitude(seconds)), direction, result);

    struct trail *trail = seconds < 0 ? &projector->backwards : &projector->forwards;
    int64_t whole_years = (direction * seconds - 1) / projector->year_seconds;
    while (trail->count < whole_years) {
        enum games_status status = extend(projector, trail, direction, result);
        if (status != GAMES_OK)
            return status;
    }
    struct milestone last = milestone_at(baseline, trail, whole_years);
    return advance(projector, &last, seconds - direction * whole_years * projector->year_seconds,
                   result);
}

static int64_t horizon_of(const struct games_projector *projector)
{
    return GAMES_PROJECTION_YEARS * projector->year_seconds;
}

static double roughly(struct games_fraction value)
{
    return (double)value.numerator / (double)value.denominator;
}

static int trend_of(const struct games_projector *projector)
{
    const struct games_baseline *rates = &projector->baseline;
    struct games_fraction gains;
    if (games_fraction_apply(rates->births, '+', rates->migration, &gains) == GAMES_OK)
        return games_fraction_compare(gains, rates->deaths);
    return roughly(rates->births) + roughly(rates->migration) > roughly(rates->deaths) ? 1 : -1;
}

/* Three counts, each short by less than one, put any two days less than this out of order. */
enum { WOBBLE = 6 };

/* Rates that cancel out only wobble, and this long a walk sees them do it. */
#define STEADY_DAYS (1000 * GAMES_YEAR_SECONDS / GAMES_DAY_SECONDS)

/* The populations with which a walk goes on. */
struct band {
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

static bool is_within(struct sample sample, struct band band, uint64_t margin)
{
    int64_t population = sample.figures.population;
    return sample.status == GAMES_OK && population >= band.least && population <= band.most &&
           gap_between(population, band.least) >= margin &&
           gap_between(population, band.most) >= margin;
}

/* The days between two are safe if both are well within the band, or if nothing happens in them. */
static bool can_leap(struct sample from, struct sample to, struct band band)
{
    if (is_within(from, band, WOBBLE) && is_within(to, band, WOBBLE))
        return true;
    return to.status == GAMES_OK && from.figures.births == to.figures.births &&
           from.figures.deaths == to.figures.deaths &&
           from.figures.net_migration == to.figures.net_migration;
}

/* Walks from one day towards another, and stops there or on the first day outside the band. */
static struct sample walk(struct games_projector *projector, int64_t first, int64_t last,
                          struct band band)
{
    struct sample at = sample_at(projector, first);
    int64_t stride = 1;
    while (at.day != last && is_within(at, band, 0)) {
        int64_t left = (int64_t)gap_between(at.day, last);
        stride = stride < left ? stride : left;
        struct sample next = sample_at(projector, last > first ? at.day + stride : at.day - stride);
        if (can_leap(at, next, band)) {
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

static const struct band any_population = {0, INT64_MAX};

/* Where a projection that fails at `seconds` starts to: the day by walking, the second by halving.
 */
static int64_t breakdown_before(struct games_projector *projector, int64_t seconds)
{
    struct sample stop = walk(projector, 0, seconds / GAMES_DAY_SECONDS, any_population);
    int64_t sound = stop.day * GAMES_DAY_SECONDS;
    int64_t broken = seconds;
    if (stop.status != GAMES_OK) {
        broken = sound;
        sound -= seconds < 0 ? -GAMES_DAY_SECONDS : GAMES_DAY_SECONDS;
    }
    while (gap_between(sound, broken) > 1) {
        struct games_projection figures;
        int64_t middle = sound + (broken - sound) / 2;
        if (project_at(projector, middle, &figures) == GAMES_OK)
            sound = middle;
        else
            broken = middle;
    }
    return broken;
}

enum games_status games_project(struct games_projector *projector, int64_t seconds,
                                struct games_projection *projection, int64_t *when)
{
    if (magnitude(seconds) > (uint64_t)horizon_of(projector))
        return GAMES_INVALID;
    enum games_status status = project_at(projector, seconds, projection);
    if (status == GAMES_OK || status == GAMES_NO_MEMORY || !when)
        return status;
    *when = breakdown_before(projector, seconds);
    return project_at(projector, *when, projection);
}

/* Walks on until the population has risen or fallen to a figure. Passing zero passes them all. */
static enum games_status reach_from(struct games_projector *projector, int64_t first, int64_t last,
                                    int64_t population, bool rising, int64_t *day)
{
    if (!rising && population == INT64_MAX)
        return GAMES_NEVER_REACHED;
    struct band band =
        rising ? (struct band){0, population - 1} : (struct band){population + 1, INT64_MAX};
    struct sample stop = walk(projector, first, last, band);
    if (stop.status == GAMES_NO_MEMORY)
        return GAMES_NO_MEMORY;
    bool reached = stop.status == GAMES_OK ? !is_within(stop, band, 0)
                                           : stop.status == GAMES_BELOW_ZERO && !rising;
    if (!reached)
        return GAMES_NEVER_REACHED;
    *day = stop.day;
    return GAMES_OK;
}

/* With a trend, the walk starts as far back as there are figures. */
static enum games_status reach_by_trend(struct games_projector *projector, int64_t population,
                                        bool rising, int64_t *day)
{
    int64_t horizon = horizon_of(projector) / GAMES_DAY_SECONDS;
    struct sample earliest = walk(projector, 0, -horizon, any_population);
    if (earliest.status == GAMES_NO_MEMORY)
        return GAMES_NO_MEMORY;
    int64_t first = earliest.day + (earliest.status != GAMES_OK);
    enum games_status status = reach_from(projector, first, horizon, population, rising, day);

    /* If it was there from the first, it got there only if it had just risen from nothing. */
    bool always_there = status == GAMES_OK && *day == first && earliest.status != GAMES_BELOW_ZERO;
    return always_there ? GAMES_NEVER_REACHED : status;
}

enum games_status games_project_reach(struct games_projector *projector, int64_t population,
                                      int64_t *day)
{
    if (population < 0)
        return GAMES_INVALID;
    int64_t start = sample_at(projector, 0).figures.population;
    int trend = trend_of(projector);
    enum games_status status = GAMES_NEVER_REACHED;
    if (trend != 0)
        status = reach_by_trend(projector, population, trend > 0, day);
    else if (population != start)
        status = reach_from(projector, 0, STEADY_DAYS, population, population > start, day);
    if (status != GAMES_NEVER_REACHED || population != start)
        return status;
    *day = 0;
    return GAMES_OK;
}
