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
    int64_t direction; /* 1 or -1 */
    int64_t years;
    int64_t population;
    struct wide person_seconds;
};

struct games_projector {
    struct games_baseline baseline;
    enum games_model model;
    struct milestone reached;
};

enum games_status games_projector_new(const struct games_baseline *baseline, enum games_model model,
                                      struct games_projector **projector)
{
    if (baseline->population < (model == GAMES_MODEL_COMPOUND) || baseline->births.numerator < 0 ||
        baseline->deaths.numerator < 0)
        return GAMES_INVALID;
    *projector = malloc(sizeof **projector);
    if (!*projector)
        return GAMES_NO_MEMORY;
    **projector = (struct games_projector){.baseline = *baseline, .model = model};
    return GAMES_OK;
}

void games_projector_free(struct games_projector *projector)
{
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
static enum games_status heads_after(const struct games_baseline *baseline,
                                     const struct milestone *from, int64_t *heads)
{
    *heads = from->population;
    if (from->direction > 0)
        return GAMES_OK;

    struct games_projection year;
    enum games_status status = apply_rates(baseline, wide_from(GAMES_YEAR_SECONDS), 1, &year);
    if (status != GAMES_OK || year.population == 0 ||
        !wide_scale(wide_from((uint64_t)from->population), (uint64_t)baseline->population,
                    (uint64_t)year.population, heads))
        return GAMES_OVERFLOW;
    return GAMES_OK;
}

/* Moves a milestone on by up to a year. */
static enum games_status advance(const struct games_baseline *baseline, struct milestone *at,
                                 uint64_t seconds, struct games_projection *result)
{
    int64_t heads = 0;
    enum games_status status = heads_after(baseline, at, &heads);
    if (status != GAMES_OK)
        return status;
    struct wide lived = wide_add(at->person_seconds, wide_multiply((uint64_t)heads, seconds));
    status = apply_rates(baseline, wide_divide(lived, (uint64_t)baseline->population),
                         at->direction, result);
    if (status == GAMES_OK)
        *at = (struct milestone){at->direction, at->years + 1, result->population, lived};
    return status;
}

static enum games_status project(struct games_projector *projector, int64_t seconds,
                                 struct games_projection *result)
{
    const struct games_baseline *baseline = &projector->baseline;
    int64_t direction = seconds < 0 ? -1 : 1;
    if (projector->model == GAMES_MODEL_LINEAR || seconds == 0)
        return apply_rates(baseline, wide_from(magnitude(seconds)), direction, result);

    struct milestone *reached = &projector->reached;
    int64_t whole_years = (direction * seconds - 1) / GAMES_YEAR_SECONDS;
    if (reached->direction != direction || reached->years > whole_years)
        *reached = (struct milestone){.direction = direction, .population = baseline->population};
    while (reached->years < whole_years) {
        enum games_status status = advance(baseline, reached, GAMES_YEAR_SECONDS, result);
        if (status != GAMES_OK)
            return status;
    }
    struct milestone last = *reached;
    int64_t rest = direction * seconds - whole_years * GAMES_YEAR_SECONDS;
    return advance(baseline, &last, (uint64_t)rest, result);
}

/* Whether the population has left the range from `least` to `most`, or broken down. */
static bool is_outside(struct games_projector *projector, int64_t seconds, int64_t least,
                       int64_t most)
{
    struct games_projection result;
    return project(projector, seconds, &result) != GAMES_OK || result.population < least ||
           result.population > most;
}

/* The first second on the way to `horizon` at which it has: year by year, then by halving. */
static int64_t first_outside(struct games_projector *projector, int64_t horizon, int64_t least,
                             int64_t most)
{
    int64_t year = horizon < 0 ? -GAMES_YEAR_SECONDS : GAMES_YEAR_SECONDS;
    int64_t inside = 0;
    while (gap_between(inside, horizon) > GAMES_YEAR_SECONDS &&
           !is_outside(projector, inside + year, least, most))
        inside += year;

    int64_t outside = gap_between(inside, horizon) > GAMES_YEAR_SECONDS ? inside + year : horizon;
    while (gap_between(inside, outside) > 1) {
        int64_t middle = inside + (outside - inside) / 2;
        if (is_outside(projector, middle, least, most))
            outside = middle;
        else
            inside = middle;
    }
    return outside;
}

enum games_status games_project(struct games_projector *projector, int64_t seconds,
                                struct games_projection *projection, int64_t *when)
{
    if (magnitude(seconds) > GAMES_PROJECTION_YEARS * GAMES_YEAR_SECONDS)
        return GAMES_INVALID;
    enum games_status status = project(projector, seconds, projection);
    if (status == GAMES_OK || !when)
        return status;
    *when = first_outside(projector, seconds, 0, INT64_MAX);
    return project(projector, *when, projection);
}

/* The second at which the population first gets to a figure, if it does before `horizon`. */
static bool reaches(struct games_projector *projector, int64_t population, int64_t horizon,
                    int64_t *seconds)
{
    bool above = population > projector->baseline.population;
    int64_t least = above ? 0 : population + 1;
    int64_t most = above ? population - 1 : INT64_MAX;
    *seconds = first_outside(projector, horizon, least, most);

    struct games_projection result;
    enum games_status status = project(projector, *seconds, &result);
    if (status == GAMES_BELOW_ZERO)
        return !above;
    return status == GAMES_OK && (result.population < least || result.population > most);
}

enum games_status games_project_reach(struct games_projector *projector, int64_t population,
                                      int64_t *day)
{
    const int64_t horizon = GAMES_PROJECTION_YEARS * GAMES_YEAR_SECONDS;
    int64_t seconds = 0;
    if (population < 0)
        return GAMES_INVALID;
    if (population != projector->baseline.population &&
        !reaches(projector, population, horizon, &seconds) &&
        !reaches(projector, population, -horizon, &seconds))
        return GAMES_NEVER_REACHED;
    *day = seconds / GAMES_DAY_SECONDS + (seconds % GAMES_DAY_SECONDS > 0);
    return GAMES_OK;
}
