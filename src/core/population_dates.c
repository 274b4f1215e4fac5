/*
 * Finds when a projection gets to a figure, or breaks down. Births, deaths and migrants are each
 * counted whole, so the population wobbles about its trend, and halving the time could land on any
 * of several crossings. We walk day by day instead, and leap only over days that cannot matter.
 */
#include "core/checked.h"
#include "core/projector.h"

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
    sample.status = games_projector_at(projector, day * GAMES_DAY_SECONDS, &sample.figures);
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
        if (games_projector_at(projector, middle, &figures) == GAMES_OK)
            sound = middle;
        else
            broken = middle;
    }
    return broken;
}

enum games_status games_project(struct games_projector *projector, int64_t seconds,
                                struct games_projection *projection, int64_t *when)
{
    if (magnitude(seconds) > (uint64_t)games_projector_horizon(projector))
        return GAMES_INVALID;
    enum games_status status = games_projector_at(projector, seconds, projection);
    if (status == GAMES_OK || status == GAMES_NO_MEMORY || !when)
        return status;
    *when = breakdown_before(projector, seconds);
    return games_projector_at(projector, *when, projection);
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
    int64_t horizon = games_projector_horizon(projector) / GAMES_DAY_SECONDS;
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
    int trend = games_projector_trend(projector);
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
